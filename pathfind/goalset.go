package pathfind

// goalSet tests for a single goal, the usual case, with one comparison.
type goalSet struct {
	only    Node
	several map[Node]bool
}

func (g *goalSet) reset(p *Problem) {
	g.only, g.several = None, nil
	switch {
	case p.Bidirectional: // the two halves stop when they meet
	case len(p.Goals) == 1:
		g.only = p.Goals[0]
	case len(p.Goals) > 1:
		g.several = make(map[Node]bool, len(p.Goals))
		for _, goal := range p.Goals {
			g.several[goal] = true
		}
	}
}

func (g *goalSet) has(node Node) bool { return node == g.only || g.several != nil && g.several[node] }
