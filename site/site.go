// Package site builds a folder of lessons into a static site.
//
// A build has three stages. Each lesson is run and rendered on its own, on every core (builder.go).
// Then the links between them are checked (links.go). Last, every file of the site is listed with
// a function that makes it (assemble.go), so that a server need make only what is asked for.
package site

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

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
	if err := summarise(ctx, errs); err != nil {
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

// onEveryCore calls work on each input, past any errors, and keeps the order.
func onEveryCore[In, Out any](ctx context.Context, inputs []In, work func(In) (Out, error)) ([]Out, []error) {
	outputs, errs := make([]Out, len(inputs)), make([]error, len(inputs))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(inputs)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				outputs[i], errs[i] = work(inputs[i])
			}
		})
	}
	workers.Wait()
	return outputs, errs
}

// mostErrors is as many as a person will read before they build again.
const mostErrors = 20

// summarise joins the first errors that are not nil.
func summarise(ctx context.Context, errs []error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	if len(errs) > mostErrors {
		errs = append(errs[:mostErrors], errors.New("and more"))
	}
	return errors.Join(errs...)
}
