package figure

import (
	"math"

	"github.com/frontier/frontier/pathfind"
)

// A bearing guesses how a straight-line estimate changes from cell to cell. Such a
// change never repeats, and would otherwise take most of a big run's page.
// A wrong guess costs bytes and nothing else.
type bearing struct {
	Goal   pathfind.Node `json:"goal"`
	Stride pathfind.Node `json:"stride"`
	// Rate is the estimate for each cell of distance.
	Rate float64 `json:"rate"`
}

// bearingOf is nil unless the problem measures straight lines to one cell.
func bearingOf(p *pathfind.Problem) *bearing {
	grid, isGrid := p.World.(*pathfind.Grid)
	if !isGrid || p.Metric != pathfind.Euclidean || !p.Algorithm.Informed() || len(p.Goals) != 1 || p.Start == pathfind.None {
		return nil
	}
	estimate, err := p.Estimate()
	if err != nil {
		return nil
	}
	b := &bearing{Goal: p.Goals[0], Stride: pathfind.Node(grid.Size() / grid.Height())}
	b.Rate = estimate(p.Start).Float() * float64(pathfind.Unit) / max(b.distance(p.Start), 1)
	return b
}

// distance uses only operations that give the same bits in Go and in JavaScript.
func (b *bearing) distance(cell pathfind.Node) float64 {
	dx, dy := cell%b.Stride-b.Goal%b.Stride, cell/b.Stride-b.Goal/b.Stride
	return math.Sqrt(float64(dx*dx + dy*dy))
}

func (b *bearing) change(from, to pathfind.Node) pathfind.Cost {
	if from == pathfind.None {
		return 0
	}
	return pathfind.Cost(b.Rate*b.distance(to)) - pathfind.Cost(b.Rate*b.distance(from))
}
