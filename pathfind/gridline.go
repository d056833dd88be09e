package pathfind

// offset is the difference between a square cell and its neighbour.
func (g *Grid) offset(d Direction) Node { return g.moves.offset[d%directions] }

// line gives the way and the number of moves between two cells in one row, column or diagonal.
func (g *Grid) line(from, to Node) (d Direction, moves int) {
	x1, y1 := g.XY(from)
	x2, y2 := g.XY(to)
	return heading(x2-x1, y2-y1), max(x2-x1, x1-x2, y2-y1, y1-y2)
}

// FillJumps lists every cell along a chain of jump points, each in line with the last.
func (g *Grid) FillJumps(points []Node) []Node {
	length := min(len(points), 1)
	for i := 1; i < len(points); i++ {
		_, moves := g.line(points[i-1], points[i])
		length += moves
	}
	path := make([]Node, length)
	rest := path[copy(path, points[:min(length, 1)]):]
	for i := 1; i < len(points); i++ {
		d, moves := g.line(points[i-1], points[i])
		cell, step, leg := points[i-1], g.offset(d), rest[:moves]
		for i := range leg {
			cell += step
			leg[i] = cell
		}
		rest = rest[moves:]
	}
	return path
}
