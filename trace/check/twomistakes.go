package check

import (
	"math"
	"slices"
)

// pairStretch bounds the events before a fault, and those after it, that the many pairs of mistakes are made to follow.
const pairStretch = 500

// diagnosePair looks for two mistakes that together explain a log which neither does alone. It gives nil, or the likeliest two.
func (c *Checker) diagnosePair(log *traits, f *fault) []Cause {
	const telling = 12 // Two mistakes would fit fewer steps by chance.
	if log.expansions < telling || f.unfinished || min(f.progress, len(log.Events)) > pairStretch || c.problem.Bidirectional || c.lacksHeuristic() {
		return nil
	}
	if end := f.progress + pairStretch; end < len(log.Events) {
		log = c.traitsOf(log.upTo(end))
		log.partial = true
	}
	var best []Cause
	likeliest := never
	suspects := c.board.suspects()
	for _, first := range suspects {
		promising, followsAll := c.promising(first, log, f)
		if followsAll && f.progress < len(log.Events) && len(log.Path) > 0 && !c.isWalk(&promising[0], log) {
			return []Cause{first.cause, BrokenPath}
		}
		for _, second := range c.accomplices(first, promising) {
			likelihood := c.logLikelihood(second, log, f)
			if first.rare || second.rare {
				likelihood -= math.MaxInt32
			}
			if likelihood > likeliest {
				best, likeliest = []Cause{first.cause, second.cause}, likelihood
			}
		}
	}
	return best
}

// promising lists a suspect's programs that follow a log furthest, if that is as far as a right one does.
func (c *Checker) promising(s suspect, log *traits, f *fault) (programs []program, followsAll bool) {
	furthest := min(f.progress, len(log.Events))
	if s.spoil != nil && furthest < len(log.Events) { // It will be tried as the second mistake, so as the first it must get further.
		furthest++
	}
	for _, p := range s.programs() {
		if p.forgets && !log.repeats {
			continue
		}
		r := c.newReplay(&p, log)
		r.measured = true
		if r.follow(len(log.Events)); r.index > furthest {
			programs, furthest = nil, r.index
		}
		if r.index == furthest {
			programs = append(programs, p)
		}
		r.release()
	}
	return programs, len(programs) > 0 && furthest == len(log.Events)
}

// accomplices are the other mistakes, each made on top of a suspect's own in some of its programs.
func (c *Checker) accomplices(first suspect, programs []program) (all []suspect) {
	if len(programs) == 0 {
		return nil
	}
	for _, s := range c.board.suspects() {
		if s.cause != first.cause && s.spoil != nil {
			all = append(all, suspect{cause: s.cause, rare: s.rare, programs: func() []program { return s.spoil(programs) }})
		}
	}
	if first.cause == CornerCutting || first.cause == ThroughWalls { // These leave the heuristics as they were.
		all = append(all, slices.DeleteFunc(slices.Clone(programs[0].suspects()), func(s suspect) bool { return s.spoil != nil || s.cause == first.cause })...)
	}
	return all
}
