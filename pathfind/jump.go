package pathfind

// jumper is a grid as JPS sees it: a node's successors are the jump points in sight of it.
type jumper struct {
	grid   *Grid
	boards *jumpBoards
	sweep  *sweep
	goals  []Node
	edges  [directions]Edge
}

// from jumps in each direction that the way here has not already covered.
func (j *jumper) from(cell, parent Node) (origin Node, edges []Edge) {
	grid, rules, here := j.grid, j.boards.rules, j.boards.cells[cell]
	x, y := grid.XY(cell)
	onward := rules.legal[here.around]
	if parent != None {
		fromX, fromY := grid.XY(parent)
		onward = rules.onward[heading(x-fromX, y-fromY)%directions][here.around]
	}
	// A straight scan with no jump point in sight can find only a goal.
	towardGoal := j.towardGoals(x, y)
	if j.sweep.observer == nil {
		onward &= here.sight | rules.runs | towardGoal
	}
	found := 0
	for rest := grid.moves.inOrder[onward]; rest != 0; rest &= rest - 1 {
		d := grid.moves.order[rest.first()] % directions
		moves, step := j.boards.facing[d].scan(x, y), grid.offset(d)
		isPoint := here.sight.has(d) || j.boards.points(j.boards.cells[cell+Node(moves)*step]).has(d)
		if towardGoal.has(d) {
			moves, isPoint = j.interceptGoals(x, y, d, moves, isPoint)
		}
		if j.sweep.observer != nil {
			j.report(cell, d, moves)
		}
		if isPoint {
			j.edges[uint(found)%directions] = Edge{Node(moves) * step, grid.terrain.cheapest.enter(d).repeated(moves)}
			found++
		}
	}
	return cell, j.edges[:found]
}

// towardGoals are the directions of the jumps that might meet a goal, or pass in sight of one.
func (j *jumper) towardGoals(x, y int) (toward directionSet) {
	for _, goal := range j.goals {
		goalX, goalY := j.grid.XY(goal)
		toward |= j.boards.rules.leading[heading(goalX-x, goalY-y)%directions].bit()
	}
	return toward
}

// interceptGoals cuts a jump short at a goal, or at the cell where it has one in plain sight.
func (j *jumper) interceptGoals(x, y int, d Direction, moves int, isPoint bool) (int, bool) {
	dx, dy := d.Delta()
	for _, goal := range j.goals {
		goalX, goalY := j.grid.XY(goal)
		across, down := max(goalX-x, x-goalX), max(goalY-y, y-goalY)
		turn := across*dx*dx + down*dy*dy
		if d.Diagonal() {
			turn = min(across, down)
		}
		if turn > 0 && turn <= moves && j.boards.rules.leading[heading(goalX-x, goalY-y)] == d && j.clear(j.grid.At(x+turn*dx, y+turn*dy), goal) {
			moves, isPoint = turn, true
		}
	}
	return moves, isPoint
}

// clear reports whether a straight scan gets from one cell to another.
func (j *jumper) clear(from, to Node) bool {
	d, moves := j.grid.line(from, to)
	return moves == 0 || j.reach(from, d) >= moves
}

func (j *jumper) reach(from Node, d Direction) int {
	if !j.boards.cells[from].around.has(d) {
		return 0
	}
	return j.boards.facing[d].scan(j.grid.XY(from))
}
