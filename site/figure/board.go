package figure

import (
	"bytes"
	"image/color"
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

func palette() []swatchData {
	number := func(c color.RGBA) int32 {
		if c.A == 0 {
			return -1
		}
		return int32(c.R)<<16 | int32(c.G)<<8 | int32(c.B)
	}
	swatches := make([]swatchData, scene.Roles)
	for role := range scene.Role(scene.Roles) {
		for _, theme := range []scene.Theme{scene.Light, scene.Dark} {
			paint, swatch := role.Paint(theme, 0), &swatches[role]
			swatch.Name, swatch.Dashed, swatch.Bold = role.String(), paint.Dashed, paint.Bold
			swatch.Colours[theme] = [...]int32{number(paint.Fill), number(role.Paint(theme, scene.Shades-1).Fill), number(paint.Stroke)}
		}
	}
	return swatches
}
