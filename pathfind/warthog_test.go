package pathfind_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/setup"
	"github.com/frontier/frontier/pathfind/testenv"
)

// BenchmarkWarthog times about 200 queries of each Moving AI scenario in
// $FRONTIER_MAPS, or among the samples. With warthog and warthog-jps on the PATH
// it times them on the same queries, turn about. Each side's best round counts.
func BenchmarkWarthog(b *testing.B) {
	folder := os.Getenv("FRONTIER_MAPS")
	if folder == "" {
		folder = testenv.Shared(b, "maps")
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.map.scen"))
	for _, algorithm := range []Algorithm{Dijkstra, AStar, JPS} {
		var logRatios, compared float64
		for _, file := range files {
			b.Run(algorithm.String()+"/"+strings.TrimSuffix(filepath.Base(file), ".map.scen"), func(b *testing.B) {
				sample := sampleScenario(b, file)
				ours, theirs := math.Inf(1), math.Inf(1)
				for b.Loop() {
					for range 3 {
						ours, theirs = min(ours, sample.timeOurs(b, algorithm)), min(theirs, sample.timeWarthog(b, algorithm))
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(ours, "us/query")
				if !math.IsInf(theirs, 1) {
					b.ReportMetric(theirs, "warthog-us/query")
					b.ReportMetric(theirs/ours, "x-warthog")
					logRatios, compared = logRatios+math.Log(theirs/ours), compared+1
				}
			})
		}
		if compared > 0 {
			b.Run(algorithm.String()+"/geometric-mean", func(b *testing.B) {
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(math.Exp(logRatios/compared), "x-warthog")
			})
		}
	}
}

type scenarioSample struct {
	mapFile, file string
	problems      []Problem
	search        Search
}

func sampleScenario(b *testing.B, file string) *scenarioSample {
	s := &scenarioSample{mapFile: strings.TrimSuffix(file, ".scen"), file: filepath.Join(b.TempDir(), "sample.scen")}
	mapFile, err := os.Open(s.mapFile)
	must(b, err)
	defer mapFile.Close()
	loaded, err := new(setup.Flags).LoadMap(s.mapFile, mapFile)
	must(b, err)
	grid := loaded.World.(*Grid)
	text, err := os.ReadFile(file)
	must(b, err)
	rows := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	kept := "version 1\n"
	for i := 0; i < len(rows); i += max(len(rows)/200, 1) {
		fields := strings.Fields(rows[i])
		start, _ := grid.Find(fields[4] + "," + fields[5])
		goal, _ := grid.Find(fields[6] + "," + fields[7])
		s.problems = append(s.problems, Problem{World: grid, Start: start, Goals: []Node{goal}})
		kept += strings.Join(fields, "\t") + "\n"
	}
	must(b, os.WriteFile(s.file, []byte(kept), 0o644))
	return s
}

func (s *scenarioSample) timeOurs(b *testing.B, algorithm Algorithm) (microseconds float64) {
	began := time.Now()
	for _, p := range s.problems {
		p.Algorithm = algorithm
		err := s.search.Start(p, nil)
		s.search.Advance(math.MaxInt)
		if _, unfinished := s.search.Result(); err != nil || unfinished != nil {
			b.Fatal(err, unfinished)
		}
	}
	return time.Since(began).Seconds() * 1e6 / float64(len(s.problems))
}

// timeWarthog reads the time that Warthog itself reports for each query. It is infinite without Warthog.
func (s *scenarioSample) timeWarthog(b *testing.B, algorithm Algorithm) (microseconds float64) {
	const nanosColumn = 7
	program, err := exec.LookPath(map[bool]string{false: "warthog", true: "warthog-jps"}[algorithm == JPS])
	if err != nil {
		return math.Inf(1)
	}
	table, err := exec.Command(program, "--alg", algorithm.String(), "--scen", s.file, "--map", s.mapFile).Output()
	must(b, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		nanos, err := strconv.ParseFloat(strings.Split(row, "\t")[nanosColumn], 64)
		must(b, err)
		microseconds += nanos / 1e3 / float64(len(s.problems))
	}
	return microseconds
}
