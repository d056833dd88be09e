package scene

import (
	"fmt"

	"github.com/frontier/frontier/pathfind"
)

const (
	// mostNamed is the most nodes that are drawn with their names and their edges' costs; more are dots.
	mostNamed   = 54
	nodeRadius  = 21
	dotRadius   = 5
	nameSize    = 16
	noteSize    = 13
	costSize    = 17
	widestName  = 170
	edgeLength  = 118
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
	// course runs from the rim of a to the rim of b.
	course []Point
}

// Named reports whether nodes carry their names.
func (b *Board) Named() bool {
	if b.Tiled {
		return b.Lattice == nil && len(b.Sites) <= mostNamed/2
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
	b.routeLinks(links)
	if b.Named() {
		b.placeNotes(links)
	}
	b.frame(links)
	b.drawLinks(links)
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
				links = append(links, link{a: from, b: edge.To, there: edge.Cost, back: pathfind.Wall})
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
	if b.Named() {
		radius = nodeRadius
	}
	b.Cell = 2 * radius
	for node := range b.World.Nodes() {
		site := Site{Half: Point{X: radius, Y: radius}, Room: radius}
		if b.Named() {
			lines := b.nameLines(node)
			for _, words := range lines {
				site.Half.X = max(site.Half.X, TextWidth(words, nameSize)*0.54+10)
			}
			site.Half.Y += float64(len(lines)-1) * nameSize * leading / 2
		}
		b.Sites[node] = site
	}
}

// frame moves the nodes so that all of them, and their numbers, are in the picture.
func (b *Board) frame(links []link) {
	var covered bounds
	for _, site := range b.Sites {
		covered.addBox(site.Centre, site.Half)
	}
	if b.Named() {
		b.coverNumbers(&covered, links)
	}
	if b.Pen = b.Cell; !b.Named() {
		b.choosePen(covered.size())
	}
	margin := max(graphMargin, (b.Pen-b.Cell)*endRadius)
	shift := minus(Point{X: margin, Y: margin}, covered.low)
	for i := range b.Sites {
		site := &b.Sites[i]
		site.Centre, site.Note, site.badge = plus(site.Centre, shift), plus(site.Note, shift), plus(site.badge, shift)
	}
	for _, l := range links {
		for i, p := range l.course {
			l.course[i] = plus(p, shift)
		}
	}
	b.Width, b.Height = covered.size().X+2*margin, covered.size().Y+2*margin
}

func (b *Board) writeNames() {
	if !b.Named() {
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

// coverNumbers leaves room for each node's numbers, and for a cost anywhere along each link.
func (b *Board) coverNumbers(covered *bounds, links []link) {
	for _, site := range b.Sites {
		covered.addBox(site.noteCentre(noteWidth), Point{X: noteWidth / 2, Y: noteHeight / 2})
	}
	for _, l := range links {
		half := Point{X: max(TextWidth(l.there.Short(), costSize), TextWidth(l.back.Short(), costSize)) / 2}
		for _, p := range l.course {
			covered.addBox(p, half)
		}
	}
}
