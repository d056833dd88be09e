package pathfind_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	. "github.com/frontier/frontier/pathfind"
)

// BenchmarkShortWalk walks the same 100 cells, among the same walls, in a small world and a huge one.
func BenchmarkShortWalk(b *testing.B) {
	for _, side := range []int{200, 10_000} {
		corner := side/2 - 100
		grid, err := NewGrid(side, side, Rules{Moves: 8}, func(x, y int) Cost {
			if x, y := uint32(x-corner), uint32(y-corner); (x*x*31+y*y*17+x*y)%11 == 3 {
				return Wall
			}
			return Unit
		})
		must(b, err)
		p := Problem{World: grid, Start: grid.At(corner+50, corner+70), Goals: []Node{grid.At(corner+150, corner+130)}}
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			var search Search
			walk := func() {
				must(b, search.Start(p, nil))
				search.Advance(math.MaxInt)
				if result, _ := search.Result(); !result.Found {
					b.Fatal("no path")
				}
			}
			walk()
			runtime.ReadMemStats(&after)
			for b.Loop() {
				walk()
			}
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/1e3, "KB-first-search")
			b.ReportMetric(float64(search.Expanded()), "expanded")
		})
	}
}

// BenchmarkGonum finds the distance to every node of a random graph, turn about with gonum.
func BenchmarkGonum(b *testing.B) {
	for _, edges := range []int{100_000, 1_000_000} {
		ours, theirs := NewGraph(true), simple.NewWeightedDirectedGraph(0, math.Inf(1))
		nodes, random := edges/5, rand.New(rand.NewPCG(1, 2))
		for i := range nodes {
			ours.Add(fmt.Sprint(i))
		}
		for i := range edges {
			from, cost := i%nodes, 1+random.IntN(1000)
			to := (from + 1 + random.IntN(nodes-1)) % nodes
			must(b, ours.Connect(Node(from), Node(to), Cost(cost)*Unit))
			theirs.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(from), T: simple.Node(to), W: float64(cost)})
		}
		b.Run(fmt.Sprint(edges), func(b *testing.B) {
			var ourTime, theirTime time.Duration
			for b.Loop() {
				began := time.Now()
				_, err := Solve(Problem{World: ours, Options: Options{Algorithm: Dijkstra}})
				solved := time.Now()
				path.DijkstraFrom(simple.Node(0), theirs)
				ourTime, theirTime = ourTime+solved.Sub(began), theirTime+time.Since(solved)
				must(b, err)
			}
			b.ReportMetric(ourTime.Seconds()*1e9/float64(b.N), "ns/op")
			b.ReportMetric(theirTime.Seconds()/ourTime.Seconds(), "x-gonum")
		})
	}
}

// BenchmarkWorlds crosses each kind of grid with A*.
func BenchmarkWorlds(b *testing.B) {
	for _, side := range []int{160, 512} {
		for _, kind := range []string{"square", "hex", "triangle", "weighted", "hills", "belts", "teleporters", "bidirectional"} {
			b.Run(fmt.Sprint(kind, "/", side), func(b *testing.B) {
				p := crossing(b, kind, side)
				var result Result
				for b.Loop() {
					result, _ = Solve(p)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*result.Expanded), "ns/expansion")
			})
		}
	}
}

func crossing(b *testing.B, kind string, side int) Problem {
	random, rules := rand.New(rand.NewPCG(3, 4)), Rules{Moves: 8}
	if rules.Tiles.UnmarshalText([]byte(kind)) == nil && kind != "square" {
		rules.Moves = 0
	}
	grid, err := NewGrid(side, side, rules, func(x, y int) Cost {
		switch {
		case min(x, y) > 2 && max(x, y) < side-3 && random.IntN(8) == 0:
			return Wall
		case kind == "weighted":
			return Cost(1+random.IntN(9)) * Unit
		}
		return Unit
	})
	must(b, err)
	for cell := range grid.Nodes() {
		switch {
		case kind == "hills":
			must(b, grid.SetHeight(cell, Cost(random.IntN(3))*Unit))
		case kind == "belts" && random.IntN(10) == 0:
			must(b, grid.SetBelt(cell, Direction(random.IntN(8))))
		case kind == "teleporters" && len(grid.Teleporters()) < 8 && random.IntN(side*side/8) == 0:
			must(b, grid.Teleport(cell, grid.At(random.IntN(side), random.IntN(side)), Cost(side)*Unit))
		}
	}
	return Problem{World: grid, Goals: []Node{grid.At(side-1, side-1)}, Options: Options{Bidirectional: kind == "bidirectional"}}
}
