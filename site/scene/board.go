package scene

import (
	"fmt"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

// The limits on a map that is drawn.
const (
	MaxCells = 4096 * 4096
	MaxEdges = 200_000
)

// Board is a map laid out: where each node sits, and the marks that no search changes.
// It depends on the map alone, so that every run on one map has the same picture.
type Board struct {
	Width, Height float64
	// Cell is the width of a typical node. Pen is that too, but on a big map it
	// stays large enough for the start, the goal and the path to be seen.
	Cell, Pen float64
	// Tiled is true where nodes are cells that share borders, and false where they are joined by edges.
	Tiled bool
	// Under lies below the nodes, and Over above them. Costs, also above, give way to a search's numbers.
	Under, Over, Costs []Mark
	// Lattice places the cells of a grid. Other maps list their Sites.
	Lattice *Lattice
	Sites   []Site
	// Bends lists each curved edge twice, once for each way along it.
	Bends []Bend

	World             pathfind.Map
	cheapest, dearest float64
}

// Site is where a node is drawn.
type Site struct {
	Centre Point `json:"centre"`
	// Outline is the polygon of a cell. Other nodes are rounded boxes that reach Half each way.
	Outline []Point `json:"outline,omitempty"`
	Half    Point   `json:"half"`
	// Room is the radius of the largest circle that fits inside.
	Room float64 `json:"room"`
	// Note is where the node's numbers are written: centred there, or reaching to the left if Side is -1 and to the right if it is 1.
	Note Point   `json:"note"`
	Side float64 `json:"side,omitempty"`

	badge Point
}

// NewBoard lays a map out.
func NewBoard(world pathfind.Map) (*Board, error) {
	b := &Board{World: world}
	grid, isGrid := world.(*pathfind.Grid)
	if isGrid && grid.Width()*grid.Height() > MaxCells {
		return nil, fmt.Errorf("a %d×%d map is past the limit of 16 million cells for a figure; write its trace instead", grid.Width(), grid.Height())
	}
	b.measureTerrain()
	if isGrid {
		b.layGrid(grid)
	} else if err := b.layGraph(); err != nil {
		return nil, err
	}
	return b, nil
}

// endRadius is the size of the start and the goal, in pens.
const endRadius = 0.4

func (b *Board) choosePen(size Point) {
	b.Pen = max(b.Cell, min(max(size.X, size.Y)/30, min(size.X, size.Y)/6))
}

// Site is where a node is drawn.
func (b *Board) Site(node pathfind.Node) Site {
	if grid, ok := b.World.(*pathfind.Grid); ok {
		return b.Lattice.site(grid.XY(node))
	}
	return b.Sites[node]
}

func (b *Board) centre(node pathfind.Node) Point {
	if grid, ok := b.World.(*pathfind.Grid); ok {
		tile, shift := b.Lattice.locate(grid.XY(node))
		return plus(tile.Centre, shift)
	}
	return b.Sites[node].Centre
}

func (b *Board) effort(node pathfind.Node) float64 {
	effort := b.World.Cost(node).Float()
	if grid, ok := b.World.(*pathfind.Grid); ok {
		effort += grid.Elevation(node).Float()
	}
	return effort
}

func (b *Board) measureTerrain() {
	b.cheapest = pathfind.MaxCost.Float()
	for node := range b.World.Nodes() {
		if b.World.Cost(node) != pathfind.Wall {
			effort := b.effort(node)
			b.cheapest, b.dearest = min(b.cheapest, effort), max(b.dearest, effort)
		}
	}
}

// Ground is how a node looks before a search reaches it: a wall, or floor that is deeper the dearer or higher it is.
func (b *Board) Ground(node pathfind.Node) (Role, uint8) {
	switch {
	case b.World.Cost(node) == pathfind.Wall:
		return Wall, 0
	case b.dearest <= b.cheapest || b.effort(node) == b.cheapest:
		return Floor, 0
	}
	// Whatever is dearer than the cheapest must look it, however dear the dearest.
	const faintest = 2
	return Floor, faintest + uint8((b.effort(node)-b.cheapest)/(b.dearest-b.cheapest)*(Shades-1-faintest))
}

// shape is a site's outline, grown outward by margin.
func (s *Site) shape(role Role, width, margin float64) Mark {
	if s.Outline == nil {
		return box(role, width, s.Centre, plus(s.Half, Point{X: margin, Y: margin}), s.Room+margin)
	}
	outline := slices.Clone(s.Outline)
	for i, corner := range outline {
		outline[i] = between(s.Centre, corner, 1+margin/max(s.Room, 1))
	}
	return polygon(role, width, outline)
}

// noteCentre is the middle of a note of the given width.
func (s *Site) noteCentre(width float64) Point { return plus(s.Note, Point{X: s.Side * width / 2}) }

// rim is where a line from the site's centre toward a point leaves it.
func (s *Site) rim(outside Point) Point {
	if s.Outline != nil {
		return toward(s.Centre, outside, s.Room)
	}
	near, far := 0.0, s.Half.X+s.Half.Y
	for range 12 {
		if middle := (near + far) / 2; s.gap(toward(s.Centre, outside, middle)) < 0 {
			near = middle
		} else {
			far = middle
		}
	}
	return toward(s.Centre, outside, far)
}

// gap is how far p lies outside the site's rounded box; it is negative within.
func (s *Site) gap(p Point) float64 {
	d := minus(p, s.Centre)
	return distance(Point{}, Point{X: max(max(d.X, -d.X)-s.Half.X+s.Room, 0), Y: max(max(d.Y, -d.Y)-s.Half.Y+s.Room, 0)}) - s.Room
}

// Ends draws the start, the goals and the marked nodes. With numbered, they leave room for numbers in their cells.
func (b *Board) Ends(problem *pathfind.Problem, marked []pathfind.Node, numbered bool) []Mark {
	var marks []Mark
	for _, goal := range problem.Goals {
		marks = append(marks, b.end(goal, Goal, GoalRing, "G", numbered)...)
	}
	if problem.Start != pathfind.None {
		marks = append(marks, b.end(problem.Start, Start, StartRing, "S", numbered)...)
	}
	for _, node := range marked {
		if uint(node) < uint(b.World.Size()) {
			marks = append(marks, b.pointOut(b.Site(node)))
		}
	}
	return marks
}

func (b *Board) end(node pathfind.Node, role, ring Role, letter string, numbered bool) []Mark {
	site := b.Site(node)
	at, radius := site.Centre, b.Pen*endRadius
	if b.Pen == b.Cell {
		radius = min(radius, site.Room*0.85)
	}
	var marks []Mark
	switch {
	case !b.Tiled && b.Named():
		marks, radius = append(marks, site.shape(ring, 3, 1)), 9
		at = site.badge
	case b.Tiled && (numbered || b.Named()):
		marks, radius = append(marks, site.shape(ring, b.Cell*0.06, -b.Cell*0.03)), b.Cell*0.17
		inward := minus(site.Centre, site.Outline[0])
		at = plus(site.Outline[0], Point{X: min(max(inward.X, -radius/2), radius/2), Y: min(max(inward.Y, -radius/2), radius/2)})
	}
	corner := radius
	if role == Goal { // a square, so that the two differ by more than colour even where the letter is too small to read
		radius *= 0.92
		corner = radius * 0.3
	}
	return append(marks, box(role, radius*0.14, at, Point{X: radius, Y: radius}, corner), text(Letter, radius*1.25, at, letter))
}

func (b *Board) pointOut(site Site) Mark {
	switch {
	case !b.Tiled:
		return site.shape(Marked, 3.5, 7)
	case b.Pen > b.Cell*1.5:
		return disc(Marked, b.Pen*0.09, site.Centre, b.Pen*0.5)
	}
	return site.shape(Marked, b.Cell*0.11, 0)
}
