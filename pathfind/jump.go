package pathfind

import "math/bits"

// jumper is a grid as JPS sees it: a node's neighbours are the jump points in sight of it.
type jumper struct {
	grid  *Grid
	sweep *sweep
	// Only a scan along the goal's row or column can meet it. With several goals or an observer, every scan takes care.
	goalX, goalY int
	careful      bool
}

func newJumper(grid *Grid, s *sweep) jumper {
	goalX, goalY := grid.XY(s.goals.only)
	return jumper{grid, s, goalX, goalY, s.goals.several != nil || s.observer != nil}
}

func (j *jumper) Size() int { return j.grid.Size() }

// Neighbours jumps in each direction that the way here has not already covered.
func (j *jumper) Neighbours(cell Node, edges []Edge) []Edge {
	grid, rules := j.grid, j.grid.boards.rules
	x, y := grid.XY(cell)
	onward := rules.legal[grid.around[cell]]
	if parent := j.sweep.reached.at(cell).parent; parent != None {
		fromX, fromY := grid.XY(parent)
		onward = rules.onward[heading(x-fromX, y-fromY)%directions][grid.around[cell]]
	}
	for rest := grid.moves.inOrder[onward]; rest != 0; rest &= rest - 1 {
		d := grid.rules.Order[bits.TrailingZeros8(rest)] % directions
		var moves int
		var found bool
		if rules.sideways[d] != 0 {
			moves, found = j.run(cell, x, y, d)
		} else if board := grid.boards.toward(d); j.nearGoal(x, y) {
			moves, found = j.scan(cell, d)
		} else {
			moves, found = board.scan(board.index(x, y))
		}
		if found {
			cost := grid.terrain.cheapest.enter(d).repeated(moves)
			edges = append(edges, Edge{cell + Node(moves)*grid.offset(d), cost})
		}
	}
	return edges
}

func (j *jumper) nearGoal(x, y int) bool { return j.careful || x == j.goalX || y == j.goalY }

// run moves a cell at a time and scans to both sides of each. It stops at a
// goal, at a forced neighbour, or where a scan finds a jump point.
func (j *jumper) run(start Node, x, y int, d Direction) (moves int, found bool) {
	grid, rules := j.grid, j.grid.boards.rules
	dx, dy := d.Delta()
	left, right := d.turn(-rules.sideways[d]), d.turn(rules.sideways[d])
	leftward, rightward := grid.boards.toward(left), grid.boards.toward(right)
	for cell, step, open := start, grid.offset(d), true; open && !found; {
		cell, x, y, moves = cell+step, x+dx, y+dy, moves+1
		around := grid.around[cell]
		open, found = rules.legal[around].has(d), rules.forced[d][around] != 0
		switch {
		case found:
		case j.nearGoal(x, y):
			found = j.sweep.goals.has(cell) || j.sees(cell, left) || j.sees(cell, right)
		default:
			_, onLeft := leftward.scan(leftward.index(x, y))
			_, onRight := rightward.scan(rightward.index(x, y))
			found = onLeft || onRight
		}
	}
	j.report(start, d, moves)
	return moves, found
}

func (j *jumper) sees(cell Node, d Direction) bool {
	_, found := j.scan(cell, d)
	return found
}

// scan looks straight ahead for a jump point or a goal.
func (j *jumper) scan(cell Node, d Direction) (moves int, found bool) {
	board, goals := j.grid.boards.toward(d), &j.sweep.goals
	from := board.index(j.grid.XY(cell))
	moves, found = board.scan(from)
	if toGoal := board.index(j.goalX, j.goalY) - from; goals.only != None && toGoal > 0 && toGoal <= moves {
		moves, found = toGoal, true
	}
	for ahead := 1; goals.several != nil && ahead <= moves; ahead++ {
		if goals.several[cell+Node(ahead)*j.grid.offset(d)] {
			moves, found = ahead, true
		}
	}
	j.report(cell, d, moves)
	return moves, found
}

func (j *jumper) report(from Node, d Direction, moves int) {
	if j.sweep.observer != nil && moves > 0 {
		j.noteScan(from, d, from+Node(moves)*j.grid.offset(d))
	}
}

func (j *jumper) noteScan(from Node, d Direction, end Node) {
	j.sweep.note(Scan, end, from)
	if j.sweep.goals.has(end) {
		return
	}
	for forced := j.grid.boards.rules.forced[d][j.grid.around[end]]; forced != 0; forced &= forced - 1 {
		j.sweep.note(Forced, end+j.grid.offset(Direction(bits.TrailingZeros8(uint8(forced)))), end)
	}
}

// offset is the difference between a square cell and its neighbour.
func (g *Grid) offset(d Direction) Node {
	dx, dy := d.Delta()
	return Node(dy<<(g.shift&31) + dx)
}

// FillJumps lists every cell along a path of jump points, each of which lies straight or diagonally from the last.
func (g *Grid) FillJumps(points []Node) []Node {
	length := min(len(points), 1)
	for i := 1; i < len(points); i++ {
		_, moves := g.line(points[i-1], points[i])
		length += moves
	}
	path := append(make([]Node, 0, length), points[:min(length, 1)]...)
	for i := 1; i < len(points); i++ {
		d, moves := g.line(points[i-1], points[i])
		for cell, step := points[i-1], g.offset(d); moves > 0; moves-- {
			cell += step
			path = append(path, cell)
		}
	}
	return path
}

func (g *Grid) line(from, to Node) (d Direction, moves int) {
	x1, y1 := g.XY(from)
	x2, y2 := g.XY(to)
	return heading(x2-x1, y2-y1), max(x2-x1, x1-x2, y2-y1, y1-y2)
}
