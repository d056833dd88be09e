//go:build linux || darwin

package publish_test

import (
	"bufio"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/frontier/frontier/site/publish"
)

func TestKilledWriterLeavesAWholeSite(t *testing.T) {
	const variable = "PUBLISH_FOR_EVER"
	if dir := os.Getenv(variable); dir != "" {
		for n := range 10_000 {
			edition(fmt.Sprint(n)).publish(t, dir)
			fmt.Println("published")
		}
	}
	for _, own := range []tree{{}, own} {
		dir := filepath.Join(t.TempDir(), "out")
		own.save(t, dir)
		for delay := range 30 {
			writer := exec.Command(os.Args[0], "-test.run", t.Name())
			writer.Env = append(os.Environ(), variable+"="+dir)
			progress, _ := writer.StdoutPipe()
			if err := writer.Start(); err != nil {
				t.Fatal(err)
			}
			if line, _ := bufio.NewReader(progress).ReadString('\n'); line != "published\n" {
				t.Errorf("after a kill, the next writer says %q", line)
			}
			time.Sleep(time.Duration(delay) * 250 * time.Microsecond)
			_ = writer.Process.Kill()
			_ = writer.Wait()
			own.with(edition(read(t, dir)["0.html"])).isIn(t, dir)
		}
		edition("last").publish(t, dir)
		own.with(edition("last")).isIn(t, dir)
		isAlone(t, dir)
	}
}

func TestUsersFoldersStayTheSameOnes(t *testing.T) {
	dir := t.TempDir()
	own.save(t, dir)
	if err := os.Symlink("nowhere", filepath.Join(dir, "link")); err != nil {
		t.Fatal(err)
	}
	before := map[string]fs.FileInfo{}
	for _, name := range []string{".", ".git", "new", "CNAME", "link"} {
		before[name], _ = os.Lstat(filepath.Join(dir, name))
	}
	tree{"new/a.html": "1"}.publish(t, dir)
	for name, was := range before {
		if now, _ := os.Lstat(filepath.Join(dir, name)); !os.SameFile(was, now) {
			t.Errorf("%s has been replaced", name)
		}
	}
}

func TestFilesSavedDuringBuildsAreKept(t *testing.T) {
	for range 20 {
		dir := filepath.Join(t.TempDir(), "out")
		edition("first").publish(t, dir)
		built, saved := make(chan struct{}), tree{}
		go func() {
			defer close(built)
			edition("second").publish(t, dir)
		}()
		for done := false; !done; {
			select {
			case <-built:
				done = true
			case <-time.After(200 * time.Microsecond):
				if name := fmt.Sprint("mine-", len(saved)); os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o600) == nil {
					saved[name] = "mine"
				}
			}
		}
		saved.with(edition("second")).isIn(t, dir)
	}
}

func TestWhatAKillSetAsideIsRemovedOnlyIfItIsSpare(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	aside := filepath.Join(filepath.Dir(dir), ".out.frontier-swap")
	tree{"draft.txt": "the only copy"}.save(t, aside)
	if err := publish.Write(t.Context(), dir, tree{}.each); err == nil || !strings.Contains(err.Error(), "draft.txt") {
		t.Errorf("error = %v", err)
	}
	tree{"draft.txt": "the only copy"}.isIn(t, aside)
}
