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

// from jumps in each direction that the way here has not already covered.
func (j *jumper) from(cell, parent Node, edges []Edge) []Edge {
	grid, rules := j.grid, j.grid.boards.rules
	x, y := grid.XY(cell)
	onward := rules.legal[grid.around[cell]]
	if parent != None {
		fromX, fromY := grid.XY(parent)
		onward = rules.onward[heading(x-fromX, y-fromY)%directions][grid.around[cell]]
	}
	nearGoal := j.nearGoal(x, y)
	if !nearGoal {
		onward &= grid.boards.sight[cell] | rules.runs // the other scans would find nothing
	}
	fan := &grid.moves.fans[0][onward]
	for _, d := range fan.direction[:fan.count] {
		var moves int
		var found bool
		switch {
		case rules.runs.has(d):
			moves, found = j.run(cell, x, y, d)
		case nearGoal:
			moves, found = j.scan(cell, d)
		default:
			board := grid.boards.toward(d)
			moves, found = board.nextPoint(board.index(x, y)), true
		}
		if found {
			cost := grid.terrain.cheapest.enter(d).repeated(moves)
			edges = append(edges, Edge{cell + Node(moves)*grid.offset(d), cost})
		}
	}
	return edges
}

func (j *jumper) nearGoal(x, y int) bool { return j.careful || x == j.goalX || y == j.goalY }

// run moves a cell at a time and looks to both sides of each. It stops at a
// goal, at a forced neighbour, or where a jump point is in sight.
func (j *jumper) run(cell Node, x, y int, d Direction) (moves int, found bool) {
	grid, rules := j.grid, j.grid.boards.rules
	dx, dy := d.Delta()
	left, right := d.turn(-rules.sideways[d]), d.turn(rules.sideways[d])
	start, step := cell, grid.offset(d)
	for open := true; open && !found; {
		quiet := j.quietMoves(cell, x, y, d, left.bit()|right.bit())
		cell, x, y, moves = cell+Node(quiet)*step, x+quiet*dx, y+quiet*dy, moves+quiet
		around := grid.around[cell]
		open, found = rules.legal[around].has(d), rules.forced[d][around] != 0
		if j.nearGoal(x, y) {
			found = found || j.sweep.goals.has(cell) || j.sees(cell, left) || j.sees(cell, right)
		} else {
			found = found || grid.boards.sight[cell]&(left.bit()|right.bit()) != 0
		}
	}
	j.report(start, d, moves)
	return moves, found
}

// quietMoves is the number of moves to the next cell at which a run might stop.
func (j *jumper) quietMoves(cell Node, x, y int, d Direction, sides directionSet) int {
	if j.careful {
		return 1
	}
	dx, dy := d.Delta()
	limit := min(uint((j.goalX-x)*dx-1), uint((j.goalY-y)*dy-1)) // a line behind the run counts as far ahead
	around, sight, halts := j.grid.around, j.grid.boards.sight, &j.grid.boards.rules.halts[d%directions]
	for moves, step := uint(0), j.grid.offset(d); ; moves++ {
		if cell += step; halts[around[cell]]|sight[cell]&sides != 0 || moves == limit {
			return int(moves) + 1
		}
	}
}

func (j *jumper) sees(cell Node, d Direction) bool {
	_, found := j.scan(cell, d)
	return found
}

// scan looks straight ahead for a jump point or a goal.
func (j *jumper) scan(cell Node, d Direction) (moves int, found bool) {
	board, goals := j.grid.boards.toward(d), &j.sweep.goals
	from := board.index(j.grid.XY(cell))
	if found = j.grid.boards.sight[cell].has(d); found {
		moves = board.nextPoint(from)
	} else {
		moves = board.nextEnd(from)
	}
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

func (g *Grid) offset(d Direction) Node { return g.moves.offset[d%directions] }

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
		cell, step, leg := points[i-1], g.offset(d), path[len(path):len(path)+moves]
		for i := range leg {
			cell += step
			leg[i] = cell
		}
		path = path[:len(path)+moves]
	}
	return path
}

func (g *Grid) line(from, to Node) (d Direction, moves int) {
	x1, y1 := g.XY(from)
	x2, y2 := g.XY(to)
	return heading(x2-x1, y2-y1), max(x2-x1, x1-x2, y2-y1, y1-y2)
}
