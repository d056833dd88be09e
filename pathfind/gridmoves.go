package pathfind

import (
	"math/bits"
	"slices"
)

// moveTable turns the open cells around a cell into its moves. Moves are
// numbered in the order in which they are tried. Its first index is the cell's parity.
type moveTable struct {
	legal     [2][256]uint8
	offset    [2][directions]Node
	direction [directions]Direction
}

func newMoveTable(rules *Rules, shift uint) *moveTable {
	table := new(moveTable)
	for move, d := range rules.Order {
		table.direction[move] = d
		for parity := range table.legal {
			dx, dy := rules.inArray(d, parity).Delta()
			table.offset[parity][move] = Node(dy<<shift + dx)
			for open := range table.legal[parity] {
				if rules.legal(d, parity, directionSet(open)) {
					table.legal[parity][open] |= 1 << move
				}
			}
		}
	}
	return table
}

// Neighbours appends the moves out of a cell: in the order of the rules, then teleporters.
func (g *Grid) Neighbours(cell Node, edges []Edge) []Edge {
	first, parity := len(edges), g.rules.parity(g.XY(cell))&1
	edges = slices.Grow(edges, directions)
	for legal := g.moves.legal[parity][g.around[cell]]; legal != 0; legal &= legal - 1 {
		move := bits.TrailingZeros8(legal) % directions
		to, d := cell+g.moves.offset[parity][move], g.moves.direction[move]
		if g.reversed {
			edges = append(edges, Edge{to, g.moveCost(to, cell, d.turn(4))})
		} else {
			edges = append(edges, Edge{to, g.moveCost(cell, to, d)})
		}
	}
	if g.portals != nil {
		edges = g.appendPortals(cell, edges, first)
	}
	return edges
}

func (g *Grid) moveCost(from, to Node, d Direction) Cost {
	cost := g.terrain.at(to).enter(d)
	if g.belts != nil {
		cost = g.onBelt(from, d, cost)
	}
	if g.heights != nil {
		cost = cost.Plus(max(g.heights[to]-g.heights[from], 0))
	}
	return cost
}

// survey works out what is around each cell of a rectangle, sliding a window of 3×3 cells along its rows.
func (g *Grid) survey(left, top, right, bottom int) {
	for y := top; y < bottom; y++ {
		behind, here := g.column(left-1, y), g.column(left, y)
		for x := left; x < right; x++ {
			ahead := g.column(x+1, y)
			// A column's bits run top, middle, bottom, and directions run clockwise.
			around := here&1<<Up | ahead<<UpRight | here>>2<<Down | bits.Reverse8(behind)
			if here&2 == 0 {
				around = 0
			}
			cell := &g.around[y<<g.shift|x]
			g.stops.update(x, y, *cell, directionSet(around))
			*cell = directionSet(around)
			behind, here = here, ahead
		}
	}
}

// column has a bit each for the cells above, at and below x,y, set where they are open.
func (g *Grid) column(x, y int) (open uint8) {
	if uint(x) >= uint(g.width) {
		return 0
	}
	for row := max(y-1, 0); row < min(y+2, g.height); row++ {
		if g.open.has(row<<g.shift | x) {
			open |= 1 << (row - y + 1)
		}
	}
	return open
}
