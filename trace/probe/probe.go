// Package probe runs a student's program on generated maps, checks each output,
// and shrinks a failure to a map small enough to trace on paper.
package probe

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/setup"
	"github.com/frontier/frontier/trace/check"
	"github.com/frontier/frontier/trace/logs"
)

// Config says what to run, and on what.
type Config struct {
	// Command is the program and its arguments. In them, {map} stands for the
	// map's file, {from} and {to} for the start and the goal, and {from-x},
	// {from-y}, {to-x} and {to-y} for their parts. With no {map}, the map is the standard input.
	Command []string
	// Flags state the algorithm and the move rules.
	Flags  setup.Flags
	Format Format
	Seed   uint64
	// Maps is the number of generated maps to try after the fixed ones and the traps.
	Maps int
	// Timeout is the longest that one run may take.
	Timeout time.Duration
	// NoTerrain keeps to walls and plain floor.
	NoTerrain bool
}

// MapFlags are the problem flags that describe one map, and so make no sense in a probe.
var MapFlags = []string{"from", "to", "teleport", "height", "belt", "heights", "belts", "directed", "wall", "cost"}

type prober struct {
	Config
	folder    string
	algorithm pathfind.Algorithm
	runs      int
	// slowest is the longest that a run took to end by itself.
	slowest time.Duration
}

// Run probes a program. A failure of the program is a finding; an error means that it could not be probed.
func Run(ctx context.Context, config Config) (Finding, error) {
	p := &prober{Config: config}
	if err := p.validate(); err != nil {
		return Finding{}, err
	}
	var err error
	if p.folder, err = os.MkdirTemp("", "frontier-probe-"); err != nil {
		return Finding{}, err
	}
	defer os.RemoveAll(p.folder)

	tried, evidence := 0, check.PathOnly
	for s := range p.maps() {
		t, err := p.try(ctx, s, p.Timeout)
		if err != nil {
			return Finding{}, err
		}
		if tried++; t.kind != Passed {
			return p.investigate(ctx, t, tried)
		}
		evidence = max(evidence, t.result.Evidence)
	}
	return Finding{Result: logs.Result{Verdict: p.acquittal(tried, evidence)}, Maps: tried}, nil
}

func (p *prober) validate() error {
	switch {
	case len(p.Command) == 0:
		return errors.New("there is no command to run; put it after --, as in: frontier probe -- python3 search.py {map}")
	case p.Flags.IsSet(MapFlags...):
		return errors.New("probe makes its own maps, so it takes no flags about a map's places or symbols; to judge a run on your map, use frontier check")
	case p.Timeout <= 0:
		return errors.New("the timeout must be above zero, such as 5s")
	case p.Maps < 0:
		return errors.New("the number of maps cannot be negative")
	case !p.Format.marksEnds() && (!p.asksFor("{from") || !p.asksFor("{to")):
		return fmt.Errorf("%v maps do not mark the start and the goal; add {from} and {to} to the command", p.Format)
	}
	checker, err := p.checkerFor(parseSketch(plainMaps[0]))
	if err == nil {
		p.algorithm = checker.Problem().Algorithm
	}
	return err
}

func (p *prober) asksFor(placeholder string) bool {
	return slices.ContainsFunc(p.Command, func(word string) bool { return strings.Contains(word, placeholder) })
}

func (p *prober) terrain() bool {
	return !p.NoTerrain && p.Format.hasTerrain() && p.algorithm != pathfind.JPS
}

func (p *prober) problemFor(s sketch) (pathfind.Problem, error) {
	problem, err := p.Flags.Load("map.txt", strings.NewReader(s.String()))
	if err == nil && p.Format == Edges {
		return asGraph(problem)
	}
	return problem, err
}

func (p *prober) checkerFor(s sketch) (*check.Checker, error) {
	problem, err := p.problemFor(s)
	if err != nil {
		return nil, err
	}
	return check.New(problem)
}

// investigate turns the first failure into a finding.
func (p *prober) investigate(ctx context.Context, failure *trial, tried int) (Finding, error) {
	ignores, err := p.ignoresMap(ctx, failure, tried)
	switch {
	case err != nil:
		return Finding{}, err
	case ignores:
		failure.blame(IgnoresMap, "The program prints the same for different maps, so it is not reading the one that it is given. "+p.howToRead())
	case failure.kind == WrongRun || tried > 1: // a program that fails to run on the first map will fail on any
		causes := failure.result.Causes
		if failure, err = p.shrink(ctx, failure); err != nil {
			return Finding{}, err
		}
		// A tiny map tells fewer mistakes apart than the map that it came from.
		if both := slices.DeleteFunc(causes, func(c check.Cause) bool { return !slices.Contains(failure.result.Causes, c) }); len(both) > 0 && !failure.result.Together {
			failure.result.Causes = both
		}
	}
	return Finding{failure.result, failure.kind, failure.text, tried}, nil
}

// ignoresMap compares the output for the plain maps, once one of them has failed.
func (p *prober) ignoresMap(ctx context.Context, failure *trial, tried int) (bool, error) {
	if tried > len(plainMaps) || failure.kind != WrongRun && failure.kind != Illegible || len(failure.output) == 0 {
		return false, nil
	}
	other, err := p.try(ctx, parseSketch(plainMaps[tried%len(plainMaps)]), p.Timeout)
	return err == nil && withoutTimes(other.output) == withoutTimes(failure.output), err
}

func (p *prober) howToRead() string {
	if p.asksFor("{map}") {
		return "Open the file that is named in its arguments, not one of your own."
	}
	return "Read the map from standard input, or put {map} in the command where its file name belongs."
}

func (p *prober) acquittal(tried int, evidence check.Evidence) check.Verdict {
	message := fmt.Sprintf("Every step was one that %s could take, on all %d maps.", p.algorithm.Title(), tried)
	if evidence == check.PathOnly {
		message = fmt.Sprintf("The result was one that %s could give, on all %d maps. To have each step checked too, add this line where a node leaves the frontier: %s",
			p.algorithm.Title(), tried, check.PrintLine)
	}
	return check.Verdict{Outcome: check.Correct, Evidence: evidence, Message: message, Node: pathfind.None}
}
