package pathfind

// breadthFirst expands the node that has waited longest, and never changes a route once it has one.
func (s *sweep) breadthFirst(budget int) (done bool) {
	for range budget {
		if s.head == len(s.waiting) {
			return true
		}
		node := s.waiting[s.head]
		s.head++
		current := s.reached.at(node)
		if s.expand(node, current) {
			return true
		}
		for _, edge := range s.neighbours(node, current) {
			if known := s.reached.at(edge.To); s.reached.unseen(known) {
				s.push(edge.To, known, node, current.g+edge.Cost)
			} else {
				s.skip(edge.To, known)
			}
		}
	}
	return false
}
