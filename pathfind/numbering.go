package pathfind

import (
	"math"
	"math/bits"
)

// numbering gives cells the numbers 0, 1, 2... in the order in which a search meets them.
// It is a hash table that is never cleared: a slot holds first plus a number, and first rises with each search.
type numbering struct {
	cells       []Node
	slots       []uint32
	first, mask uint32
	shift       uint8
}

// goldenRatio, as a fraction of 1<<32, is the multiplier that spreads keys most evenly.
const goldenRatio = 0x9e3779b1

func (n *numbering) reset() {
	if n.first > math.MaxUint32/2 {
		*n = numbering{}
	}
	n.first, n.cells = n.first+uint32(len(n.cells))+1, n.cells[:0]
}

// makeRoom must come before numbering more cells. It keeps three slots in four empty, so that probes are short.
func (n *numbering) makeRoom(more int) {
	if 4*(len(n.cells)+more) > len(n.slots) {
		n.grow(more)
	}
}

func (n *numbering) grow(more int) {
	size := max(bits.Len(uint(4*(len(n.cells)+more))), 8)
	cells := n.cells
	n.cells, n.slots = make([]Node, 0, 1<<size/4), make([]uint32, 1<<size)
	n.mask, n.shift = 1<<size-1, uint8(32-size)
	for _, cell := range cells {
		n.of(cell)
	}
}

// of is a cell's number.
func (n *numbering) of(cell Node) Node {
	for i := uint32(cell) * goldenRatio >> (n.shift & 31); ; i++ {
		slot := &n.slots[i&n.mask]
		number := *slot - n.first
		if number >= uint32(len(n.cells)) {
			number = uint32(len(n.cells))
			*slot = n.first + number
			n.cells = append(n.cells, cell)
		} else if n.cells[number] != cell {
			continue
		}
		return Node(number)
	}
}

// find is the number that a cell has been given, or None.
func (n *numbering) find(cell Node) Node {
	for i := uint32(cell) * goldenRatio >> (n.shift & 31); n.slots[i&n.mask] >= n.first; i++ {
		if number := Node(n.slots[i&n.mask] - n.first); n.cells[number] == cell {
			return number
		}
	}
	return None
}
