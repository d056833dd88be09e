package trace

import (
	"cmp"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

// FrontierSize is the number of nodes waiting.
func (r *Replay) FrontierSize() int { return len(r.frontier) }

// Frontier lists the waiting nodes, next to be expanded first. A bidirectional search's backward half comes last.
func (r *Replay) Frontier() []Entry {
	order := slices.Clone(r.frontier)
	slices.SortFunc(order, func(a, b int32) int { return r.compare(&r.nodes[a], &r.nodes[b]) })
	entries := make([]Entry, len(order))
	for i, index := range order {
		entries[i] = r.nodes[index].Entry
	}
	return entries
}

// compare orders two waiting nodes as the search would take them.
func (r *Replay) compare(a, b *tracked) int {
	options := &r.trace.Problem.Options
	switch older := cmp.Compare(a.serial, b.serial); {
	case a.Backward != b.Backward:
		return side(a.Backward) - side(b.Backward)
	case options.Algorithm == pathfind.BFS:
		return older
	case options.Algorithm == pathfind.DFS:
		return -older
	case a.F != b.F:
		return cmp.Compare(a.F, b.F)
	case options.Ties == pathfind.LIFO:
		return -older
	case options.Ties == pathfind.LowH && a.H != b.H:
		return cmp.Compare(a.H, b.H)
	default:
		return older
	}
}

// Standing reports whether the node expanded in this step had the best priority
// on the frontier, and whether another had it too. Others' runs may break the rule.
func (r *Replay) Standing() (first, tied bool) {
	if r.step == 0 || len(r.events) == 0 || r.before[0].State != Waiting {
		return false, false
	}
	taken, algorithm := &r.before[0], r.trace.Problem.Algorithm
	byAge := algorithm == pathfind.BFS || algorithm == pathfind.DFS
	first = byAge || taken.F != pathfind.Unknown
	meet := func(rival *tracked) {
		switch {
		case rival.State != Waiting || rival.Step == r.step || rival.Backward != taken.Backward:
		case !byAge && rival.F == taken.F:
			tied = true
		case r.compare(rival, taken) < 0:
			first = false
		}
	}
	for _, index := range r.frontier {
		meet(&r.nodes[index])
	}
	for i := 1; i < len(r.before); i++ { // those that this step went on to change
		meet(&r.before[i])
	}
	return first, first && tied
}
