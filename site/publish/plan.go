package publish

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A plan is the difference between what a folder holds and what it should.
type plan struct {
	files         Files
	before, after manifest
	changed       []string // to be written
	unchanged     []string // ours, and right already
	stale         []string // ours, and no longer wanted
	exclusive     bool     // the folder holds nothing but what builds wrote
}

func newPlan(root *os.Root, files Files) (*plan, error) {
	before, err := readManifest(root)
	if err != nil {
		return nil, err
	}
	p := &plan{files: files, before: before, after: manifest{}, exclusive: holdsOnly(root.Name(), before)}
	p.followCase(root)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := p.consider(root, name); err != nil {
			return nil, err
		}
	}
	for name, sum := range before {
		if _, wanted := files[name]; wanted {
			continue
		}
		if contents, err := root.ReadFile(name); err == nil && digest(contents) == sum {
			p.stale = append(p.stale, name)
		} else if err == nil {
			p.exclusive = false // Someone has edited it, which makes it theirs.
		}
	}
	return p, nil
}

// followCase renames the manifest's entry for a page whose name has changed only in case, where
// the system takes both for one file. Otherwise it would seem to be a stale file and a stranger's.
func (p *plan) followCase(root *os.Root) {
	folded := make(map[string]string, len(p.files))
	for name := range p.files {
		folded[strings.ToLower(name)] = name
	}
	for old, sum := range maps.Clone(p.before) {
		name, wanted := folded[strings.ToLower(old)]
		if !wanted || name == old {
			continue
		}
		oldInfo, oldErr := root.Stat(old)
		newInfo, newErr := root.Stat(name)
		if oldErr == nil && newErr == nil && os.SameFile(oldInfo, newInfo) {
			delete(p.before, old)
			p.before[name] = sum
		}
	}
}

func (p *plan) consider(root *os.Root, name string) error {
	existing, err := root.ReadFile(name)
	_, ours := p.before[name]
	same := err == nil && bytes.Equal(existing, p.files[name])
	switch {
	case same && !ours:
		return nil // It stays its owner's, so that no later build removes it.
	case same:
		p.unchanged = append(p.unchanged, name)
	case errors.Is(err, fs.ErrNotExist), ours && err == nil:
		p.changed = append(p.changed, name)
	case err == nil:
		return fmt.Errorf("%s: the site would replace this file, which no build wrote; move it, or choose another output folder",
			filepath.Join(root.Name(), name))
	default:
		return fmt.Errorf("%s: something is in the way (%w); move it, or choose another output folder",
			filepath.Join(root.Name(), name), errors.Unwrap(err))
	}
	p.after[name] = digest(p.files[name])
	return nil
}

func (p *plan) isEmpty() bool {
	return len(p.changed) == 0 && maps.Equal(p.before, p.after)
}

// holdsOnly reports whether every file and folder in dir is one that the manifest accounts for.
func holdsOnly(dir string, written manifest) bool {
	folders := map[string]bool{".": true}
	for name := range written {
		for parent := path.Dir(name); !folders[parent]; parent = path.Dir(parent) {
			folders[parent] = true
		}
	}
	return nil == fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		_, ours := written[name]
		if entry.IsDir() && folders[name] || entry.Type().IsRegular() && (ours || name == manifestName || name == lockName) {
			return nil
		}
		return fs.ErrExist
	})
}
