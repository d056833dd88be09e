package pathfind

// Reached reports whether the search, from either end, has put a node on its frontier.
// Between instalments a grid's cell may be edited if neither it nor any cell next to it
// has been reached, the heuristic stays admissible, and no move is a jump or a teleport.
func (s *Search) Reached(node Node) bool {
	return s.started && (s.forward.reached.find(node) != nil ||
		s.problem.Bidirectional && s.meeting.backward.reached.find(node) != nil)
}
