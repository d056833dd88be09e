// Package site builds a folder of lessons into a static site.
//
// A build has three stages. Each lesson is run and rendered on its own, on every core (builder.go).
// Then the links between them are checked (linkcheck.go). Last, every file of the site is listed with
// a function that makes it (assemble.go), so that a server need make only what is asked for.
package site

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/frontier/frontier/pathfind/english"
	"github.com/frontier/frontier/site/engine"
	"github.com/frontier/frontier/site/publish"
)

// A Site is a course that has built. It is safe for concurrent use.
type Site struct {
	Version  string  // changes whenever anything that the site was made from does
	Warnings []error // what did not stop the build, but its author should know

	lessons int
	files   map[string]func() ([]byte, error)
	bundles sync.Map // the names of those that the pages made so far need
	flaws   sync.Map // the warning of each file made so far that has one
}

// String counts the lessons.
func (s *Site) String() string { return english.Count(s.lessons, "lesson") }

// Has reports whether the site has a page or other file of its own, named by its slash-separated path.
func (s *Site) Has(name string) bool { return s.files[name] != nil }

// ReadFile returns one file.
func (s *Site) ReadFile(name string) ([]byte, error) {
	if s.Has(name) {
		return s.files[name]()
	}
	return readAsset(name)
}

// Files returns every file.
func (s *Site) Files(ctx context.Context) (publish.Files, error) {
	names := slices.Sorted(maps.Keys(s.files))
	contents, errs := onEveryCore(ctx, names, s.ReadFile)
	if err := joinFirst(ctx, errs); err != nil {
		return nil, err
	}
	if s.Has(engine.URL) {
		if warning := EngineWarning(); warning != nil {
			s.Warnings = append(s.Warnings, warning)
		}
	}
	files := make(publish.Files, len(names))
	for i, name := range names {
		files[name] = contents[i]
		if warning, ok := s.flaws.LoadAndDelete(name); ok {
			s.Warnings = append(s.Warnings, warning.(error))
		}
	}
	return files, s.addAssets(files) // Only now have all the pages said what they need.
}

// Write puts the site in dir, as package publish describes.
func (s *Site) Write(ctx context.Context, dir string) error {
	files, err := s.Files(ctx)
	if err != nil {
		return err
	}
	return publish.Write(ctx, dir, files)
}
