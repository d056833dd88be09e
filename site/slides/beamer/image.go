package beamer

import (
	"bytes"
	"compress/zlib"
	"encoding/hex"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"

	scale "golang.org/x/image/draw"

	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/slides"
)

func (w *writer) image(file *slides.Image, box drawing.Rect) {
	picture, _, err := image.Decode(bytes.NewReader(file.Data))
	if err != nil {
		w.err = err
		return
	}
	w.pixels(picture, box, file.Format == "jpeg")
}

// TeX holds a page's images in a small fixed memory, so images are kept to these limits.
const (
	mostPixels    = 1600 * 900
	mostBytes     = 200 << 10
	bytesPerLine  = 60
	lossyQuality  = 80
	bytesPerPixel = 3
)

// pixels writes a picture as one of PDF's inline images, which every engine that makes PDF passes on.
// Its bytes go before the frame, of which Beamer keeps many copies.
func (w *writer) pixels(picture image.Image, box drawing.Rect, photograph bool) {
	for size := picture.Bounds().Size(); ; size = image.Pt(max(1, size.X*3/4), max(1, size.Y*3/4)) {
		if size.X*size.Y > mostPixels {
			continue
		}
		data, filter, err := pack(onWhite(picture, size), photograph)
		if err != nil {
			w.err = err
		} else if len(data) > mostBytes {
			continue
		}
		w.images++
		w.printf("\\pixels{%v}{%v}{%d}%%\n", box.Width, box.Height, w.images)
		fmt.Fprintf(&w.pages, "\n\\definepixels{%d}{BI /W %d /H %d /BPC 8 /CS /RGB /F [/AHx /%s] ID\n", w.images, size.X, size.Y, filter)
		for line := range slices.Chunk(data, bytesPerLine) {
			w.pages.WriteString(hex.EncodeToString(line) + "\n")
		}
		w.pages.WriteString("> EI}\n")
		return
	}
}

func onWhite(picture image.Image, size image.Point) *image.RGBA {
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	if size == picture.Bounds().Size() {
		draw.Draw(flat, flat.Rect, picture, picture.Bounds().Min, draw.Over)
	} else {
		scale.BiLinear.Scale(flat, flat.Rect, picture, picture.Bounds(), draw.Over, nil)
	}
	return flat
}

// pack compresses pixels, and names the PDF filter that unpacks them.
func pack(pixels *image.RGBA, photograph bool) (data []byte, filter string, err error) {
	var packed bytes.Buffer
	if !photograph {
		samples := make([]byte, 0, len(pixels.Pix))
		for pixel := range slices.Chunk(pixels.Pix, 4) {
			samples = append(samples, pixel[:bytesPerPixel]...)
		}
		packer := zlib.NewWriter(&packed)
		if _, err = packer.Write(samples); err == nil {
			err = packer.Close()
		}
		if packed.Len() <= mostBytes {
			return packed.Bytes(), "Fl", err
		}
		packed.Reset()
	}
	err = jpeg.Encode(&packed, pixels, &jpeg.Options{Quality: lossyQuality})
	return packed.Bytes(), "DCT", err
}
