package compose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/drawing"
	"github.com/frontier/frontier/site/slides"
	"github.com/frontier/frontier/site/slides/rich"
	"github.com/frontier/frontier/site/slides/worksheet"
	"github.com/frontier/frontier/trace"
)

// The most nodes of a graph that are all tabled, and the most that the open and closed lists name.
const mostTabled, mostOpen, mostClosed = 14, 8, 12

// A state is what a search knows after a step.
type state struct {
	trace *trace.Trace
	// nodes is every node of a small graph, or nil.
	nodes []trace.Entry
	// open is the front of the frontier, and closed the nodes expanded last, latest first.
	open                   []trace.Entry
	closed                 []pathfind.Node
	openCount, closedCount int
	current                pathfind.Node
	changed                map[pathfind.Node]bool
}

// A follower replays a trace forwards, counting the closed nodes.
type follower struct {
	trace  *trace.Trace
	replay *trace.Replay
	closed []pathfind.Node // in the order of their expansions
	count  int
}

func (f *follower) advance(step int) {
	for f.replay.Step() < step && f.replay.Next() {
		for _, e := range f.replay.Events() {
			if e.Op == pathfind.Expand {
				f.closed = append(f.closed, e.Node)
				f.count++
			} else if e.Op == pathfind.Reopen {
				f.count--
			}
		}
	}
}

func (f *follower) state() *state {
	open := f.replay.Frontier()
	s := &state{
		trace: f.trace, open: slices.Clone(open[:min(len(open), mostOpen)]), openCount: len(open), closedCount: f.count,
		current: pathfind.None, changed: map[pathfind.Node]bool{},
	}
	for _, node := range slices.Backward(f.closed) {
		if len(s.closed) == mostClosed {
			break
		}
		if f.replay.Node(node).State == trace.Expanded && !slices.Contains(s.closed, node) {
			s.closed = append(s.closed, node)
		}
	}
	for _, e := range f.replay.Events() {
		if e.Op == pathfind.Expand {
			s.current = e.Node
		} else if e.Op == pathfind.Push || e.Op == pathfind.Improve || e.Op == pathfind.Reopen {
			s.changed[e.Node] = true
		}
	}
	problem := &f.trace.Problem
	if graph, ok := problem.World.(*pathfind.Graph); ok && graph.Size() <= mostTabled && len(worksheet.Numbers(problem)) > 0 && !problem.Bidirectional {
		for node := range graph.Nodes() {
			entry := f.replay.Node(node)
			entry.Node = node
			s.nodes = append(s.nodes, entry)
		}
	}
	return s
}

// sheet tables entries with their numbers and links. Those that changed in this step stand out.
func (s *state) sheet(heading string, entries []trace.Entry, nameShare float64, withState bool) slides.Sheet {
	numbers := worksheet.Numbers(&s.trace.Problem)
	sheet := slides.Sheet{Rows: [][]rich.Text{{rich.Plain(heading)}}, Aligns: []slides.Align{slides.Left}, Shares: []float64{max(nameShare, 3.6)}}
	column := func(name string, align slides.Align, share float64) {
		sheet.Rows[0], sheet.Aligns, sheet.Shares = append(sheet.Rows[0], rich.Plain(name)), append(sheet.Aligns, align), append(sheet.Shares, share)
	}
	for _, number := range numbers {
		if len(numbers) == 1 && number == worksheet.G {
			column("Cost", slides.Right, 3.6)
		} else {
			column(string(number), slides.Right, 3.4)
		}
	}
	column("Link", slides.Left, max(nameShare, 3.2))
	if withState {
		column("List", slides.Left, 4.2)
	}
	for i, entry := range entries {
		sheet.Rows = append(sheet.Rows, s.row(entry, numbers)[:len(sheet.Shares)])
		if entry.Node == s.current {
			sheet.Marked = i + 1
		}
	}
	return sheet
}

func (s *state) row(entry trace.Entry, numbers []worksheet.Number) []rich.Text {
	row := []rich.Text{rich.Plain(trace.Label(s.trace.Map(), entry.Node))}
	for _, number := range numbers {
		row = append(row, rich.Plain(number.Of(entry)))
	}
	row = append(row, rich.Plain(worksheet.Link(s.trace.Map(), entry)))
	for i := range row {
		if s.changed[entry.Node] {
			row[i] = row[i].Inked(rich.Amber).Bold()
		} else if entry.State == trace.Unreached {
			row[i] = row[i].Inked(rich.Muted)
		}
	}
	return append(row, [...]rich.Text{
		trace.Unreached: nil, trace.Waiting: rich.Plain("open").Inked(rich.Amber), trace.Expanded: rich.Plain("closed").Inked(rich.Muted),
	}[entry.State])
}

