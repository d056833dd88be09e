package generate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/frontier/frontier/pathfind"
)

// MaxRegions is the limit on the size of a Voronoi map.
const MaxRegions = 1_000_000

// Voronoi divides a rectangle into regions of about unit area, named from "0" at
// the top left. A move between two that share a border costs the distance between
// their centres, rounded up to a hundredth, and the straight line is the default
// heuristic. The start and the goal are in opposite corners.
func Voronoi(regions int, seed uint64) (pathfind.Problem, error) {
	if regions < 2 || regions > MaxRegions {
		return pathfind.Problem{}, fmt.Errorf("a Voronoi map has from 2 regions to the limit of 1 million, not %d", regions)
	}
	d := scatterSites(regions, seed)
	const relaxations = 2
	for range relaxations {
		d.relax()
	}
	slices.SortStableFunc(d.sites, func(a, b pathfind.Point) int { return cmp.Compare(a.X+a.Y, b.X+b.Y) })
	d.index()
	graph := pathfind.NewGraph(false)
	graph.SetSpatial(true)
	for i, site := range d.sites {
		graph.Place(graph.Add(strconv.Itoa(i)), site)
	}
	for node := range graph.Nodes() {
		if err := d.describe(graph, node); err != nil {
			return pathfind.Problem{}, err
		}
	}
	return pathfind.Problem{World: graph, Start: 0, Goals: []pathfind.Node{pathfind.Node(regions - 1)}}, nil
}

// diagram holds sites, and lists those in each unit square so that near ones are quick to find.
type diagram struct {
	width, height float64
	sites         []pathfind.Point
	columns       int
	squares       [][]pathfind.Node
}

func scatterSites(count int, seed uint64) *diagram {
	const aspect = 1.5
	d := &diagram{width: math.Ceil(math.Sqrt(aspect * float64(count)))}
	d.height = rounded(float64(count) / d.width)
	random := newRandom(seed)
	for range count {
		d.sites = append(d.sites, pathfind.Point{X: times(random.Float64(), d.width), Y: times(random.Float64(), d.height)})
	}
	return d
}

func (d *diagram) index() {
	d.columns = int(d.width) + 1
	d.squares = make([][]pathfind.Node, d.columns*(int(d.height)+1))
	for i, site := range d.sites {
		square := &d.squares[int(site.Y)*d.columns+int(site.X)]
		*square = append(*square, pathfind.Node(i))
	}
}

// relax moves each site to the middle of its region's corners, which evens out their sizes.
func (d *diagram) relax() {
	d.index()
	moved := make([]pathfind.Point, len(d.sites))
	for i := range d.sites {
		var sum pathfind.Point
		region := d.region(pathfind.Node(i))
		for _, c := range region {
			sum.X, sum.Y = sum.X+c.X, sum.Y+c.Y
		}
		moved[i] = pathfind.Point{X: rounded(sum.X / float64(len(region))), Y: rounded(sum.Y / float64(len(region)))}
	}
	d.sites = moved
}

func (d *diagram) describe(graph *pathfind.Graph, node pathfind.Node) error {
	var outline []pathfind.Point
	for _, c := range d.region(node) {
		outline = append(outline, pathfind.Point{X: rounded(c.X), Y: rounded(c.Y)})
		if c.beyond > node {
			hundredths := math.Ceil(100 * math.Sqrt(squaredDistance(d.sites[node], d.sites[c.beyond])))
			if err := graph.Connect(node, c.beyond, pathfind.Cost(hundredths)*pathfind.Unit/100); err != nil {
				return err
			}
		}
	}
	graph.SetOutline(node, outline)
	return nil
}

// corner is a vertex of a region, with the region beyond the side that starts there.
type corner struct {
	pathfind.Point
	beyond pathfind.Node
}

// region cuts the rectangle by the sites in ever wider rings of squares, until they are too far off to matter.
func (d *diagram) region(node pathfind.Node) []corner {
	site := d.sites[node]
	var region, spare []corner
	for _, at := range [...][2]float64{{0, 0}, {d.width, 0}, {d.width, d.height}, {0, d.height}} {
		region = append(region, corner{pathfind.Point{X: at[0], Y: at[1]}, pathfind.None})
	}
	for ring := 0; ; ring++ {
		for _, other := range d.ring(int(site.X), int(site.Y), ring) {
			if other != node {
				region, spare = d.clip(region, spare[:0], node, other), region
			}
		}
		reach := 0.0
		for _, c := range region {
			reach = max(reach, squaredDistance(site, c.Point))
		}
		if float64(ring*ring) >= 4*reach {
			return region
		}
	}
}

func (d *diagram) ring(column, row, radius int) []pathfind.Node {
	var sites []pathfind.Node
	for y := max(row-radius, 0); y <= min(row+radius, int(d.height)); y++ {
		for x := max(column-radius, 0); x <= min(column+radius, d.columns-1); x++ {
			if max(x-column, column-x, y-row, row-y) == radius {
				sites = append(sites, d.squares[y*d.columns+x]...)
			}
		}
	}
	return sites
}

// clip appends to kept the part of a region that is nearer its own site than the other.
func (d *diagram) clip(region, kept []corner, own, other pathfind.Node) []corner {
	excess := func(c corner) float64 {
		return squaredDistance(c.Point, d.sites[own]) - squaredDistance(c.Point, d.sites[other])
	}
	for i, a := range region {
		b := region[(i+1)%len(region)]
		atA, atB := excess(a), excess(b)
		if atA <= 0 {
			kept = append(kept, a)
		}
		if (atA <= 0) != (atB <= 0) {
			t := atA / (atA - atB)
			crossing := corner{pathfind.Point{X: a.X + times(t, b.X-a.X), Y: a.Y + times(t, b.Y-a.Y)}, a.beyond}
			if atA <= 0 {
				crossing.beyond = other
			}
			kept = append(kept, crossing)
		}
	}
	return kept
}

// times rounds a product, so that no CPU fuses it with a sum and gets another answer.
func times(a, b float64) float64 { return float64(a * b) }

func squaredDistance(a, b pathfind.Point) float64 {
	return times(a.X-b.X, a.X-b.X) + times(a.Y-b.Y, a.Y-b.Y)
}

// rounded keeps three decimals, so that a trace's header stays short.
func rounded(value float64) float64 { return math.Round(value*1000) / 1000 }
