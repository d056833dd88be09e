package figure

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"strings"
	"sync"

	"github.com/frontier/frontier/site/chart"
	"github.com/frontier/frontier/site/scene"
	"github.com/frontier/frontier/site/svg"
)

// mostInlineCells keeps pages light: a larger grid's still is an image.
const mostInlineCells = 1200

// HTML gives the figure as a fragment of a page. With scripts off it shows the opening step.
func (f *Figure) HTML() (string, error) {
	boards, err := f.boards(f.namesCells())
	if err != nil {
		return "", err
	}
	var b strings.Builder
	b.WriteString(`<figure class="player" data-bundle="player"`)
	if f.ID != "" {
		fmt.Fprintf(&b, ` id="%s"`, html.EscapeString(f.ID))
	}
	b.WriteString(`><div class="player-body"><div class="player-main">`)
	if err := f.writeStages(&b, boards); err != nil {
		return "", err
	}
	if len(f.Runs) == 1 && f.hasSentence() {
		fmt.Fprintf(&b, `<p class="player-sentence">%s</p>`, html.EscapeString(sentence(f.Runs[0].Trace, f.Opening())))
	}
	b.WriteString(`</div></div>`)
	if err := errors.Join(f.writeResults(&b), f.writeData(&b, boards)); err != nil {
		return "", err
	}
	if f.Caption != "" {
		fmt.Fprintf(&b, `<figcaption>%s</figcaption>`, html.EscapeString(f.Caption))
	}
	return b.String() + "</figure>", nil
}

func (f *Figure) writeStages(b *strings.Builder, boards []*scene.Board) error {
	var width, height float64
	for _, board := range boards {
		if board != nil {
			width, height = max(width, board.Width), max(height, board.Height)
		}
	}
	fmt.Fprintf(b, `<div class="player-stages" style="--columns:%d;--width:%.0fpx;--ratio:%.4f">`, scene.Columns(len(f.Runs), width, height), width, width/height)
	for i := range f.Runs {
		run := &f.Runs[i]
		b.WriteString(`<div class="stage">`)
		if len(f.Runs) > 1 || run.Label != "" {
			fmt.Fprintf(b, `<p class="stage-title"><b>%s</b> <span></span></p>`, html.EscapeString(run.Title()))
		}
		if run.Trace == nil {
			fmt.Fprintf(b, `<p class="stage-refused">%s</p></div>`, html.EscapeString(run.Refused))
			continue
		}
		drawn := f.draw(run, boards[i], scene.Options{Steps: []int{f.Opening()}, MostCells: mostInlineCells})
		still, alone := scene.Arrange(scene.Panel{Scene: drawn}), *f
		alone.Runs, alone.Step, alone.HasStep = f.Runs[i:i+1], f.Opening(), true
		still.Description = alone.Describe()
		b.WriteString(`<div class="stage-map">`)
		if err := svg.Inline(b, still, f.Opening()); err != nil {
			return err
		}
		b.WriteString(`</div></div>`)
	}
	b.WriteString(`</div>`)
	return nil
}

func (f *Figure) writeResults(b *strings.Builder) error {
	comparison := len(f.Runs) > 1 && !f.Bare()
	if f.Table.or(comparison) {
		b.WriteString(`<div class="player-summary">` + chart.Table("Results", f.Summary()) + `</div>`)
	}
	if !f.Charts.or(comparison && !f.Still && f.Slider == "") {
		return nil
	}
	b.WriteString(`<div class="player-charts">`)
	for _, c := range f.ChartList() {
		fragment, err := c.HTML()
		if err != nil {
			return err
		}
		b.WriteString(fragment)
	}
	b.WriteString(`</div>`)
	return nil
}

// compressors are reused because each is a megabyte, and a course has hundreds of figures.
var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return w
}}

// writeData writes the payload, and after it the figure's recipe as a section of its own, deflated and in base 64.
func (f *Figure) writeData(b *strings.Builder, boards []*scene.Board) error {
	sections, err := f.sections(boards)
	if err != nil {
		return err
	}
	recipe, err := f.recipe()
	if err != nil {
		return err
	}
	var deflated bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&deflated)
	_, err = w.Write(join(append(sections, recipe)))
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	fmt.Fprintf(b, `<script type="application/octet-stream" class="player-data">%s</script>`, base64.StdEncoding.EncodeToString(deflated.Bytes()))
	return nil
}
