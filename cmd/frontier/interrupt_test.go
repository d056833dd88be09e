//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// isWriting reports whether a process has written more than a message.
func isWriting(process *os.Process) bool {
	counts, _ := os.ReadFile(fmt.Sprint("/proc/", process.Pid, "/io")) // Without them, patience runs out.
	var read, written int
	_, _ = fmt.Sscanf(string(counts), "rchar: %d\nwchar: %d", &read, &written)
	return written > 1<<12
}

func TestAnExportStoppedMidwayLeavesTheEarlierFile(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		t.Chdir(t.TempDir())
		floor := strings.Repeat(strings.Repeat(".", 700)+"\n", 700)
		if err := errors.Join(os.WriteFile("map.txt", []byte(floor), 0o600), os.WriteFile("run.jsonl.gz", []byte("earlier"), 0o600)); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "frontier", strings.Fields("export map.txt --from 0,0 --to none --moves 8 -o run.jsonl.gz")...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for patience := 30_000; !isWriting(cmd.Process) && patience > 0; patience-- {
			time.Sleep(time.Millisecond)
		}
		if err := cmd.Process.Signal(signal); err != nil || cmd.Wait() == nil {
			t.Fatalf("%v: the export was not stopped: %v", signal, err)
		}
		files, _ := os.ReadDir(".")
		if kept, err := os.ReadFile("run.jsonl.gz"); string(kept) != "earlier" || len(files) != 2 {
			t.Errorf("%v: the file holds %.20q (%v), and the folder %v", signal, kept, err, files)
		}
	}
}
