package scene

import (
	"math"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

// mostBadges is the most goals, or marked nodes, that have a badge each. More would bury the map, and outweigh it.
const mostBadges = 400

// Specks are goals, marked nodes or belts that are too many to have marks of their own. Each is a spot of its role's colour.
type Specks struct {
	Role  Role            `json:"role"`
	Nodes []pathfind.Node `json:"nodes"`
	// Side is a speck's width in cells, where cells are pixels. The fewer there are, the larger each must be to be seen.
	Side int `json:"side"`
	// Stamp, if set, is drawn about each centre in place of a spot.
	Stamp []Mark `json:"stamp,omitempty"`
}

// Specks gives what Over and [Board.Ends] leave out, with nodes in order of number.
func (b *Board) Specks(problem *pathfind.Problem, marked []pathfind.Node) []Specks {
	all := slices.Clone(b.belts)
	for _, specks := range []Specks{{Role: Goal, Nodes: problem.Goals}, {Role: Marked, Nodes: b.onMap(marked)}} {
		if len(specks.Nodes) > mostBadges {
			spacing := math.Sqrt(float64(b.World.Size() / len(specks.Nodes)))
			specks.Nodes, specks.Side = slices.Sorted(slices.Values(specks.Nodes)), max(int(spacing/5), 1)
			all = append(all, specks)
		}
	}
	return all
}

func badged(nodes []pathfind.Node) []pathfind.Node {
	if len(nodes) > mostBadges {
		return nil
	}
	return nodes
}

func (b *Board) onMap(nodes []pathfind.Node) []pathfind.Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(node pathfind.Node) bool { return uint(node) >= uint(b.World.Size()) })
}

// spots draws specks on a map that is drawn cell by cell.
func (b *Board) spots(all []Specks) (marks []Mark) {
	for _, specks := range all {
		for _, node := range specks.Nodes {
			site := b.Site(node)
			for _, mark := range specks.Stamp {
				marks = append(marks, mark.moved(site.Centre, 1))
			}
			if specks.Stamp == nil {
				marks = append(marks, site.shape(specks.Role, site.Room*0.15, -site.Room*0.4))
			}
		}
	}
	return marks
}

// cover lists the open cells that specks colour where cells are pixels.
func (s Specks) cover(grid *pathfind.Grid) (cells []pathfind.Node) {
	for _, node := range s.Nodes {
		left, top := grid.XY(node)
		for y := top; y < min(top+s.Side, grid.Height()); y++ {
			for x := left; x < min(left+s.Side, grid.Width()); x++ {
				if cell := grid.At(x, y); grid.Cost(cell) != pathfind.Wall {
					cells = append(cells, cell)
				}
			}
		}
	}
	return cells
}
