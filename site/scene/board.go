package scene

import (
	"fmt"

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
	// belts are those that are too many for Over.
	belts []Specks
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

// effort is a node's cost plus its height, and is false for a wall.
func (b *Board) effort(node pathfind.Node) (float64, bool) {
	cost := b.World.Cost(node)
	effort := cost.Float()
	if grid, ok := b.World.(*pathfind.Grid); ok {
		effort += grid.Elevation(node).Float()
	}
	return effort, cost != pathfind.Wall
}

func (b *Board) measureTerrain() {
	b.cheapest = pathfind.MaxCost.Float()
	for node := range b.World.Nodes() {
		if effort, open := b.effort(node); open {
			b.cheapest, b.dearest = min(b.cheapest, effort), max(b.dearest, effort)
		}
	}
}

// Ground is how a node looks before a search reaches it: a wall, or floor that is deeper the dearer or higher it is.
func (b *Board) Ground(node pathfind.Node) (Role, uint8) {
	effort, open := b.effort(node)
	switch {
	case !open:
		return Wall, 0
	case b.dearest <= b.cheapest || effort == b.cheapest:
		return Floor, 0
	}
	// Whatever is dearer than the cheapest must look it, however dear the dearest.
	const faintest = 2
	return Floor, faintest + uint8((effort-b.cheapest)/(b.dearest-b.cheapest)*(Shades-1-faintest))
}
