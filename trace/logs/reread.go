package logs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

// withUnnamedH takes the number after each node for h, if that makes the log correct.
// The first number of a heap's entry is its priority, so h there is a mistake.
func (r *Reader) withUnnamedH(best reading) (reading, bool) {
	c := best.candidate
	if !r.problem.Algorithm.Informed() || c.draft.tuples || !slices.ContainsFunc(c.draft.spots, func(s spot) bool { return s.unnamed }) {
		return best, false
	}
	c.unnamedH = true
	other := r.read(c, r.checker.Validate)
	return other, other.Outcome == check.Correct
}

// withoutVagueNumbers leaves out the likes of "value 3", if they fit no cost from the first steps on and the log makes sense without them.
func (r *Reader) withoutVagueNumbers(best reading) reading {
	const early = 3
	if best.Outcome != check.Wrong || len(best.Causes) > 0 || best.Step > early || countExpansions(best.Log.Events) <= early+1 || r.isOneSlip(best) {
		return best
	}
	c := best.candidate
	c.exactOnly = true
	if other := r.read(c, r.checker.Check); other.Outcome == check.Correct || other.Explained() {
		return other
	}
	return best
}

// isOneSlip reports whether the log would be right without the vague number at its wrong line.
func (r *Reader) isOneSlip(best reading) bool {
	mended := *best.draft
	mended.spots = slices.Clone(mended.spots)
	for i := range mended.spots {
		if int(mended.spots[i].line) == best.Line {
			mended.spots[i].value = 0
		}
	}
	best.draft = &mended
	return mended.spots[len(mended.spots)-1].value.Known() && r.read(best.candidate, r.checker.Validate).Outcome == check.Correct
}

// withBarePath takes the end of a wrong log for its path, if that makes it right or explains it.
func (r *Reader) withBarePath(best reading, drafts []*draft) reading {
	for _, d := range drafts {
		if best.Outcome == check.Correct {
			break
		}
		for _, cut := range d.pathCuts() {
			if best.Line < int(d.spots[cut].line) && r.isLarge(d) {
				break
			}
			switch other := r.choose(r.candidates([]*draft{d.cutAt(cut)})); {
			case other.Evidence == check.PathOnly:
			case other.Outcome == check.Correct:
				return other
			case other.Explained() && other.Causes[0] != check.BrokenPath && !best.Explained():
				best = other
			}
		}
	}
	return best
}

// pathCuts lists where a path may start among bare nodes. It is the run at their end that repeats
// earlier nodes once each, give or take an end that the search did not print.
func (d *draft) pathCuts() (cuts []int) {
	n := len(d.spots)
	if n < 4 || len(d.path) > 0 && !isMoves(d.path) || d.noPathLine > 0 {
		return nil
	}
	id := d.spots[n-1].series
	s := &d.series[id]
	if s.list || s.sense.has(verbs) {
		return nil
	}
	left := map[point]int{}
	d.spotsOf(int(id), n, func(s *spot) { left[s.at]++ })
	start := n
	for ; start > 0 && d.spots[start-1].series == id; start-- {
		at := d.spots[start-1].at
		if left[at] < 2 && start < n {
			break
		}
		left[at] = 0
	}
	for _, cut := range [...]int{start, start - 1, start + 1} {
		if start < n-1 && cut > s.from+1 && cut < n-1 && d.spots[cut].series == id {
			cuts = append(cuts, cut)
		}
	}
	return cuts
}

// cutAt is a copy of the draft whose path is its spots from an index on.
func (d *draft) cutAt(i int) *draft {
	cut := *d
	cut.spots, cut.path, cut.series = d.spots[:i], d.spots[i:], slices.Clone(d.series)
	cut.series[d.spots[i].series].count -= len(cut.path)
	return &cut
}

// withReached takes lines like "Reached X" for the expansions of a log that shows no others.
// They may as well be pushes, so they cannot make wrong a log whose result is not.
func (r *Reader) withReached(src *source, d dialect, plain Result) (Result, bool) {
	drafts, err := r.drafts(src, d)
	if err != nil {
		return plain, false
	}
	other, err := r.judgeDrafts(src, drafts)
	switch {
	case err != nil || other.Outcome != check.Correct && !other.Explained():
		return plain, false
	case other.Outcome == check.Correct || plain.Outcome == check.Wrong:
		other.Assumed = strings.TrimSpace(other.Assumed + " Each node said to be reached was taken as expanded.")
		return other, true
	}
	return Result{Verdict: undecided(other.Verdict, "The log does not say whether a node that is reached is expanded or pushed", printEachNode)}, true
}

// withFrontiers also judges a worksheet's frontier column, and keeps the earlier fault.
func (r *Reader) withFrontiers(best reading) Result {
	log := *best.Log
	log.Events = slices.Clone(log.Events)
	for _, s := range best.draft.waiting {
		log.Events = append(log.Events, check.Event{
			Place: r.place(s.at, best.frame), Parent: pathfind.None, Line: s.line, Op: check.Waiting,
			G: best.unscaled(s.g), H: best.unscaled(s.h), F: best.unscaled(s.f), Value: best.unscaled(s.value),
		})
	}
	slices.SortStableFunc(log.Events, func(a, b check.Event) int { return cmp.Compare(a.Line, b.Line) })
	if v := r.checker.Check(&log); v.Outcome == check.Wrong && (best.Outcome == check.Correct || v.Line < best.Line) {
		best.Verdict = v
	}
	return best.Result
}
