package logs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

// withDoubts makes a wrong log unreadable if a right program may have printed it, meaning something else by it.
func (r *Reader) withDoubts(best reading) reading {
	if best.Outcome != check.Wrong {
		return best
	}
	for _, doubt := range []func(reading) (reason, remedy string){r.severalRuns, r.elided, r.twoCosts, r.notAnOrder, r.notAPath, r.strangeLine} {
		if reason, remedy := doubt(best); reason != "" {
			best.Verdict = undecided(best.Verdict, reason, remedy)
			break
		}
	}
	return best
}

// undecided is the verdict on a log that is wrong only if it was read as its author meant.
func undecided(wrong check.Verdict, reason, remedy string) check.Verdict {
	return check.Verdict{
		Outcome: check.Unreadable, Evidence: wrong.Evidence, Node: pathfind.None, Line: wrong.Line,
		Message: fmt.Sprintf("%s. As it was read, line %d is wrong: %s To settle it, %s", reason, wrong.Line, wrong.Message, remedy),
	}
}

const printEachNode = "add this line where a node leaves the frontier: " + check.PrintLine

// severalRuns finds a search that starts again once it has ended, or two different paths.
func (r *Reader) severalRuns(best reading) (reason, remedy string) {
	const oneRun = "print one run of one algorithm."
	d := best.draft
	if d.otherPathLine > 0 && best.Line >= int(d.path[0].line) {
		return fmt.Sprintf("The log gives a path at line %d and another at line %d", d.otherPathLine, d.path[0].line), oneRun
	}
	var previous *check.Event
	for i := range max(len(best.Log.Events)-1, 0) {
		e := &best.Log.Events[i]
		if e.Op != check.Expand {
			continue
		}
		if previous != nil && previous.Line < e.Line && e.Node == r.problem.Start {
			next, _ := slices.BinarySearch(d.resultLines, int(previous.Line)+1)
			if slices.Contains(r.problem.Goals, previous.Node) && !best.Explained() || next < len(d.resultLines) && d.resultLines[next] < int(e.Line) {
				return fmt.Sprintf("The log seems to hold a second run, from line %d", e.Line), oneRun
			}
		}
		previous = e
	}
	return "", ""
}

// elided finds "..." where the log seems to go wrong.
func (r *Reader) elided(best reading) (reason, remedy string) {
	since := 0
	for i := range best.Log.Events {
		if line := int(best.Log.Events[i].Line); line < best.Line {
			since = line
		}
	}
	for _, line := range best.draft.ellipses {
		if since <= line && line <= best.Line+1 {
			return fmt.Sprintf("Line %d says that something is left out", line), "print every node."
		}
	}
	return "", ""
}

// twoCosts finds that the log would be right with a cost printed before its last, or without a length beside its cost.
func (r *Reader) twoCosts(best reading) (reason, remedy string) {
	d := *best.draft
	switch {
	case best.Line == d.lengthLine && d.cost.Known():
		d.length = 0
	case best.Line >= d.costLine && d.otherCost.Known():
		d.cost = d.otherCost
	default:
		return "", ""
	}
	if best.draft = &d; r.read(best.candidate, r.checker.Validate).Outcome != check.Correct {
		return "", ""
	}
	return fmt.Sprintf("The log gives more than one cost or length, and %s is right", d.cost), `print only the path's cost, as "cost 12".`
}

// notAnOrder finds nodes that may be a set, a table or a sample, and not each expansion in its turn.
func (r *Reader) notAnOrder(best reading) (reason, remedy string) {
	var nodes []pathfind.Node
	for i := range best.Log.Events[:min(len(best.Log.Events), opening)] {
		if e := &best.Log.Events[i]; e.Op == check.Expand {
			nodes = append(nodes, e.Node)
		}
	}
	lead := best.lead()
	if lead == nil || best.Step > len(nodes) {
		return "", ""
	}
	asItRuns := !lead.list && (lead.sense.has(expands) && lead.heading == 0 || best.draft.spots[lead.from].hasPriority())
	isTable := best.draft.spots[lead.from].value.Known() && len(best.Log.Path) == 0 && len(nodes) == len(best.Log.Events)
	switch {
	// A graph's sorted names fit some mistake by chance, but so many cells do not.
	case !asItRuns && !lead.sense.has(sequence) && (len(best.Causes) == 0 || r.grid == nil && (lead.list || isTable)) && r.isSorted(nodes):
		return "The log's nodes are sorted, so they may not be in the order of their expansion", printEachNode
	case len(best.Causes) > 0:
	case lead.list && !lead.sense.has(sequence) && slices.Index(nodes, r.problem.Start) > 0:
		return "The log's list of nodes does not begin at the start, so it may be a set", printEachNode
	case r.problem.Algorithm != pathfind.JPS && r.strays(nodes) >= max(3, len(nodes)/5):
		return "Many of the log's nodes touch none before them, so it may not show every expansion in its turn", printEachNode
	}
	return "", ""
}

