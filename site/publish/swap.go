package publish

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

var errCannotSwap = errors.New("the folder cannot be swapped")

// mostLinked bounds the work of building into a folder that is mostly someone else's, such as a home folder.
const mostLinked = 50_000

// swap completes the stage with hard links to all that the folder is to keep, and exchanges the two.
//
// If the folder was the site's alone, that is all. Otherwise the stage is only a stand-in: it shows the whole
// new site while the real folder is merged out of sight, and then they are exchanged again. So the user's
// folders stay the very same ones, with their owners, their permissions and the shells that are in them.
func (e *edition) swap() error {
	aside := beside(e.dir, swapName)
	if e.stage != beside(e.dir, stageName) {
		return errCannotSwap
	}
	twin := twin{edition: e, theirs: map[string]fs.FileInfo{}, shared: holdsWorkingFolder(e.dir)}
	if twin.complete() != nil || os.Rename(e.stage, aside) != nil {
		return errCannotSwap
	}
	if exchange(aside, e.dir) != nil {
		return errors.Join(errCannotSwap, os.Rename(aside, e.stage))
	}
	var err error
	if twin.shared {
		err = errors.Join(e.merge(aside, e.dir), e.root.RemoveAll(stageName))
		if stuck := exchange(aside, e.dir); stuck != nil {
			return stuck
		}
	}
	return errors.Join(err, dismantle(aside, twin.isSpare, func(name string) error {
		// The user has only just saved it, in whichever folder then had the name.
		target := filepath.Join(e.dir, name)
		return withParents(target, func() error { return os.Rename(filepath.Join(aside, name), target) })
	}))
}

// holdsWorkingFolder guards against swapping a folder from under the user's shell.
func holdsWorkingFolder(dir string) bool {
	working, _ := os.Getwd()
	working, _ = filepath.EvalSymlinks(working)
	relative, err := filepath.Rel(dir, working)
	return err == nil && filepath.IsLocal(relative)
}

// A twin is a stage that is being made into all that the folder should be.
type twin struct {
	*edition
	theirs map[string]fs.FileInfo // the user's files, as they were when linked
	shared bool                   // the folder is not the site's alone
}

func (t *twin) complete() error {
	earlier, wanted := foldersOf(maps.Keys(t.before)), foldersOf(maps.Keys(t.after))
	return fs.WalkDir(t.root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && earlier[name] && !wanted[name]:
			return nil // It comes back if it holds anything of the user's.
		case entry.IsDir():
			t.shared = t.shared || !wanted[name]
			return t.addFolder(name, entry)
		case t.changed[name] || t.stale[name] || name == manifestName || name == lockName:
			return nil
		case t.after[name] == "":
			t.shared = true
			if t.theirs[name], err = entry.Info(); err != nil || len(t.theirs) > mostLinked {
				return errCannotSwap
			}
		}
		return linkInto(t.stage, t.dir, name)
	})
}

func (t *twin) addFolder(name string, entry fs.DirEntry) error {
	info, err := entry.Info()
	if err != nil {
		return err
	}
	folder := filepath.Join(t.stage, name)
	return errors.Join(os.MkdirAll(folder, 0o700), os.Chmod(folder, info.Mode()|0o700))
}

// isSpare reports whether a file of the folder that lost the exchange can go.
func (t *twin) isSpare(name, file string) bool {
	if t.after[name] != "" || t.stale[name] {
		return true
	}
	info, _ := os.Lstat(file) // A missing file is the same as no other.
	return os.SameFile(info, t.theirs[name])
}

// linkInto gives a file of one folder the same name in another.
func linkInto(to, from, name string) error {
	target := filepath.Join(to, name)
	return withParents(target, func() error { return link(filepath.Join(from, name), target) })
}
