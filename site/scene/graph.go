package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/scene/layout"
)

const (
	// mostNamed is the most nodes that are drawn with their names and their edges' costs; more are dots.
	mostNamed   = 80
	nodeRadius  = 21
	dotRadius   = 5
	nameSize    = 16
	noteSize    = 13
	widestName  = 170
	edgeLength  = 125
	graphMargin = 14
)

// The space kept beside each node for a search's numbers.
const (
	noteWidth  = 84
	noteHeight = 18
)

// A link stands for the moves between two nodes. The cost of a move that does not exist is Wall.
type link struct {
	a, b        pathfind.Node
	there, back pathfind.Cost
}

func hasRegions(world pathfind.Map) bool {
	for node := range world.Nodes() {
		if len(world.Outline(node)) < 3 {
			return false
		}
	}
	return world.Size() > 0
}

// named reports whether nodes carry their names.
func (b *Board) named() bool {
	if b.Tiled {
		return b.Lattice == nil && len(b.Sites) <= mostNamed/3
	}
	return len(b.Sites) <= mostNamed
}

func (b *Board) layGraph() error {
	b.Sites = make([]Site, b.World.Size())
	if hasRegions(b.World) {
		b.layRegions()
		return nil
	}
	links, err := linksOf(b.World)
	if err != nil {
		return err
	}
	b.sizeNodes()
	b.placeNodes(links)
	if b.named() {
		b.placeNotes(links)
	}
	b.frame()
	weighted := slices.ContainsFunc(links, func(l link) bool {
		return l.there != pathfind.Unit || l.back != pathfind.Unit && l.back != pathfind.Wall
	})
	for _, l := range links {
		b.drawLink(l, weighted && b.named())
	}
	b.writeNames()
	return nil
}

func linksOf(world pathfind.Map) ([]link, error) {
	var links []link
	var edges []pathfind.Edge
	index := map[[2]pathfind.Node]int{}
	for from := range world.Nodes() {
		edges = world.Neighbours(from, edges[:0])
		for _, edge := range edges {
			if i, ok := index[[2]pathfind.Node{edge.To, from}]; ok {
				links[i].back = min(links[i].back, edge.Cost)
			} else if edge.To != from {
				index[[2]pathfind.Node{from, edge.To}] = len(links)
				links = append(links, link{from, edge.To, edge.Cost, pathfind.Wall})
			}
		}
		if max(len(links), world.Size()) > MaxEdges {
			return nil, fmt.Errorf("the graph is past the limit of %d nodes or edges for a figure; write its trace instead", MaxEdges)
		}
	}
	return links, nil
}

func (b *Board) nameLines(node pathfind.Node) []string {
	return wrap(b.World.Name(node), nameSize, widestName)
}

func (b *Board) sizeNodes() {
	radius := float64(dotRadius)
	if b.named() {
		radius = nodeRadius
	}
	b.Cell = 2 * radius
	for node := range b.World.Nodes() {
		site := Site{Half: Point{X: radius, Y: radius}, Room: radius}
		if b.named() {
			lines := b.nameLines(node)
			for _, words := range lines {
				site.Half.X = max(site.Half.X, TextWidth(words, nameSize)*0.54+10)
			}
			site.Half.Y += float64(len(lines)-1) * nameSize * leading / 2
		}
		b.Sites[node] = site
	}
}

// placeNodes uses the graph's own positions if every node has one, and spreads them so that none overlap.
func (b *Board) placeNodes(links []link) {
	positions, given := make([]Point, len(b.Sites)), true
	for node := range b.World.Nodes() {
		at, ok := b.World.Centre(node)
		positions[node], given = at, given && ok
	}
	var covered bounds
	if covered.add(positions...); !given || covered.size() == (Point{}) {
		edges := make([]layout.Edge, len(links))
		for i, l := range links {
			edges[i] = layout.Edge{From: int(l.a), To: int(l.b), OneWay: l.back == pathfind.Wall}
		}
		positions, covered = layout.Place(len(b.Sites), edges), bounds{}
		covered.add(positions...)
	}
	extent := max(covered.size().X, covered.size().Y, 1e-9)
	scale := max(900, 22*math.Sqrt(float64(len(positions)))) / extent
	if b.named() {
		scale = min(b.spread(positions, links), (900+60*float64(len(positions)))/extent)
	}
	for i, at := range positions {
		b.Sites[i].Centre = times(minus(at, covered.low), scale)
	}
}

