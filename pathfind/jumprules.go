package pathfind

import "sync"

// jumpRules says where JPS goes on from a cell. Its tables are indexed by the
// direction of arrival, then by the open cells around.
type jumpRules struct {
	// onward are the directions worth trying: the natural ones and the forced ones.
	onward [directions][256]directionSet
	forced [directions][256]directionSet
	// fresh are the moves to cells that the previous cell has no move to. See [levelGround].
	fresh [directions][256]directionSet
	// legal are the directions to try from the start.
	legal [256]directionSet
	// marks has, for each straight direction d, bit d where a forced neighbour makes the cell a jump point, and bit d+1 where a wall is next.
	marks [256]uint8
	// sideways is the angle, in eighths, at which a run in each direction scans to both sides, or 0.
	sideways [directions]int
	// runs are the directions that do look sideways.
	runs directionSet
	// halts is not zero where a run meets a forced neighbour or cannot go on.
	halts [directions][256]directionSet
}

const pointMarks = 1<<Up | 1<<Right | 1<<Down | 1<<Left

var jumpRulesFor = [...]func() *jumpRules{
	Never:   sync.OnceValue(func() *jumpRules { return newJumpRules(&Rules{Moves: 8, Corners: Never}) }),
	Cut:     sync.OnceValue(func() *jumpRules { return newJumpRules(&Rules{Moves: 8, Corners: Cut}) }),
	Squeeze: sync.OnceValue(func() *jumpRules { return newJumpRules(&Rules{Moves: 8, Corners: Squeeze}) }),
}

var fourMoveJumpRules = sync.OnceValue(func() *jumpRules { return newJumpRules(&Rules{Moves: 4}) })

// newJumpRules prefers, among equal paths, the one that moves diagonally first or, with 4 moves, vertically first.
func newJumpRules(rules *Rules) *jumpRules {
	j := new(jumpRules)
	for d := range Direction(directions) {
		switch {
		case d.Diagonal():
			j.sideways[d] = 1
		case rules.Moves == 4 && (d == Up || d == Down):
			j.sideways[d] = 2
		}
	}
	for open := range j.legal {
		j.legal[open] = rules.legalMoves(0, directionSet(open))
	}
	for d := range Direction(directions) {
		if j.sideways[d] != 0 {
			j.runs |= d.bit()
		}
		natural := d.bit() | d.turn(j.sideways[d]).bit() | d.turn(-j.sideways[d]).bit()
		for open, legal := range j.legal {
			j.forced[d][open] = forcedNeighbours(rules, d, directionSet(open)) & legal &^ natural
			j.onward[d][open] = natural&legal | j.forced[d][open]
			j.fresh[d][open] = legal &^ offeredByParent(rules, d, directionSet(open))
			j.halts[d][open] = j.forced[d][open] | d.bit()&^legal
			if !d.Diagonal() && j.forced[d][open] != 0 {
				j.marks[open] |= 1 << d
			}
			if !d.Diagonal() && !legal.has(d) && open != 0 { // no scan reaches a cell with nothing around it
				j.marks[open] |= 2 << d
			}
		}
	}
	return j
}

// forcedNeighbours are those that a wall hides from the previous cell, so that the best way to them is through this one.
func forcedNeighbours(rules *Rules, d Direction, open directionSet) (forced directionSet) {
	for _, side := range [...]int{-1, 1} {
		ahead, beside, behind := d.turn(side), d.turn(2*side), d.turn(3*side)
		switch cuts := rules.Moves == 8 && rules.Corners != Never; {
		case !cuts && !d.Diagonal() && !open.has(behind) && open.has(beside):
			forced |= beside.bit() | ahead.bit()
		case cuts && !d.Diagonal() && !open.has(beside):
			forced |= ahead.bit()
		case cuts && d.Diagonal() && !open.has(behind):
			forced |= beside.bit()
		}
	}
	return forced
}

// jumpRefusal says why JPS cannot search a world, or nothing if it can.
func jumpRefusal(world World) string {
	const instead = "; use A*"
	grid, ok := world.(*Grid)
	switch {
	case !ok || !grid.rules.squares() || grid.rules.CellWidth != grid.rules.CellHeight:
		return "JPS needs a grid of square cells" + instead
	case !grid.terrain.uniform() || grid.terrain.cheapest.enter(Up) == 0:
		return "JPS needs every open cell to have the same cost, above zero, and this map has weighted terrain" + instead
	case grid.portals != nil:
		return "JPS cannot follow teleporters" + instead
	case grid.heights != nil || grid.belts != nil:
		return "JPS needs a move to cost the same both ways, and this map has hills or belts" + instead
	}
	return ""
}
