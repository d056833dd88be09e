package trace_test

import (
	"bytes"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/generate"
	"github.com/frontier/frontier/trace"
)

// BenchmarkRecord reports how many times longer a search takes when it is recorded.
func BenchmarkRecord(b *testing.B) {
	for _, side := range []int{160, 512} {
		p, err := generate.Grid(generate.Spec{Kind: "random", Walls: 0.1, Width: side, Height: side, Seed: 2})
		must(b, err)
		p.World, err = p.World.(*pathfind.Grid).WithRules(pathfind.Rules{Moves: 8})
		must(b, err)
		for _, p.Algorithm = range []pathfind.Algorithm{pathfind.BFS, pathfind.Dijkstra, pathfind.AStar, pathfind.JPS} {
			b.Run(fmt.Sprint(p.Algorithm, "/", side), func(b *testing.B) {
				var plain, recorded time.Duration
				for b.Loop() {
					began := time.Now()
					_, _ = pathfind.Solve(p)
					solved := time.Now()
					_, err := trace.Record(p)
					plain, recorded = plain+solved.Sub(began), recorded+time.Since(solved)
					must(b, err)
				}
				b.ReportMetric(recorded.Seconds()/plain.Seconds(), "x-unrecorded")
			})
		}
	}
}

func BenchmarkTrace(b *testing.B) {
	for _, side := range []int{108, 340} { // about 100,000 and a million events
		run, err := trace.Record(openField(b, side, pathfind.Dijkstra))
		must(b, err)
		written := text(b, run)
		measure := func(name string, work func() error) {
			b.Run(fmt.Sprint(name, "/", run.Len()), func(b *testing.B) {
				for b.Loop() {
					must(b, work())
				}
			})
		}
		measure("write", func() error { return run.Write(io.Discard) })
		measure("read", func() error { _, err := trace.Read("t", bytes.NewReader(written)); return err })
		measure("replay", func() error { trace.NewReplay(run).Seek(run.Steps()); return nil })
	}
}
