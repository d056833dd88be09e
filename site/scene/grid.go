package scene

import "github.com/frontier/frontier/pathfind"

const (
	cellSize   = 40
	gridMargin = 4
	// mostWritten is the most cells on which numbers are still large enough to read.
	mostWritten = 640
)

// Lattice places every cell of a grid, whose pattern repeats after two columns and two rows.
type Lattice struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	// Stride is the difference between the node numbers of a cell and the one below it.
	Stride int `json:"stride"`
	// Tiles are the cells 0,0 and 1,0 and 0,1 and 1,1. Across and Down are the shifts of one column and one row.
	Tiles  [4]Site `json:"tiles"`
	Across Point   `json:"across"`
	Down   Point   `json:"down"`
	// Upright is true of squares and rectangles.
	Upright bool `json:"upright"`
}

func (l *Lattice) locate(x, y int) (tile *Site, shift Point) {
	return &l.Tiles[y&1*2+x&1], plus(times(l.Across, float64(x&^1)), times(l.Down, float64(y&^1)))
}

func (l *Lattice) site(x, y int) Site {
	tile, shift := l.locate(x, y)
	centre := plus(tile.Centre, shift)
	site := Site{Centre: centre, Note: centre, Room: tile.Room, Outline: make([]Point, len(tile.Outline))}
	for i, corner := range tile.Outline {
		site.Outline[i] = plus(corner, shift)
	}
	return site
}

// newLattice learns the pattern from a small grid with the same rules, since this one may be a single row.
func newLattice(grid *pathfind.Grid, margin float64) *Lattice {
	sample, _ := pathfind.NewGrid(3, 3, grid.Rules(), nil) // the rules have made a grid already
	centre := func(g *pathfind.Grid, x, y int) Point {
		p, _ := g.Centre(g.At(x, y))
		return times(p, cellSize)
	}
	origin := centre(sample, 0, 0)
	shift := plus(minus(centre(grid, 0, 0), origin), Point{X: margin, Y: margin})
	l := &Lattice{
		Columns: grid.Width(), Rows: grid.Height(), Stride: grid.Size() / grid.Height(), Upright: grid.Rules().Tiles == pathfind.Square,
		Across: times(minus(centre(sample, 2, 0), origin), 0.5), Down: times(minus(centre(sample, 0, 2), origin), 0.5),
	}
	for i := range l.Tiles {
		tile := &l.Tiles[i]
		tile.Centre = plus(centre(sample, i&1, i/2), shift)
		for _, corner := range sample.Outline(sample.At(i&1, i/2)) {
			tile.Outline = append(tile.Outline, plus(times(corner, cellSize), shift))
		}
		tile.Note, tile.Room = tile.Centre, clearance(tile.Centre, tile.Outline)
	}
	return l
}

// extent is the rectangle that the cells cover.
func (l *Lattice) extent() (covered bounds) {
	for _, x := range []int{0, l.Columns - 1} {
		for _, y := range []int{0, max(l.Rows-2, 0), l.Rows - 1} {
			covered.add(l.site(x, y).Outline...)
		}
	}
	return covered
}

func (b *Board) layGrid(grid *pathfind.Grid) {
	b.Cell, b.Tiled = cellSize, true
	size := newLattice(grid, 0).extent().high
	b.choosePen(size)
	margin := gridMargin + (b.Pen-b.Cell)*endRadius
	b.Lattice, b.Width, b.Height = newLattice(grid, margin), size.X+2*margin, size.Y+2*margin
	for _, t := range grid.Teleporters() {
		b.drawTeleporter(b.Site(t.A), b.Site(t.B))
	}
	small := grid.Width()*grid.Height() <= mostWritten
	if !grid.HasBelts() && !small {
		return
	}
	for cell := range grid.Nodes() {
		if belt, ok := grid.Belt(cell); ok {
			b.drawBelt(grid, cell, belt)
		} else if label := costLabel(grid, cell); small && label != "" {
			site := b.Site(cell)
			// Off centre, a cost is not struck out by a path through its cell.
			corner := minus(site.Centre, Point{X: max(site.Room*0.72-TextWidth(label, site.Room*0.56)/2, 0), Y: site.Room * 0.5})
			b.Costs = append(b.Costs, fitted(Faint, site.Room*0.56, site.Room*1.6, corner, label))
		}
	}
}

func costLabel(grid *pathfind.Grid, cell pathfind.Node) (label string) {
	cost := grid.Cost(cell)
	if cost == pathfind.Wall {
		return ""
	}
	if cost != pathfind.Unit {
		label = cost.Short()
	}
	if height := grid.Elevation(cell); height > 0 {
		label += "^" + height.Short()
	}
	return label
}

// fitted is text of the given size, or smaller if it would be wider than width.
func fitted(role Role, size, width float64, at Point, words string) Mark {
	return text(role, min(size, size*width/TextWidth(words, size)), at, words)
}

func (b *Board) drawTeleporter(from, to Site) {
	width := b.Pen / 20
	radius := from.Room*0.7 + (b.Pen-b.Cell)*0.3
	b.Over = append(b.Over,
		line(Teleporter, width, toward(from.Centre, to.Centre, radius), toward(to.Centre, from.Centre, radius)))
	for _, end := range []Point{from.Centre, to.Centre} {
		b.Over = append(b.Over, disc(Portal, width*1.25, end, radius), disc(Portal, width*0.75, end, radius*0.55))
	}
}

// drawBelt draws two chevrons that point the way the belt runs.
func (b *Board) drawBelt(grid *pathfind.Grid, cell pathfind.Node, belt pathfind.Direction) {
	site := b.Site(cell)
	dx, dy := belt.Delta()
	across := times(b.Lattice.Across, float64(dx))
	if grid.Rules().Tiles == pathfind.Hex && dy != 0 {
		across = times(across, 0.5)
	}
	ahead := times(direction(Point{}, plus(across, times(b.Lattice.Down, float64(dy)))), site.Room*0.42)
	side := Point{X: -ahead.Y, Y: ahead.X}
	for _, base := range []Point{minus(site.Centre, ahead), site.Centre} {
		b.Over = append(b.Over, line(Belt, 2, plus(base, side), plus(base, ahead), minus(base, side)))
	}
}

// gridLines rules an upright grid.
func (l *Lattice) gridLines() []Mark {
	var marks []Mark
	covered := l.extent()
	for x := range l.Columns + 1 {
		at := covered.low.X + float64(x)*l.Across.X
		marks = append(marks, line(GridLine, 1, Point{X: at, Y: covered.low.Y}, Point{X: at, Y: covered.high.Y}))
	}
	for y := range l.Rows + 1 {
		at := covered.low.Y + float64(y)*l.Down.Y
		marks = append(marks, line(GridLine, 1, Point{X: covered.low.X, Y: at}, Point{X: covered.high.X, Y: at}))
	}
	return marks
}
