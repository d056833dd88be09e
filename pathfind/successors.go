package pathfind

// successors lists the moves worth trying from a node, knowing which way the
// search came. Their ends are counted from origin, so that one list can serve
// every cell with the same surroundings. The list lasts until the next call.
type successors interface {
	from(node, parent Node) (origin Node, edges []Edge)
}

func (s *sweep) successorsFor(p *Problem) successors {
	switch world := p.World.(type) {
	case *Graph:
		return world.compiled()
	case *Grid:
		if p.Algorithm == JPS {
			s.jumper.grid, s.jumper.boards, s.jumper.sweep, s.jumper.goals = world, world.jumpBoards(), s, p.Goals
			return &s.jumper
		}
		if !world.featured && world.terrain.uniform() {
			s.level.prepare(world, s.observer == nil && p.Algorithm != DFS && !p.Bidirectional)
			return &s.level
		}
	}
	s.all.World = p.World
	return &s.all
}

type allNeighbours struct {
	World
	edges []Edge
}

func (a *allNeighbours) from(node, _ Node) (Node, []Edge) {
	a.edges = a.Neighbours(node, a.edges[:0])
	return 0, a.edges
}

// levelGround is a square grid of one terrain, whose lists of moves are made in advance.
type levelGround struct {
	around []directionSet
	shift  uint
	moves  *moveTable
	rules  *jumpRules
	floor  ground
	// lists is indexed by a set of directions, and filled as they come up.
	lists [256][]Edge
	// prune leaves out the cells that the parent had a move to. One move never costs
	// more than two here, so the search would only pass over them, and no observer is there to tell.
	prune bool
}

func (l *levelGround) prepare(g *Grid, prune bool) {
	if l.moves != g.moves || l.floor.step != g.terrain.cheapest.step {
		*l = levelGround{shift: g.shift, moves: g.moves, rules: g.rules.jumpRules(), floor: g.terrain.cheapest}
	}
	l.around, l.prune = g.around, prune
}

func (l *levelGround) from(cell, parent Node) (Node, []Edge) {
	around := l.around[cell]
	set := l.rules.legal[around]
	if l.prune && parent != None {
		// Rows are at least 4 apart, so the difference of two adjacent cells splits into dx and dy.
		dy := (cell - parent + 1) >> (l.shift & 31)
		set = l.rules.fresh[compass[cell-parent-dy<<(l.shift&31)+3*dy+4]%directions][around]
	}
	if l.lists[set] == nil {
		l.list(set)
	}
	return cell, l.lists[set]
}

func (l *levelGround) list(set directionSet) {
	fan := &l.moves.fans[0][set]
	l.lists[set] = make([]Edge, fan.count)
	for i := range fan.count {
		l.lists[set][i] = Edge{fan.offset[i], l.floor.enter(fan.direction[i])}
	}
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
