package scene

import (
	"cmp"
	"slices"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace"
)

// Options say what a scene shows.
type Options struct {
	Layers Layers
	// Marked are nodes to point out.
	Marked []pathfind.Node
	// Steps are those that will be looked at; none means all. Marks seen at none of them are left out.
	Steps []int
	// MostCells is the largest grid to draw cell by cell, or 0 for 4,096. A larger one is an image, with no numbers or arrows.
	MostCells int
}

// mostRoutes is the most steps for which the route to the current node is drawn: each one's is a mark of its own.
const mostRoutes = 2000

// A stratum is a group of marks that are painted together.
type stratum int

const (
	cellStratum stratum = iota
	lineStratum
	arrowStratum
	ringStratum
	noteStratum
	strata
)

type painter struct {
	*Board
	run    *trace.Trace
	layers Layers
	// wanted is sorted, and none of its steps is past the last.
	wanted []int
	// farthest is the greatest g in the run, if the Distance layer needs it.
	farthest pathfind.Cost
	marks    [strata][]Mark
}

// Draw gives the scene of a run on this board's map.
func (b *Board) Draw(run *trace.Trace, options Options) *Scene {
	p := &painter{Board: b, run: run, layers: options.Layers.Or(&run.Problem)}
	for _, step := range options.Steps {
		p.wanted = append(p.wanted, min(step, run.Steps()-1))
	}
	slices.Sort(p.wanted)
	if p.layers&Distance != 0 {
		p.farthest = farthest(run)
	}
	dense := b.Lattice != nil && b.Lattice.Columns*b.Lattice.Rows > cmp.Or(options.MostCells, mostCells)
	var cells []Mark
	specks := b.Specks(&run.Problem, options.Marked)
	if dense {
		p.layers &^= numbers | Parents | Flow
		cells = []Mark{p.image(specks)}
	}
	if !dense || p.layers&Scans != 0 {
		p.follow(!dense && p.layers&PathOnly == 0)
	}
	if !dense {
		cells = append(p.cells(), b.spots(specks)...)
	}
	if !dense || !p.paintsPath() {
		p.drawPath()
	}
	return &Scene{Width: b.Width, Height: b.Height, Steps: run.Steps(), Marks: p.stack(cells, options.Marked)}
}

func (p *painter) stack(cells []Mark, marked []pathfind.Node) []Mark {
	numbered := p.layers&numbers != 0
	var costs []Mark
	if !numbered && p.layers&(Parents|Flow) == 0 {
		costs = p.Costs
	}
	below := slices.Concat(p.Under, p.marks[lineStratum], cells)
	if p.Tiled || !p.Named() {
		below = slices.Concat(p.Under, cells, costs, p.marks[lineStratum])
	}
	return slices.Concat(below, p.marks[arrowStratum], p.marks[ringStratum], p.Over, p.marks[noteStratum], p.Ends(&p.run.Problem, marked, numbered))
}

// cells gives the ground, and over it the states that the search gave to nodes.
func (p *painter) cells() []Mark {
	var ground, lines []Mark
	upright := p.Lattice != nil && p.Lattice.Upright
	if upright {
		covered := p.Lattice.extent()
		ground, lines = []Mark{box(Floor, 0, between(covered.low, covered.high, 0.5), times(covered.size(), 0.5), 0)}, p.Lattice.gridLines()
	}
	for node := range p.World.Nodes() {
		site := p.Site(node)
		if role, shade := p.Ground(node); !upright || role == Wall || shade > 0 {
			ground = append(ground, p.cell(&site, role, shade))
		}
		if p.Tiled && !upright {
			lines = append(lines, polygon(GridLine, 1.2, site.Outline))
		}
	}
	// Marks of one colour come together, so that a back end can merge them.
	byColour := func(a, b Mark) int { return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Shade, b.Shade)) }
	slices.SortStableFunc(ground, byColour)
	slices.SortStableFunc(p.marks[cellStratum], byColour)
	return slices.Concat(ground, p.marks[cellStratum], lines)
}

// cell fills a node. The frontier also has a heavy outline, so that it differs by more than colour.
func (p *painter) cell(site *Site, role Role, shade uint8) Mark {
	waiting := role == Frontier || role == BackFrontier
	var width, margin float64
	switch {
	case waiting && p.Tiled:
		width, margin = p.Cell*0.05, -p.Cell*0.07
	case waiting:
		width = p.Cell * 0.085
	case !p.Tiled:
		width = p.Cell * 0.035
	}
	mark := site.shape(role, width, margin)
	mark.Shade = shade
	return mark
}

// look is the role and shade of a node that the search has reached.
func (p *painter) look(node pathfind.Node, waiting, backward bool, g pathfind.Cost) (Role, uint8) {
	_, shade := p.Ground(node)
	switch {
	case waiting && backward:
		return BackFrontier, 0
	case waiting:
		return Frontier, 0
	case p.farthest > 0 && g != pathfind.Unknown:
		return Heat, uint8(min(g.Float()/p.farthest.Float()*Shades, Shades-1))
	case backward:
		return BackExpanded, shade
	}
	return Expanded, shade
}

func farthest(run *trace.Trace) (g pathfind.Cost) {
	for e := range run.Events() {
		if e.Op == pathfind.Expand {
			g = max(g, e.G)
		}
	}
	return g
}

// seen reports whether any step in a range will be looked at.
func (p *painter) seen(from, to int) bool {
	i, _ := slices.BinarySearch(p.wanted, from)
	return from < to && (len(p.wanted) == 0 || i < len(p.wanted) && p.wanted[i] < to)
}

func (p *painter) add(to stratum, from, until int, marks ...Mark) {
	for _, mark := range marks {
		mark.From, mark.To = from, until
		p.marks[to] = append(p.marks[to], mark)
	}
}

// trail is a line through nodes. Under numbers it is wide and pale, so that they can be read.
func (p *painter) trail(role Role, nodes []pathfind.Node) Mark {
	points := p.course(nodes)
	switch {
	case p.Tiled && p.layers&numbers != 0:
		return line(PathWash, p.Cell*0.5, points...)
	case role == Route:
		return line(role, p.Pen*0.11, points...)
	}
	return line(role, p.Pen*0.15, points...)
}

func (p *painter) drawPath() {
	last := p.run.Steps() - 1
	if path := p.run.Result.Path; len(path) > 1 && p.seen(last, Forever) {
		p.add(lineStratum, last, Forever, p.trail(Path, path))
	}
}
