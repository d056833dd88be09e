package scene

import (
	"math"

	"github.com/frontier/frontier/pathfind"
)

// drawLink draws an edge. Where its two ways differ, each has an arrowhead, with its cost on that half.
func (b *Board) drawLink(l link, withCost bool) {
	from, to := &b.Sites[l.a], &b.Sites[l.b]
	tail, tip := from.rim(to.Centre), to.rim(from.Centre)
	b.Under = append(b.Under, line(Edge, max(1, b.Cell/21), tail, tip))
	head := max(6, b.Cell*0.36)
	if l.there != l.back {
		b.Over = append(b.Over, arrowhead(Edge, from.Centre, tip, head))
	}
	twoWays := l.there != l.back && l.back != pathfind.Wall
	if twoWays {
		b.Over = append(b.Over, arrowhead(Edge, to.Centre, tail, head))
	}
	switch {
	case withCost && twoWays:
		b.writeCost(l.there, tail, tip, 0.7)
		b.writeCost(l.back, tail, tip, 0.3)
	case withCost:
		b.writeCost(l.there, tail, tip, 0.5, 0.38, 0.62, 0.27, 0.73)
	}
}

// writeCost labels an edge at whichever share of its length lies clearest of other edges' labels and of nodes.
func (b *Board) writeCost(cost pathfind.Cost, tail, tip Point, shares ...float64) {
	var at Point
	best := -math.MaxFloat64
	for _, share := range shares {
		p, clear := between(tail, tip, share), 16.0
		for i := range b.Sites {
			clear = min(clear, b.Sites[i].gap(p))
		}
		for i := range b.Over {
			if b.Over[i].Shape == Text {
				clear = min(clear, distance(p, b.Over[i].Points[0])-14)
			}
		}
		if clear > best {
			at, best = p, clear
		}
	}
	const size = noteSize + 1
	label := cost.Short()
	b.Over = append(b.Over, box(Paper, 0, at, Point{X: max(10, TextWidth(label, size)/2+4), Y: 10}, 10), text(Faint, size, at, label))
}

func (b *Board) writeNames() {
	if !b.named() {
		return
	}
	for node := range b.World.Nodes() {
		role := Ink
		if b.World.Cost(node) == pathfind.Wall {
			role = Letter
		}
		b.Over = append(b.Over, paragraph(role, nameSize, b.Sites[node].Centre, b.nameLines(node))...)
	}
}

// layRegions lays out a graph whose nodes have outlines, such as Voronoi regions or rooms.
func (b *Board) layRegions() {
	b.Tiled, b.Cell = true, cellSize*1.2
	var covered bounds
	for node := range b.World.Nodes() {
		covered.add(b.World.Outline(node)...)
	}
	size := covered.size()
	scale := max(b.Cell*math.Sqrt(float64(len(b.Sites))), 520) / math.Sqrt(max(size.X*size.Y, 1e-9))
	b.choosePen(times(size, scale))
	place := func(p Point) Point {
		return plus(times(minus(p, covered.low), scale), Point{X: gridMargin, Y: gridMargin})
	}
	b.Width, b.Height = size.X*scale+2*gridMargin, size.Y*scale+2*gridMargin
	for node := range b.World.Nodes() {
		site := &b.Sites[node]
		corners := b.World.Outline(node)
		var around bounds
		for _, corner := range corners {
			site.Outline = append(site.Outline, place(corner))
			site.Centre = plus(site.Centre, times(place(corner), 1/float64(len(corners))))
			around.add(place(corner))
		}
		// A region's own position may lie at its border, where nothing can be written.
		site.Note, site.Room = site.Centre, min(clearance(site.Centre, site.Outline), b.Cell*0.6)
		if b.named() && b.World.Cost(node) != pathfind.Wall {
			site.Note.Y += site.Room * 0.7
			b.Over = append(b.Over, fitted(Ink, noteSize+1, around.size().X*0.85, minus(site.Centre, Point{Y: site.Room * 0.6}), b.World.Name(node)))
		}
	}
}
