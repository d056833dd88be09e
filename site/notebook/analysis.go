package notebook

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/output"
	"github.com/frontier/frontier/trace"
)

func analysisFunctions() []function {
	return []function{
		{"check_heuristic(world, heuristic=None, **options)", "Tests a heuristic, or else the world's own, at every node and move. It displays the worst counter-examples on the map.", checkHeuristic},
		{"heuristic_report.admissible", "Whether h is never above the true cost.", field(func(r *heuristicReport) starlark.Value { return starlark.Bool(r.Overestimate == nil) })},
		{"heuristic_report.consistent", "Whether h never drops by more than a move costs.", field(func(r *heuristicReport) starlark.Value { return starlark.Bool(r.Inconsistency == nil) })},
		{"heuristic_report.overestimate", "None, or a counter-example: node, h and distance.", field((*heuristicReport).overestimate)},
		{"heuristic_report.inconsistency", "None, or a counter-example: the move from a to b, its cost, h_a and h_b.", field((*heuristicReport).inconsistency)},
		{"field(world, **options)", "One search backward from the world's goals, which serves any number of agents. It displays as a flow field.", newField},
		{"field.distance(node)", "The cost from the node to the nearest goal, or inf.", method((*flowField).distance)},
		{"field.next(node)", "The neighbour to move to, or None.", method((*flowField).next)},
		{"field.path(node)", "Every node from this one to the nearest goal, or [] if there is no way.", method((*flowField).path)},
	}
}

var errNoGoal = errors.New("the map has no goal; mark one with G, or give goal=…")

type heuristicReport struct {
	object
	pathfind.HeuristicReport
	world *world
}

func checkHeuristic(c *call) (starlark.Value, error) {
	var w *world
	var heuristic starlark.Value
	kwargs, err := c.unpackSome("world", &w, "heuristic??", &heuristic)
	if err == nil {
		w, err = c.apply(w, withOption(kwargs, "heuristic", heuristic))
	}
	if err != nil {
		return nil, err
	}
	if len(w.problem.Goals) == 0 {
		return nil, errNoGoal
	}
	h, err := w.problem.Estimate()
	if err != nil {
		return nil, err
	}
	r := &heuristicReport{world: w}
	r.object = c.object("heuristic_report", r)
	r.HeuristicReport, err = pathfind.CheckHeuristic(w.places(), h, w.problem.Goals)
	return r, err
}

func (r *heuristicReport) overestimate() starlark.Value {
	o := r.Overestimate
	if o == nil {
		return starlark.None
	}
	return record(starlark.StringDict{"node": r.world.value(o.Node), "h": costValue(o.H), "distance": costValue(o.Distance)})
}

func (r *heuristicReport) inconsistency() starlark.Value {
	i := r.Inconsistency
	if i == nil {
		return starlark.None
	}
	return record(starlark.StringDict{
		"a": r.world.value(i.From), "b": r.world.value(i.To), "cost": costValue(i.Cost), "h_a": costValue(i.HFrom), "h_b": costValue(i.HTo),
	})
}

func (r *heuristicReport) String() string {
	switch {
	case r.Overestimate != nil:
		return "The heuristic is not admissible."
	case r.Inconsistency != nil:
		return "The heuristic is admissible, but not consistent."
	}
	return "The heuristic is admissible and consistent."
}

func (r *heuristicReport) display() (output.Output, error) {
	report := &output.Report{Tone: output.Good, Headline: r.String()}
	name := func(n pathfind.Node) string { return trace.Label(r.world.places(), n) }
	picture := figure.OfMap(r.world.problem)
	marked := &picture.Runs[0].Marked
	if o := r.Overestimate; o != nil {
		*marked = append(*marked, o.Node)
		report.Details = append(report.Details, fmt.Sprintf("At %s it estimates %s, but the goal is only %s away.", name(o.Node), o.H.Short(), o.Distance.Short()))
	}
	if i := r.Inconsistency; i != nil && i.From != i.To {
		*marked = append(*marked, i.From, i.To)
		report.Details = append(report.Details, fmt.Sprintf("From %s to %s it drops from %s to %s, but that move costs only %s.",
			name(i.From), name(i.To), i.HFrom.Short(), i.HTo.Short(), i.Cost.Short()))
	}
	if len(*marked) > 0 {
		report.Tone, report.Evidence = output.Bad, []output.Output{figureOutput(picture)}
	}
	return reportOutput(report), nil
}

func reportOutput(report *output.Report) output.Output {
	return output.Output{Kind: output.KindReport, Report: report}
}

type flowField struct {
	object
	world *world
	field *pathfind.Field
}

func newField(c *call) (starlark.Value, error) {
	var w *world
	kwargs, err := c.unpackSome("world", &w)
	if err == nil {
		w, err = c.apply(w, kwargs)
	}
	if err != nil {
		return nil, err
	}
	if len(w.problem.Goals) == 0 {
		return nil, errNoGoal
	}
	f := &flowField{world: w}
	f.object = c.object("field", f)
	f.field, err = pathfind.NewField(w.places(), w.problem.Goals...)
	return f, err
}

func (f *flowField) picture() (*figure.Figure, error) {
	return figure.OfField(f.world.places(), f.world.problem.Goals...)
}

func (f *flowField) display() (output.Output, error) {
	picture, err := f.picture()
	return figureOutput(picture), err
}

// ask unpacks a node and answers a question about it.
func (f *flowField) ask(c *call, answer func(pathfind.Node) starlark.Value) (starlark.Value, error) {
	at := f.world.nodeArg()
	if err := c.unpack("node", at); err != nil {
		return nil, err
	}
	return answer(at.node), nil
}

func (f *flowField) distance(c *call) (starlark.Value, error) {
	return f.ask(c, func(n pathfind.Node) starlark.Value { return costValue(f.field.Distance(n)) })
}

func (f *flowField) next(c *call) (starlark.Value, error) {
	return f.ask(c, func(n pathfind.Node) starlark.Value { return f.world.value(f.field.Next(n)) })
}

func (f *flowField) path(c *call) (starlark.Value, error) {
	return f.ask(c, func(n pathfind.Node) starlark.Value {
		var path []pathfind.Node
		for ; n != pathfind.None && f.field.Distance(n) != pathfind.Wall; n = f.field.Next(n) {
			path = append(path, n)
		}
		return f.world.values(path)
	})
}
