package pathfind

// ranking is how the frontier is ordered. The usual priorities have their own, to spare a call.
type ranking uint8

const (
	byG ranking = iota
	byPlainSum
	byPriority
	byAge
)

func (s *sweep) chooseRanking(p *Problem) (err error) {
	s.heuristic, s.ranking = noEstimate, byAge
	if p.Algorithm == Dijkstra {
		s.ranking = byG
	}
	if !p.Algorithm.Informed() {
		return nil
	}
	grid, plain := p.World.(*Grid)
	if plain = plain && p.Heuristic == nil && p.Algorithm != Greedy && (p.Weight == 0 || p.Weight == Unit); plain {
		s.plain, plain = grid.plainEstimate(p.Metric, p.Goals)
	}
	if s.ranking = byPlainSum; !plain {
		s.ranking = byPriority
		s.heuristic, err = p.Estimate()
	}
	return err
}

func (s *sweep) estimate(node Node) Cost {
	if s.ranking == byPlainSum {
		return s.plain.at(node)
	}
	return s.heuristic(node)
}
