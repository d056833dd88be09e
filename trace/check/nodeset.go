package check

import "github.com/frontier/frontier/pathfind"

// A nodeSet has a bit for each node of the map.
type nodeSet []uint64

func (c *Checker) newNodeSet() nodeSet { return make(nodeSet, c.world.Size()/64+1) }

func (s nodeSet) has(node pathfind.Node) bool { return s[node>>6]>>(node&63)&1 != 0 }

// add reports whether the node is new.
func (s nodeSet) add(node pathfind.Node) bool {
	had := s.has(node)
	s[node>>6] |= 1 << (node & 63)
	return !had
}
