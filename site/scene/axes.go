package scene

import "strconv"

const (
	// mostNumbered is the longest side of a grid whose axes are numbered.
	mostNumbered = 24
	gutter       = 16
)

// NumberAxes writes the columns' numbers above a small square grid and the rows' to its left,
// so that a reader can find the cell that a sentence names. Other boards stay as they are.
func (b *Board) NumberAxes() {
	l := b.Lattice
	if l == nil || !l.Upright || max(l.Columns, l.Rows) > mostNumbered {
		return
	}
	shift := Point{X: gutter, Y: gutter}
	b.Width, b.Height = b.Width+gutter, b.Height+gutter
	for i := range l.Tiles {
		tile := &l.Tiles[i]
		tile.Centre, tile.Note = plus(tile.Centre, shift), plus(tile.Note, shift)
		for j, corner := range tile.Outline {
			tile.Outline[j] = plus(corner, shift)
		}
	}
	for _, marks := range [][]Mark{b.Over, b.Costs} {
		for i := range marks {
			marks[i] = marks[i].moved(shift, 1)
		}
	}
	const size, inset = 11, gutter * 0.6
	for x := range l.Columns {
		b.Under = append(b.Under, text(Edge, size, Point{X: l.site(x, 0).Centre.X, Y: inset}, strconv.Itoa(x)))
	}
	for y := range l.Rows {
		b.Under = append(b.Under, text(Edge, size, Point{X: inset, Y: l.site(0, y).Centre.Y}, strconv.Itoa(y)))
	}
}
