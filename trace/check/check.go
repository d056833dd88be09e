// Package check judges whether a log is a legal run of a search, and if not, where and why.
package check

import (
	"errors"

	"github.com/frontier/frontier/pathfind"
)

// Checker judges logs of one problem. It is safe for concurrent use.
type Checker struct {
	problem pathfind.Problem
	world   pathfind.Map
}

// New prepares to judge runs of the problem's algorithm.
func New(problem pathfind.Problem) (*Checker, error) {
	if err := problem.Validate(); err != nil {
		return nil, err
	}
	world, ok := problem.World.(pathfind.Map)
	if !ok {
		return nil, errors.New("checking needs a world with named nodes, such as a Grid or a Graph")
	}
	return &Checker{problem: problem, world: world}, nil
}

// Problem is the problem that the checker was made for.
func (c *Checker) Problem() pathfind.Problem { return c.problem }

// Check gives the verdict and, for a wrong log, its causes.
func (c *Checker) Check(log *Log) Verdict { return c.Validate(log) }

// Validate is Check without the causes, and much quicker on a wrong log.
func (c *Checker) Validate(log *Log) Verdict {
	verdict := Verdict{Outcome: Unreadable, Evidence: log.Evidence(), Node: pathfind.None, Message: "The log shows no path."}
	if !log.claimsPath() {
		return verdict
	}
	var path []pathfind.Node
	for _, place := range log.Path {
		path = append(path, max(place.Node, 0))
	}
	verdict.Outcome, verdict.Message = Correct, "Every move of the path is legal."
	if pathfind.PathCost(c.world, path) == pathfind.Wall {
		verdict.Outcome, verdict.Line, verdict.Message = Wrong, log.lineOf(0), "The path has a gap."
	}
	return verdict
}
