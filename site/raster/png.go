package raster

import (
	"bytes"
	"image"
	"image/png"
	"io"

	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/typeface"
)

// WritePNG writes pixels as a PNG. Flat colours pack well even at the fastest setting.
func WritePNG(w io.Writer, pixels image.Image) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, pixels)
}

// PNG returns pixels as the bytes of a PNG.
func PNG(pixels image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := WritePNG(&file, pixels)
	return file.Bytes(), err
}

// Flatten returns a drawing of one bitmap a frame, at so many pixels a unit,
// for a picture with more shapes than a slide can hold. Its bitmaps share a
// canvas, so each lasts until the next is asked for.
func Flatten(d *drawing.Drawing, frames int, density float64, fonts *typeface.Set) *drawing.Drawing {
	canvas := NewCanvas(d.Scaled(density), fonts)
	flat := &drawing.Drawing{Width: d.Width, Height: d.Height, Alt: d.Alt}
	for frame := range frames {
		flat.Add(drawing.Shape{
			Kind: drawing.Bitmap, Points: []drawing.Point{{}, {X: d.Width, Y: d.Height}}, Life: drawing.Only(frame),
			Image: func() image.Image { return canvas.Show(frame) },
		})
	}
	if frames == 1 { // A still lasts as long as its slide.
		flat.Shapes[0].Life = drawing.Life{}
	}
	return flat
}
