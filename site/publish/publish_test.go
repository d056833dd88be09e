package publish_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/frontier/frontier/site/publish"
)

type tree map[string]string

func (want tree) each(put publish.Put) error {
	for name, contents := range want {
		if err := put(name, []byte(contents)); err != nil {
			return err
		}
	}
	return nil
}

func (want tree) publish(t *testing.T, dir string) {
	t.Helper()
	if err := publish.Write(t.Context(), dir, want.each); err != nil {
		t.Error(err)
	}
}

func (want tree) save(t *testing.T, dir string) {
	t.Helper()
	for name, contents := range want {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(contents), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func (want tree) isIn(t *testing.T, dir string) {
	t.Helper()
	if got := read(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func read(t *testing.T, dir string) tree {
	t.Helper()
	got := tree{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && name != ".frontier-manifest" && entry.Name() != ".frontier-lock" {
			contents, _ := os.ReadFile(filepath.Join(dir, name))
			got[name] = string(contents)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return got
}

// own is what a user keeps in an output folder.
var own = tree{"CNAME": "mine", ".git/refs/main": "mine", "new/notes.txt": "mine"}

func (want tree) with(more tree) tree {
	all := maps.Clone(want)
	maps.Copy(all, more)
	return all
}

// inEachFolder runs a test on a folder that is the site's alone, on one that it shares, and on one that cannot be swapped.
func inEachFolder(t *testing.T, test func(t *testing.T, dir string, own tree)) {
	const noRoomForASuffix = 250
	for kind, own := range map[string]tree{"alone": {}, "shared": own, strings.Repeat("x", noRoomForASuffix): own} {
		t.Run(kind[:5], func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), kind)
			own.save(t, dir)
			test(t, dir, own)
			isAlone(t, dir)
		})
	}
}

func isAlone(t *testing.T, dir string) {
	t.Helper()
	if neighbours, _ := os.ReadDir(filepath.Dir(dir)); len(neighbours) != 1 {
		t.Errorf("the folder is one of %v", neighbours)
	}
}

func TestRebuildingRemovesOnlyStaleFiles(t *testing.T) {
	inEachFolder(t, func(t *testing.T, dir string, own tree) {
		tree{"a.html": "1", "same.css": "s", "old/b.html": "2"}.publish(t, dir)
		second := tree{"a.html": "3", "same.css": "s", "new/c.html": "4"}
		second.publish(t, dir)
		own.with(second).isIn(t, dir)
		if _, err := os.Stat(filepath.Join(dir, "old")); err == nil {
			t.Error("an emptied folder was left")
		}
	})
}

func TestFailedWriteChangesNothing(t *testing.T) {
	inEachFolder(t, func(t *testing.T, dir string, own tree) {
		first := tree{"a.html": "1", "b.html": "2"}
		first.publish(t, dir)
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if publish.Write(cancelled, dir, tree{"a.html": "3"}.each) == nil {
			t.Error("a cancelled write succeeded")
		}
		if publish.Write(t.Context(), dir, tree{"a.html": "3", "new/" + strings.Repeat("x", 300): "unwritable"}.each) == nil {
			t.Error("an impossible write succeeded")
		}
		own.with(first).isIn(t, dir)
	})
}

// edition is a site each of whose files says which it belongs to.
func edition(n string) tree {
	site := tree{"only-" + n: n}
	for page := range 30 {
		site[fmt.Sprint(page, ".html")] = n
	}
	return site
}

func TestWritersTakeTurns(t *testing.T) {
	inEachFolder(t, func(t *testing.T, dir string, own tree) {
		var writers sync.WaitGroup
		for n := range 8 {
			writers.Go(func() { edition(fmt.Sprint(n)).publish(t, dir) })
		}
		writers.Wait()
		own.with(edition(read(t, dir)["0.html"])).isIn(t, dir)
	})
}

func TestUsersFilesAreKept(t *testing.T) {
	dir := t.TempDir()
	tree{"index.html": "mine", "logo.png": "logo"}.save(t, dir)
	err := publish.Write(t.Context(), dir, tree{"a.html": "1", "index.html": "ours"}.each)
	if err == nil || !strings.Contains(err.Error(), "which no build wrote") {
		t.Errorf("error = %v", err)
	}
	tree{"logo.png": "logo", "edited.html": "1"}.publish(t, dir)
	tree{"edited.html": "now mine"}.save(t, dir)
	tree{}.publish(t, dir)
	tree{"index.html": "mine", "logo.png": "logo", "edited.html": "now mine"}.isIn(t, dir)
}

func TestNameChangesOnlyInCase(t *testing.T) {
	dir := t.TempDir()
	tree{"Page.html": "1"}.publish(t, dir)
	// The link gives one file both names, as Windows and macOS do without it.
	_ = os.Link(filepath.Join(dir, "Page.html"), filepath.Join(dir, "page.html"))
	tree{"page.html": "2"}.publish(t, dir)
	if got, _ := os.ReadFile(filepath.Join(dir, "page.html")); string(got) != "2" {
		t.Errorf("the page holds %q", got)
	}
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(dir, "assets")); err != nil {
		t.Skip("cannot make a symbolic link:", err)
	}
	if publish.Write(t.Context(), dir, tree{"assets/site.css": "x"}.each) == nil {
		t.Error("no error")
	}
	tree{}.isIn(t, elsewhere)
}
