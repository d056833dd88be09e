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
	p := &plan{files: files, before: before, after: manifest{}, exclusive: holdsOnly(root, before)}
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

// holdsOnly reports whether every file and folder in root is one that the manifest accounts for.
func holdsOnly(root *os.Root, written manifest) bool {
	folders := map[string]bool{".": true}
	for name := range written {
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return nil == fs.WalkDir(os.DirFS(root.Name()), ".", func(name string, entry fs.DirEntry, err error) error {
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
