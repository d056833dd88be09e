package pathfind

// report tells the observer of a jump: the scans to each side of the cells that it passed, then its own line.
func (j *jumper) report(from Node, d Direction, moves int) {
	rules := j.boards.rules
	for move := 1; move <= moves && rules.runs.has(d); move++ {
		cell := from + Node(move)*j.grid.offset(d)
		if rules.forced[d][j.boards.cells[cell].around] != 0 || j.sweep.goals.has(cell) {
			break // the cell is a jump point in its own right
		}
		for _, side := range [...]Direction{d.turn(-rules.sideways[d]), d.turn(rules.sideways[d])} {
			x, y := j.grid.XY(cell)
			if reach, _ := j.interceptGoals(x, y, side, j.reach(cell, side), false); reach > 0 {
				j.report(cell, side, reach)
			}
		}
	}
	end := from + Node(moves)*j.grid.offset(d)
	j.sweep.note(Scan, end, from)
	for forced := rules.forced[d][j.boards.cells[end].around]; forced != 0 && !j.sweep.goals.has(end); forced &= forced - 1 {
		j.sweep.note(Forced, end+j.grid.offset(forced.first()), end)
	}
}
