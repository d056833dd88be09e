package scene

import "math"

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

func (b *bounds) addBox(centre, half Point) { b.add(minus(centre, half), plus(centre, half)) }

func (b *bounds) size() Point { return minus(b.high, b.low) }
