package notebook

import (
	"go.starlark.net/starlark"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/output"
	"github.com/frontier/frontier/trace/diff"
)

func diffFunctions() []function {
	return []function{
		{"diff(a, b)", "Where two runs part, and whether it matters. It displays both, opened at that step.", diffRuns},
		{"difference.relation", "\"same\", \"tie-break\" or \"different\".", field(func(d *difference) starlark.Value { return stringValue(d.Relation) })},
		{"difference.step", "The first illegal step if there is one, else the first parting, else 0.", field(func(d *difference) starlark.Value { return starlark.MakeInt(d.Step) })},
		{"difference.message", "The same in words.", field(func(d *difference) starlark.Value { return stringValue(d.Message) })},
	}
}

type difference struct {
	object
	diff.Comparison
	runs  [2]*run
	names [2]string
}

func diffRuns(c *call) (starlark.Value, error) {
	d := new(difference)
	d.object = c.object("difference", d)
	err := c.unpack("a", &d.runs[0], "b", &d.runs[1])
	if err != nil {
		return nil, err
	}
	if d.names = [2]string{d.runs[0].title(), d.runs[1].title()}; d.names[0] == d.names[1] {
		d.names = [2]string{"the first " + d.names[0], "the second " + d.names[1]}
	}
	var sides [2]diff.Run
	for i, r := range d.runs {
		sides[i] = diff.Run{Name: d.names[i], Problem: r.problem}
		if sides[i].Log, err = r.log(); err != nil {
			return nil, err
		}
	}
	d.Comparison, err = diff.Compare(sides[0], sides[1])
	return d, err
}

func (d *difference) String() string { return d.Message }

func (d *difference) display() (output.Output, error) {
	players := &figure.Figure{Step: d.Step, HasStep: d.Step > 0, Charts: figure.Off}
	for i, r := range d.runs {
		panel, err := r.panel()
		if err != nil {
			return output.Output{}, err
		}
		panel.Label = d.names[i]
		if node := d.Sides[i].Node; node != pathfind.None && d.Step > 0 {
			panel.Marked = []pathfind.Node{node}
		}
		players.Runs = append(players.Runs, panel)
	}
	headline := map[diff.Relation]string{
		diff.Same:      "The runs are the same.",
		diff.TieBreak:  "The runs differ only in how they break ties.",
		diff.Different: "The runs are different.",
	}[d.Relation]
	return reportOutput(&output.Report{
		Tone: output.Neutral, Headline: headline, Details: []string{d.Message}, Evidence: []output.Output{figureOutput(players)},
	}), nil
}
