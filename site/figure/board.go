package figure

import (
	"bytes"
	"reflect"

	"github.com/frontier/frontier/site/scene"
)

func describeBoard(b *scene.Board) boardData {
	data := boardData{
		Width: b.Width, Height: b.Height, Cell: b.Cell, Pen: b.Pen, Tiled: b.Tiled, Named: b.Named(), Bends: b.Bends,
		Under: b.Under, Over: b.Over, Costs: b.Costs, Lattice: b.Lattice, Sites: b.Sites,
	}
	if b.Lattice == nil {
		data.Names = make([]string, len(b.Sites))
		for node := range b.World.Nodes() {
			data.Names[node] = b.World.Name(node)
		}
	}
	return data
}

// addBoard adds a board and its ground, unless they are like the last: runs that came from files each have their own copy of one map.
func (data *figureData) addBoard(b *scene.Board, grounds [][]byte) [][]byte {
	board, ground := describeBoard(b), groundOf(b)
	if last := len(grounds) - 1; last >= 0 && bytes.Equal(ground, grounds[last]) && reflect.DeepEqual(board, data.Boards[last]) {
		return grounds
	}
	data.Boards = append(data.Boards, board)
	return append(grounds, ground)
}

// groundOf gives each node's colour before a search: its role times the number of shades, plus its shade.
func groundOf(b *scene.Board) []byte {
	ground := make([]byte, b.World.Size())
	for node := range b.World.Nodes() {
		role, shade := b.Ground(node)
		ground[node] = byte(role)*scene.Shades + shade
	}
	return ground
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
