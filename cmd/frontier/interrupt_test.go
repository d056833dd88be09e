//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAnExportStoppedMidwayLeavesTheEarlierFile(t *testing.T) {
	// Only a program that is told to stop can tidy up.
	for signal, draftsLeft := range map[os.Signal]int{os.Interrupt: 0, os.Kill: 1} {
		t.Chdir(t.TempDir())
		floor := strings.Repeat(strings.Repeat(".", 700)+"\n", 700)
		if err := errors.Join(os.WriteFile("map.txt", []byte(floor), 0o600), os.WriteFile("run.jsonl.gz", []byte("earlier"), 0o600)); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "frontier", strings.Fields("export map.txt --from 0,0 --to none --moves 8 -o run.jsonl.gz")...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		drafts := func() int { names, _ := filepath.Glob(".*.draft"); return len(names) } // the pattern is valid
		for patience := 30_000; drafts() == 0 && patience > 0; patience-- {
			time.Sleep(time.Millisecond)
		}
		if err := cmd.Process.Signal(signal); err != nil || cmd.Wait() == nil {
			t.Fatalf("%v: the export was not stopped: %v", signal, err)
		}
		if kept, err := os.ReadFile("run.jsonl.gz"); string(kept) != "earlier" || drafts() != draftsLeft {
			t.Errorf("%v: the file holds %.20q (%v), beside %d drafts", signal, kept, err, drafts())
		}
	}
}
