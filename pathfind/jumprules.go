package pathfind

import (
	"slices"
	"sync"
)

// jumpRules says where JPS goes on from a cell. Its tables are indexed by the
// direction of arrival, then by the open cells around.
type jumpRules struct {
	// onward are the directions worth trying: the natural ones and the forced ones.
	onward [directions][256]directionSet
	forced [directions][256]directionSet
	// legal are the directions to try from the start.
	legal [256]directionSet
	// stops are the straight directions in which a scan ends at the cell: it has a forced neighbour, or a wall ahead.
	stops [256]directionSet
	// sideways is the angle, in eighths, at which a run in each direction scans to both sides, or 0.
	sideways [directions]int
}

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
		for open := range j.legal {
			if rules.legal(d, 0, directionSet(open)) {
				j.legal[open] |= d.bit()
			}
		}
	}
	for d := range Direction(directions) {
		natural := d.bit() | d.turn(j.sideways[d]).bit() | d.turn(-j.sideways[d]).bit()
		for open, legal := range j.legal {
			j.forced[d][open] = forcedNeighbours(rules, d, directionSet(open)) & legal &^ natural
			j.onward[d][open] = natural&legal | j.forced[d][open]
			if !d.Diagonal() && (j.forced[d][open] != 0 || !legal.has(d)) {
				j.stops[open] |= d.bit()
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

// jumpStops holds the grid four times over, once for each straight direction,
// laid out so that a scan runs along consecutive bits. A set bit ends a scan.
type jumpStops struct {
	rules  *jumpRules
	boards [directions / 2]board
}

type board struct {
	bits               bitset
	origin, perX, perY int
}

func (b *board) index(x, y int) int { return b.origin + x*b.perX + y*b.perY }

func newJumpStops(rules *Rules, width, height int) jumpStops {
	if !rules.squares() {
		return jumpStops{}
	}
	last := width*height - 1
	s := jumpStops{rules: fourMoveJumpRules(), boards: [...]board{
		Up / 2:    {newBitset(last), last, -height, -1},
		Right / 2: {newBitset(last), 0, 1, width},
		Down / 2:  {newBitset(last), 0, height, 1},
		Left / 2:  {newBitset(last), last, -1, -width},
	}}
	if rules.Moves == 8 {
		s.rules = jumpRulesFor[rules.Corners]()
	}
	return s
}

// update follows a change in what is around a cell. No scan reaches a cell with nothing around it.
func (s *jumpStops) update(x, y int, before, after directionSet) {
	if s.rules == nil || before == 0 && (after == 0 || s.rules.stops[after] == 0) {
		return
	}
	for i := range s.boards {
		b := &s.boards[i]
		b.bits.set(b.index(x, y), after != 0 && s.rules.stops[after].has(Direction(2*i)))
	}
}

func (s jumpStops) clone() jumpStops {
	for i := range s.boards {
		s.boards[i].bits = slices.Clone(s.boards[i].bits)
	}
	return s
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
