package publish

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
)

var errCannotSwap = errors.New("the folder cannot be swapped")

// swap builds the whole new folder beside dir, and exchanges the two.
func (p *plan) swap(ctx context.Context, dir string) error {
	stage := filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)+stageName)
	info, err := os.Stat(dir)
	if err != nil || holdsWorkingFolder(dir) || os.RemoveAll(stage) != nil || os.Mkdir(stage, 0o700) != nil {
		return errCannotSwap
	}
	defer os.RemoveAll(stage)
	// The lock must stay the same file, or a waiting build and a new one could both hold it.
	for _, name := range append(p.unchanged, lockName) {
		link := filepath.Join(stage, name)
		if os.MkdirAll(filepath.Dir(link), 0o755) != nil || os.Link(filepath.Join(dir, name), link) != nil {
			return errCannotSwap
		}
	}
	if err := p.stage(ctx, stage); err != nil {
		return err
	}
	// The old folder is about to be deleted, so look again for anything put there meanwhile.
	if !holdsOnly(dir, p.before) || os.Chmod(stage, info.Mode()) != nil || exchange(stage, dir) != nil {
		return errCannotSwap
	}
	return nil
}

// holdsWorkingFolder guards against swapping a folder from under the user's shell.
func holdsWorkingFolder(dir string) bool {
	working, _ := os.Getwd()
	working, _ = filepath.EvalSymlinks(working)
	relative, err := filepath.Rel(dir, working)
	return err == nil && filepath.IsLocal(relative)
}

// merge stages the changed files inside the folder, and renames each into place.
func (p *plan) merge(ctx context.Context, root *os.Root) error {
	if err := root.RemoveAll(stageName); err != nil {
		return err
	}
	defer root.RemoveAll(stageName) //nolint:errcheck // The next build removes what is left.
	if err := p.stage(ctx, filepath.Join(root.Name(), stageName)); err != nil {
		return err
	}
	if err := p.claim(root); err != nil {
		return err
	}
	// Pages go last, so that none refers to a file that is not there yet.
	for _, pages := range []bool{false, true} {
		for _, name := range p.changed {
			if strings.HasSuffix(name, ".html") != pages {
				continue
			}
			if err := root.Rename(path.Join(stageName, name), name); err != nil {
				return err
			}
		}
	}
	if err := p.removeStale(root); err != nil {
		return err
	}
	return root.Rename(path.Join(stageName, manifestName), manifestName)
}

// claim records the old files and the new as ours and makes their folders, so that the next build
// can finish the job wherever this one stops.
func (p *plan) claim(root *os.Root) error {
	both := maps.Clone(p.before)
	maps.Copy(both, p.after)
	staged := path.Join(stageName, manifestName+"-both")
	if err := root.WriteFile(staged, both.encode(), 0o644); err != nil {
		return err
	}
	if err := makeParents(p.changed, func(dir string) error { return root.MkdirAll(dir, 0o755) }); err != nil {
		return err
	}
	return root.Rename(staged, manifestName)
}

func (p *plan) removeStale(root *os.Root) error {
	for _, name := range p.stale {
		if err := root.Remove(name); err != nil {
			return err
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if entries, err := os.ReadDir(filepath.Join(root.Name(), dir)); err != nil || len(entries) > 0 || root.Remove(dir) != nil {
				break
			}
		}
	}
	return nil
}

// stage writes the changed files and the new manifest under dir.
func (p *plan) stage(ctx context.Context, dir string) error {
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	write := func(name string, contents []byte) {
		group.Go(func() error {
			if err := stopped.Err(); err != nil {
				return err
			}
			return os.WriteFile(filepath.Join(dir, name), contents, 0o644)
		})
	}
	err := makeParents(append(p.changed, manifestName), func(parent string) error { return os.MkdirAll(filepath.Join(dir, parent), 0o755) })
	if err == nil {
		for _, name := range p.changed {
			write(name, p.files[name])
		}
		write(manifestName, p.after.encode())
		err = errors.Join(group.Wait(), ctx.Err())
	}
	if err != nil {
		return fmt.Errorf("cannot write the site, so the output folder is as it was: %w", err)
	}
	return nil
}

func makeParents(names []string, mkdir func(string) error) error {
	made := map[string]bool{}
	for _, name := range names {
		if dir := path.Dir(name); !made[dir] {
			made[dir] = true
			if err := mkdir(dir); err != nil {
				return err
			}
		}
	}
	return nil
}
