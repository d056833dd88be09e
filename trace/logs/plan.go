package logs

import (
	"cmp"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

// A role is what a series is taken for.
type role uint8

const (
	ignored role = iota
	expansions
	pushed
	thePath
)

// A plan gives each series a role.
type plan struct {
	roles []role
	// doubtful plans are believed only if they make the log correct.
	doubtful bool
}

// addsPushesTo reports whether a plan differs from another only in taking some ignored series for pushes.
func (p plan) addsPushesTo(other plan) bool {
	return !slices.Equal(p.roles, other.roles) &&
		slices.EqualFunc(p.roles, other.roles, func(mine, theirs role) bool { return mine == theirs || mine == pushed && theirs == ignored })
}

const (
	mostSeries = 6
	mostPlans  = 24
)

// plans lists the ways to take a draft's series, likeliest first.
func (r *Reader) plans(d *draft, f frame) []plan {
	ids := d.largestSeries()
	base := make([]role, len(d.series))
	if (len(d.path) == 0 || isMoves(d.path)) && d.noPathLine == 0 {
		if id := r.unnamedPath(d, ids, f); id >= 0 {
			base[id] = thePath
			ids = slices.DeleteFunc(ids, func(other int) bool { return other == id })
			plans := d.plansAround(base, ids)
			if len(ids) == 0 {
				// A search may well expand nothing but its path.
				order := d.plansAround(make([]role, len(base)), []int{id})[0]
				if d.series[id].list || d.series[id].arrows || d.series[id].sense.has(pathNoun) {
					order.doubtful = true
					return []plan{plans[0], order}
				}
				plans[0].doubtful = r.place(d.spots[d.series[id].from].at, f).Node == r.problem.Start
				return []plan{order, plans[0]}
			}
			return plans
		}
	}
	return d.plansAround(base, ids)
}

func (d *draft) largestSeries() []int {
	ids := make([]int, len(d.series))
	for i := range ids {
		ids[i] = i
	}
	slices.SortStableFunc(ids, func(a, b int) int { return d.series[b].count - d.series[a].count })
	return ids[:min(len(ids), mostSeries)]
}

// unnamedPath finds the last series that may be the path though nothing calls it so, or gives -1.
func (r *Reader) unnamedPath(d *draft, ids []int, f frame) int {
	found := -1
	for _, id := range ids {
		s := &d.series[id]
		if s.count < 2 && !s.arrows || s.grown || s.sense.has(expands|pushes|mayPush) || found >= 0 && s.from < d.series[found].from {
			continue
		}
		if s.count == 1 && s.from == 0 && len(ids) > 1 {
			continue // "A -> Z" as a title
		}
		if first := d.spots[s.from]; !s.list && !s.sense.has(pathNoun|success) && first.g|first.h|first.f != 0 {
			continue // Taking these lines for the path would hide a wrong number.
		}
		if slices.ContainsFunc(d.spots[s.from:s.from+s.count], func(other spot) bool { return int(other.series) != id }) {
			continue // A path is printed in one piece.
		}
		if slices.ContainsFunc(ids, func(other int) bool { return d.surrounds(other, id) }) {
			continue
		}
		steps, gaps := r.walk(d, id, f)
		followsEvents := slices.ContainsFunc(ids, func(other int) bool {
			return other != id && d.series[other].count >= s.count/2 && d.lastLine(other) < int(d.spots[s.from].line)
		})
		hinted := s.sense.has(pathNoun) || s.list && (s.arrows || followsEvents)
		if gaps == 0 || hinted && (followsEvents || 3*gaps <= steps || r.problem.Algorithm == pathfind.JPS) {
			found = id
		}
	}
	return found
}

// surrounds reports whether a series of expansions is printed both before and after another series.
func (d *draft) surrounds(outer, inner int) bool {
	s := &d.series[outer]
	return s.sense.has(expands) && !s.list && s.from < d.series[inner].from && d.lastLine(outer) > d.lastLine(inner)+1
}

// walk counts a series' steps, and those between nodes that do not touch.
func (r *Reader) walk(d *draft, id int, f frame) (steps, gaps int) {
	const sample = 5000
	var previous *spot
	d.spotsOf(id, sample, func(s *spot) {
		if previous != nil {
			steps++
			if !r.adjacent(r.place(previous.at, f).Node, r.place(s.at, f).Node) {
				gaps++
			}
		}
		previous = s
	})
	return steps, gaps
}

// strength says how surely a series is the expansions.
func (s *series) strength() int {
	switch {
	case s.sense.has(pushes), s.sense.has(mayPush):
		return 0
	case s.sense.has(expands):
		return 3
	case s.count == 1 && s.key != 0: // One node under a vaguer word is no run.
		return 0
	case s.sense.has(mayExpand):
		return 2
	}
	return 1
}

// plansAround tries each series that may be the expansions, with the others as pushes or as nothing.
// What is plainly called a push is never left out, so that a wrong one is always seen.
func (d *draft) plansAround(base []role, ids []int) (plans []plan) {
	leads := slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return d.series[id].strength() == 0 })
	if len(leads) == 0 {
		return []plan{{roles: base}}
	}
	largest := d.series[leads[0]].count
	leads = slices.DeleteFunc(leads, func(id int) bool { return d.series[id].count*10 < largest })
	rank := func(id int) int {
		if s := &d.series[id]; !s.list {
			return 2*s.strength() + 3*min(s.count-1, 1)
		}
		return 2 * d.series[id].strength()
	}
	slices.SortStableFunc(leads, func(a, b int) int { return cmp.Compare(rank(b), rank(a)) })
	for _, lead := range leads {
		roles := slices.Clone(base)
		roles[lead] = expansions
		family := []plan{{roles, rank(lead) < rank(leads[0])}}
		for _, id := range ids {
			if id != lead {
				family = branch(family, id, d.rolesBeside(id, lead))
			}
		}
		plans = append(plans, family[:min(len(family), mostPlans/len(leads))]...)
	}
	return plans
}

// rolesBeside lists what a series may be when another is the expansions.
func (d *draft) rolesBeside(id, lead int) []role {
	switch s := &d.series[id]; {
	case d.series[lead].list || s.list:
		return []role{ignored}
	case s.sense.has(pushes) && s.count > 2 && d.lastLine(id) < int(d.spots[d.series[lead].from].line): // The map, as it is read in.
		return []role{ignored}
	case s.sense.has(pushes):
		return []role{pushed}
	case s.count <= 2:
		return []role{ignored, expansions}
	case s.strength() == 0 || s.count > d.series[lead].count:
		return []role{ignored, pushed}
	}
	return []role{ignored, expansions}
}

func branch(plans []plan, id int, roles []role) (branched []plan) {
	for i, role := range roles {
		for _, p := range plans {
			p.roles = slices.Clone(p.roles)
			p.roles[id], p.doubtful = role, p.doubtful || i > 0
			branched = append(branched, p)
		}
	}
	return branched
}
