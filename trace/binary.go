package trace

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

type binaryPreamble struct {
	Problem    json.RawMessage
	Result     pathfind.Result
	Complete   bool
	Recorded   bool
	Expansions int
	Current    pathfind.Node
	// Chunks holds each chunk's length, number of extras, step and current node.
	Chunks [][4]int
}

// MarshalBinary gives the packed form, for passing a trace between two
// processes of one build. It is no format for storage: use [Trace.Write].
func (t *Trace) MarshalBinary() ([]byte, error) {
	problem, err := MarshalProblem(t.Problem)
	if err != nil {
		return nil, err
	}
	preamble := binaryPreamble{problem, t.Result, t.Complete, t.Recorded, t.expansions, t.current, nil}
	size := 0
	for _, c := range t.chunks {
		preamble.Chunks = append(preamble.Chunks, [...]int{c.length, len(c.extras), c.step, int(c.current)})
		size += c.binarySize()
	}
	text, err := json.Marshal(preamble)
	data := slices.Grow(append(binary.LittleEndian.AppendUint64(nil, uint64(len(text))), text...), size)
	for _, c := range t.chunks {
		data = append(data, c.heads[:c.length]...)
		for _, node := range c.nodes[:c.length] {
			data = binary.LittleEndian.AppendUint32(data, uint32(node))
		}
		for _, extra := range c.extras {
			data = binary.LittleEndian.AppendUint64(data, uint64(extra))
		}
	}
	return data, err
}

func (c *chunk) binarySize() int { return 5*c.length + 8*len(c.extras) }

// UnmarshalBinary reads what MarshalBinary wrote.
func (t *Trace) UnmarshalBinary(data []byte) error {
	damaged := errors.New("the packed trace is cut short")
	if len(data) < 8 || binary.LittleEndian.Uint64(data) > uint64(len(data)-8) {
		return damaged
	}
	end := 8 + int(binary.LittleEndian.Uint64(data))
	var preamble binaryPreamble
	if err := json.Unmarshal(data[8:end], &preamble); err != nil {
		return err
	}
	problem, err := UnmarshalProblem(preamble.Problem)
	*t = Trace{Problem: problem, Result: preamble.Result, Complete: preamble.Complete, Recorded: preamble.Recorded, expansions: preamble.Expansions, current: preamble.Current}
	data = data[end:]
	for _, sizes := range preamble.Chunks {
		c := &chunk{length: sizes[0], extras: make([]pathfind.Cost, sizes[1]), step: sizes[2], current: pathfind.Node(sizes[3])}
		if len(data) < c.binarySize() {
			return damaged
		}
		data = data[copy(c.heads[:c.length], data):]
		for i := range c.length {
			c.nodes[i], data = pathfind.Node(binary.LittleEndian.Uint32(data)), data[4:]
		}
		for i := range c.extras {
			c.extras[i], data = pathfind.Cost(binary.LittleEndian.Uint64(data)), data[8:]
		}
		t.chunks, t.last = append(t.chunks, c), c
	}
	return err
}