// lead is the series that was taken for the expansions, or nil.
func (c *candidate) lead() *series {
	if id := slices.Index(c.plan.roles, expansions); id >= 0 {
		return &c.draft.series[id]
	}
	return nil
}

// isSorted reports whether more nodes than chance would sort come by name, by row or by column.
func (r *Reader) isSorted(nodes []pathfind.Node) bool {
	const telling = 5
	if len(nodes) < telling || slices.Contains(nodes, pathfind.None) {
		return false
	}
	if r.grid == nil {
		byName := func(a, b pathfind.Node) int { return strings.Compare(r.world.Name(a), r.world.Name(b)) }
		byNumber := func(a, b pathfind.Node) int { return cmp.Or(len(r.world.Name(a))-len(r.world.Name(b)), byName(a, b)) }
		return slices.IsSortedFunc(nodes, byName) || slices.IsSortedFunc(nodes, byNumber)
	}
	var xs, ys []int
	for _, node := range nodes {
		x, y := r.grid.XY(node)
		xs, ys = append(xs, x), append(ys, y)
	}
	byColumn := func(a, b pathfind.Node) int {
		ax, ay := r.grid.XY(a)
		bx, by := r.grid.XY(b)
		return cmp.Or(ax-bx, ay-by)
	}
	// Cells that never turn back are sorted by the way that they head.
	return slices.IsSorted(nodes) && turnsBack(xs) || slices.IsSortedFunc(nodes, byColumn) && turnsBack(ys)
}

func turnsBack(values []int) bool {
	return !slices.IsSorted(values) && !slices.IsSortedFunc(values, func(a, b int) int { return b - a })
}

// strays counts the nodes that touch neither the start nor any node before them. Even a wrong search has few.
func (r *Reader) strays(nodes []pathfind.Node) (count int) {
	for i, node := range nodes {
		touches := r.nearness(node, r.problem.Start) > 0
		for k := i - 1; k >= 0 && !touches; k-- {
			touches = r.nearness(node, nodes[k]) > 0 && node != pathfind.None
		}
		if !touches {
			count++
		}
	}
	return count
}

// notAPath finds a path that is mostly gaps, or marks on a map that may be every cell visited.
func (r *Reader) notAPath(best reading) (reason, remedy string) {
	const listThePath = `print "path:" and then its nodes.`
	log := best.Log
	if len(log.Path) == 0 || best.Line < log.PathLine || best.Step <= countExpansions(log.Events) {
		return "", ""
	}
	if log.Marked {
		if best.draft.vagueMarks && len(best.Causes) == 0 {
			return "The cells marked on the map may be those that were visited, and not the path", listThePath
		}
		return "", ""
	}
	gaps := 0
	for i := 1; i < len(log.Path); i++ {
		if r.nearness(log.Path[i-1].Node, log.Path[i].Node) == 0 {
			gaps++
		}
	}
	isEnd := func(p check.Place) bool {
		touches := func(end pathfind.Node) bool { return r.nearness(p.Node, end) > 0 }
		return touches(r.problem.Start) || slices.ContainsFunc(r.problem.Goals, touches)
	}
	adrift := !isEnd(log.Path[0]) && !isEnd(log.Path[len(log.Path)-1])
	if r.problem.Algorithm != pathfind.JPS && (adrift || gaps > 2 && 2*gaps >= len(log.Path)) {
		return "What was taken for the path is so far from one that it may be something else", listThePath
	}
	return "", ""
}

// strangeLine finds a log that goes wrong, in no known way, at a line that does not say what it is:
// at once, or at one of the first lines of a kind whose words are all unknown.
func (r *Reader) strangeLine(best reading) (reason, remedy string) {
	const early = 2
	d := best.draft
	i := slices.IndexFunc(d.spots, func(s spot) bool { return int(s.line) == best.Line && best.plan.roles[s.series] != ignored })
	if i < 0 || len(best.Causes) > 0 || countExpansions(best.Log.Events) <= 2*early || d.spots[i].hasPriority() {
		return "", ""
	}
	s := &d.series[d.spots[i].series]
	isNew := true
	d.spotsOf(int(d.spots[i].series), early, func(first *spot) { isNew = best.Line <= int(first.line) })
	worded := s.key != 0 && !s.sense.has(verbs) && isNew
	if s.sense.has(expands|pushes) && !s.list || s.sense.has(sequence) || d.spots[i].g.Known() || best.Step > early && !worded {
		return "", ""
	}
	return "The log does not say what its lines are, and they fit no known search, right or wrong", printEachNode
}
