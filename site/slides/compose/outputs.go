package compose

import (
	"cmp"
	"slices"

	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/output"
	"github.com/frontier/frontier/site/slides/prose"
	"github.com/frontier/frontier/site/slides/rich"
)

// mostRowsInLesson is the longest run in a lesson that its worksheet sets as a problem. A longer one stays a picture.
const mostRowsInLesson = 24

// outputs adds what a cell displays. The caption goes with the last of it.
func (c *composer) outputs(outputs []output.Output, caption rich.Text) error {
	for i, out := range outputs {
		var own rich.Text
		if i == len(outputs)-1 {
			own = caption
		}
		if err := c.output(out, own); err != nil {
			return err
		}
	}
	return nil
}

func (c *composer) output(out output.Output, caption rich.Text) error {
	switch out.Kind {
	case output.KindFigure:
		return c.lessonFigure(out.Figure, caption)
	case output.KindChart:
		return c.chart(out.Chart, caption)
	case output.KindQuiz:
		return c.quiz(out.Quiz, caption)
	case output.KindRow, output.KindSlider, output.KindReport, output.KindWidget:
		return c.parts(out, caption)
	case output.KindProse:
		c.prose(out.Text)
	case output.KindTable:
		if len(out.Table.Header)*len(out.Table.Rows) > prose.MaxCells {
			return prose.ErrTooManyCells
		}
		c.Table(sheetOf(append([][]string{out.Table.Header}, out.Table.Texts()...)))
	case output.KindError:
		lines := prose.Highlight("", out.Error.Message)
		for i := range lines {
			lines[i] = lines[i].Inked(rich.Red)
		}
		c.Listing(lines)
	case output.KindPrinted, output.KindValue, output.KindCode:
		c.Listing(prose.Highlight(out.Language, out.Text))
	}
	if len(caption) > 0 {
		c.Paragraph(rich.Paragraph{Text: caption, Role: rich.Caption})
	}
	return nil
}

func (c *composer) lessonFigure(f *figure.Figure, caption rich.Text) error {
	if len(caption) == 0 {
		caption = rich.Plain(f.Caption)
	}
	run := f.Runs[0].Trace
	if c.options.As.IsExercise() && c.depth == 0 && len(f.Runs) == 1 && run != nil && !f.Bare() && !f.Still &&
		run.Expansions() <= mostRowsInLesson && !run.Problem.Bidirectional {
		return c.exercise(run) // Its caption may give the answer away.
	}
	return c.figure(f, caption)
}

// within makes the figures inside a quiz, a row, a slider or a report stills, until the function that it returns is called.
func (c *composer) within() (done func()) {
	usual := c.usualFrames
	c.usualFrames = 1
	c.depth++
	return func() { c.usualFrames, c.depth = usual, c.depth-1 }
}

// parts adds a row of figures side by side, and the parts of anything else one after another.
func (c *composer) parts(out output.Output, caption rich.Text) error {
	defer c.within()()
	if out.Kind == output.KindReport && out.Report.Exercise && out.Report.Tone != output.Good && c.options.As != Key {
		return c.outputs(mapOf(out.Report), caption)
	}
	oneRun := func(p output.Panel) bool {
		return len(p.Outputs) == 1 && p.Outputs[0].Kind == output.KindFigure && len(p.Outputs[0].Figure.Runs) == 1
	}
	if out.Kind == output.KindRow && len(out.Panels) > 0 && !slices.ContainsFunc(out.Panels, func(p output.Panel) bool { return !oneRun(p) }) {
		return c.row(out.Panels, caption)
	}
	flat := output.Flatten([]output.Output{out}, c.options.As != Worksheet)
	titles, at := map[int]bool{}, 0 // which of flat are the titles of panels
	for _, panel := range out.Panels {
		if out.Text != "" || panel.Label != "" {
			titles[at] = true
			at++
		}
		at += len(output.Flatten(panel.Outputs, c.options.As != Worksheet))
	}
	for i := 0; i < len(flat); i++ {
		var label rich.Text
		titled := titles[i] && i+1 < len(flat)
		switch {
		case titled && flat[i+1].Kind == output.KindFigure:
			label = append(rich.Plain(flat[i].Text+". ").Bold(), caption...)
			i++
		case titled:
			if out.Kind == output.KindSlider && !c.IsDocument() {
				c.Break() // Each position then lies in the same place.
			}
			c.Paragraph(rich.Paragraph{Text: rich.Plain(flat[i].Text), Role: rich.Heading})
			continue
		case i == len(flat)-1:
			label = caption
		}
		if err := c.output(flat[i], label); err != nil {
			return err
		}
	}
	return nil
}

// mapOf returns only the map of an exercise that is still to be solved: its diagnosis would give the answer away.
func mapOf(report *output.Report) []output.Output {
	for _, out := range output.Flatten(report.Evidence, false) {
		if out.Kind == output.KindFigure && out.Figure.Runs[0].Trace != nil {
			return []output.Output{{Kind: output.KindFigure, Figure: figure.OfMap(out.Figure.Runs[0].Trace.Problem)}}
		}
	}
	return nil
}

func (c *composer) row(panels []output.Panel, caption rich.Text) error {
	var pictures []*drawing.Drawing
	alt := ""
	for _, panel := range panels {
		f := *panel.Outputs[0].Figure
		f.Runs = slices.Clone(f.Runs)
		f.Runs[0].Label = cmp.Or(panel.Label, f.Runs[0].Label, f.Caption)
		s, err := f.Scene(f.Opening())
		if err != nil {
			return err
		}
		pictures, alt = append(pictures, drawing.FromScene(s, []int{f.Opening()})), alt+s.Description+" "
	}
	d := c.tile(pictures)
	d.Alt = alt
	c.still(d, caption)
	return nil
}
