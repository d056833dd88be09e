package check

import "github.com/frontier/frontier/pathfind"

// jumper finds JPS's successors a cell at a time, as the papers describe it.
type jumper struct {
	grid     *pathfind.Grid
	corners  pathfind.Corners
	diagonal bool
	// generous tries the directions that could be forced whether or not they are, as PathFinding.js does.
	generous bool
	// unpruned jumps in every direction from every jump point.
	unpruned bool
	// acrossFirst says that, with 4 moves, it is horizontal runs that scan to their sides.
	acrossFirst bool

	// charge, if set, is what a flawed program pays for a jump whose moves each cost step.
	charge func(step pathfind.Cost) pathfind.Cost
	// blind, if set, tells which forced neighbours a flawed program misses.
	blind func(heading, side vector) bool
}

type vector struct{ x, y int }

func (v vector) plus(w vector) vector { return vector{v.x + w.x, v.y + w.y} }
func (v vector) back() vector         { return vector{-v.x, -v.y} }
func (v vector) slanted() bool        { return v.x != 0 && v.y != 0 }

// sides are the two straight directions beside a straight one, or within a diagonal one.
func (v vector) sides() [2]vector {
	if v.slanted() {
		return [2]vector{{v.x, 0}, {0, v.y}}
	}
	return [2]vector{{v.y, v.x}, {-v.y, -v.x}}
}

var compass = [...]vector{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

func jumpers(grid *pathfind.Grid) []*jumper {
	rules := grid.Rules()
	strict := jumper{grid: grid, corners: rules.Corners, diagonal: rules.Moves == 8}
	generous, unpruned := strict, strict
	generous.generous, unpruned.unpruned = true, true
	all := []*jumper{&strict, &generous, &unpruned}
	if !strict.diagonal {
		for _, j := range all {
			turned := *j
			turned.acrossFirst = true
			all = append(all, &turned)
		}
	}
	return all
}

func (j *jumper) open(at vector) bool { return j.grid.Cost(j.grid.At(at.x, at.y)) != pathfind.Wall }

func (j *jumper) canMove(from, d vector) bool {
	switch {
	case !j.open(from.plus(d)):
		return false
	case !d.slanted():
		return true
	case !j.diagonal:
		return false
	}
	across, down := j.open(from.plus(vector{d.x, 0})), j.open(from.plus(vector{0, d.y}))
	return across && down || j.corners == pathfind.Squeeze || j.corners == pathfind.Cut && (across || down)
}

// scansAside reports whether a run in this direction looks to its sides from each cell.
func (j *jumper) scansAside(d vector) bool {
	return d.slanted() || !j.diagonal && (d.x != 0) == j.acrossFirst
}

// forced appends the directions that a wall forces at a cell that was entered heading d.
func (j *jumper) forced(at, d vector, generous bool, into []vector) []vector {
	cuts := j.diagonal && j.corners != pathfind.Never
	for _, side := range d.sides() {
		var turns []vector
		switch {
		case j.blind != nil && j.blind(d, side):
		case cuts && d.slanted() && !j.open(at.plus(side.back())):
			turns = []vector{d.plus(side.back()).plus(side.back())}
		case cuts && !d.slanted() && !j.open(at.plus(side)):
			turns = []vector{d.plus(side)}
		case !cuts && !d.slanted() && (generous || !j.open(at.plus(side).plus(d.back()))):
			turns = []vector{side, d.plus(side)}
		}
		for _, turn := range turns {
			if j.canMove(at, turn) {
				into = append(into, turn)
			}
		}
	}
	return into
}

// jump runs from a cell to the next jump point, and returns how many moves that took, or 0.
func (j *jumper) jump(r *run, at, d vector) int {
	var room [4]vector
	aside := j.scansAside(d)
	for moves := 1; j.canMove(at, d); moves++ {
		at = at.plus(d)
		if r.work++; r.checker.isGoal(j.grid.At(at.x, at.y)) {
			return moves
		}
		if (!aside || j.diagonal || j.generous) && len(j.forced(at, d, false, room[:0])) > 0 {
			return moves
		}
		if sides := d.sides(); aside && (j.jump(r, at, sides[0]) > 0 || j.jump(r, at, sides[1]) > 0) {
			return moves
		}
	}
	return 0
}

func (j *jumper) successors(r *run, e *entry, edges []pathfind.Edge) []pathfind.Edge {
	var at vector
	at.x, at.y = j.grid.XY(e.node)
	onward := compass[:]
	if e.parent != pathfind.None && !j.unpruned {
		var d vector
		d.x, d.y, _ = direction(j.grid, e.parent, e.node)
		onward = []vector{d}
		if sides := d.sides(); j.scansAside(d) {
			onward = append(onward, sides[:]...)
		}
		if j.diagonal || !j.scansAside(d) {
			onward = j.forced(at, d, j.generous, onward)
		}
	}
	for _, d := range onward {
		if moves := j.jump(r, at, d); moves > 0 {
			step, _ := pathfind.MoveCost(j.grid, e.node, j.grid.At(at.x+d.x, at.y+d.y))
			edges = append(edges, pathfind.Edge{To: j.grid.At(at.x+moves*d.x, at.y+moves*d.y), Cost: j.cost(step, moves)})
		}
	}
	return edges
}

func (j *jumper) cost(step pathfind.Cost, moves int) pathfind.Cost {
	if j.charge != nil {
		return j.charge(step)
	}
	return step.Times(pathfind.Cost(moves) * pathfind.Unit)
}
