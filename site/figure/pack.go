package figure

import (
	"encoding/binary"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace"
)

// A run is packed for the player as three streams of varints, which site/web/player/timeline.ts reads.
//
// A step's events are written relative to the node that it expands, so that most steps
// repeat an earlier one. Each such pattern is spelt out once, after its length, in the
// patterns stream; the steps stream then gives each step's pattern by number. The taken stream
// names each expanded node by how many pushes after the last such node it was pushed,
// plus 1; or by 0 and its number, if it never was.
//
// In a pattern, an event is a byte of its op and these flags; its node; and the values flagged.
// Those are g and h, less the expanded node's and less a guess: see [packer.gain] and [bearing].
const (
	backwardFlag = 16 << iota
	// parentFlag marks a parent that is not the expanded node, or, in an expansion, not None.
	parentFlag
	gFlag
	hFlag
)

type packer struct {
	taken, steps, patterns []byte

	// The present step's pattern is pattern[:used].
	pattern []byte
	used    int
	numbers map[string]uint64
	// pushes holds every node put on the frontier, and latest each slot's last place in it, plus 1.
	pushes    []known
	latest    []int32
	lastTaken int32
	current   pathfind.Node
	base      known

	ground  []byte
	gains   [gainSlots]pathfind.Cost
	bearing *bearing
}

// known is a node's g and h, with 0 for what is unknown.
type known struct{ g, h pathfind.Cost }

func (k known) after(e *pathfind.Event) known {
	if e.G != pathfind.Unknown {
		k.g = e.G
	}
	if e.H != pathfind.Unknown {
		k.h = e.H
	}
	return k
}

// slot numbers the nodes of the two halves of a bidirectional search apart.
func slot(e *pathfind.Event) int {
	if e.Backward {
		return 2*int(e.Node) + 1
	}
	return 2 * int(e.Node)
}

func pack(t *trace.Trace, ground []byte, bearing *bearing) [][]byte {
	p := packer{numbers: map[string]uint64{}, latest: make([]int32, 2*t.Map().Size()), current: pathfind.None, pushes: make([]known, 0, t.Steps()*5/4)}
	p.ground, p.bearing = ground, bearing
	p.taken, p.steps = make([]byte, 0, 2*t.Steps()), make([]byte, 0, 2*t.Steps())
	for e := range t.Events() {
		if e.Op == pathfind.Expand {
			p.endStep()
			p.take(&e)
		}
		p.write(&e)
		if e.Op == pathfind.Expand {
			p.base = p.base.after(&e)
		} else if e.Op < pathfind.Expand {
			p.pushes = append(p.pushes, known{}.after(&e))
			p.latest[slot(&e)] = int32(len(p.pushes))
		}
	}
	p.endStep()
	return [][]byte{p.taken, p.steps, p.patterns}
}

func (p *packer) take(e *pathfind.Event) {
	p.current, p.base = e.Node, known{}
	push := p.latest[slot(e)]
	if push == 0 {
		p.taken = binary.AppendUvarint(append(p.taken, 0), uint64(e.Node))
		return
	}
	p.taken = binary.AppendUvarint(p.taken, zigzag(push-p.lastTaken)+1)
	p.lastTaken, p.base = push, p.pushes[push-1]
}

// write fills the pattern by index, which is quicker than appending: it runs for every event on every frame of a drag.
func (p *packer) write(e *pathfind.Event) {
	const longestEvent = 1 + 4*binary.MaxVarintLen64
	if len(p.pattern)-p.used < longestEvent {
		p.pattern = append(p.pattern, make([]byte, 8*longestEvent)...)
	}
	event := (*[longestEvent]byte)(p.pattern[p.used:])
	head, usualParent := byte(e.Op), p.current
	if e.Op == pathfind.Expand {
		usualParent = pathfind.None
	}
	if e.Backward {
		head |= backwardFlag
	}
	used := 1 + binary.PutUvarint(event[1:], zigzag(e.Node-p.current))
	if e.Parent != usualParent {
		head |= parentFlag
		used += binary.PutUvarint(event[used:], zigzag(e.Parent-p.current))
	}
	if e.G != pathfind.Unknown {
		head |= gFlag
		used += binary.PutUvarint(event[used:], zigzag(p.gain(e)))
	}
	if e.H != pathfind.Unknown {
		head |= hFlag
		change := e.H - p.base.h
		if p.bearing != nil {
			change -= p.bearing.change(p.current, e.Node)
		}
		used += binary.PutUvarint(event[used:], zigzag(change))
	}
	event[0] = head
	p.used += used
}

// zigzag numbers 0, -1, 1, -2, 2 … as a varint does.
func zigzag[T ~int32 | ~int64](n T) uint64 { return uint64(int64(n)<<1 ^ int64(n)>>63) }

const gainSlots = 4096

// gain is how much g grew, less what it grew the last time that a move like this one entered ground like this.
// It is nearly always 0, so steps over varied terrain share their patterns.
func (p *packer) gain(e *pathfind.Event) pathfind.Cost {
	gain := e.G - p.base.g
	if e.Op >= pathfind.Expand {
		return gain
	}
	last := &p.gains[(int32(e.Node-p.current)*37+int32(p.ground[e.Node]))&(gainSlots-1)]
	gain, *last = gain-*last, gain
	return gain
}

func (p *packer) endStep() {
	pattern := p.pattern[:p.used]
	number, ok := p.numbers[string(pattern)]
	if !ok {
		number = uint64(len(p.numbers))
		p.numbers[string(pattern)] = number
		p.patterns = appendSection(p.patterns, pattern)
	}
	p.steps, p.used = binary.AppendUvarint(p.steps, number), 0
}

func appendSection(data, section []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(section))), section...)
}
