package pathfind

// jumper is a grid as JPS sees it: a node's successors are the jump points in sight of it.
type jumper struct {
	grid   *Grid
	boards *jumpBoards
	sweep  *sweep
	points numbering
	edges  [directions]Edge
	jumpGoals
}

func (j *jumper) prepare(s *sweep, grid *Grid, goals []Node) {
	j.sweep, j.grid, j.boards = s, grid, grid.jumpBoards()
	j.points.reset()
	j.placeGoals(goals)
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
