package figure

import (
	"encoding/binary"
	"encoding/json"
	"slices"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/scene"
)

// The types named …Data, here and in the files beside this one, mirror those in site/web/player/payload.ts.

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
	Sentence    bool     `json:"sentence"`
	Panels      bool     `json:"panels"`
	Slider      string   `json:"slider"`
	Description string   `json:"description"`
}

type runData struct {
	Title   string   `json:"title"`
	Summary []string `json:"summary"`
	Refused string   `json:"refused,omitempty"`
	// Search is nil in a refused run.
	Search *searchData `json:"search,omitempty"`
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
	return join(sections), err
}

// join puts each section after its length.
func join(sections [][]byte) []byte {
	var parts [][]byte
	for _, section := range sections {
		parts = append(parts, binary.AppendUvarint(nil, uint64(len(section))), section)
	}
	return slices.Concat(parts...)
}

func (f *Figure) sections(boards []*scene.Board) ([][]byte, error) {
	data := figureData{Palette: palette(), Options: f.options()}
	var grounds, streams [][]byte
	var previous *scene.Board
	var packer packer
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
		streams = append(streams, packer.pack(run.Trace, grounds[len(grounds)-1], data.Runs[i].Search)...)
	}
	text, err := json.Marshal(data)
	return slices.Concat([][]byte{text}, grounds, streams), err
}

func (f *Figure) options() optionsData {
	first, last := f.Range()
	return optionsData{
		Layers: layerNames(f.Layers), First: first, Last: last, Opening: f.Opening(), Still: f.Still || f.Bare(), Bare: f.Bare(),
		Autoplay: f.Autoplay, Sentence: f.hasSentence(), Panels: f.hasPanels(), Slider: f.Slider, Description: f.Describe(),
	}
}

// hasSentence reports whether each step is told in words, which takes one run at a time.
func (f *Figure) hasSentence() bool {
	return (len(f.Runs) == 1 || f.Slider != "") && !f.Still && !f.Bare()
}

func (f *Figure) hasPanels() bool { return f.Panels.or(len(f.Runs) == 1 && !f.Still) && !f.Bare() }

// differences gives each node less the one before, which compresses far better.
func differences(nodes []pathfind.Node) []pathfind.Node {
	moves := slices.Clone(nodes)
	for i := 1; i < len(nodes); i++ {
		moves[i] -= nodes[i-1]
	}
	return moves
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
