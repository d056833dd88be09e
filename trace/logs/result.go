package logs

import "cmp"

func (d *draft) noteResult(r resultNumbers, aboutPath bool) {
	if r.cost.Known() {
		d.otherCost, d.cost, d.costLine = d.cost, r.cost, r.line
		if d.costsSeen++; aboutPath {
			d.costsSeen = 1
		}
	}
	if aboutPath {
		r.length = cmp.Or(r.length, r.steps)
	}
	if r.length.Known() {
		d.length, d.lengthLine = r.length, r.line
		if d.lengthsSeen++; aboutPath {
			d.lengthsSeen = 1
		}
	}
	if r.steps.Known() {
		d.steps, d.stepsLine = r.steps, r.line
	}
}

// finish drops what only looked like a result, such as "not found yet" in the middle of a run.
func (d *draft) finish() {
	d.splitOffPath()
	lastEvent := 0
	for i := range d.series {
		if s := &d.series[i]; s.sense.has(expands) && !s.list {
			lastEvent = max(lastEvent, d.lastLine(i))
		}
	}
	if d.noPathLine < max(lastEvent, d.foundLine) || len(d.path) > 1 && d.noPathLine < int(d.path[0].line) {
		d.noPathLine = 0
	}
	if d.noPathLine > 0 && len(d.path) == 1 { // Following parents from a goal that has none gives the goal alone.
		d.path = nil
	}
	if d.foundLine < lastEvent-1 || d.noPathLine > 0 {
		d.foundLine = 0
	}
	if d.costsSeen > 2 || d.inPreamble(d.costLine) {
		d.cost, d.costLine = 0, 0
	}
	if d.lengthsSeen > 2 || d.inPreamble(d.lengthLine) {
		d.length, d.lengthLine = 0, 0
	}
	if d.inPreamble(d.foundLine) {
		d.foundLine = 0
	}
	// Steps may count turns of the loop, and a bare number anything, so they are believed only when there is nothing else.
	if len(d.spots)+len(d.path)+len(d.marked) == 0 && d.cost|d.length == 0 {
		d.length, d.lengthLine = d.steps, d.stepsLine
	}
}

// splitOffPath finds a path printed just as the expansions before it are. They end at the goal,
// and then it runs from their first node to their last, or back.
func (d *draft) splitOffPath() {
	if len(d.path) > 0 || len(d.spots) == 0 {
		return
	}
	first, last := d.spots[0], d.spots[len(d.spots)-1]
	s := &d.series[last.series]
	if s.list || s.count < len(d.spots) || s.sense.has(verbs) {
		return
	}
	for i := len(d.spots) - 2; i > 1; i-- {
		goal, next := d.spots[i-1].at, d.spots[i].at
		if goal != first.at && (next == first.at && goal == last.at || next == goal && last.at == first.at) {
			d.spots, d.path = d.spots[:i], d.spots[i:]
			s.count -= len(d.path)
			return
		}
	}
}

// costFollowsEachNode reports whether a cost was printed between the last two nodes, and so is no result.
func (d *draft) costFollowsEachNode() bool {
	n := len(d.spots)
	return n > 1 && int(d.spots[n-2].line) < d.costLine && d.costLine < int(d.spots[n-1].line)
}

// inPreamble reports whether a line comes before a search that is printed as it runs, and so cannot be its result.
func (d *draft) inPreamble(line int) bool {
	if len(d.spots) == 0 || len(d.path) > 0 && d.path[0].line < d.spots[0].line {
		return false
	}
	first := &d.series[d.spots[0].series]
	return line < int(d.spots[0].line) && !first.list && first.heading == 0
}
