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

type page struct {
	states [1 << pageBits]nodeState
	// Pages exactly 4 KB apart would put each column of a grid in one set of the CPU's cache.
	_ [64]byte
}

// nodeTable holds node states in pages made on first touch, so that memory
// follows the nodes reached and not the size of the world. Stamps tell this
// search's states from older ones, so nothing is cleared between searches.
type nodeTable struct {
	pages []*page
	stamp uint32
	made  int
}

func (t *nodeTable) reset(size int) {
	if t.made > keptPages || t.stamp >= math.MaxUint32-3 {
		*t = nodeTable{}
	}
	if missing := size>>pageBits + 1 - len(t.pages); missing > 0 {
		t.pages = append(t.pages, make([]*page, missing)...)
	}
	t.stamp += 2
}

func (t *nodeTable) at(node Node) *nodeState {
	p := t.pages[node>>pageBits]
	if p == nil {
		p = new(page)
		t.pages[node>>pageBits] = p
		t.made++
	}
	return &p.states[node&(1<<pageBits-1)]
}

func (t *nodeTable) unseen(known *nodeState) bool { return known.stamp < t.stamp }

func (t *nodeTable) open(known *nodeState, parent Node, g Cost) {
	*known = nodeState{g, parent, t.stamp}
}

// find returns the state of a node that has been reached, or nil. It never writes.
func (t *nodeTable) find(node Node) *nodeState {
	if i := uint(node >> pageBits); i < uint(len(t.pages)) && t.pages[i] != nil {
		if known := &t.pages[i].states[node&(1<<pageBits-1)]; !t.unseen(known) {
			return known
		}
	}
	return nil
}
