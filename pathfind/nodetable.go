package pathfind

import "math"

// nodeState is what a search knows of a node, in 16 bytes.
type nodeState struct {
	g      Cost
	parent Node
	// stamp is the number of the search that reached the node, which is even, plus 1 once it is expanded.
	stamp uint32
}

func (n *nodeState) closed() bool { return n.stamp&1 != 0 }
func (n *nodeState) close()       { n.stamp |= 1 }

const (
	pageBits = 8
	// keptPages bounds what a table holds on to from one search to the next: 64 MB.
	keptPages = 1 << 14
)

type page [1 << pageBits]nodeState

// nodeTable holds node states in pages made on first touch, so that memory
// follows the nodes reached and not the size of the world. Stamps tell this
// search's states from older ones, so nothing is cleared between searches.
type nodeTable struct {
	pages []*page
	stamp uint32
	// fold makes a page a 16×16 block of a wide grid, not a strip of one row. See place.
	fold uint32
	made int
}

func (t *nodeTable) reset(world World) {
	if t.made > keptPages || t.stamp >= math.MaxUint32-3 {
		*t = nodeTable{}
	}
	t.stamp, t.fold = t.stamp+2, 0
	size := world.Size()
	if grid, ok := world.(*Grid); ok && grid.shift >= pageBits {
		t.fold, size = uint32(grid.shift)-4, size+16<<grid.shift
	}
	if missing := size>>pageBits + 1 - len(t.pages); missing > 0 {
		t.pages = append(t.pages, make([]*page, missing)...)
	}
}

// place swaps bits 4 to 7 of a cell's column with the low four bits of its row.
func (t *nodeTable) place(node Node) uint32 {
	swap := (uint32(node)>>(t.fold&31) ^ uint32(node)) & 0xf0
	return uint32(node) ^ swap ^ swap<<(t.fold&31)
}

func (t *nodeTable) at(node Node) *nodeState {
	i := t.place(node)
	if p := t.pages[i>>pageBits]; p != nil {
		return &p[uint8(i)]
	}
	p := new(page)
	t.pages[i>>pageBits] = p
	t.made++
	return &p[uint8(i)]
}

func (t *nodeTable) unseen(known *nodeState) bool { return known.stamp < t.stamp }

func (t *nodeTable) open(known *nodeState, parent Node, g Cost) {
	*known = nodeState{g, parent, t.stamp}
}

// find returns the state of a node that has been reached, or nil. It never writes.
func (t *nodeTable) find(node Node) *nodeState {
	if i := t.place(node); int(i>>pageBits) < len(t.pages) && t.pages[i>>pageBits] != nil {
		if known := &t.pages[i>>pageBits][uint8(i)]; !t.unseen(known) {
			return known
		}
	}
	return nil
}
