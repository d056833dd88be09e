package pathfind

import "iter"

// sweep is a search in one direction: what all six algorithms share. Their
// loops are in breadthfirst.go, depthfirst.go and bestfirst.go.
type sweep struct {
	options      *Options
	world        World
	successors   successors
	heuristic    Heuristic
	observer     Observer
	skipObserver SkipObserver
	goals        goalSet
	plain        plainEstimate
	ranking      ranking
	reopens      bool
	backward     bool

	reached nodeTable
	// waiting is the frontier of BFS, from index head on, and of DFS.
	waiting []Node
	head    int

	expanded, generated  int
	current, goal        Node
	reopened, overflowed bool

	// frontier is the frontier of the best-first searches.
	frontier queue

	// One of these is the successors, kept here to spare each search an allocation.
	all    allNeighbours
	jumper jumper
	level  levelGround
}

func (s *sweep) start(p *Problem, observer Observer, starts ...Node) error {
	s.options, s.world, s.observer, s.reopens = &p.Options, p.World, observer, p.Reopens()
	s.skipObserver, _ = observer.(SkipObserver)
	if err := s.chooseRanking(p); err != nil {
		return err
	}
	s.goals.reset(p)
	s.reached.reset(p.World)
	s.frontier.reset(p.Ties, prioritySpan(p))
	s.waiting, s.head = s.waiting[:0], 0
	s.expanded, s.generated, s.current, s.goal = 0, 0, None, None
	s.reopened, s.overflowed = false, false
	s.successors = s.successorsFor(p)
	for _, start := range starts {
		if known := s.reached.at(start); s.reached.unseen(known) {
			s.push(start, known, None, 0)
		}
	}
	return nil
}

// advance expands at most this many nodes, and reports whether the sweep is over.
func (s *sweep) advance(expansions int) (done bool) {
	switch s.options.Algorithm {
	case BFS:
		return s.breadthFirst(expansions)
	case DFS:
		return s.depthFirst(expansions)
	default:
		return s.bestFirst(expansions)
	}
}

// expand closes a node, and reports whether it is a goal.
func (s *sweep) expand(node Node, known *nodeState) (isGoal bool) {
	known.close()
	s.expanded++
	s.current = node
	if s.observer != nil {
		s.observer.Observe(Event{Expand, s.backward, node, None, known.g, s.estimate(node)})
	}
	if s.goals.has(node) {
		s.goal = node
	}
	return s.goal != None
}

// neighbours yields each node that a move leads to, with the cost of the route through here.
func (s *sweep) neighbours(node Node, known *nodeState) iter.Seq2[Node, Cost] {
	return func(yield func(Node, Cost) bool) {
		origin, edges := s.successors.from(node, known.parent)
		for _, edge := range edges {
			if !yield(origin+edge.To, known.g+edge.Cost) {
				return
			}
		}
	}
}

// push records a route to a node and puts the node on the frontier.
func (s *sweep) push(node Node, known *nodeState, parent Node, g Cost) {
	if uint64(g) > uint64(MaxCost) {
		s.overflowed = true
		return
	}
	if s.observer != nil {
		s.notePush(node, known, parent, g)
	}
	if s.reached.unseen(known) {
		s.generated++
	} else if known.closed() {
		s.reopened = true
	}
	s.reached.open(known, parent, g)
	switch s.ranking {
	case byG:
		s.frontier.push(node, g, 0)
	case byPlainSum:
		h := s.plain.at(node)
		s.frontier.push(node, g.Plus(h), h)
	case byPriority:
		h := s.heuristic(node)
		s.frontier.push(node, s.options.Priority(g, h), h)
	case byAge:
		s.waiting = append(s.waiting, node)
	}
}

// skip passes over a neighbour.
func (s *sweep) skip(node Node, known *nodeState) {
	if s.observer != nil {
		s.noteSkip(node, known)
	}
}
