package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/gif"
	"io"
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

// WriteGIF writes the first frames of a drawing as an animation that rests on its last, then repeats.
// One frame is compressed while the next is painted.
func WriteGIF(w io.Writer, d *drawing.Drawing, frames int, fonts *typeface.Set) error {
	canvas := NewCanvas(d, fonts)
	colours := newPalette(canvas, frames)
	size := canvas.pixels.Rect
	patches := make(chan *image.Paletted, 1)
	go func() {
		defer close(patches)
		shown := make([]byte, len(canvas.pixels.Pix))
		for frame := range frames {
			patches <- colours.changes(canvas.pixels, canvas.repaint(frame), shown)
		}
	}()
	file := gifFile{out: w, config: image.Config{ColorModel: colours.entries, Width: size.Dx(), Height: size.Dy()}, frames: frames}
	for patch := range patches {
		file.add(patch)
	}
	return file.err
}

// A gifFile takes one frame at a time. Package gif wants them all in memory at once,
// so each is encoded as a file of its own, and its blocks are copied out.
type gifFile struct {
	out             io.Writer
	config          image.Config
	frames, written int
	single          bytes.Buffer
	err             error
}

const (
	// A GIF starts with a signature, a screen descriptor whose flags give the size of the colour table, and that table.
	flagsOffset, tableOffset = 10, 13
	repeatForever            = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
)

func (f *gifFile) add(patch *image.Paletted) {
	if f.err != nil {
		return
	}
	f.written++
	delay, trailer := min(max(playingTime/f.frames, shortestDelay), longestDelay), 1
	if f.written == f.frames {
		delay, trailer = finalPause, 0
	}
	f.single.Reset()
	one := gif.GIF{Config: f.config, Image: []*image.Paletted{patch}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone}}
	if f.err = gif.EncodeAll(&f.single, &one); f.err != nil {
		return
	}
	file := f.single.Bytes()
	header := tableOffset + 3*(2<<(file[flagsOffset]&7))
	blocks := file[header : len(file)-trailer]
	if f.written == 1 {
		blocks = slices.Concat(file[:header], []byte(repeatForever), blocks)
	}
	_, f.err = f.out.Write(blocks)
}

// changes returns the pixels in a box that differ from those shown, and records them as shown.
func (p *palette) changes(pixels *image.RGBA, box image.Rectangle, shown []byte) *image.Paletted {
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	patch := image.NewPaletted(box, p.entries)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		at := pixels.PixOffset(box.Min.X, y)
		now, before, out := pixels.Pix[at:][:4*box.Dx()], shown[at:], patch.Pix[patch.PixOffset(box.Min.X, y):][:box.Dx()]
		for x := range out {
			if pixel := binary.LittleEndian.Uint32(now[4*x:]); pixel != binary.LittleEndian.Uint32(before[4*x:]) {
				out[x] = p.entryOf(pixel)
			}
		}
		copy(before, now)
	}
	return patch
}
