package trace

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/frontier/frontier/pathfind"
)

// Format is the version of the files that this package writes.
const Format = 1

type header struct {
	Trace     int                `json:"trace"`
	Algorithm pathfind.Algorithm `json:"algorithm"`
	World     worldJSON          `json:"world"`
	Start     json.RawMessage    `json:"start"`
	Goal      json.RawMessage    `json:"goal,omitempty"`
	Goals     []json.RawMessage  `json:"goals,omitempty"`
	Options   optionsJSON        `json:"options"`
}

type optionsJSON struct {
	Heuristic pathfind.Metric `json:"heuristic,omitempty"`
	// Estimates is a heuristic of the user's own: its value at each node, in the world's order.
	Estimates     []pathfind.Cost `json:"estimates,omitempty"`
	Weight        pathfind.Cost   `json:"weight,omitempty"`
	Ties          pathfind.Ties   `json:"ties,omitempty"`
	Bidirectional bool            `json:"bidirectional,omitempty"`
}

// MarshalProblem gives a trace's first line: a whole problem, as JSON. Its start may be None.
func MarshalProblem(p pathfind.Problem) ([]byte, error) {
	world, ok := p.World.(pathfind.Map)
	if !ok {
		return nil, errors.New("only a problem on a pathfind.Map can be written")
	}
	h := header{
		Trace: Format, Algorithm: p.Algorithm, World: describeWorld(world), Start: appendNode(nil, world, p.Start),
		Options: optionsJSON{Heuristic: p.Metric, Weight: p.Weight, Ties: p.Ties, Bidirectional: p.Bidirectional},
	}
	if p.Heuristic != nil {
		h.Options.Estimates = tabulate(world, p.Heuristic)
	}
	for _, goal := range p.Goals {
		h.Goals = append(h.Goals, appendNode(nil, world, goal))
	}
	if len(h.Goals) == 1 {
		h.Goal, h.Goals = h.Goals[0], nil
	}
	return json.Marshal(h)
}

// UnmarshalProblem reads a trace's first line.
func UnmarshalProblem(line []byte) (pathfind.Problem, error) {
	switch version := gjson.GetBytes(line, "trace"); {
	case version.Type != gjson.Number || version.Int() < 1:
		return pathfind.Problem{}, errors.New(`this is not a trace, whose first line begins {"trace":1`)
	case version.Int() > Format:
		return pathfind.Problem{}, fmt.Errorf("the trace is in format %d, and this Frontier reads up to format %d; install a newer one", version.Int(), Format)
	}
	var h header
	if err := json.Unmarshal(line, &h); err != nil {
		return pathfind.Problem{}, fmt.Errorf("the trace's first line is damaged: %w", err)
	}
	return h.problem()
}

func (h *header) problem() (pathfind.Problem, error) {
	world, err := h.World.build()
	if err != nil {
		return pathfind.Problem{}, err
	}
	p := pathfind.Problem{World: world, Options: pathfind.Options{
		Algorithm: h.Algorithm, Metric: h.Options.Heuristic, Weight: h.Options.Weight,
		Ties: h.Options.Ties, Bidirectional: h.Options.Bidirectional,
	}}
	if h.Options.Estimates != nil {
		p.Heuristic = fromTable(world, h.Options.Estimates)
	}
	if p.Start, err = parseOptionalNode(world, gjson.ParseBytes(h.Start)); err != nil {
		return p, fmt.Errorf("start: %w", err)
	}
	if gjson.ParseBytes(h.Goal).Type != gjson.Null {
		h.Goals = append(h.Goals, h.Goal)
	}
	for _, text := range h.Goals {
		goal, err := parseNode(world, gjson.ParseBytes(text))
		if err != nil {
			return p, fmt.Errorf("goal: %w", err)
		}
		p.Goals = append(p.Goals, goal)
	}
	return p, nil
}

// tabulate lists a heuristic's values in the order of the world's nodes, with 0 at walls.
func tabulate(world pathfind.Map, h pathfind.Heuristic) []pathfind.Cost {
	var table []pathfind.Cost
	for node := range world.Nodes() {
		var estimate pathfind.Cost
		if world.Cost(node) != pathfind.Wall {
			estimate = max(h(node), 0)
		}
		table = append(table, estimate)
	}
	return table
}

func fromTable(world pathfind.Map, table []pathfind.Cost) pathfind.Heuristic {
	byNode := make([]pathfind.Cost, world.Size())
	for node := range world.Nodes() {
		if len(table) > 0 {
			byNode[node], table = table[0], table[1:]
		}
	}
	return func(node pathfind.Node) pathfind.Cost { return byNode[node] }
}
