package logs

import (
	"slices"

	"github.com/frontier/frontier/trace/check"
)

// A reading is a candidate with the verdict on it.
type reading struct {
	candidate
	Result
}

const largeLog = 20_000

// isLarge reports whether a diagnosis is too much work to repeat for each reading.
func (r *Reader) isLarge(d *draft) bool {
	return len(d.spots) > largeLog || len(d.spots) == 0 && r.world.Size() > largeLog
}

func (r *Reader) read(c candidate, judge func(*check.Log) check.Verdict) reading {
	log := r.build(c.draft, c)
	return reading{c, Result{Verdict: judge(log), Log: log}}
}

// choose judges the candidates, which come likeliest first, and settles on one.
func (r *Reader) choose(candidates []candidate) reading {
	best := r.likeliest(r.shortlist(candidates))
	if best.Outcome == check.Correct || r.isLarge(best.draft) {
		return best
	}
	candidates = candidates[:min(len(candidates), mostPlans)]
	if other, ok := r.withUnnamedH(best); ok {
		return other
	}
	if best.Explained() {
		return r.withPushes(r.withXAcross(best), candidates)
	}
	return r.withoutVagueNumbers(r.secondThoughts(best, candidates))
}

// likeliest is the first correct reading, or else the best of those that are not doubtful.
func (r *Reader) likeliest(candidates []candidate) reading {
	best := r.read(candidates[0], r.checker.Check)
	for _, c := range candidates[1:] {
		if best.Outcome == check.Correct {
			break
		}
		judge := r.checker.Check
		if c.plan.doubtful || best.Explained() && r.isLarge(best.draft) {
			judge = r.checker.Validate
		}
		if other := r.read(c, judge); other.Outcome == check.Correct || !c.plan.doubtful && other.Better(best.Verdict) {
			best = other
		}
	}
	return best
}

// withXAcross takes x for the column, if a mistake explains the log that way too. Some programs do call the row x.
func (r *Reader) withXAcross(best reading) reading {
	c := best.candidate
	if !c.draft.namesX || !c.frame.rowFirst || r.stated.order != 0 {
		return best
	}
	c.frame.rowFirst = false
	c.frame.fit = r.fit(c.draft, c.frame)
	if other := r.read(c, r.checker.Check); other.Explained() {
		return other
	}
	return best
}

// withPushes takes lines that were passed over for pushes, if the same mistake explains them too and they show it sooner.
func (r *Reader) withPushes(best reading, candidates []candidate) reading {
	for _, c := range candidates {
		if c.draft != best.draft || c.frame != best.frame || c.scale != best.scale || !c.plan.addsPushesTo(best.plan) {
			continue
		}
		if other := r.read(c, r.checker.Check); other.Line < best.Line && slices.Contains(other.Causes, best.Causes[0]) {
			return other
		}
	}
	return best
}

// secondThoughts is for a log that is wrong in no known way, which is more often a misreading than a new mistake.
// It prefers a less likely reading that is right, or that one mistake explains from end to end.
func (r *Reader) secondThoughts(best reading, candidates []candidate) reading {
	for _, c := range candidates {
		c.namedOnly = slices.ContainsFunc(c.draft.spots, func(s spot) bool { return s.unnamed })
		if !c.namedOnly && !c.plan.doubtful {
			continue
		}
		switch other := r.read(c, r.checker.Check); {
		case other.Outcome == check.Correct:
			return other
		case other.Explained() && !best.Explained() && other.Better(best.Verdict):
			best = other
		}
	}
	return best
}
