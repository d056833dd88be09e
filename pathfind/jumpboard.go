package pathfind

import "slices"

// board is the grid as a scan in one straight direction meets it: consecutive bits are consecutive cells.
type board struct {
	// points marks the cells with a forced neighbour, and ends those with a wall next.
	points, ends       bitset
	origin, perX, perY int
}

func (b *board) index(x, y int) int { return b.origin + x*b.perX + y*b.perY }

// nextPoint is the number of moves to the jump point that is in sight.
func (b *board) nextPoint(from int) int { return b.points.next(from+1) - from }

// nextEnd is the number of moves to the last open cell.
func (b *board) nextEnd(from int) int { return b.ends.next(from) - from }

// jumpBoards holds a board for each straight direction. Edits keep it current.
type jumpBoards struct {
	rules  *jumpRules
	facing [directions / 2]board
	// sight has, for each cell, the straight directions in which a scan would find a jump point.
	// It spares a diagonal run its two scans at every cell.
	sight []directionSet
}

func newJumpBoards(g *Grid) jumpBoards {
	rules, width, height := &g.rules, g.width, g.height
	if !rules.squares() {
		return jumpBoards{}
	}
	last := width*height - 1
	newBoard := func(origin, perX, perY int) board { return board{newBitset(last), newBitset(last), origin, perX, perY} }
	boards := jumpBoards{rules: fourMoveJumpRules(), sight: make([]directionSet, g.Size()), facing: [...]board{
		Up / 2:    newBoard(last, -height, -1),
		Right / 2: newBoard(0, 1, width),
		Down / 2:  newBoard(0, height, 1),
		Left / 2:  newBoard(last, -1, -width),
	}}
	if rules.Moves == 8 {
		boards.rules = jumpRulesFor[rules.Corners]()
	}
	return boards
}

func (j *jumpBoards) toward(d Direction) *board { return &j.facing[d/2%4] }

// update follows a change in what is around a cell.
func (j *jumpBoards) update(x, y int, before, after directionSet) {
	if j.rules == nil || j.rules.marks[before] == j.rules.marks[after] {
		return
	}
	for i := range j.facing {
		b, marks := &j.facing[i], j.rules.marks[after]>>(2*i)
		b.points.set(b.index(x, y), marks&1 != 0)
		b.ends.set(b.index(x, y), marks&2 != 0)
	}
}

// lookBack mends sight at a cell, and behind it as far as that changes anything.
func (g *Grid) lookBack(cell Node) {
	rules, sight := g.boards.rules, g.boards.sight
	for d := Up; d < directions; d += 2 {
		for at, step := cell, g.offset(d); ; at -= step {
			around, was := g.around[at], sight[at].has(d)
			sees := around.has(d) && (rules.forced[d][g.around[at+step]] != 0 || sight[at+step].has(d))
			if sees != was {
				sight[at] ^= d.bit()
			}
			if sees == was && at != cell || !around.has(d.turn(4)) {
				break
			}
		}
	}
}

func (j jumpBoards) clone() jumpBoards {
	j.sight = slices.Clone(j.sight)
	for i, b := range j.facing {
		j.facing[i].points, j.facing[i].ends = slices.Clone(b.points), slices.Clone(b.ends)
	}
	return j
}
