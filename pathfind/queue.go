package pathfind

import (
	"math"
	"math/bits"
	"slices"
)

const (
	ringSize = 64 * 64
	// nearTop is how far below the best an entry may still be slid into the current bucket.
	nearTop = 24
	// deepest bounds a bucket that will need sorting by h, so that no one pop can overrun a frame's budget.
	deepest = 256
)

// entry is a node waiting with a priority. A node that improves gets a second
// entry, and the first is dropped when it comes up.
type entry struct {
	priority, tie Cost
	serial        uint32
	node          Node
}

// before compares priority, then tie, then serial, as one long subtraction with no branch.
func (e entry) before(other entry) bool {
	_, borrow := bits.Sub64(uint64(e.serial), uint64(other.serial), 0)
	_, borrow = bits.Sub64(uint64(e.tie), uint64(other.tie), borrow)
	_, borrow = bits.Sub64(uint64(e.priority), uint64(other.priority), borrow)
	return borrow != 0
}

type link struct {
	entry
	// depth counts the links from here to the end of the list.
	next, depth int32
}

// queue is an exact priority queue, tuned to priorities that rise slowly. Those
// a little ahead go unsorted into a ring of narrow buckets, and a bucket is
// sorted only when its turn comes. All others go to a binary heap.
type queue struct {
	// current is the bucket numbered cursor, sorted with the best last.
	current []entry
	cursor  uint64
	shift   uint
	spill   heap
	popped  entry

	tieMask            Cost
	serial, serialStep uint32

	// Buckets are lists of links. Link 0 ends a list, and free starts the list of unused ones.
	links []link
	free  int32
	// occupied has a bit for each bucket in use, and summary a bit for each of its words.
	summary  uint64
	occupied [ringSize / 64]uint64
	heads    [ringSize]int32
}

// prioritySpan is how far above the best priority a new one usually lands.
func prioritySpan(p *Problem) Cost {
	move := Unit
	switch world := p.World.(type) {
	case *Grid:
		move = world.terrain.dearest.enter(UpRight)
	case *Graph:
		move = world.compiled().meanCost.Times(2 * Unit)
	}
	if p.Algorithm == JPS {
		return move.Times(128 * Unit)
	}
	return move.Plus(move)
}

func (q *queue) reset(ties Ties, span Cost) {
	for q.summary != 0 {
		bucket := q.nextOccupied(0)
		q.heads[bucket] = 0
		q.vacate(bucket)
	}
	q.current, q.spill, q.links, q.free = q.current[:0], q.spill[:0], append(q.links[:0], link{}), 0
	q.cursor, q.shift = 0, uint(bits.Len64(uint64(span)/ringSize))
	q.tieMask, q.serial, q.serialStep = 0, 0, 1
	switch ties {
	case LowH:
		q.tieMask = ^0
	case LIFO:
		q.serialStep = math.MaxUint32 // counts down
	case FIFO:
	}
}

func (q *queue) bucketOf(priority Cost) uint64 { return uint64(priority) >> (q.shift & 63) }

func (q *queue) push(node Node, priority, h Cost) {
	q.serial += q.serialStep
	e := entry{priority, h & q.tieMask, q.serial, node}
	bucket := q.bucketOf(priority)
	switch n := len(q.current); {
	case bucket-q.cursor-1 < ringSize-1 && (e.tie == 0 || q.links[q.heads[bucket%ringSize]].depth < deepest):
		q.file(e, bucket%ringSize)
	case bucket <= q.cursor && (n < nearTop || e.before(q.current[n-nearTop])):
		q.current = append(q.current, e)
		sink(q.current, n)
	default:
		q.spill.push(e)
	}
}

func (q *queue) file(e entry, bucket uint64) {
	i := q.free
	if i == 0 {
		i, q.links = int32(len(q.links)), append(q.links, link{})
	}
	l := &q.links[i]
	q.free = l.next
	l.entry, l.next, l.depth = e, q.heads[bucket], q.links[q.heads[bucket]].depth+1
	q.heads[bucket] = i
	q.occupied[bucket/64] |= 1 << (bucket % 64)
	q.summary |= 1 << (bucket / 64)
}

// sink moves the entry at i back past those that are better than it.
func sink(sorted []entry, i int) {
	e := sorted[i]
	for ; i > 0 && sorted[i-1].before(e); i-- {
		sorted[i] = sorted[i-1]
	}
	sorted[i] = e
}

// pop removes and returns the best node that has not been expanded, or None.
func (q *queue) pop(reached *nodeTable) (Node, *nodeState) {
	for {
		for len(q.current) == 0 && q.advance(reached) {
		}
		switch last := len(q.current) - 1; {
		case len(q.spill) > 0 && (last < 0 || q.spill[0].before(q.current[last])):
			q.popped = q.spill.pop()
		case last >= 0:
			q.popped, q.current = q.current[last], q.current[:last]
		default:
			return None, nil
		}
		if known := reached.at(q.popped.node); !known.closed() {
			return q.popped.node, known
		}
	}
}

// lowest is the priority of the node that pop would return, or Wall.
func (q *queue) lowest(reached *nodeTable) Cost {
	if node, _ := q.pop(reached); node == None {
		return Wall
	}
	q.current = append(q.current, q.popped)
	return q.popped.priority
}

// advance moves the cursor to the best entry's bucket, and loads that if it is in the ring.
func (q *queue) advance(reached *nodeTable) (loaded bool) {
	if q.summary == 0 {
		if len(q.spill) > 0 {
			q.cursor = q.bucketOf(q.spill[0].priority)
		}
		return false
	}
	bucket := q.nextOccupied(q.cursor % ringSize)
	next := q.cursor + (bucket-q.cursor)%ringSize
	if len(q.spill) > 0 && q.bucketOf(q.spill[0].priority) < next {
		q.cursor = max(q.cursor, q.bucketOf(q.spill[0].priority))
		return false
	}
	q.cursor = next
	q.load(bucket, reached)
	return true
}

func (q *queue) load(bucket uint64, reached *nodeTable) {
	current, last := q.current, int32(0)
	for i := q.heads[bucket]; i != 0; i = q.links[i].next {
		current, last = append(current, q.links[i].entry), i
		current = current[:len(current)-int(reached.at(q.links[i].node).stamp&1)] // drop it if it is closed
	}
	q.links[last].next, q.free = q.free, q.heads[bucket]
	q.heads[bucket], q.current = 0, current
	q.vacate(bucket)
	if len(current) <= nearTop {
		for i := 1; i < len(current); i++ {
			sink(current, i)
		}
		return
	}
	slices.SortFunc(current, func(a, b entry) int {
		if a.before(b) {
			return 1
		}
		return -1
	})
}

func (q *queue) vacate(bucket uint64) {
	if q.occupied[bucket/64] &^= 1 << (bucket % 64); q.occupied[bucket/64] == 0 {
		q.summary &^= 1 << (bucket / 64)
	}
}

// nextOccupied is the first bucket in use, going round the ring from this one. There must be one.
func (q *queue) nextOccupied(from uint64) uint64 {
	word := from / 64 % 64
	if rest := q.occupied[word] >> (from % 64); rest != 0 {
		return (from + uint64(bits.TrailingZeros64(rest))) % ringSize
	}
	word = (word + 1 + uint64(bits.TrailingZeros64(bits.RotateLeft64(q.summary, -int(word)-1)))) % 64
	return (word*64 + uint64(bits.TrailingZeros64(q.occupied[word]))) % ringSize
}
