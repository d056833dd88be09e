package figure

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/scene"
	"github.com/frontier/frontier/site/svg"
)

// mostFrames is the length to which a long run is sampled in an animation.
const mostFrames = 120

// boards lays out each run's map; runs on one map share a board. A refused run has none.
func (f *Figure) boards(withAxes bool) ([]*scene.Board, error) {
	boards := make([]*scene.Board, len(f.Runs))
	byWorld := map[pathfind.Map]*scene.Board{}
	for i, run := range f.Runs {
		if run.Trace == nil {
			continue
		}
		world := run.Trace.Map()
		if byWorld[world] == nil {
			board, err := scene.NewBoard(world)
			if err != nil {
				return nil, err
			}
			if withAxes {
				board.NumberAxes()
			}
			byWorld[world] = board
		}
		boards[i] = byWorld[world]
	}
	if len(byWorld) > 0 {
		return boards, nil
	}
	if len(f.Runs) > 0 {
		return nil, errors.New(f.Runs[0].Refused)
	}
	return nil, errors.New("a figure needs at least one run")
}

// namesCells reports whether the reader of a page will meet cells by their coordinates: in a run's sentences, or as marked cells.
func (f *Figure) namesCells() bool {
	return len(f.Runs) == 1 || slices.ContainsFunc(f.Runs, func(r Run) bool { return len(r.Marked) > 0 })
}

func (f *Figure) layers(run *Run) scene.Layers {
	if run.bare() {
		return scene.Plain
	}
	return f.Layers.Or(&run.Trace.Problem)
}

func (f *Figure) draw(run *Run, board *scene.Board, options scene.Options) *scene.Scene {
	options.Layers, options.Marked = f.layers(run), run.Marked
	return board.Draw(run.Trace, options)
}

// Scene lays the figure out, with a comparison's panels in rows under their titles.
// Naming the steps that will be looked at makes it much cheaper.
func (f *Figure) Scene(steps ...int) (*scene.Scene, error) {
	panels, err := f.DrawPanels(steps...)
	if err != nil {
		return nil, err
	}
	s := scene.Arrange(panels...)
	s.Steps, s.Description = f.Steps(), f.Describe()
	return s, nil
}

// DrawPanels returns the panel of each run, for a back end that arranges them itself.
func (f *Figure) DrawPanels(steps ...int) ([]scene.Panel, error) {
	boards, err := f.boards(false)
	if err != nil {
		return nil, err
	}
	panels := make([]scene.Panel, len(f.Runs))
	for i := range f.Runs {
		run := &f.Runs[i]
		panels[i] = scene.Panel{Title: run.Label, Note: run.Refused}
		if len(f.Runs) > 1 {
			panels[i].Title = run.Title()
		}
		if run.Trace != nil {
			panels[i].Scene = f.draw(run, boards[i], scene.Options{Steps: steps})
		}
	}
	return panels, nil
}

// WriteSVG writes the figure as an animation that plays by itself, or as its still if it is one.
func (f *Figure) WriteSVG(w io.Writer) error {
	if f.Still || f.Bare() {
		return f.writeStill(w)
	}
	first, last := f.Range()
	frames := scene.Sample(first, last, mostFrames)
	s, err := f.Scene(frames...)
	if err != nil {
		return err
	}
	return svg.Animation(w, s, frames)
}

// StillSVG is the figure at its opening step.
func (f *Figure) StillSVG() (string, error) {
	var b strings.Builder
	err := f.writeStill(&b)
	return b.String(), err
}

func (f *Figure) writeStill(w io.Writer) error {
	s, err := f.Scene(f.Opening())
	if err != nil {
		return err
	}
	return svg.Still(w, s, f.Opening())
}
