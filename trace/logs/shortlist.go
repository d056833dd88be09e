package logs

import (
	"slices"

	"github.com/frontier/frontier/trace/check"
)

// opening is how many lines or nodes of a large log are enough to show that a reading is not its own.
const opening = 2000

// shortlist keeps the readings of a large log that make the most sense of its opening.
func (r *Reader) shortlist(candidates []candidate) []candidate {
	if len(candidates) == 1 || len(candidates[0].draft.spots) < largeLog {
		return candidates
	}
	sound := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return !r.opensSoundly(c) })
	if slices.ContainsFunc(sound, func(c candidate) bool { return !c.plan.doubtful }) {
		return sound
	}
	likeliest := candidates[0]
	best := r.judgeOpening(likeliest, r.checker.Check)
	for _, c := range candidates[1:] {
		if c.plan.doubtful {
			continue
		}
		if other := r.judgeOpening(c, r.checker.Check); other.Better(best.Verdict) {
			likeliest, best = c, other
		}
	}
	return append([]candidate{likeliest}, sound...)
}

// shortlistDialects drops those that make no sense of a large log's opening, if the usual one does.
func (r *Reader) shortlistDialects(src *source, others []dialect, usual *draft) []dialect {
	makesSense := func(d *draft) bool {
		return len(d.spots) > 0 && slices.ContainsFunc(r.candidates([]*draft{d}), func(c candidate) bool {
			return r.opensSoundly(c) || !c.plan.doubtful && r.judgeOpening(c, r.checker.Check).Explained()
		})
	}
	if len(others) == 0 || len(usual.spots) < largeLog || !makesSense(usual) {
		return others
	}
	return slices.DeleteFunc(others, func(d dialect) bool {
		start, err := r.scan(src, d, int(usual.spots[opening].line))
		return err == nil && !makesSense(start)
	})
}

func (r *Reader) judgeOpening(c candidate, judge func(*check.Log) check.Verdict) reading {
	c.draft = &draft{spots: c.draft.spots[:min(len(c.draft.spots), opening)], series: c.draft.series}
	return r.read(c, judge)
}

// opensSoundly reports whether nothing is wrong with an opening but that it stops.
func (r *Reader) opensSoundly(c candidate) bool {
	start := r.judgeOpening(c, r.checker.Validate)
	events := start.Log.Events
	return len(events) == 0 || start.Outcome != check.Wrong || start.Step > countExpansions(events)
}

func countExpansions(events []check.Event) (count int) {
	for i := range events {
		if events[i].Op == check.Expand {
			count++
		}
	}
	return count
}
