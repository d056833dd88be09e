package trace_test

import (
	"strings"
	"testing"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace"
)

func TestSentences(t *testing.T) {
	grid, _ := pathfind.ParseGrid(pathfind.Rules{}, "..#.", ".#..", "....")
	for _, c := range []struct {
		algorithm pathfind.Algorithm
		step      int
		want      string
	}{
		{pathfind.AStar, 0, "Put (0,0) on the frontier to begin."},
		{pathfind.AStar, 1, "Expand (0,0), which has the lowest f (0 + 3 = 3); add (1,0) and (0,1) to the frontier."},
		{pathfind.AStar, 2, "Expand (1,0), which has the lowest f (1 + 2 = 3); it leads nowhere new."},
		{pathfind.Dijkstra, 2, "Expand (1,0), which ties for the lowest g (1); it leads nowhere new."},
		{pathfind.DFS, 2, "Expand (1,0), the newest on the stack; it leads nowhere new; back up to (0,0)."},
		{pathfind.BFS, 3, "Expand (0,1), which has waited longest; add (0,2) to the back of the queue; pass over (0,0), already reached."},
		{pathfind.Greedy, 9, "Expand (3,0), which has the lowest h (0); it is the goal, so stop."},
		{pathfind.Greedy, 10, "Found a path of 7 moves, costing 7, after 9 expansions."},
		{pathfind.JPS, 2, "Expand (0,2), which has the lowest f (2 + 5 = 7); jump to (2,2); a wall forces a turn at (2,2), toward (2,1)."},
	} {
		run, err := trace.Record(pathfind.Problem{World: grid, Goals: []pathfind.Node{grid.At(3, 0)}, Options: pathfind.Options{Algorithm: c.algorithm}})
		must(t, err)
		replay := trace.NewReplay(run)
		replay.Seek(run.Steps())
		if replay.Seek(c.step); replay.Sentence() != c.want {
			t.Errorf("%v, step %d:\n got %s\nwant %s", c.algorithm, c.step, replay.Sentence(), c.want)
		}
	}
}

func TestAWrongRunIsGivenNoFalseReason(t *testing.T) {
	grid, _ := pathfind.ParseGrid(pathfind.Rules{}, "...")
	run := trace.New(pathfind.Problem{World: grid, Options: pathfind.Options{Algorithm: pathfind.Dijkstra}})
	run.Observe(pathfind.Event{Op: pathfind.Push, Node: 0, Parent: pathfind.None, G: pathfind.Unit})
	run.Observe(pathfind.Event{Op: pathfind.Push, Node: 2, Parent: pathfind.None, G: 5 * pathfind.Unit})
	run.Observe(pathfind.Event{Op: pathfind.Expand, Node: 2, Parent: pathfind.None, G: 5 * pathfind.Unit})
	replay := trace.NewReplay(run)
	if replay.Seek(1); replay.Sentence() != "Expand (2,0)." {
		t.Error(replay.Sentence())
	}
	run.Finish(pathfind.Result{})
	if replay.Next(); replay.Sentence() != "The search gives up after 1 expansion, with nodes still on the frontier." {
		t.Error(replay.Sentence())
	}
}

func TestAForcedTurnIsPlacedIfTheRunSaysWhere(t *testing.T) {
	grid, _ := pathfind.ParseGrid(pathfind.Rules{}, "....", "....")
	for parent, want := range map[pathfind.Node]string{grid.At(2, 0): "a turn at (2,0), toward (2,1) and (3,1).", pathfind.None: "a turn toward (2,1) and (3,1)."} {
		run := trace.New(pathfind.Problem{World: grid, Options: pathfind.Options{Algorithm: pathfind.JPS}})
		run.Observe(pathfind.Event{Op: pathfind.Expand, Node: grid.At(0, 1), Parent: pathfind.None})
		run.Observe(pathfind.Event{Op: pathfind.Forced, Node: grid.At(2, 1), Parent: parent})
		run.Observe(pathfind.Event{Op: pathfind.Forced, Node: grid.At(3, 1), Parent: parent})
		run.Observe(pathfind.Event{Op: pathfind.Push, Node: grid.At(1, 0), Parent: grid.At(0, 1)})
		replay := trace.NewReplay(run)
		if replay.Seek(1); !strings.HasSuffix(replay.Sentence(), "jump to (1,0); a wall forces "+want) {
			t.Error(replay.Sentence())
		}
	}
}
