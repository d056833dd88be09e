// Package publish writes a site into a folder without ever losing anything.
//
// A manifest in the folder lists what builds have written, and nothing else is replaced or removed.
// Every file is staged before any is put in place (edition.go), so a failure or a full disk changes nothing.
// Then the folder changes in a single step, by an exchange with another (swap.go). Where the system
// cannot do that, files are renamed into place one by one (merge.go): a kill in that moment leaves
// each file whole, either old or new, until the next build.
package publish

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Put takes one file of a site, named by its slash-separated path. It is safe for concurrent use.
type Put func(name string, contents []byte) error

const (
	manifestName = ".frontier-manifest"
	lockName     = ".frontier-lock"
	stageName    = ".frontier-stage" // never holds the only copy of a file of the user's
	swapName     = ".frontier-swap"  // may
)

// Write makes dir hold the files that produce puts, and removes what earlier calls wrote there that is not
// among them. Calls on one folder take turns, across processes too. Once produce has returned,
// cancelling ctx no longer stops them.
func Write(ctx context.Context, dir string, produce func(Put) error) error {
	dir, err := makeFolder(dir)
	if err != nil {
		return err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(dir, lockName)).Lock()
	if err != nil {
		return err
	}
	defer unlock()

	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	e, err := newEdition(root)
	if err != nil {
		return err
	}
	defer e.removeStages()
	if err := produce(e.put); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil || e.isNothingNew() {
		return err
	}
	if err := e.finish(); err != nil {
		return err
	}
	if err := e.swap(); !errors.Is(err, errCannotSwap) {
		return err
	}
	return e.merge(e.dir, e.stage)
}

// IsOutput reports whether a site has been written to dir.
func IsOutput(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, lockName))
	return err == nil
}

// makeFolder returns the real path of dir, which it makes if need be.
func makeFolder(dir string) (string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", fmt.Errorf("cannot use %s as the output folder: %w", dir, err)
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

// beside returns the path of a hidden neighbour of dir.
func beside(dir, suffix string) string {
	return filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)+suffix)
}

// withParents calls create, and if that fails for want of the folders above file, makes them and calls it again.
func withParents(file string, create func() error) error {
	if err := create(); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return create()
}
