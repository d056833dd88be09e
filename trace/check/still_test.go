package check_test

import (
	"testing"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/generate"
	"github.com/frontier/frontier/pathfind/worldtest"
	"github.com/frontier/frontier/trace"
	"github.com/frontier/frontier/trace/check"
)

func TestAStillShowsWhatTheWholeTraceDoes(t *testing.T) {
	p, err := generate.Grid(generate.Spec{Kind: "random", Walls: 0.2, Width: 220, Height: 220, Seed: 1})
	worldtest.Must(t, err)
	p.Algorithm = pathfind.Dijkstra
	recorded, err := trace.Record(p)
	worldtest.Must(t, err)
	for _, step := range []int{30, 30_000} {
		whole, still := trace.NewReplay(recorded), trace.NewReplay(newChecker(t, p).Still(check.FromTrace(recorded), step))
		whole.Seek(step)
		still.Seek(step)
		for node := range recorded.Map().Nodes() {
			if got, want := still.Node(node).State, whole.Node(node).State; got != want {
				t.Fatalf("step %d: %s is %v, want %v", step, recorded.Map().Name(node), got, want)
			}
		}
	}
}
