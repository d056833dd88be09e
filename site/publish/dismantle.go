package publish

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// dismantle removes a folder that has been set aside. Each file is either spare, or is handed to rescue.
func dismantle(folder string, isSpare func(name, file string) bool, rescue func(name string) error) error {
	var folders []string
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	_ = os.RemoveAll(filepath.Join(folder, stageName)) // The walk finds whatever is left.
	err := filepath.WalkDir(folder, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			folders = append(folders, file)
			return err
		}
		name := filepath.ToSlash(file[len(folder)+1:])
		switch {
		case name == manifestName || name == lockName:
		case isSpare(name, file):
			workers.Go(func() error { return os.Remove(file) })
		default:
			return rescue(name)
		}
		return nil
	})
	if err := errors.Join(err, workers.Wait()); err != nil {
		return err
	}
	// The manifest has stayed until now, so that if this is killed the next build can tell what is spare.
	for _, name := range []string{manifestName, lockName} {
		_ = os.Remove(filepath.Join(folder, name)) // If one stays, removing the folder fails.
	}
	for _, emptied := range slices.Backward(folders) {
		err = errors.Join(err, os.Remove(emptied))
	}
	return err
}

// clearKilledSwap removes the folder that a killed build had set aside, unless it has the only copy of something of the user's.
func clearKilledSwap(dir string) error {
	aside := beside(dir, swapName)
	if _, err := os.Lstat(aside); err != nil {
		return nil //nolint:nilerr // There is none.
	}
	written, err := readManifest(aside)
	if err != nil {
		return err
	}
	return dismantle(aside,
		func(name, file string) bool { return written[name] != "" || sameFile(file, filepath.Join(dir, name)) },
		func(name string) error {
			return fmt.Errorf("%s: a build was killed and left this folder, whose %s is not the one now in %s; take what you want from it, and delete it",
				aside, name, dir)
		})
}
