package check_test

import (
	"slices"
	"testing"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

func TestTwoMistakesAreNamedTogether(t *testing.T) {
	firsts := []check.Cause{check.NoRelaxation, check.EarlyGoalTest, check.HInG, check.InadmissibleH, check.HIgnored, check.MaxHeap, check.CornerCutting}
	seconds := []check.Cause{check.DiagonalCost, check.TerrainIgnored, check.ThroughWalls, check.MissingNeighbour, check.BrokenPath, check.HWrongNode}
	needed, together, both := 0, 0, 0
	for seed := range uint64(210) {
		s := newStudent(classMap(seed, pathfind.AStar, 8), seed, firsts[seed%7])
		s.second, s.printsOrder = seconds[seed%6], true
		v := newChecker(t, s.Problem).Check(s.run())
		if v.Outcome == check.Correct || v.Explained() {
			continue // One of the two had no effect on this map.
		}
		if needed++; !v.Together {
			continue
		}
		if together++; slices.Contains(v.Causes, s.mistake) && slices.Contains(v.Causes, s.second) {
			both++
		}
	}
	t.Logf("of %d logs that no one mistake explains, %d get two causes, and %d the true two", needed, together, both)
	if needed < 50 || both*100 < needed*65 || both*100 < together*85 {
		t.Fail()
	}
}
