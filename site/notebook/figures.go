package notebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/diag"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/output"
	"github.com/frontier/frontier/site/scene"
)

func figureFunctions() []function {
	return []function{
		{"play(*runs, **look)", "A player. A run on its own displays as one too, so this is for changing its look.", play},
		{"still(*runs, **look)", "One step of each run, or a picture of each world or field, with no controls.", still},
		{"compare(*runs, algos=algorithms, **look, **options)",
			"Runs side by side under one control, with a table and charts. A world stands for a run of each of algos. A dict gives labels to runs.", compare},
		{"slider(label, values, make, **look)", "Calls make(value) for each value, and lets the reader slide between the results: runs share one player, and anything else is shown as it is.", slider},
		{"row(*values)", "Shows anything side by side. A dict gives each value a heading.", row},
	}
}

func figureOutput(f *figure.Figure) output.Output {
	return output.Output{Kind: output.KindFigure, Figure: f}
}

// look is the keyword arguments that every figure takes.
type look struct {
	figure figure.Figure
	step   starlark.Value
	steps  rangeArg
	mark   starlark.Value
	labels items
}

func (l *look) parameters() []any {
	f := &l.figure
	return []any{
		"step??", &l.step, "steps??", &l.steps, "layers??", (*layersArg)(&f.Layers), "mark??", &l.mark, "labels??", &l.labels,
		"autoplay?", &f.Autoplay, "alt?", &f.Description,
		"panels??", (*switchArg)(&f.Panels), "table??", (*switchArg)(&f.Table), "charts??", (*switchArg)(&f.Charts),
	}
}

func lookNames() []string { return parameterNames(new(look).parameters()) }

// unpackLook reads a look from keyword arguments, and returns the others.
func (c *call) unpackLook(kwargs []starlark.Tuple, more ...any) (*look, []starlark.Tuple, error) {
	l := new(look)
	keywordsOnly := call{name: c.name, kwargs: kwargs}
	others, err := keywordsOnly.unpackSome(append(l.parameters(), more...)...)
	return l, others, err
}

// onlyLook is unpackLook where no other keyword has a meaning.
func (c *call) onlyLook(kwargs []starlark.Tuple) (*look, error) {
	l, others, err := c.unpackLook(kwargs)
	if err == nil && len(others) > 0 {
		err = diag.Unknown("keyword", keyword(others[0]), c.function.keywords())
	}
	return l, err
}

type rangeArg struct{ first, last int }

func (a *rangeArg) Unpack(value starlark.Value) error {
	var ok bool
	if a.first, a.last, ok = asCell(value); !ok || a.last >= 0 && a.last <= a.first {
		return fmt.Errorf("%s is not a range of steps such as (0, 12)", value)
	}
	return nil
}

type layersArg scene.Layers

func (a *layersArg) Unpack(value starlark.Value) error {
	layers, err := scene.ParseLayers(plainTexts(oneOrMany(value))...)
	*a = layersArg(layers)
	return err
}

type switchArg figure.Switch

func (a *switchArg) Unpack(value starlark.Value) error {
	*a = switchArg(figure.Off)
	if value.Truth() {
		*a = switchArg(figure.On)
	}
	return nil
}

// labelled is a value with the label that a dict gave it.
type labelled struct {
	label string
	value starlark.Value
}

// spread replaces each list and dict among the arguments by what it holds.
func spread(args []starlark.Value) []labelled {
	var all []labelled
	for _, arg := range args {
		if dict, ok := arg.(*starlark.Dict); ok {
			for label, value := range dict.Entries() {
				all = append(all, labelled{plainText(label), value})
			}
			continue
		}
		for _, value := range oneOrMany(arg) {
			all = append(all, labelled{value: value})
		}
	}
	return all
}

// add gives the figure a panel for a run, a field, or a world with no search.
func (l *look) add(subject labelled) (err error) {
	var panel figure.Run
	var w *world
	switch value := subject.value.(type) {
	case *run:
		w = value.world
		if panel, err = value.panel(); err != nil {
			return err
		}
	case *world:
		w, panel = value, figure.OfMap(value.problem).Runs[0]
	case *flowField:
		picture, err := value.picture()
		if err != nil {
			return err
		}
		w, panel = value.world, picture.Runs[0]
		l.figure.Layers, l.figure.Description = cmp.Or(l.figure.Layers, picture.Layers), cmp.Or(l.figure.Description, picture.Description)
	default:
		return fmt.Errorf("got %s, want a run, a world or a field", value.Type())
	}
	if subject.label != "" {
		panel.Label = subject.label
	}
	if l.mark != nil {
		marked := w.nodesArg()
		if err := marked.Unpack(l.mark); err != nil {
			return fmt.Errorf("mark: %w", err)
		}
		panel.Marked = marked.nodes
	}
	l.figure.Runs = append(l.figure.Runs, panel)
	return nil
}

// draw adds the subjects and finishes the figure.
func (l *look) draw(subjects []labelled) (starlark.Value, error) {
	for _, subject := range subjects {
		if err := l.add(subject); err != nil {
			return nil, err
		}
	}
	f := &l.figure
	if len(f.Runs) == 0 {
		return nil, errors.New("there is nothing to show; give a run, such as astar(world)")
	}
	if l.labels != nil && len(l.labels) != len(f.Runs) {
		return nil, fmt.Errorf("there are %d labels for %d runs", len(l.labels), len(f.Runs))
	}
	for i, label := range l.labels {
		f.Runs[i].Label = plainText(label)
	}
	f.First, f.Last = l.steps.first, l.steps.last
	if f.HasStep = l.step != nil; f.HasStep {
		if err := starlark.AsInt(l.step, &f.Step); err != nil {
			return nil, fmt.Errorf("step: %w", err)
		}
	}
	return show(figureOutput(f)), nil
}

func play(c *call) (starlark.Value, error) {
	l, err := c.onlyLook(c.kwargs)
	if err != nil {
		return nil, err
	}
	return l.draw(spread(c.args))
}

func still(c *call) (starlark.Value, error) {
	l, err := c.onlyLook(c.kwargs)
	if err != nil {
		return nil, err
	}
	l.figure.Still = true
	return l.draw(spread(c.args))
}

func compare(c *call) (starlark.Value, error) {
	algorithms := algorithmsArg(pathfind.Algorithms)
	l, kwargs, err := c.unpackLook(c.kwargs, "algos?", &algorithms)
	if err != nil {
		return nil, err
	}
	subjects := spread(c.args)
	if len(kwargs) > 0 && !slices.ContainsFunc(subjects, func(s labelled) bool { return s.value.Type() == "world" }) {
		return nil, diag.Unknown("keyword", keyword(kwargs[0]), lookNames())
	}
	for _, subject := range subjects {
		if w, ok := subject.value.(*world); ok {
			err = c.addEach(l, w, kwargs, algorithms)
		} else {
			err = l.add(subject)
		}
		if err != nil {
			return nil, err
		}
	}
	return l.draw(nil)
}

// addEach adds a run of each search. One that refuses the world keeps its place, with the reason.
func (c *call) addEach(l *look, w *world, kwargs []starlark.Tuple, algorithms []pathfind.Algorithm) error {
	w, err := c.apply(w, kwargs)
	if err != nil {
		return err
	}
	for _, algorithm := range algorithms {
		r, err := c.solve(w, algorithm, "")
		if refused, ok := errors.AsType[*pathfind.Refusal](err); ok {
			l.figure.Runs = append(l.figure.Runs, figure.Run{Label: algorithm.Title(), Refused: refused.Reason})
			continue
		}
		if err == nil {
			err = l.add(labelled{value: r})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
