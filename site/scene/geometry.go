package scene

import (
	"math"
	"strings"
	"unicode"
)

// The conversions round each product, so that no CPU fuses it with a sum and draws another picture.

func plus(a, b Point) Point          { return Point{X: a.X + b.X, Y: a.Y + b.Y} }
func minus(a, b Point) Point         { return Point{X: a.X - b.X, Y: a.Y - b.Y} }
func times(p Point, k float64) Point { return Point{X: float64(p.X * k), Y: float64(p.Y * k)} }
func dot(a, b Point) float64         { return float64(a.X*b.X) + float64(a.Y*b.Y) }
func distance(a, b Point) float64    { return math.Sqrt(dot(minus(a, b), minus(a, b))) }

func between(a, b Point, share float64) Point { return plus(a, times(minus(b, a), share)) }

// direction has length 1, or 0 where the two points are one.
func direction(from, to Point) Point { return times(minus(to, from), 1/max(distance(from, to), 1e-9)) }

func toward(from, to Point, length float64) Point {
	return plus(from, times(direction(from, to), length))
}

func distanceToSegment(p, a, b Point) float64 {
	along := minus(b, a)
	return distance(p, between(a, b, min(max(dot(minus(p, a), along)/max(dot(along, along), 1e-9), 0), 1)))
}

// clearance is the radius of the largest circle about centre that fits in a convex outline.
func clearance(centre Point, outline []Point) float64 {
	least := math.MaxFloat64
	for i, corner := range outline {
		least = min(least, distanceToSegment(centre, corner, outline[(i+1)%len(outline)]))
	}
	return least
}

type bounds struct {
	low, high Point
	used      bool
}

func (b *bounds) add(points ...Point) {
	for _, p := range points {
		if !b.used {
			*b = bounds{p, p, true}
		}
		b.low = Point{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y)}
		b.high = Point{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y)}
	}
}

func (b *bounds) size() Point { return minus(b.high, b.low) }

// TextWidth is a generous guess at the width of words in any common sans-serif font.
func TextWidth(words string, size float64) float64 {
	var tenths int
	for _, r := range words {
		switch {
		case unicode.Is(unicode.Mn, r):
		case strings.ContainsRune(" .,:;'|!ijl·", r):
			tenths += 3
		case r >= 0x1100 || strings.ContainsRune("MWmw@%ЖШЩЮжшщю", r):
			tenths += 10
		case unicode.IsUpper(r):
			tenths += 8
		default:
			tenths += 6
		}
	}
	return float64(tenths) * size / 10
}

// wrap breaks words into lines no wider than width: at spaces, and else within a word.
func wrap(words string, size, width float64) []string {
	lines := []string{""}
	for word := range strings.FieldsSeq(words) {
		last := &lines[len(lines)-1]
		if *last != "" && TextWidth(*last+" "+word, size) <= width {
			*last += " " + word
			continue
		}
		if *last != "" {
			lines = append(lines, "")
		}
		// A word that must be broken is broken into equal parts.
		whole := TextWidth(word, size)
		part := min(width, whole/math.Ceil(whole/width)+size)
		for _, r := range word {
			if TextWidth(lines[len(lines)-1]+string(r), size) > part {
				lines = append(lines, "")
			}
			lines[len(lines)-1] += string(r)
		}
	}
	return lines
}

const leading = 1.2

func paragraph(role Role, size float64, centre Point, lines []string) []Mark {
	marks := make([]Mark, len(lines))
	for i, words := range lines {
		down := (float64(i) - float64(len(lines)-1)/2) * size * leading
		marks[i] = text(role, size, plus(centre, Point{Y: down}), words)
	}
	return marks
}
