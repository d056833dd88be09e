package svg

import (
	"fmt"

	"github.com/frontier/frontier/site/scene"
)

// path writes marks as one element. Its moves are relative, so that a grid's cells repeat and compress well.
func (d *document) path(marks []scene.Mark) {
	d.WriteString("<path")
	d.paint(&marks[0])
	d.WriteString(` d="`)
	var pen scene.Point
	for i := range marks {
		m := &marks[i]
		switch m.Shape {
		case scene.Box:
			d.move('m', &pen, scene.Point{X: m.Points[0].X + m.Radius, Y: m.Points[0].Y})
			d.box(m)
		case scene.Polygon:
			d.move('m', &pen, m.Points[0])
			d.lines(pen, m.Points[1:])
			d.WriteByte('z')
		default:
			d.move('m', &pen, m.Points[0])
			pen = d.lines(pen, m.Points[1:])
		}
	}
	d.WriteString(`"/>`)
}

// move takes the pen to a point, rounded so that errors do not add up.
func (d *document) move(command byte, pen *scene.Point, to scene.Point) {
	to = scene.Point{X: round(to.X), Y: round(to.Y)}
	switch {
	case command == 'l' && to.Y == pen.Y:
		d.WriteString("h" + number(to.X-pen.X))
	case command == 'l' && to.X == pen.X:
		d.WriteString("v" + number(to.Y-pen.Y))
	default:
		d.WriteString(string(command) + number(to.X-pen.X) + " " + number(to.Y-pen.Y))
	}
	*pen = to
}

func (d *document) lines(pen scene.Point, points []scene.Point) scene.Point {
	for _, p := range points {
		d.move('l', &pen, p)
	}
	return pen
}

func (d *document) box(m *scene.Mark) {
	radius := round(m.Radius)
	across, down := number(max(m.Points[1].X-m.Points[0].X-2*radius, 0)), number(max(m.Points[1].Y-m.Points[0].Y-2*radius, 0))
	fmt.Fprintf(d, "h%[1]sa%[3]s %[3]s 0 0 1 %[3]s %[3]sv%[2]sa%[3]s %[3]s 0 0 1-%[3]s %[3]sh-%[1]sa%[3]s %[3]s 0 0 1-%[3]s-%[3]sv-%[2]sa%[3]s %[3]s 0 0 1 %[3]s-%[3]sz",
		across, down, number(radius))
}
