package compose

import (
	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/scene"
)

// draw returns a figure with a frame for each of the steps. A comparison's
// panels are set in as many columns as suit the page.
func (c *composer) draw(f *figure.Figure, steps ...int) (*drawing.Drawing, error) {
	panels, err := f.DrawPanels(steps...)
	if err != nil {
		return nil, err
	}
	first := f.Runs[0].Trace
	if len(panels) == 1 && panels[0].Title == first.Problem.Algorithm.Title() {
		panels[0].Title = "" // The slide's title says it.
	}
	var drawings []*drawing.Drawing
	for _, s := range scene.Apart(panels...) {
		drawings = append(drawings, drawing.FromScene(s, steps))
	}
	d := drawings[0]
	if len(drawings) > 1 {
		d = c.tile(drawings)
	} else if _, isGraph := first.Problem.World.(*pathfind.Graph); isGraph {
		d = d.Trimmed(c.Fonts)
	}
	d.Alt = f.Describe()
	return d, nil
}

// tile sets panels in rows, in whichever number of columns makes them largest on the page.
func (c *composer) tile(panels []*drawing.Drawing) *drawing.Drawing {
	width, height := c.Body.Width, min(c.Body.Height*0.65, c.Body.Width*0.43) // Words take the rest.
	cell := drawing.Rect{Width: 1, Height: 1}
	for _, panel := range panels {
		cell.Width, cell.Height = max(cell.Width, panel.Width), max(cell.Height, panel.Height)
	}
	gap := cell.Width / 24
	all, columns := &drawing.Drawing{Width: width, Height: height}, 0
	for n := 1; n <= len(panels); n++ {
		w, h := float64(n)*(cell.Width+gap)-gap, float64((len(panels)+n-1)/n)*(cell.Height+gap)-gap
		if n == 1 || min(width/w, height/h) > min(width/all.Width, height/all.Height) {
			all.Width, all.Height, columns = w, h, n
		}
	}
	for i, panel := range panels {
		cell.X, cell.Y = float64(i%columns)*(cell.Width+gap), float64(i/columns)*(cell.Height+gap)
		area := cell.Fit(panel.Width, panel.Height)
		all.Insert(panel, drawing.Point{X: area.X, Y: area.Y}, area.Width/panel.Width)
	}
	return all
}

// withCoordinates numbers the columns and rows of a small grid, so that the cells that a table names can be found.
// The numbers are sized to be read once the drawing is fitted in an area.
func (c *composer) withCoordinates(d *drawing.Drawing, world pathfind.Map, area drawing.Rect) *drawing.Drawing {
	const longestSide = 32
	if _, isGrid := world.(*pathfind.Grid); !isGrid {
		return d
	}
	board, err := scene.NewBoard(world)
	if err != nil {
		return d // It has just been drawn, so this cannot be.
	}
	scale := d.Width / board.Width
	size := min(board.Cell*scale*0.55, c.CodeSize*d.Width/area.Fit(d.Width, d.Height).Width)
	margin, heading := size*1.6, d.Height-board.Height*scale
	numbers := board.Axes(longestSide, scene.Point{X: -margin / 2 / scale, Y: board.Height + margin/2/scale}, size/scale)
	if numbers == nil {
		return d
	}
	framed := &drawing.Drawing{Width: d.Width + margin, Height: d.Height + margin, Alt: d.Alt}
	framed.Insert(d, drawing.Point{X: margin}, 1)
	framed.Insert(drawing.FromScene(&scene.Scene{Marks: numbers}, []int{0}), drawing.Point{X: margin, Y: heading}, scale)
	return framed
}
