//go:build limits && linux

package main

import (
	"bufio"
	"compress/gzip"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/notebook"
)

// These tests meet the largest limits at their real size, which takes minutes and gigabytes:
//
//	go test -tags limits ./cmd/frontier -run TheLimit -v

const gibibyte = 1 << 30

// within runs a command, which must exit with a status, say some words, and stay under a cap on memory.
func within(t *testing.T, memory int64, status int, words, command string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "frontier", strings.Fields(command)...)
	said, err := cmd.CombinedOutput()
	state := cmd.ProcessState
	if state == nil {
		t.Fatal(err)
	}
	peak := state.SysUsage().(*syscall.Rusage).Maxrss << 10
	t.Logf("%s: %v of CPU, %d MiB", command, (state.UserTime() + state.SystemTime()).Round(10*time.Millisecond), peak>>20)
	if state.ExitCode() != status || !strings.Contains(string(said), words) || peak > memory {
		t.Errorf("%s: want status %d and %q within %d MiB; got %v and\n%.1000s", command, status, words, memory>>20, state, said)
	}
}

// create streams a file, since a child's peak memory starts from this process's.
func create(t *testing.T, name string, write func(io.Writer)) {
	t.Helper()
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	buffered := bufio.NewWriterSize(file, 1<<20)
	if write(buffered); buffered.Flush() != nil {
		t.Fatal(buffered.Flush())
	}
}

func repeat(text string, times int) func(io.Writer) {
	return func(w io.Writer) {
		for range times {
			fmt.Fprint(w, text)
		}
	}
}

func floor(width, height int) func(io.Writer) { return repeat(strings.Repeat(".", width)+"\n", height) }

// blank is a white picture that takes no memory.
type blank struct{ image.Rectangle }

func (blank) ColorModel() color.Model     { return color.Palette{color.White} }
func (blank) ColorIndexAt(_, _ int) uint8 { return 0 }

func TestTheLimitOnCells(t *testing.T) {
	t.Chdir(t.TempDir())
	const height = 8000
	for name, width := range map[string]int{"under": pathfind.MaxGridCells / height, "over": pathfind.MaxGridCells/height + 1} {
		create(t, name+".txt", floor(width, height))
		create(t, name+".png", func(w io.Writer) { _ = png.Encode(w, blank{image.Rect(0, 0, width, height)}) }) // create reports a failed write
	}
	for _, format := range []string{"txt", "png"} {
		within(t, 2*gibibyte, 0, `"cost":23998`, "run under."+format+" --from 0,0 --to 15999,7999 --json")
		within(t, gibibyte, 2, "128 million", "run over."+format+" --from 0,0 --to 1,1")
	}
}

func TestTheLimitOnEdges(t *testing.T) {
	t.Chdir(t.TempDir())
	const nodes = pathfind.MaxGraphEdges / 10
	for name, edges := range map[string]int{"under.csv": pathfind.MaxGraphEdges, "over.csv": pathfind.MaxGraphEdges + 1} {
		create(t, name, func(w io.Writer) {
			for i := range edges {
				fmt.Fprintf(w, "n%d,n%d,1\n", i%nodes, (i+1+i/nodes)%nodes)
			}
		})
	}
	within(t, 2*gibibyte, 0, `"cost":50000`, "run under.csv --from n0 --to n500000 --json")
	within(t, 2*gibibyte, 2, "10 million edges", "run over.csv --from n0 --to n1")
}

func TestTheLimitOnEvents(t *testing.T) {
	t.Chdir(t.TempDir())
	// A flood has about five events a cell.
	const flood = " --algo bfs --from 0,0 --to none"
	create(t, "under.txt", floor(3162, 3162))
	create(t, "over.txt", floor(3163, 3163))
	within(t, 2*gibibyte, 2, "50 million events", "run over.txt -o run.jsonl"+flood)
	within(t, 2*gibibyte, 0, "expanded 9998244", "run under.txt -o run.jsonl"+flood)
	within(t, 8*gibibyte, 0, ": correct", "check under.txt run.jsonl"+flood)
}

func TestTheLimitOnLines(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "map.txt", repeat("S.G\n", 1))
	create(t, "log.gz", func(w io.Writer) {
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
		defer packed.Close()
		repeat(strings.Repeat("expand 1,0\n", 10_000), 5001)(packed)
	})
	within(t, 8*gibibyte, 2, "50 million", "check map.txt log.gz")
}

func TestTheLimitOnACellsTime(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "a.md", repeat("```{starlark}\nwhile True:\n  pass\n```\n", 1))
	start := time.Now()
	within(t, gibibyte, 2, "limit of 30s", "export a.md -o a.pdf")
	if took := time.Since(start); took < notebook.DefaultTimeout {
		t.Errorf("the cell was stopped after only %v", took)
	}
}
