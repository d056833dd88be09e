package raster

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"

	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/typeface"
)

// Delays are in hundredths of a second.
const (
	playingTime   = 1000
	shortestDelay = 4
	longestDelay  = 90
	finalPause    = 250
)

// unchanged is the palette's transparent entry, through which the frame before shows.
const unchanged = 0

// WriteGIF writes the first frames of a drawing as an animation that rests on its last, then repeats.
func WriteGIF(w io.Writer, d *drawing.Drawing, frames int, fonts *typeface.Set) error {
	canvas := NewCanvas(d, fonts)
	colours := newPalette(canvas, frames)
	size := canvas.pixels.Rect
	animation := gif.GIF{Config: image.Config{ColorModel: colours.entries, Width: size.Dx(), Height: size.Dy()}}
	shown := make([]uint32, size.Dx()*size.Dy())
	canvas.frame = -1
	for frame := range frames {
		animation.Image = append(animation.Image, colours.changes(canvas.pixels, canvas.repaint(frame), shown))
		animation.Delay = append(animation.Delay, min(max(playingTime/frames, shortestDelay), longestDelay))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	animation.Delay[frames-1] = finalPause
	return gif.EncodeAll(w, &animation)
}

// A palette holds the commonest colours exactly, so flat areas are never dithered or shifted.
type palette struct {
	entries color.Palette
	index   map[uint32]uint8
}

func newPalette(canvas *Canvas, frames int) *palette {
	counts := map[uint32]int{}
	for _, frame := range []int{frames - 1, frames * 2 / 3, frames / 3, 0} {
		countColours(canvas.Show(frame).Pix, counts)
	}
	for i := range canvas.drawing.Shapes { // Some are only seen between those frames.
		if fill := canvas.drawing.Shapes[i].Fill; fill.A == 0xff {
			counts[binary.LittleEndian.Uint32([]byte{fill.R, fill.G, fill.B, fill.A})] += 1000
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	p := &palette{entries: color.Palette{unchanged: color.RGBA{}}, index: map[uint32]uint8{}}
	for _, pixel := range commonest[:min(len(commonest), 255)] {
		p.entries = append(p.entries, colourOf(pixel))
	}
	return p
}

func countColours(pixels []byte, counts map[uint32]int) {
	for start, end := 0, 0; start < len(pixels); start = end {
		pixel := binary.LittleEndian.Uint32(pixels[start:])
		for end < len(pixels) && binary.LittleEndian.Uint32(pixels[end:]) == pixel {
			end += 4
		}
		counts[pixel] += (end - start) / 4
	}
}

func colourOf(pixel uint32) color.RGBA {
	return color.RGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16), A: 0xff}
}

func (p *palette) nearest(pixel uint32) uint8 {
	index, ok := p.index[pixel]
	if !ok {
		index = uint8(1 + p.entries[1:].Index(colourOf(pixel)))
		p.index[pixel] = index
	}
	return index
}

// changes returns the pixels in a box that differ from those shown, and records them as shown.
func (p *palette) changes(pixels *image.RGBA, box image.Rectangle, shown []uint32) *image.Paletted {
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	patch := image.NewPaletted(box, p.entries)
	last, index := uint32(0), uint8(0)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		at := pixels.PixOffset(box.Min.X, y)
		now, before, out := pixels.Pix[at:], shown[at/4:][:box.Dx()], patch.Pix[patch.PixOffset(box.Min.X, y):]
		for x := range before {
			pixel := binary.LittleEndian.Uint32(now[4*x:])
			if pixel == before[x] {
				continue
			}
			if pixel != last {
				last, index = pixel, p.nearest(pixel)
			}
			before[x], out[x] = pixel, index
		}
	}
	return patch
}