// placeStates puts beside each frame the table of every node if that always fits, and otherwise the open and closed lists.
func (c *composer) placeStates(all []moment, area drawing.Rect) {
	nameShare := 0.0
	for _, m := range all {
		for _, entry := range slices.Concat(m.state.nodes, m.state.open) {
			nameShare = max(nameShare, min(rich.Plain(trace.Label(m.state.trace.Map(), entry.Node)).Bold().Width(c.Fonts)*1.05+1, 8))
		}
	}
	frames := c.nodeTables(all, area, nameShare)
	for i, m := range all {
		boxes := frames[min(i, len(frames)):min(i+1, len(frames))]
		if frames == nil {
			boxes = c.lists(m.state, area, nameShare)
		}
		for _, box := range boxes {
			if len(all) > 1 {
				box.Life = drawing.Only(i)
			}
		}
		c.Place(boxes...)
	}
}

// tableSize returns the largest type in which a sheet's columns have the ems that they ask for.
func (c *composer) tableSize(sheet slides.Sheet, width float64) float64 {
	ems := 0.0
	for _, share := range sheet.Shares {
		ems += share
	}
	return max(min(float64(int(width/ems)), c.TableSize), c.SmallestSize)
}

func tableBox(t *slides.Table, area drawing.Rect) *slides.Box {
	area.Width, area.Height = t.Size()
	return &slides.Box{Rect: area, Table: t}
}

// nodeTables returns the cost and link table for each frame, or nil if there is none that fits.
func (c *composer) nodeTables(all []moment, area drawing.Rect, nameShare float64) []*slides.Box {
	if all[0].state.nodes == nil {
		return nil
	}
	withState := len(worksheet.Numbers(&all[0].state.trace.Problem)) == 1 && nameShare < 5
	sheet := func(m moment) slides.Sheet { return m.state.sheet("Node", m.state.nodes, nameShare, withState) }
	for size := c.tableSize(sheet(all[0]), area.Width); size >= c.SmallestSize; size-- {
		var boxes []*slides.Box
		for _, m := range all {
			if box := tableBox(c.SetTable(sheet(m), size, area.Width), area); box.Height <= area.Height {
				boxes = append(boxes, box)
			}
		}
		if len(boxes) == len(all) {
			return boxes
		}
	}
	return nil
}

// lists returns the front of the open list as a table, and under it the end of the closed list.
func (c *composer) lists(s *state, area drawing.Rect, nameShare float64) []*slides.Box {
	const wordLines = 3
	sheet := s.sheet("Open", s.open, nameShare, false)
	size := min(c.tableSize(sheet, area.Width), c.CodeSize)
	words := area
	words.Height = wordLines*size*slides.Leading + 1
	words.Y += area.Height - words.Height

	table := c.SetTable(sheet, size, area.Width)
	for len(table.Rows) > 1 && tableBox(table, area).Height > area.Height-words.Height-size/3 {
		table.Rows = table.Rows[:len(table.Rows)-1]
	}
	for named := len(s.closed); ; named-- {
		text := s.summary(s.openCount-len(table.Rows)+1, named)
		if c.Set(rich.Paragraph{Text: text}, size, words.Width).Height() <= words.Height || named == 0 {
			box, _ := c.Fit(text, size, words)
			return []*slides.Box{tableBox(table, area), box}
		}
	}
}

// summary counts the open nodes that the table leaves out, and names so many of the closed.
func (s *state) summary(unlisted, named int) rich.Text {
	var text rich.Text
	if unlisted > 0 {
		text = rich.Plain(fmt.Sprintf("and %d more open\n", unlisted)).Inked(rich.Muted)
	}
	text = append(text, rich.Plain(fmt.Sprintf("Closed (%d)", s.closedCount)).Bold()...)
	var names []string
	if named < s.closedCount && named > 0 {
		names = append(names, "…")
	}
	for _, node := range slices.Backward(s.closed[:named]) {
		names = append(names, trace.Label(s.trace.Map(), node))
	}
	return text.Add("  "+strings.Join(names, ", "), rich.Look{})
}
