package check_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

// student is a search written the plain way, with random habits and at most two
// mistakes. It shares nothing with the checker, whose oracle it is.
type student struct {
	pathfind.Problem
	random  *rand.Rand
	mistake check.Cause
	// second, if set, is another mistake, which needs no habits of its own.
	second check.Cause
	style  style
	h      func(pathfind.Node) float64
	root2  float64
	// margin is how much cheaper a route must be to count. With none, the order of a sum can make it so.
	margin float64

	testsOnPush, printsStale, printsPushes, printsBeforeTest bool
	printsStart, printsGoal, printsOrder, reversesPath       bool
	numbers, decimals                                        int
	truncates                                                bool

	log    *check.Log
	line   int
	open   []*item
	best   map[pathfind.Node]*item
	closed map[pathfind.Node]bool
}

// style is how the frontier is kept.
type style int

const (
	// decreaseKey holds each node once. In BFS and DFS it marks on push.
	decreaseKey style = iota
	// lazy pushes a copy for each cheaper route, and skips those of expanded nodes.
	lazy
	// pushUnexpanded pushes a copy for every route to a node that is not expanded: it marks on pop.
	pushUnexpanded
	// pushAll pushes every neighbour, and leaves all tests to the pop.
	pushAll
	// noClosedSet is lazy without the skip.
	noClosedSet
	styles
)

type item struct {
	node     pathfind.Node
	parent   *item
	g, h, f  float64
	depth    int
	tieBreak float64
}

func newStudent(p pathfind.Problem, seed uint64, mistake check.Cause) *student {
	r := rand.New(rand.NewPCG(seed, 1))
	often := func() bool { return r.IntN(4) > 0 }
	s := &student{
		Problem: p, random: r, mistake: mistake, style: style(r.IntN(int(styles))), root2: math.Sqrt2,
		testsOnPush: !p.Algorithm.Informed() && p.Algorithm != pathfind.Dijkstra && !often(),
		printsStale: !often(), printsPushes: !often(), printsBeforeTest: !often(), reversesPath: !often(),
		printsStart: often(), printsGoal: often(), printsOrder: r.IntN(8) > 0,
		numbers: r.IntN(5), decimals: []int{2, 3, 9}[r.IntN(3)], truncates: !often(),
	}
	if !often() && mistake == "" {
		s.root2 = []float64{1.4, 1.41, 1.414}[r.IntN(3)]
	}
	if mistake != "" || !often() {
		s.margin = 1e-7
	}
	if s.uninformed() && (s.style == lazy || s.style == noClosedSet) {
		s.style = decreaseKey
	}
	s.h = s.chooseHeuristic()
	s.adoptMistake()
	return s
}

func (s *student) uninformed() bool {
	return s.Algorithm == pathfind.BFS || s.Algorithm == pathfind.DFS
}

func (s *student) chooseHeuristic() func(pathfind.Node) float64 {
	p := s.Problem
	if !p.Algorithm.Informed() {
		return func(pathfind.Node) float64 { return 0 }
	}
	if _, ok := p.World.(*pathfind.Grid); ok && p.Metric == pathfind.Tightest {
		p.Metric = []pathfind.Metric{pathfind.Tightest, pathfind.Tightest, pathfind.Euclidean, pathfind.Chebyshev}[s.random.IntN(4)]
		if grid := p.World.(*pathfind.Grid); grid.Rules().Diagonal != pathfind.Sqrt2 {
			p.Metric = pathfind.Tightest
		}
	}
	if s.makes(check.InadmissibleH) {
		p.Metric = pathfind.Manhattan
	}
	h, _ := p.Estimate()
	return func(node pathfind.Node) float64 { return h(node).Float() }
}

// run searches, and returns what was printed.
func (s *student) run() *check.Log {
	s.log, s.best, s.closed = &check.Log{}, map[pathfind.Node]*item{}, map[pathfind.Node]bool{}
	s.push(s.prioritised(&item{node: s.Start, h: s.h(s.Start)}))
	const patience = 600
	for pops := 0; len(s.open) > 0 && (pops < patience || s.mistake == ""); pops++ {
		current := s.pop()
		if stale := s.closed[current.node]; stale && !s.makes(check.NoVisitedSet) {
			if s.printsStale {
				s.print(check.Expand, current)
			}
			continue
		}
		s.closed[current.node] = true
		isGoal := slices.Contains(s.Goals, current.node)
		if (s.printsStart || pops > 0) && (s.printsGoal || !isGoal) {
			s.print(check.Expand, current)
		}
		if isGoal {
			return s.finish(current)
		}
		if goal := s.expand(current); goal != nil {
			return s.finish(goal)
		}
	}
	s.line++
	s.log.NoPathLine = s.line
	return s.log
}

