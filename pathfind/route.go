package pathfind

import "slices"

func (s *sweep) result() Result {
	result := Result{Found: s.goal != None, Expanded: s.expanded, Generated: s.generated}
	if !result.Found {
		return result
	}
	result.Path, result.Cost = s.routeTo(s.goal), s.reached.at(s.goal).g
	if s.reopened { // an ancestor may have improved since the goal's g was worked out
		result.Cost = PathCost(s.world, result.Path)
	}
	return result
}

// routeTo follows parents back from a node, and lists every node from the start
// to it. It works in the memory of the frontier, which is no longer needed.
func (s *sweep) routeTo(node Node) []Node {
	route := s.waiting[:0]
	for ; node != None; node = s.reached.at(node).parent {
		route = append(route, node)
	}
	slices.Reverse(route)
	first := 0
	if s.options.Algorithm == JPS {
		first = len(route)
		route = s.jumper.grid.appendJumps(route, route)
	}
	s.waiting = route
	return slices.Clone(route[first:])
}
