package scene

import (
	"strconv"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace"
)

// follow replays the run. It draws what each step did and, with nodes, every state that a node passed through.
func (p *painter) follow(nodes bool) {
	replay := trace.NewReplay(p.run)
	// known holds each node as it has been since its entry's step.
	known := map[pathfind.Node]trace.Entry{}
	for more := true; more; more = replay.Next() {
		step := replay.Step()
		for _, e := range replay.Events() {
			if e.Op == pathfind.Scan || e.Op == pathfind.Forced && nodes {
				p.drawScan(e, step)
			}
			if e.Op > pathfind.Expand || !nodes {
				continue
			}
			if now := replay.Node(e.Node); now.Step == step {
				p.drawNode(e.Node, known[e.Node], step)
				known[e.Node] = now
			}
		}
		if events := replay.Events(); step > 0 && len(events) > 0 && p.seen(step, step+1) {
			p.drawCurrent(replay, events[0].Node)
		}
	}
	if nodes {
		for node := range p.World.Nodes() {
			p.drawNode(node, known[node], Forever)
		}
	}
}

func (p *painter) drawCurrent(replay *trace.Replay, node pathfind.Node) {
	step, site := replay.Step(), p.Site(node)
	ring := site.shape(Current, p.Cell*0.07, -p.Cell*0.035)
	if !p.Tiled {
		ring = site.shape(Current, p.Cell*0.07, p.Cell*0.12)
	}
	p.add(ringStratum, step, step+1, ring)
	if p.run.Steps() > mostRoutes && (len(p.wanted) == 0 || len(p.wanted) > mostRoutes) {
		return
	}
	if route := replay.Route(node); len(route) > 1 {
		p.add(lineStratum, step, step+1, p.trail(Route, route))
	}
}

// drawScan draws a scan for its own step, and a forced neighbour from then on.
func (p *painter) drawScan(e pathfind.Event, step int) {
	switch {
	case p.layers&Scans == 0 || e.Parent == pathfind.None:
	case e.Op == pathfind.Scan && p.seen(step, step+1):
		p.add(arrowStratum, step, step+1, line(Scan, p.Pen*0.05, p.centre(e.Parent), p.centre(e.Node)))
	case e.Op == pathfind.Forced && p.seen(step, Forever):
		p.add(arrowStratum, step, Forever, arrow(Forced, p.Cell*0.05, between(p.centre(e.Parent), p.centre(e.Node), 0.25), p.centre(e.Node), p.Cell*0.26)...)
	}
}

// drawNode draws a node as it was from its entry's step until a later one.
func (p *painter) drawNode(node pathfind.Node, entry trace.Entry, until int) {
	if !p.seen(entry.Step, until) {
		return
	}
	if entry.State == trace.Unreached {
		if !p.Tiled && p.Named() && p.layers&(G|F) != 0 && p.World.Cost(node) != pathfind.Wall {
			p.add(noteStratum, 0, until, text(Faint, noteSize+4, p.Sites[node].noteCentre(noteSize), "∞"))
		}
		return
	}
	site := p.Site(node)
	role, shade := p.look(node, entry.State == trace.Waiting, entry.Backward, entry.G)
	p.add(cellStratum, entry.Step, until, p.cell(&site, role, shade))
	if p.layers&(Parents|Flow) != 0 && entry.Parent != pathfind.None {
		p.add(arrowStratum, entry.Step, until, p.pointer(&site, p.course([]pathfind.Node{node, entry.Parent}))...)
	}
	if p.Tiled || p.Named() {
		p.add(noteStratum, entry.Step, until, p.note(&site, &entry)...)
	}
}

// pointer is an arrow from a node along the course to its parent.
func (p *painter) pointer(site *Site, course []Point) []Mark {
	target := course[min(len(course)-1, 4)]
	along := func(share float64) Point { return toward(site.Centre, target, site.Room*share) }
	switch {
	case !p.Tiled:
		rim := site.rim(target)
		return arrow(Parent, p.Cell*0.06, rim, toward(rim, target, p.Cell*0.55), p.Cell*0.28)
	case p.layers&numbers != 0:
		return []Mark{arrowhead(Parent, site.Centre, along(1.15), site.Room*0.36)}
	case p.layers&Flow != 0:
		return arrow(Parent, site.Room*0.09, along(-0.55), along(0.6), site.Room*0.5)
	}
	return arrow(Parent, site.Room*0.08, along(0.1), along(1.2), site.Room*0.42)
}

// note writes a node's numbers: in a row beside a graph's node, and in a cell with the last one large under the rest.
func (p *painter) note(site *Site, entry *trace.Entry) []Mark {
	var values []string
	add := func(layer Layers, name, value string) {
		if !p.Tiled && p.layers&numbers != layer {
			value = name + value
		}
		if p.layers&layer != 0 {
			values = append(values, value)
		}
	}
	if entry.State == trace.Expanded {
		add(Order, "", "#"+strconv.Itoa(entry.Step))
	}
	add(G, "g=", entry.G.Short())
	add(H, "h=", entry.H.Short())
	add(F, "f=", entry.F.Short())
	last := len(values) - 1
	switch {
	case last < 0:
		return nil
	case !p.Tiled:
		words := strings.Join(values, " ")
		if p.layers&numbers == G|H|F && entry.G+entry.H == entry.F {
			words = entry.G.Short() + " + " + entry.H.Short() + " = " + entry.F.Short()
		}
		return []Mark{fitted(Ink, noteSize+1, noteWidth, site.noteCentre(min(TextWidth(words, noteSize+1), noteWidth)), words)}
	case last == 0:
		return []Mark{fitted(Ink, site.Room*0.75, site.Room*1.5, site.Note, strings.TrimPrefix(values[0], "#"))}
	}
	return []Mark{
		fitted(Faint, site.Room*0.5, site.Room*1.5, plus(site.Note, Point{Y: -site.Room * 0.42}), strings.Join(values[:last], " · ")),
		fitted(Ink, site.Room*0.72, site.Room*1.45, plus(site.Note, Point{Y: site.Room * 0.3}), values[last]),
	}
}
