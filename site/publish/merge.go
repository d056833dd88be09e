package publish

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"strings"
)

// merge renames the files of a stage into place one by one. The folder is now at the given path.
func (e *edition) merge(folder, stage string) error {
	if err := e.restage(filepath.Join(folder, stageName), stage); err != nil {
		return cannotWrite(err)
	}
	if err := e.claim(); err != nil {
		return err
	}
	// Pages go last, so that none refers to a file that is not there yet.
	for _, pages := range []bool{false, true} {
		for name := range e.changed {
			if strings.HasSuffix(name, ".html") != pages {
				continue
			}
			if err := e.root.Rename(path.Join(stageName, name), name); err != nil {
				return err
			}
		}
	}
	if err := e.removeStale(); err != nil {
		return err
	}
	return e.root.Rename(path.Join(stageName, manifestName), manifestName)
}

// restage repeats the staged files inside the folder, from where no rename can be led out of it by a symbolic link.
func (e *edition) restage(inside, stage string) error {
	if stage == inside {
		return nil
	}
	for name := range e.changed {
		if err := linkInto(inside, stage, name); err != nil {
			return err
		}
	}
	return linkInto(inside, stage, manifestName)
}

// claim records the old files and the new as ours and makes their folders, so that the next build
// can finish the job wherever this one stops.
func (e *edition) claim() error {
	both := maps.Clone(e.before)
	maps.Copy(both, e.after)
	staged := path.Join(stageName, manifestName+"-both")
	if err := e.root.WriteFile(staged, both.encode(), 0o644); err != nil {
		return err
	}
	for folder := range foldersOf(maps.Keys(e.changed)) {
		if err := e.root.MkdirAll(folder, 0o755); err != nil {
			return err
		}
	}
	return e.root.Rename(staged, manifestName)
}

func (e *edition) removeStale() error {
	for name := range e.stale {
		if err := e.root.Remove(name); err != nil {
			return err
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if info, err := e.root.Lstat(dir); err != nil || info.Mode().Type() != fs.ModeDir || e.root.Remove(dir) != nil {
				break // It is not empty.
			}
		}
	}
	return nil
}