func (s *student) expand(current *item) (goal *item) {
	edges := s.neighbours(current)
	s.random.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	for _, edge := range edges {
		next := s.prioritised(s.reach(current, edge))
		wanted := s.wants(next)
		if s.printsPushes && (wanted || s.printsBeforeTest) {
			s.print(check.Push, next)
		}
		if wanted {
			s.push(next)
		}
		if wanted && s.testsOnPush && slices.Contains(s.Goals, next.node) {
			return next
		}
	}
	return nil
}

func (s *student) wants(next *item) bool {
	old := s.best[next.node]
	switch {
	case old == nil || s.style == pushAll:
		return true
	case s.style == pushUnexpanded:
		return !s.closed[next.node]
	case s.uninformed() || s.makes(check.NoRelaxation):
		return false
	}
	return next.g < old.g-s.margin && (s.style == noClosedSet || !s.closed[next.node])
}

func (s *student) push(next *item) {
	old := s.best[next.node]
	if old != nil && s.makes(check.ParentNotUpdated) {
		next.parent = old.parent
	}
	if old != nil && s.makes(check.StalePriority) {
		next.f = old.f
	}
	if s.style == decreaseKey {
		s.open = slices.DeleteFunc(s.open, func(other *item) bool { return other == old })
	}
	if s.style == noClosedSet {
		s.closed[next.node] = false
	}
	s.best[next.node], s.open = next, append(s.open, next)
}

func (s *student) pop() *item {
	i := 0
	switch fifo := s.Algorithm == pathfind.BFS; {
	case s.uninformed() && fifo == s.makes(check.WrongContainer):
		i = len(s.open) - 1
	case !s.uninformed() && !s.makes(check.WrongContainer):
		i = s.firstByPriority()
	}
	taken := s.open[i]
	s.open = slices.Delete(s.open, i, i+1)
	if s.style == lazy || s.style == noClosedSet { // g and parent are kept in tables, not in the entry
		best := *s.best[taken.node]
		best.f = taken.f
		return &best
	}
	return taken
}

func (s *student) firstByPriority() int {
	byF := func(a, b *item) int { return cmp.Compare(a.f, b.f) }
	top := slices.MinFunc(s.open, byF)
	if s.makes(check.MaxHeap) {
		top = slices.MaxFunc(s.open, byF)
	}
	first := slices.Index(s.open, top)
	for i, other := range s.open {
		if math.Abs(other.f-top.f) < 1e-7 && other.tieBreak < s.open[first].tieBreak {
			first = i
		}
	}
	return first
}

func (s *student) prioritised(e *item) *item {
	e.tieBreak = s.random.Float64()
	switch {
	case s.Algorithm == pathfind.Dijkstra || s.uninformed() || s.makes(check.HIgnored):
		e.f = e.g
	case s.Algorithm == pathfind.Greedy || s.makes(check.GIgnored):
		e.f = e.h
	default:
		e.f = e.g + e.h
	}
	return e
}

func (s *student) number(value float64) check.Number {
	scale := math.Pow10(s.decimals)
	if s.truncates {
		return check.Printed(math.Floor(value*scale+1e-6)/scale, s.decimals)
	}
	return check.Printed(math.Round(value*scale)/scale, s.decimals)
}

func (s *student) print(op check.Op, e *item) {
	if !s.printsOrder {
		return
	}
	s.line++
	event := check.Event{Place: check.Place{Node: e.node}, Op: op, Line: int32(s.line)}
	switch {
	case s.numbers == 1:
		event.G = s.number(e.g)
	case s.numbers == 2:
		event.G, event.H, event.F = s.number(e.g), s.number(e.h), s.number(e.f)
	case s.numbers == 3 && s.uninformed():
		event.Value = s.number(float64(e.depth))
	case s.numbers == 3:
		event.Value = s.number(e.f)
	}
	s.log.Events = append(s.log.Events, event)
}

func (s *student) finish(goal *item) *check.Log {
	log := s.log
	for at := goal; at != nil; at = at.parent {
		log.Path = append(log.Path, check.Place{Node: at.node})
	}
	if s.makes(check.BrokenPath) && len(log.Path) > 3 {
		log.Path = slices.Delete(log.Path, 1, 3)
	}
	if !s.reversesPath {
		slices.Reverse(log.Path)
	}
	log.PathLine, log.CostLine, log.Cost = s.line+1, s.line+2, s.number(goal.g)
	return log
}
