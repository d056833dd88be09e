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
	s.heuristic = nil
	switch plain, isPlain := plainSum(p); {
	case p.Algorithm == BFS || p.Algorithm == DFS:
		s.ranking = byAge
	case p.Algorithm == Dijkstra:
		s.ranking = byG
	case isPlain:
		s.ranking, s.plain = byPlainSum, plain
	default:
		s.ranking = byPriority
		s.heuristic, err = p.Estimate()
	}
	return err
}

// plainSum returns h where the priority is g + h, unweighted, with a plain grid's usual heuristic.
func plainSum(p *Problem) (plainEstimate, bool) {
	grid, isGrid := p.World.(*Grid)
	sums := (p.Algorithm == AStar || p.Algorithm == JPS) && (p.Weight == 0 || p.Weight == Unit)
	if !isGrid || !sums || p.Heuristic != nil {
		return plainEstimate{}, false
	}
	return grid.plainEstimate(p.Metric, p.Goals)
}

func (s *sweep) estimate(cell Node) Cost {
	switch s.ranking {
	case byPlainSum:
		return s.plain.at(cell)
	case byPriority:
		return s.heuristic(cell)
	default:
		return 0
	}
}
