package scene

import "github.com/frontier/frontier/pathfind"

const (
	cellSize   = 40
	gridMargin = 4
	// mostWritten is the most cells on which numbers are still large enough to read.
	mostWritten = 640
)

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
