package compose

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/slides"
	"github.com/frontier/frontier/site/slides/rich"
	"github.com/frontier/frontier/site/slides/worksheet"
	"github.com/frontier/frontier/trace"
)

// framesOfRun is how many steps a deck about one figure shows, unless told.
const framesOfRun = 40

// Figure returns the deck or the handout of a run or a comparison.
func Figure(f *figure.Figure, options Options) (*slides.Deck, error) {
	title := cmp.Or(options.Title, TitleOf(f))
	c := newComposer(options, title)
	c.usualFrames = framesOfRun
	c.SetFooter(options.Footer)
	if c.IsDocument() {
		c.usualFrames = framesOfRun / 3
		c.Cover(rich.Plain(title), nil)
	} else {
		c.Start(rich.Plain(title))
	}
	if err := c.figure(f, rich.Plain(f.Caption)); err != nil {
		return nil, err
	}
	return c.Deck, nil
}

// TitleOf names a figure by its searches and their ends.
func TitleOf(f *figure.Figure) string {
	var names []string
	ends := ""
	for i := range f.Runs {
		names = append(names, f.Runs[i].Title())
		if t := f.Runs[i].Trace; t != nil {
			ends = " " + worksheet.Ends(t)
		}
	}
	switch {
	case len(names) > 3:
		return fmt.Sprint(len(names), " searches", ends)
	case len(names) > 1:
		return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1] + ends
	}
	return strings.Join(names, "") + ends
}

// Draw returns a figure with a frame for each of the steps.
func Draw(f *figure.Figure, steps ...int) (*drawing.Drawing, error) {
	s, err := f.Scene(steps...)
	if err != nil {
		return nil, err
	}
	return drawing.FromScene(s, steps), nil
}

// Sampled says that a file shows fewer steps than there are, and how to get the others.
func Sampled(f *figure.Figure, shown, named int) string {
	return fmt.Sprintf("%s: sampled %d of %d steps; --steps chooses others, up to %d a file", TitleOf(f), shown, named, slides.MaxFrames)
}

func (c *composer) figure(f *figure.Figure, caption rich.Text) error {
	if f.Slider != "" && len(f.Runs) > 1 {
		return c.slider(f, caption)
	}
	usual := c.usualFrames
	if len(f.Runs) > 1 {
		usual = (usual + 1) / 2 // Panels are for comparing shapes, not for following steps.
	}
	chosen, named, err := c.options.Steps.Of(f, usual)
	if err != nil {
		return err
	}
	if c.usualFrames == 1 && c.options.Steps.IsZero() {
		chosen, named = []int{f.Opening()}, 1
	}
	if len(chosen) < named {
		c.notice("%s", Sampled(f, len(chosen), named))
	}
	if len(chosen) == 1 && (c.options.Steps.IsZero() || f.Still || f.Bare()) {
		err = c.stillOf(f, chosen[0], caption)
	} else {
		err = c.walkThrough(f, chosen, caption, len(chosen) < named)
	}
	if err != nil {
		return err
	}
	return c.results(f)
}

func (c *composer) stillOf(f *figure.Figure, step int, caption rich.Text) error {
	d, err := Draw(f, step)
	if err == nil {
		c.still(d, caption)
	}
	return err
}

// slider shows each position of a slider as a picture of its own.
func (c *composer) slider(f *figure.Figure, caption rich.Text) error {
	for i := range f.Runs {
		one := *f
		one.Runs, one.Slider = f.Runs[i:i+1], ""
		label := rich.Plain(f.Slider + ": " + f.Runs[i].Title() + ". ").Bold()
		if err := c.stillOf(&one, one.Opening(), append(label, caption...)); err != nil {
			return err
		}
	}
	return nil
}

// results adds the table and the charts of a comparison.
func (c *composer) results(f *figure.Figure) error {
	shown := func(part figure.Switch) bool {
		return part == figure.On || part == figure.Auto && len(f.Runs) > 1 && !f.Bare() && !f.Still
	}
	if shown(f.Table) {
		c.Table(sheetOf(f.Summary()))
	}
	if !shown(f.Charts) {
		return nil
	}
	for _, data := range f.ChartList() {
		if err := c.chart(&data, nil); err != nil {
			return err
		}
	}
	return nil
}

// A moment is what is said and listed beside the picture of one step.
type moment struct {
	step     int
	sentence string
	state    *state // nil unless the figure shows one run with its lists
}

func moments(f *figure.Figure, steps []int) []moment {
	all := make([]moment, len(steps))
	for i, step := range steps {
		all[i].step = step
	}
	for _, run := range f.Runs {
		if run.Trace == nil {
			continue
		}
		follower := follower{trace: run.Trace, replay: trace.NewReplay(run.Trace)}
		for i, step := range steps {
			follower.advance(step)
			if len(f.Runs) > 1 {
				all[i].sentence += run.Title() + ": " + follower.replay.Sentence() + "\n"
				continue
			}
			if all[i].sentence = follower.replay.Sentence(); f.Panels != figure.Off {
				all[i].state = follower.state()
			}
		}
	}
	return all
}

// walkThrough shows steps one after another: as the frames of one slide, or down a document's pages.
func (c *composer) walkThrough(f *figure.Figure, steps []int, caption rich.Text, sampled bool) error {
	all := moments(f, steps)
	lines, notes := make([]rich.Text, len(all)), make([]string, len(all))
	for i, m := range all {
		label := fmt.Sprintf("Step %d of %d", m.step, f.Steps()-1)
		if sampled && i == 0 {
			label += fmt.Sprintf(" (%d steps are shown)", len(all))
		}
		lines[i], notes[i] = rich.Styled(label+".  ", rich.Look{Ink: rich.Blue}).Bold(), strings.TrimSpace(m.sentence)
		if len(f.Runs) == 1 {
			lines[i] = lines[i].Add(m.sentence, rich.Look{})
		}
	}
	if c.IsDocument() {
		return c.strip(f, all, lines, caption)
	}
	d, err := Draw(f, steps...)
	if err != nil {
		return err
	}
	if len(caption) > 0 {
		c.Room(c.Body.Height * 0.9)
		c.Paragraph(rich.Paragraph{Text: caption, Role: rich.Caption})
	}
	c.scene(d, all, lines)
	c.Animate(notes)
	return nil
}

func (c *composer) strip(f *figure.Figure, all []moment, lines []rich.Text, caption rich.Text) error {
	for i, m := range all {
		d, err := Draw(f, m.step)
		if err != nil {
			return err
		}
		c.scene(d, all[i:i+1], lines[i:i+1])
	}
	if len(caption) > 0 {
		c.Paragraph(rich.Paragraph{Text: caption, Role: rich.Caption})
	}
	return nil
}

// scene places a drawing, the lists beside it and the words under it, each in one place for all its frames.
func (c *composer) scene(d *drawing.Drawing, all []moment, lines []rich.Text) {
	const sideShare = 0.36
	side, height := 0.0, c.Body.Height
	if all[0].state != nil {
		side = c.Body.Width * sideShare
	}
	width := c.Body.Width - side - min(side, c.TextSize)
	if c.IsDocument() {
		height = max(c.naturalHeight(d.Width, d.Height, width), min(side, 140))
	}
	s := c.stage(height, lines)
	beside := drawing.Rect{X: s.picture.X + s.picture.Width - side, Y: s.picture.Y, Width: side, Height: s.picture.Height}
	s.picture.Width = width
	c.placeDrawing(d, len(all), s.picture)
	if side > 0 {
		c.placeStates(all, beside)
	}
	c.caption(s)
}
