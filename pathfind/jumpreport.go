package pathfind

// report records the jumps from a cell, those that find nothing included.
func (j *jumper) report(from Node, onward directionSet) {
	for _, d := range j.grid.rules.Order {
		if onward.has(d) {
			j.reportJump(from, d)
		}
	}
}

// reportJump records the scans to each side of the cells that a jump passes, then its own line.
func (j *jumper) reportJump(from Node, d Direction) {
	x, y := j.grid.XY(from)
	rules, moves := j.boards.rules, j.reach(from, d)
	if moves == 0 {
		return
	}
	if moves >= j.toGoalLine(x, y) {
		moves, _ = j.interceptGoals(x, y, d, moves, false)
	}
	for move := 1; move <= moves && rules.runs.has(d); move++ {
		cell := from + Node(move)*j.grid.offset(d)
		if rules.forced[d][j.boards.cells[cell].around] != 0 || j.isGoal(cell) {
			break // the cell is a jump point in its own right
		}
		j.reportJump(cell, d.turn(-rules.sideways[d]))
		j.reportJump(cell, d.turn(rules.sideways[d]))
	}
	end := from + Node(moves)*j.grid.offset(d)
	j.sweep.note(Scan, end, from)
	for forced := rules.forced[d][j.boards.cells[end].around]; forced != 0 && !j.isGoal(end); forced &= forced - 1 {
		j.sweep.note(Forced, end+j.grid.offset(forced.first()), end)
	}
}

func (j *jumper) isGoal(cell Node) bool {
	if len(j.goals) == 1 {
		return cell == j.goals[0]
	}
	point := j.points.find(cell)
	return point != None && j.sweep.goals.has(point)
}
