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
	"strings"

	scale "golang.org/x/image/draw"

	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/slides"
)

func (w *writer) drawing(d *drawing.Drawing) {
	w.printf("\\begin{tikzpicture}[figure]\n\\useasboundingbox (0,0) rectangle (%v,%v);\n", d.Width, d.Height)
	for shapes := d.Shapes; len(shapes) > 0; {
		count := 1
		for count < len(shapes) && shapes[count].Life == shapes[0].Life {
			count++
		}
		w.during(shapes[0].Life, func() {
			for i := range count {
				w.shape(&shapes[i])
			}
		})
		shapes = shapes[count:]
	}
	w.WriteString("\\end{tikzpicture}%\n")
}

func point(x, y float64) string { return "(" + drawing.Number(x) + "," + drawing.Number(y) + ")" }

func (w *writer) shape(s *drawing.Shape) {
	box := s.Bounds()
	switch {
	case s.Kind == drawing.Label:
		w.label(s)
	case s.Kind == drawing.Bitmap:
		w.printf("\\node[anchor=north west] at %v {", point(box.X, box.Y))
		w.pixels(s.Image(), box, false)
		w.WriteString("};\n")
	case s.Kind == drawing.Ellipse:
		w.printf("\\path[%v] %v ellipse (%v and %v);\n", w.paint(s), point(box.X+box.Width/2, box.Y+box.Height/2), box.Width/2, box.Height/2)
	case s.IsBox():
		w.printf("\\path[%v] %v rectangle %v;\n", w.paint(s), point(box.X, box.Y), point(box.X+box.Width, box.Y+box.Height))
	default:
		corners := make([]string, len(s.Points), len(s.Points)+1)
		for i, p := range s.Points {
			corners[i] = point(p.X, p.Y) + map[bool]string{true: "\n"}[i%8 == 7]
		}
		if s.Kind == drawing.Polygon {
			corners = append(corners, "cycle")
		}
		w.printf("\\path[%v] %v;\n", w.paint(s), strings.Join(corners, "--"))
	}
}

func (w *writer) label(s *drawing.Shape) {
	weight := ""
	if s.Bold {
		weight = "\\bfseries"
	}
	anchor := [...]string{drawing.Middle: "base", drawing.Start: "base west", drawing.End: "base east"}[s.Anchor]
	w.printf("\\node[anchor=%v, text=%v] at %v {\\size{%v}%v{}%v};\n",
		anchor, w.colour(s.Fill), point(s.Points[0].X, s.Baseline()), s.Size, weight, w.escape(s.Text))
}

func (w *writer) paint(s *drawing.Shape) string {
	var options []string
	if s.Fill.A > 0 && s.Kind != drawing.Line {
		options = append(options, "fill="+w.colour(s.Fill))
		if s.Fill.A < 0xff {
			options = append(options, "fill opacity="+drawing.Number(float64(s.Fill.A)/0xff))
		}
	}
	if s.Stroke.A > 0 && s.Width > 0 {
		options = append(options, "draw="+w.colour(s.Stroke), "line width="+drawing.Number(s.Width)+"\\unit")
		if s.Stroke.A < 0xff {
			options = append(options, "draw opacity="+drawing.Number(float64(s.Stroke.A)/0xff))
		}
		if s.Dash > 0 {
			options = append(options, fmt.Sprintf("line cap=butt, dash pattern=on %[1]s\\unit off %[1]s\\unit", drawing.Number(s.Dash)))
		}
	}
	return strings.Join(options, ", ")
}

func (w *writer) image(file *slides.Image, box drawing.Rect) {
	picture, _, err := image.Decode(bytes.NewReader(file.Data))
	if err != nil {
		w.err = err
		return
	}
	w.pixels(picture, box, file.Format == "jpeg")
}

// TeX holds a page's images in a small fixed memory, so they are kept to these limits.
const (
	mostPixels    = 1600 * 900
	mostLossless  = 150 << 10
	bytesPerLine  = 60
	lossyQuality  = 80
	bytesPerPixel = 3
)

// pixels writes a picture as one of PDF's inline images, which every engine that makes PDF passes on.
func (w *writer) pixels(picture image.Image, box drawing.Rect, photograph bool) {
	size := picture.Bounds().Size()
	for size.X*size.Y > mostPixels {
		size = image.Pt(max(1, size.X*3/4), max(1, size.Y*3/4))
	}
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	if size == picture.Bounds().Size() {
		draw.Draw(flat, flat.Rect, picture, picture.Bounds().Min, draw.Over)
	} else {
		scale.BiLinear.Scale(flat, flat.Rect, picture, picture.Bounds(), draw.Over, nil)
	}
	data, filter, err := pack(flat, photograph)
	if err != nil {
		w.err = err
	}
	w.printf("\\pixels{%v}{%v}{BI /W %d /H %d /BPC 8 /CS /RGB /F [/AHx /%v] ID\n", box.Width, box.Height, size.X, size.Y, filter)
	for line := range slices.Chunk(data, bytesPerLine) {
		w.WriteString(hex.EncodeToString(line) + "\n")
	}
	w.WriteString("> EI}%\n")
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
		if packed.Len() <= mostLossless {
			return packed.Bytes(), "Fl", err
		}
		packed.Reset()
	}
	err = jpeg.Encode(&packed, pixels, &jpeg.Options{Quality: lossyQuality})
	return packed.Bytes(), "DCT", err
}
