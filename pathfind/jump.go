package pathfind

// jumper is a grid as JPS sees it: a node's neighbours are the jump points in sight of it.
type jumper struct {
	grid  *Grid
	sweep *sweep
}

func (j *jumper) Size() int { return j.grid.Size() }

// Neighbours jumps in each direction that the way here has not already covered.
func (j *jumper) Neighbours(cell Node, edges []Edge) []Edge {
	grid, rules := j.grid, j.grid.stops.rules
	x, y := grid.XY(cell)
	onward := rules.legal[grid.around[cell]]
	if parent := j.sweep.reached.at(cell).parent; parent != None {
		fromX, fromY := grid.XY(parent)
		onward = rules.onward[heading(x-fromX, y-fromY)][grid.around[cell]]
	}
	for _, d := range grid.rules.Order {
		if !onward.has(d) {
			continue
		}
		var moves int
		var found bool
		if rules.sideways[d] == 0 {
			moves, found = j.scan(cell, x, y, d)
		} else {
			moves, found = j.run(cell, x, y, d)
		}
		if found {
			cost := grid.terrain.cheapest.enter(d).repeated(moves)
			edges = append(edges, Edge{cell + Node(moves)*grid.offset(d), cost})
		}
	}
	return edges
}

// scan looks straight ahead, a word of cells at a time, for a goal or a cell
// with a forced neighbour. The first move must be legal.
func (j *jumper) scan(cell Node, x, y int, d Direction) (moves int, found bool) {
	grid := j.grid
	board := &grid.stops.boards[d/2%4]
	from := board.index(x, y)
	moves = board.bits.next(from+1) - from
	forced := grid.stops.rules.forced[d%directions][grid.around[cell+Node(moves)*grid.offset(d)]]
	if toGoal := j.goalAhead(cell, from, moves, d); toGoal > 0 {
		moves, forced, found = toGoal, 0, true
	}
	if j.sweep.observer != nil {
		j.report(cell, d, moves, forced)
	}
	return moves, found || forced != 0
}

// run moves a cell at a time and scans to both sides of each. It stops at a
// goal, at a forced neighbour, or where a scan finds a jump point.
func (j *jumper) run(start Node, x, y int, d Direction) (moves int, found bool) {
	grid, rules := j.grid, j.grid.stops.rules
	dx, dy := d.Delta()
	left, right := d.turn(-rules.sideways[d]), d.turn(rules.sideways[d])
	var forced directionSet
	for cell, onward := start, d.bit(); !found && onward.has(d); {
		cell, x, y, moves = cell+grid.offset(d), x+dx, y+dy, moves+1
		onward, forced = rules.onward[d][grid.around[cell]], rules.forced[d][grid.around[cell]]
		found = forced != 0 || j.sweep.goals.has(cell)
		if !found && onward.has(left) {
			_, found = j.scan(cell, x, y, left)
		}
		if !found && onward.has(right) {
			_, found = j.scan(cell, x, y, right)
		}
	}
	if j.sweep.observer != nil {
		j.report(start, d, moves, forced)
	}
	return moves, found
}

// goalAhead is the number of moves to the first goal within reach of a scan, or 0.
func (j *jumper) goalAhead(cell Node, from, reach int, d Direction) int {
	goals := &j.sweep.goals
	if goals.only != None {
		if moves := j.grid.stops.boards[d/2%4].index(j.grid.XY(goals.only)) - from; uint(moves) <= uint(reach) {
			return moves
		}
	}
	for moves := 1; goals.several != nil && moves <= reach; moves++ {
		if goals.several[cell+Node(moves)*j.grid.offset(d)] {
			return moves
		}
	}
	return 0
}

func (j *jumper) report(from Node, d Direction, moves int, forced directionSet) {
	end := from + Node(moves)*j.grid.offset(d)
	j.sweep.note(Scan, end, from)
	for side := range Direction(directions) {
		if forced.has(side) {
			j.sweep.note(Forced, end+j.grid.offset(side), end)
		}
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
