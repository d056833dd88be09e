package pathfind

// ranking is how the frontier is ordered. The usual priorities have their own, to spare a call.
type ranking uint8

const (
	byG ranking = iota
	bySum
	byPriority
	byAge
)

func rankingOf(o *Options) ranking {
	switch {
	case o.Algorithm == BFS || o.Algorithm == DFS:
		return byAge
	case o.Algorithm == Dijkstra:
		return byG
	case o.Algorithm == Greedy || o.Weight != 0 && o.Weight != Unit:
		return byPriority
	}
	return bySum
}
