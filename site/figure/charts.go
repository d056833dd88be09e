package figure

import (
	"math"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/chart"
	"github.com/frontier/frontier/site/scene"
	"github.com/frontier/frontier/trace"
)

// chartedSteps is the number of steps at which a line is sampled. The player plots more.
const chartedSteps = 25

// ChartList charts the runs: the work that each did, then by step the size of its frontier and its expansions.
func (f *Figure) ChartList() []chart.Chart {
	work := chart.Chart{Kind: chart.Bar, Title: "Nodes expanded and generated", Series: []chart.Series{{Name: "Expanded"}, {Name: "Generated"}}}
	frontier := chart.Chart{Kind: chart.Line, Title: "Size of the frontier", XLabel: "Step"}
	steps := scene.Sample(0, f.Steps()-1, chartedSteps)
	for _, step := range steps {
		frontier.X = append(frontier.X, float64(step))
	}
	expansions := chart.Chart{Kind: chart.Line, Title: "Expansions", XLabel: "Step", X: frontier.X}
	for i := range f.Runs {
		run := &f.Runs[i]
		if run.Trace == nil {
			continue
		}
		expanded, sizes := run.Trace.Expansions(), frontierSizes(run.Trace)
		work.Categories = append(work.Categories, run.Title())
		work.Series[0].Values = append(work.Series[0].Values, float64(expanded))
		work.Series[1].Values = append(work.Series[1].Values, float64(run.Trace.Result.Generated))
		waiting, done := chart.Series{Name: run.Title()}, chart.Series{Name: run.Title()}
		for _, step := range steps {
			size := math.NaN()
			if step <= expanded+1 {
				size = float64(sizes[min(step, expanded)])
			}
			waiting.Values, done.Values = append(waiting.Values, size), append(done.Values, float64(min(step, expanded)))
		}
		frontier.Series, expansions.Series = append(frontier.Series, waiting), append(expansions.Series, done)
	}
	return []chart.Chart{work, frontier, expansions}
}

// frontierSizes counts the nodes waiting after each step, without the cost of a whole replay.
func frontierSizes(t *trace.Trace) []int32 {
	sizes, waiting := make([]int32, 1, t.Steps()), make([]bool, 2*t.Map().Size())
	for e := range t.Events() {
		if e.Op == pathfind.Expand {
			sizes = append(sizes, sizes[len(sizes)-1])
		}
		if now := e.Op != pathfind.Expand; e.Op <= pathfind.Expand && waiting[slot(&e)] != now {
			waiting[slot(&e)] = now
			if now {
				sizes[len(sizes)-1]++
			} else {
				sizes[len(sizes)-1]--
			}
		}
	}
	return sizes
}
