package logs

import (
	"math"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

// build writes out one reading of a draft.
func (r *Reader) build(d *draft, c candidate) *check.Log {
	log := &check.Log{
		Cost: c.unscaled(d.cost), CostLine: d.costLine, Length: d.length, LengthLine: d.lengthLine,
		FoundLine: d.foundLine, NoPathLine: d.noPathLine, CutShort: d.cutShort, FIsPriority: d.namesPriority && !d.namesF,
		Events: make([]check.Event, 0, len(d.spots)),
	}
	if c.plainResult {
		log.Cost = d.cost
	} else if d.length.Value() >= c.scale*float64(max(len(d.path)-1, 1)) {
		log.Length = c.unscaled(d.length)
	}
	addToPath := func(s *spot) {
		log.Path, log.PathLines = append(log.Path, r.place(s.at, c.frame)), append(log.PathLines, int(s.line))
		log.PathLine = log.PathLines[0]
	}
	counters := d.counters(c.plan)
	for i := range d.spots {
		switch s := &d.spots[i]; {
		case i < d.series[s.series].from || c.plan.roles[s.series] == ignored:
		case c.plan.roles[s.series] == thePath:
			addToPath(s)
		default:
			log.Events = append(log.Events, check.Event{})
			r.fill(&log.Events[len(log.Events)-1], s, &c, counters[s.series])
		}
	}
	if len(log.Path) == 0 {
		for i := range d.path {
			addToPath(&d.path[i])
		}
	}
	if len(log.Path) == 0 && len(d.marked) > 0 && d.noPathLine == 0 {
		log.Path, log.PathLine, log.Marked = d.marked, d.markedLine, true
	}
	return log
}

// fill makes a blank event say what a spot does. counts says that its unnamed number only counts lines.
func (r *Reader) fill(e *check.Event, s *spot, c *candidate, counts bool) {
	e.Place, e.Parent, e.Line = r.place(s.at, c.frame), pathfind.None, s.line
	e.G, e.H, e.F = c.unscaled(s.g), c.unscaled(s.h), c.unscaled(s.f)
	if c.plan.roles[s.series] == pushed {
		e.Op = check.Push
	}
	if s.unnamed && c.unnamedH && e.Op == check.Expand && !s.h.Known() {
		e.H = c.unscaled(s.value)
	} else if !c.exactOnly && (!s.unnamed || !counts && !c.namedOnly && !c.unnamedH) {
		e.Value = c.unscaled(s.value)
	}
	if s.hasParent {
		e.Parent = r.place(s.parent, c.frame).Node
		e.HasParent = e.Parent != pathfind.None && e.Node != r.problem.Start
	}
}

// counters says of each series whether its unnamed number just counts its lines.
func (d *draft) counters(p plan) []bool {
	counters := make([]bool, len(d.series))
	for id := range d.series {
		if p.roles[id] == ignored {
			continue
		}
		counts, previous := true, math.NaN()
		d.spotsOf(id, 50, func(s *spot) {
			counts = counts && (math.IsNaN(previous) || s.value.Value() == previous+1)
			previous = s.value.Value()
		})
		counters[id] = counts
	}
	return counters
}

func (c *candidate) unscaled(n check.Number) check.Number {
	if c.scale == 1 || !n.Known() {
		return n
	}
	return check.Printed(n.Value()/c.scale, n.Decimals()+int(math.Round(math.Log10(c.scale))))
}
