package pathfind

func (s *sweep) notePush(node Node, known *nodeState, parent Node, g Cost) {
	op := Improve
	switch {
	case s.reached.unseen(known) || s.options.Algorithm == DFS:
		op = Push
	case known.closed():
		op = Reopen
	}
	s.observer.Observe(Event{op, s.backward, node, parent, g, s.estimate(node)})
}

func (s *sweep) noteSkip(node Node, known *nodeState) {
	op := SkipWaiting
	if known.closed() {
		op = SkipExpanded
	}
	if s.skipObserver != nil {
		s.skipObserver.ObserveSkip(op, s.backward, node)
	} else {
		s.note(op, node, s.current)
	}
}

func (s *sweep) note(op Op, node, parent Node) {
	s.observer.Observe(Event{op, s.backward, node, parent, Unknown, Unknown})
}
