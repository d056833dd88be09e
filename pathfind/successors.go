package pathfind

// successors lists the moves worth trying from a node, knowing which way the search came.
type successors interface {
	from(node, parent Node, edges []Edge) []Edge
}

func (s *sweep) successorsFor(p *Problem) successors {
	switch world := p.World.(type) {
	case *Graph:
		return world.compiled()
	case *Grid:
		if p.Algorithm == JPS {
			s.jumper = newJumper(world, s)
			return &s.jumper
		}
		if s.observer == nil && p.Algorithm != DFS && !p.Bidirectional && !world.featured && world.terrain.uniform() {
			return levelGround{world}
		}
	}
	s.all.World = p.World
	return &s.all
}

type allNeighbours struct{ World }

func (a *allNeighbours) from(node, _ Node, edges []Edge) []Edge { return a.Neighbours(node, edges) }

// levelGround is a grid of one terrain, where one move never costs more than
// two. A cell that the parent could move to has had its offer, so the search
// would only pass over it; with no observer to tell, it is left out.
type levelGround struct{ *Grid }

func (g levelGround) from(cell, parent Node, edges []Edge) []Edge {
	const most = 5
	if parent == None {
		return g.Neighbours(cell, edges)
	}
	// Rows are at least 4 apart, so the difference of two adjacent cells splits into dx and dy.
	dy := (cell - parent + 1) >> (g.shift & 31)
	arrival := compass[cell-parent-dy<<(g.shift&31)+3*dy+4]
	fan, floor := &g.moves.fans[0][g.boards.rules.fresh[arrival%directions][g.around[cell]]], &g.terrain.cheapest
	edges = edges[:most]
	for i := range most {
		edges[i] = Edge{cell + fan.offset[i], floor.enter(fan.direction[i])}
	}
	return edges[:fan.count]
}

// offeredByParent are the directions, from a cell entered by a move in direction d, of its parent and the parent's own moves.
func offeredByParent(rules *Rules, d Direction, open directionSet) directionSet {
	offered := d.turn(4).bit()
	for _, side := range [...]int{-1, 1} {
		beside, behind := d.turn(2*side), d.turn(3*side)
		if rules.Moves == 8 {
			offered |= behind.bit()
		}
		if rules.Moves == 8 && !d.Diagonal() && (rules.Corners != Never || open.has(behind)) {
			offered |= beside.bit()
		}
	}
	return offered
}
