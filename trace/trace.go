package trace

import (
	"errors"
	"iter"
	"sort"

	"github.com/frontier/frontier/pathfind"
)

// MaxEvents is the limit on a trace's length.
const MaxEvents = 50_000_000

// ErrTooLong reports a run with more than [MaxEvents].
var ErrTooLong = errors.New("the run is past the limit of 50 million events; use a smaller map")

// Trace is a recorded run. Its problem's world is a [pathfind.Map], and must not be edited afterwards.
type Trace struct {
	Problem pathfind.Problem
	Result  pathfind.Result
	// Complete is false for a run that was cut short, which has no Result.
	Complete bool
	// Recorded says that the run is our own search, so that [Record] would give it again.
	Recorded bool

	chunks []*chunk
	// last is the chunk being filled.
	last       *chunk
	expansions int
	current    pathfind.Node
}

// New returns an empty trace, to be filled by [Trace.Observe] and [Trace.Finish].
func New(problem pathfind.Problem) *Trace {
	return &Trace{Problem: problem, current: pathfind.None}
}

// Record runs a search and returns its trace.
func Record(problem pathfind.Problem) (*Trace, error) {
	if err := problem.Validate(); err != nil {
		return nil, err
	}
	world, ok := problem.World.(pathfind.Map)
	if !ok {
		return nil, errors.New("only a search on a pathfind.Map can be recorded")
	}
	if problem.Heuristic != nil { // the function may not give the same answers later
		problem.Heuristic = fromTable(world, tabulate(world, problem.Heuristic))
	}
	t := New(problem)
	t.Recorded = true
	result, err := pathfind.SolveWhile(problem, t, func() bool { return t.Len() <= MaxEvents })
	if t.Len() > MaxEvents {
		return nil, ErrTooLong
	}
	if err != nil {
		return nil, err
	}
	t.Finish(result)
	return t, nil
}

// Finish sets the result and marks the run complete.
func (t *Trace) Finish(result pathfind.Result) { t.Result, t.Complete = result, true }

// Map is the world that was searched.
func (t *Trace) Map() pathfind.Map { return t.Problem.World.(pathfind.Map) }

// Len is the number of events.
func (t *Trace) Len() int {
	if t.last == nil {
		return 0
	}
	return (len(t.chunks)-1)*chunkSize + t.last.length
}

// Expansions is the number of expansions recorded, which a run that was cut short has too.
func (t *Trace) Expansions() int { return t.expansions }

// Steps is the number of steps: one for the start, one for each expansion, and one for the result.
func (t *Trace) Steps() int { return t.expansions + 2 }

// Events yields every event in order.
func (t *Trace) Events() iter.Seq[pathfind.Event] {
	return func(yield func(pathfind.Event) bool) {
		// Copying an event just after writing it a field at a time stalls the CPU, so they are unpacked in batches.
		var batch [64]pathfind.Event
		for c := t.cursor(0); c.more(); {
			filled := 0
			for ; filled < len(batch) && c.more(); filled++ {
				c.unpack(&batch[filled])
			}
			for i := range batch[:filled] {
				if !yield(batch[i]) {
					return
				}
			}
		}
	}
}

// Step returns the events of one step. The last step has none.
func (t *Trace) Step(step int) []pathfind.Event {
	first := sort.Search(len(t.chunks), func(i int) bool { return t.chunks[i].step >= step })
	var events []pathfind.Event
	for c := t.cursor(max(first-1, 0)); c.more() && c.step <= step; {
		if event := c.next(); c.step == step {
			events = append(events, event)
		}
	}
	return events
}
