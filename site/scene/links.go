package scene

import (
	"math"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

// Bend is the curve of an edge that would otherwise run through a node.
type Bend struct {
	From   pathfind.Node `json:"from"`
	To     pathfind.Node `json:"to"`
	Points []Point       `json:"points"`
}

// curveParts is the number of straight pieces in a curve.
const curveParts = 20

func (l *link) distance(p Point) float64 {
	least := math.MaxFloat64
	for i := 1; i < len(l.course); i++ {
		least = min(least, distanceToSegment(p, l.course[i-1], l.course[i]))
	}
	return least
}

// at is the point at a share of the way along the link.
func (l *link) at(share float64) Point {
	part, rest := math.Modf(share * float64(len(l.course)-1))
	return between(l.course[int(part)], l.course[int(part)+1], rest)
}

// routeLinks draws each link straight if it can, and otherwise with the gentlest curve that is clear of other nodes.
func (b *Board) routeLinks(links []link) {
	for i := range links {
		l := &links[i]
		from, to := &b.Sites[l.a], &b.Sites[l.b]
		straight := []Point{from.rim(to.Centre), to.rim(from.Centre)}
		if l.course = straight; !b.Named() {
			continue
		}
		for bow := 50.0; b.obstructed(l); bow = -bow - math.Copysign(12, bow) {
			if math.Abs(bow) > 300 {
				l.course = straight
				break
			}
			l.course = curve(from, to, bow)
		}
	}
}

func (b *Board) obstructed(l *link) bool {
	for i := range b.Sites {
		if node := pathfind.Node(i); node == l.a || node == l.b || l.distance(b.Sites[i].Centre) > b.Sites[i].Half.X+b.Sites[i].Half.Y {
			continue
		}
		for part := range 2 * curveParts {
			if b.Sites[i].gap(l.at(float64(part)/(2*curveParts))) < 4+float64(len(l.course))/2 {
				return true
			}
		}
	}
	return false
}

// curve is a parabola between two sites, whose control point lies bow to one side of the straight line.
func curve(from, to *Site, bow float64) []Point {
	ahead := direction(from.Centre, to.Centre)
	control := plus(between(from.Centre, to.Centre, 0.5), times(Point{X: -ahead.Y, Y: ahead.X}, bow))
	tail, tip := from.rim(control), to.rim(control)
	points := make([]Point, curveParts+1)
	for i := range points {
		share := float64(i) / curveParts
		points[i] = between(between(tail, control, share), between(control, tip, share), share)
	}
	return points
}

// drawLinks draws the edges. Where an edge's two ways differ, each has an arrowhead, with its cost on that half.
func (b *Board) drawLinks(links []link) {
	head := max(6, b.Cell*0.36)
	for _, l := range links {
		b.Under = append(b.Under, line(Edge, max(1, b.Cell/21), l.course...))
		last := len(l.course) - 1
		if l.there != l.back {
			b.Over = append(b.Over, arrowhead(Edge, l.course[last-1], l.course[last], head))
		}
		if l.lopsided() {
			b.Over = append(b.Over, arrowhead(Edge, l.course[1], l.course[0], head))
		}
		if last > 1 {
			backward := slices.Clone(l.course)
			slices.Reverse(backward)
			b.Bends = append(b.Bends, Bend{l.a, l.b, l.course}, Bend{l.b, l.a, backward})
		}
	}
	if !b.Named() || !slices.ContainsFunc(links, func(l link) bool { return l.there != pathfind.Unit || l.lopsided() }) {
		return
	}
	for i, l := range links {
		if l.lopsided() {
			b.writeCost(links, i, l.there, 0.68)
			b.writeCost(links, i, l.back, 0.32)
		} else {
			b.writeCost(links, i, l.there, 0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.14, 0.86)
		}
	}
}

// lopsided reports whether the link goes both ways, at different costs.
func (l *link) lopsided() bool { return l.there != l.back && l.back != pathfind.Wall }

// writeCost labels a link at whichever share of its length lies clearest of other links, their labels, and nodes.
func (b *Board) writeCost(links []link, own int, cost pathfind.Cost, shares ...float64) {
	var at Point
	best := -math.MaxFloat64
	for _, share := range shares {
		p, room := links[own].at(share), 13.0
		for i := range b.Sites {
			room = min(room, b.Sites[i].gap(p))
		}
		for i := range links {
			if i != own {
				room = min(room, links[i].distance(p))
			}
		}
		for i := range b.Over {
			if b.Over[i].Shape == Text {
				room = min(room, distance(p, b.Over[i].Points[0])-12)
			}
		}
		if room > best {
			at, best = p, room
		}
	}
	label := cost.Short()
	b.Over = append(b.Over, box(Paper, 0, at, Point{X: max(9, TextWidth(label, costSize)/2+4), Y: 9}, 9), text(Ink, costSize, at, label))
}

// course is the line through a list of nodes, along the bends of their edges.
func (b *Board) course(nodes []pathfind.Node) []Point {
	points := make([]Point, 0, len(nodes))
	for i, node := range nodes {
		for _, bend := range b.Bends {
			if i > 0 && bend.From == nodes[i-1] && bend.To == node {
				points = append(points, bend.Points...)
			}
		}
		points = append(points, b.centre(node))
	}
	return points
}