// spread is the least scale at which nodes stand clear of each other and a typical edge has room for its cost.
func (b *Board) spread(positions []Point, links []link) (scale float64) {
	var total float64
	for _, l := range links {
		total += distance(positions[l.a], positions[l.b])
	}
	if total > 0 {
		scale = edgeLength * float64(len(links)) / total
	}
	const gap = 48
	for i, p := range positions {
		for j, q := range positions[:i] {
			if need := plus(b.Sites[i].Half, b.Sites[j].Half); p != q {
				scale = max(scale, min((need.X+gap)/math.Abs(p.X-q.X), (need.Y+gap)/math.Abs(p.Y-q.Y)))
			}
		}
	}
	return scale
}

// placeNotes puts each node's numbers on the side where they stand clearest of edges, nodes and other numbers.
func (b *Board) placeNotes(links []link) {
	for i := range b.Sites {
		site, best := b.Sites[i], -math.MaxFloat64
		up, aside := site.Half.Y+noteHeight/2+8, site.Half.X+11
		for rank, offset := range []Point{
			{Y: -up}, {Y: up}, {X: aside}, {X: -aside},
			{X: aside - 12, Y: 8 - up}, {X: aside - 12, Y: up - 8}, {X: 12 - aside, Y: up - 8}, {X: 16 - aside, Y: -up - 6},
		} {
			site.Note, site.Side = plus(site.Centre, offset), float64(cmp.Compare(offset.X, 0))
			if score := b.clearanceAt(site.noteCentre(noteWidth), i, links) - float64(rank)/4; score > best {
				b.Sites[i], best = site, score
			}
		}
	}
}

func (b *Board) clearanceAt(note Point, owner int, links []link) float64 {
	least, reach := 14.0, Point{X: noteWidth / 2} // any more room is as good
	for _, share := range []float64{-0.9, -0.45, 0, 0.45, 0.9} {
		p := plus(note, times(reach, share))
		for _, l := range links {
			least = min(least, distanceToSegment(p, b.Sites[l.a].Centre, b.Sites[l.b].Centre))
		}
		for i := range b.Sites {
			other := &b.Sites[i]
			if i != owner {
				least = min(least, other.gap(p))
			}
			if middle := other.noteCentre(noteWidth); i < owner {
				least = min(least, distanceToSegment(p, minus(middle, reach), plus(middle, reach))-noteHeight/3)
			}
		}
	}
	return least
}

// frame moves the nodes so that all of them, and their numbers, are in the picture.
func (b *Board) frame() {
	var covered bounds
	for _, site := range b.Sites {
		covered.add(minus(site.Centre, site.Half), plus(site.Centre, site.Half))
		if b.named() {
			middle, half := site.noteCentre(noteWidth), Point{X: noteWidth / 2, Y: noteHeight / 2}
			covered.add(minus(middle, half), plus(middle, half))
		}
	}
	if b.Pen = b.Cell; !b.named() {
		b.choosePen(covered.size())
	}
	margin := max(graphMargin, (b.Pen-b.Cell)*endRadius)
	shift := minus(Point{X: margin, Y: margin}, covered.low)
	for i := range b.Sites {
		b.Sites[i].Centre, b.Sites[i].Note = plus(b.Sites[i].Centre, shift), plus(b.Sites[i].Note, shift)
	}
	b.Width, b.Height = covered.size().X+2*margin, covered.size().Y+2*margin
}
