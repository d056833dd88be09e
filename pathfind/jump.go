package pathfind

// jumper is a grid as JPS sees it: a node's successors are the jump points in sight of it.
type jumper struct {
	grid   *Grid
	boards *jumpBoards
	sweep  *sweep
	points numbering
	edges  [directions]Edge

	goals []Node
	// The goals all lie in this rectangle.
	left, right, top, bottom int
}

func (j *jumper) prepare(s *sweep, grid *Grid, goals []Node) {
	j.sweep, j.grid, j.boards, j.goals = s, grid, grid.jumpBoards(), goals
	j.points.reset()
	j.left, j.right, j.top, j.bottom = 2*MaxGridSide, -1, 2*MaxGridSide, -1
	for _, goal := range goals {
		x, y := grid.XY(goal)
		j.left, j.right, j.top, j.bottom = min(j.left, x), max(j.right, x), min(j.top, y), max(j.bottom, y)
	}
}

// from jumps in each direction that the way here has not already covered.
func (j *jumper) from(point, parent Node) (origin Node, edges []Edge) {
	j.points.makeRoom(directions)
	cell := j.points.cells[point]
	x, y := j.grid.XY(cell)
	rules, here := j.boards.rules, j.boards.cells[cell]
	onward := rules.legal[here.around]
	if parent != None {
		fromX, fromY := j.grid.XY(j.points.cells[parent])
		onward = rules.onward[heading(x-fromX, y-fromY)%directions][here.around]
	}
	if j.sweep.tape != nil {
		j.report(cell, onward)
	}
	toGoalLine := j.toGoalLine(x, y)
	if toGoalLine > 0 { // a straight scan with no jump point in sight can find only a goal
		onward &= here.sight | rules.runs
	}
	found := 0
	for rest := j.grid.moves.inOrder[onward]; rest != 0; rest &= rest - 1 {
		d := j.grid.moves.firstInOrder[rest] % directions
		board := &j.boards.facing[d]
		moves := board.scan(x, y)
		isPoint := j.boards.points(j.boards.cells[cell+Node(moves)*board.step]).has(d)
		if moves >= toGoalLine {
			moves, isPoint = j.interceptGoals(x, y, d, moves, isPoint)
		}
		if isPoint {
			edge := &j.edges[uint(found)%directions]
			edge.Cost = j.grid.terrain.cheapest.enter(d).repeated(moves)
			edge.To = j.points.of(cell + Node(moves)*board.step)
			found++
		}
	}
	return 0, j.edges[:found]
}

// toGoalLine is at most the number of moves to the nearest row or column with a goal in it.
func (j *jumper) toGoalLine(x, y int) int {
	return min(max(j.left-x, x-j.right), max(j.top-y, y-j.bottom))
}

// interceptGoals cuts a jump short at a goal, or at the cell where it has one in plain sight.
func (j *jumper) interceptGoals(x, y int, d Direction, moves int, isPoint bool) (int, bool) {
	for _, goal := range j.goals {
		goalX, goalY := j.grid.XY(goal)
		if j.boards.rules.leading[heading(goalX-x, goalY-y)%directions] != d {
			continue
		}
		dx, dy := d.Delta()
		across, down := max(goalX-x, x-goalX), max(goalY-y, y-goalY)
		turn := across*dx*dx + down*dy*dy
		if d.Diagonal() {
			turn = min(across, down)
		}
		if turn > 0 && turn <= moves && j.clear(j.grid.At(x+turn*dx, y+turn*dy), goal) {
			moves, isPoint = turn, true
		}
	}
	return moves, isPoint
}

// clear reports whether a straight scan gets from one cell to another.
func (j *jumper) clear(from, to Node) bool {
	d, moves := j.grid.line(from, to)
	return moves == 0 || j.boards.cells[from].around.has(d) && j.boards.facing[d].scan(j.grid.XY(from)) >= moves
}
