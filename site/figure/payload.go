package figure

import (
	"encoding/json"
	"slices"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/scene"
	"github.com/frontier/frontier/trace"
)

// The types below mirror those in site/web/player/payload.ts.

type figureData struct {
	Boards []boardData `json:"boards"`
	Runs   []runData   `json:"runs"`
	// Palette gives, for each role, its name and then in each theme its fill, deepest fill and stroke.
	Palette []swatchData `json:"palette"`
	Options optionsData  `json:"options"`
}

type optionsData struct {
	Layers      []string `json:"layers"`
	First       int      `json:"first"`
	Last        int      `json:"last"`
	Opening     int      `json:"opening"`
	Still       bool     `json:"still"`
	Bare        bool     `json:"bare"`
	Autoplay    bool     `json:"autoplay"`
	Panels      bool     `json:"panels"`
	Slider      string   `json:"slider"`
	Description string   `json:"description"`
}

type swatchData struct {
	Name    string      `json:"name"`
	Colours [2][3]int32 `json:"colours"`
	Dashed  bool        `json:"dashed,omitempty"`
	Bold    bool        `json:"bold,omitempty"`
}

type boardData struct {
	Width   float64        `json:"width"`
	Height  float64        `json:"height"`
	Cell    float64        `json:"cell"`
	Pen     float64        `json:"pen"`
	Tiled   bool           `json:"tiled"`
	Named   bool           `json:"named"`
	Bends   []scene.Bend   `json:"bends,omitempty"`
	Under   []scene.Mark   `json:"under,omitempty"`
	Over    []scene.Mark   `json:"over,omitempty"`
	Costs   []scene.Mark   `json:"costs,omitempty"`
	Lattice *scene.Lattice `json:"lattice,omitempty"`
	Sites   []scene.Site   `json:"sites,omitempty"`
	Names   []string       `json:"names,omitempty"`
}

type runData struct {
	Title   string   `json:"title"`
	Summary []string `json:"summary"`
	Refused string   `json:"refused,omitempty"`
	// Search is nil in a refused run.
	Search *searchData `json:"search,omitempty"`
}

type searchData struct {
	Board         int             `json:"board"`
	Bare          bool            `json:"bare"`
	Start         pathfind.Node   `json:"start"`
	Goals         []pathfind.Node `json:"goals,omitempty"`
	Bidirectional bool            `json:"bidirectional"`
	Found         bool            `json:"found"`
	Complete      bool            `json:"complete"`
	// Moves is the path, each node less the one before, which compresses far better.
	Moves  []pathfind.Node `json:"moves,omitempty"`
	Layers []string        `json:"layers"`
	// Ends are the marks of the start, the goals and the marked nodes: without numbers in cells, and with.
	Ends     [2][]scene.Mark `json:"ends"`
	Ordering ordering        `json:"ordering"`
	Bearing  *bearing        `json:"bearing,omitempty"`
	Phrases  trace.Phrases   `json:"phrases"`
	Code     []codeLine      `json:"code"`
}

// ordering says how the frontier is sorted, so that the player need know no algorithm.
type ordering struct {
	// G and H are the weights of a node's priority.
	G float64 `json:"g"`
	H float64 `json:"h"`
	// Keys are compared in turn: "f" (the priority), "h", "oldest" or "newest".
	Keys []string `json:"keys"`
}

type codeLine struct {
	trace.Line
	// Lit has a bit for each op that lights the line.
	Lit int `json:"lit"`
}

// Payload is all that the player needs to show the figure: sections, each after its length as a varint.
// The first is JSON. Then come each board's ground, a byte a node, and each search's three streams.
// It is cheap enough to make for every frame of a drag, and the player's replace method takes it.
func (f *Figure) Payload() ([]byte, error) {
	boards, err := f.boards(f.namesCells())
	if err != nil {
		return nil, err
	}
	sections, err := f.sections(boards)
	var payload []byte
	for _, section := range sections {
		payload = appendSection(payload, section)
	}
	return payload, err
}

func (f *Figure) sections(boards []*scene.Board) ([][]byte, error) {
	data := figureData{Palette: palette(), Options: f.options()}
	var grounds, streams [][]byte
	var previous *scene.Board
	for i := range f.Runs {
		run := &f.Runs[i]
		data.Runs = append(data.Runs, runData{Title: run.Title(), Summary: run.summary(), Refused: run.Refused})
		if run.Trace == nil {
			continue
		}
		if boards[i] != previous {
			previous, grounds = boards[i], data.addBoard(boards[i], grounds)
		}
		data.Runs[i].Search = f.describeSearch(run, boards[i], len(grounds)-1)
		streams = append(streams, pack(run.Trace, grounds[len(grounds)-1], data.Runs[i].Search.Bearing)...)
	}
	text, err := json.Marshal(data)
	return slices.Concat([][]byte{text}, grounds, streams), err
}

func (f *Figure) options() optionsData {
	first, last := f.Range()
	return optionsData{
		Layers: layerNames(f.Layers), First: first, Last: last, Opening: f.Opening(), Still: f.Still || f.Bare(), Bare: f.Bare(),
		Autoplay: f.Autoplay,
		Panels:   f.Panels.or(len(f.Runs) == 1 && !f.Still) && !f.Bare(), Slider: f.Slider, Description: f.Describe(),
	}
}

func (f *Figure) describeSearch(run *Run, board *scene.Board, index int) *searchData {
	t := run.Trace
	search := &searchData{
		Board: index, Bare: run.bare(), Start: t.Problem.Start, Goals: t.Problem.Goals, Bidirectional: t.Problem.Bidirectional,
		Found: t.Result.Found, Complete: t.Complete, Moves: movesOf(t.Result.Path), Layers: layerNames(f.layers(run)),
		Ends:     [2][]scene.Mark{board.Ends(&t.Problem, run.Marked, false), board.Ends(&t.Problem, run.Marked, true)},
		Ordering: orderingOf(&t.Problem.Options), Phrases: t.Phrases(), Bearing: bearingOf(&t.Problem),
	}
	for _, line := range t.Pseudocode() {
		code := codeLine{Line: line}
		for _, op := range line.Ops {
			code.Lit |= 1 << op
		}
		search.Code = append(search.Code, code)
	}
	return search
}

func movesOf(path []pathfind.Node) []pathfind.Node {
	moves := slices.Clone(path)
	for i := 1; i < len(path); i++ {
		moves[i] -= path[i-1]
	}
	return moves
}

func orderingOf(options *pathfind.Options) ordering {
	o := ordering{G: options.Priority(pathfind.Unit, 0).Float(), H: options.Priority(0, pathfind.Unit).Float()}
	switch {
	case options.Algorithm == pathfind.BFS:
		o.H, o.Keys = 0, []string{"oldest"}
	case options.Algorithm == pathfind.DFS:
		o.H, o.Keys = 0, []string{"newest"}
	case options.Ties == pathfind.LIFO:
		o.Keys = []string{"f", "newest"}
	case options.Ties == pathfind.FIFO:
		o.Keys = []string{"f", "oldest"}
	default:
		o.Keys = []string{"f", "h", "oldest"}
	}
	return o
}

func layerNames(layers scene.Layers) []string {
	names := []string{}
	for bit, name := range scene.LayerNames {
		if layers&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}
