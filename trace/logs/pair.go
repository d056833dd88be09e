package logs

import (
	"errors"
	"io"
	"os"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/diag"
	"github.com/frontier/frontier/pathfind/setup"
	"github.com/frontier/frontier/trace/diff"
	"github.com/frontier/frontier/trace/posthoc"
)

// ReadPair reads two files to compare. A trace keeps its own problem. Any other log
// is a run on the map, or else on the other file's, or else on what Posthoc traces show of theirs.
func ReadPair(paths [2]string, mapPath string, flags *setup.Flags, stated Conventions) ([2]diff.Run, error) {
	return Opener(func(path string) (io.ReadCloser, error) {
		file, err := os.Open(path)
		return file, errors.Unwrap(err)
	}).ReadPair(paths, mapPath, flags, stated)
}

// An Opener opens files by name, wherever they are kept. Its errors leave out the name.
type Opener func(path string) (io.ReadCloser, error)

// ReadPair is [ReadPair] on the opener's files.
func (open Opener) ReadPair(paths [2]string, mapPath string, flags *setup.Flags, stated Conventions) (runs [2]diff.Run, err error) {
	var recordings [2]recording
	var files [2]*source
	for i, path := range paths {
		file, err := open(path)
		if err != nil {
			return runs, located(path, err)
		}
		defer file.Close()
		if files[i], err = newSource(file); err != nil {
			return runs, located(path, err)
		}
		if recordings[i], err = files[i].recording(); err != nil {
			return runs, located(path, err)
		}
	}
	for i, path := range paths {
		if t := recordings[i].trace; t != nil {
			runs[i] = diff.FromTrace(path, t)
			continue
		}
		problem, err := open.sharedProblem(recordings, mapPath, flags)
		if err != nil {
			return runs, err
		}
		reader, err := NewReader(problem, stated)
		if err != nil {
			return runs, err
		}
		result, err := reader.judge(files[i])
		if err != nil {
			return runs, located(path, err)
		}
		runs[i] = diff.Run{Name: path, Problem: problem, Log: result.Log}
	}
	return runs, nil
}

func (open Opener) loadMap(path string, flags *setup.Flags) (pathfind.Problem, error) {
	file, err := open(path)
	if err != nil {
		return pathfind.Problem{}, located(path, err)
	}
	defer file.Close()
	return flags.Load(path, file)
}

func (open Opener) sharedProblem(recordings [2]recording, mapPath string, flags *setup.Flags) (pathfind.Problem, error) {
	for _, r := range recordings {
		if r.trace == nil {
			continue
		}
		if mapPath == "" {
			return flags.Apply(r.trace.Problem)
		}
		// A log set beside a trace is a run of the same algorithm unless it is said to be another.
		problem, err := open.loadMap(mapPath, flags)
		if !flags.IsSet("algo") {
			problem.Algorithm = r.trace.Problem.Algorithm
		}
		return problem, err
	}
	switch {
	case mapPath != "":
		return open.loadMap(mapPath, flags)
	case recordings[0].posthoc == nil && recordings[1].posthoc == nil:
		return pathfind.Problem{}, &diag.Error{Message: "neither log holds its map", Hint: "give it with --map FILE"}
	}
	problem, err := posthoc.Problem(recordings[0].posthoc, recordings[1].posthoc)
	if err != nil {
		return problem, err
	}
	return flags.Apply(problem)
}

func located(path string, err error) error {
	in := diag.Error{Message: err.Error()}
	if own, ok := errors.AsType[*diag.Error](err); ok {
		in = *own
	}
	in.File = path
	return &in
}
