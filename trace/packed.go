package trace

import "github.com/frontier/frontier/pathfind"

// An event is packed as a head byte and its node. The head holds the op, and
// flags for the values that follow in extras because they are not the usual ones.
const (
	opMask       = 1<<4 - 1
	backwardFlag = 1 << 4
	// Without parentFlag, the parent is the node expanded last, or None in an expansion.
	parentFlag = 1 << 5
	// Without gFlag, g is Unknown.
	gFlag = 1 << 6
	// Without hFlag, h is 0 where g is known, and otherwise Unknown.
	hFlag = 1 << 7
)

// Chunks spare a long trace from being copied as it grows, and let a reader start midway.
const chunkSize = 4000

type chunk struct {
	extras []pathfind.Cost
	length int
	// step and current are the step, and its expanded node, that the chunk begins in.
	step    int
	current pathfind.Node
	heads   [chunkSize]byte
	nodes   [chunkSize]pathfind.Node
}

// Observe appends an event.
func (t *Trace) Observe(e pathfind.Event) {
	c := t.last
	if c == nil || c.length == chunkSize {
		c = t.addChunk()
	}
	head, usualParent := byte(e.Op), t.current
	if e.Op == pathfind.Expand {
		t.expansions++
		t.current, usualParent = e.Node, pathfind.None
	}
	if e.Backward {
		head |= backwardFlag
	}
	if e.Parent != usualParent {
		head, c.extras = head|parentFlag, append(c.extras, pathfind.Cost(e.Parent))
	}
	usualH := pathfind.Unknown
	if e.G != pathfind.Unknown {
		head, c.extras, usualH = head|gFlag, append(c.extras, e.G), 0
	}
	if e.H != usualH {
		head, c.extras = head|hFlag, append(c.extras, e.H)
	}
	c.heads[c.length], c.nodes[c.length] = head, e.Node
	c.length++
}

// ObserveSkip appends a skip from the node expanded last.
func (t *Trace) ObserveSkip(op pathfind.Op, backward bool, node pathfind.Node) {
	c := t.last
	if c == nil || uint(c.length) >= chunkSize {
		c = t.addChunk()
	}
	if backward {
		op |= backwardFlag
	}
	c.heads[c.length], c.nodes[c.length] = byte(op), node
	c.length++
}

func (t *Trace) addChunk() *chunk {
	c := &chunk{step: t.expansions, current: t.current}
	if t.last != nil {
		c.extras = make([]pathfind.Cost, 0, len(t.last.extras)*9/8)
	}
	t.chunks, t.last = append(t.chunks, c), c
	return c
}

// cursor reads packed events in order.
type cursor struct {
	chunks       []*chunk
	index, extra int
	step         int
	current      pathfind.Node
}

func (t *Trace) cursor(first int) cursor {
	c := cursor{chunks: t.chunks[first:]}
	if c.more() {
		c.step, c.current = c.chunks[0].step, c.chunks[0].current
	}
	return c
}

func (c *cursor) more() bool { return len(c.chunks) > 0 }

// atExpansion reports whether the next event begins a step. There must be one.
func (c *cursor) atExpansion() bool {
	return pathfind.Op(c.chunks[0].heads[c.index]&opMask) == pathfind.Expand
}

func (c *cursor) next() (e pathfind.Event) {
	c.unpack(&e)
	return e
}

func (c *cursor) unpack(e *pathfind.Event) {
	in := c.chunks[0]
	head := in.heads[c.index]
	e.Op, e.Backward = pathfind.Op(head&opMask), head&backwardFlag != 0
	e.Node, e.Parent, e.G, e.H = in.nodes[c.index], c.current, pathfind.Unknown, pathfind.Unknown
	if e.Op == pathfind.Expand {
		c.step++
		c.current, e.Parent = e.Node, pathfind.None
	}
	if head&parentFlag != 0 {
		e.Parent = pathfind.Node(c.take())
	}
	if head&gFlag != 0 {
		e.G, e.H = c.take(), 0
	}
	if head&hFlag != 0 {
		e.H = c.take()
	}
	if c.index++; c.index == in.length {
		c.chunks, c.index, c.extra = c.chunks[1:], 0, 0
	}
}

func (c *cursor) take() pathfind.Cost {
	c.extra++
	return c.chunks[0].extras[c.extra-1]
}
