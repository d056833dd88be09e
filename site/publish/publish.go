// Package publish writes a site into a folder without ever losing anything.
//
// A manifest in the folder lists what builds have written, and nothing else is replaced or removed.
// Every file is staged before any is put in place, so a failure or a full disk changes nothing.
// A folder that holds only the site is then swapped for the new one in a single step. One that
// also holds other files, or that the system cannot swap, has its files renamed into place one by
// one: a kill in that moment leaves each file whole, either old or new, until the next build.
package publish

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Files maps slash-separated paths to their contents.
type Files map[string][]byte

const (
	manifestName = ".frontier-manifest"
	lockName     = ".frontier-lock"
	stageName    = ".frontier-stage"
)

// Write makes dir hold files, and removes what earlier calls wrote there that is not among them.
// Calls on one folder take turns, across processes too. Once files start to be put in place,
// cancelling ctx no longer stops them.
func Write(ctx context.Context, dir string, files Files) error {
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
	change, err := newPlan(root, files)
	if err != nil || change.isEmpty() {
		return err
	}
	if change.exclusive {
		if err := change.swap(ctx, dir); !errors.Is(err, errCannotSwap) {
			return err
		}
	}
	return change.merge(ctx, root)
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
