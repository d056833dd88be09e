package logs

import (
	"cmp"
	"math"
	"slices"

	"github.com/frontier/frontier/trace/check"
)

// A draft is all that was found in a log, before any choice between readings.
type draft struct {
	spots  []spot
	series []series
	// byShape finds a series, and latest is the one used last.
	byShape map[shape]uint16
	latest  uint16
	// heading is what the last title said of the bare nodes under it.
	heading sense

	// path is the last list that was called one.
	path       []spot
	marked     []check.Place
	markedLine int
	// vagueMarks says that their symbol often marks the cells visited.
	vagueMarks bool

	// current is the last node that was not pushed.
	current point
	// trails are the keys of the clauses that print a node as the whole route to it.
	trails []uint32

	cost, length, steps   check.Number
	costLine, lengthLine  int
	stepsLine, costsSeen  int
	foundLine, noPathLine int
	lengthsSeen           int
	cutShort              bool
	// otherCost and otherPathLine are of results that later ones replaced.
	otherCost     check.Number
	otherPathLine int
	// resultLines are all that give a result, and ellipses all that leave something out.
	resultLines, ellipses []int
	// listsFrontier says that the frontier was printed with numbers, which are passed over.
	listsFrontier bool
	// waiting is a worksheet's frontier column.
	waiting []spot
	// reached counts the lines like "Reached X", and rareJoins the numbers joined as in 3/4.
	reached, rareJoins int
	// tuples says that some unnamed number opens a heap's entry.
	tuples bool
	// These say that some number is called the priority, f, or x.
	namesPriority, namesF, namesX bool

	// indented counts the indented nodes that no word describes.
	indented int
	// rowFirst says that a row was named before its column, and ambiguous that another dialect would read other nodes.
	rowFirst, ambiguous bool
}

// A shape is how nodes are printed.
type shape struct {
	key     uint32
	heading sense
	list    bool
}

// A series is the nodes printed in one shape.
type series struct {
	shape
	sense  sense
	arrows bool
	// grown says that the list was printed more than once.
	grown bool
	// from is the index of its first spot: a list that is printed again and again counts once.
	from, count int
}

func newDraft(reserved int) *draft {
	return &draft{spots: make([]spot, 0, reserved), byShape: map[shape]uint16{}}
}

func (d *draft) blankLine() {
	if d.heading.has(container) {
		d.heading = 0
	}
}

// seriesOf finds or starts the series of a clause. It gives nil for nodes under a heading like "Frontier:".
func (d *draft) seriesOf(c *clause, list bool) *series {
	if c.sense.has(verbs) && !(d.heading.has(pathNoun) && !c.sense.has(expands|pushes)) {
		d.heading = 0
	}
	if d.heading.has(container) {
		return nil
	}
	s := shape{c.key, d.heading, list}
	if len(d.series) > 0 && d.series[d.latest].shape == s {
		return &d.series[d.latest]
	}
	id, ok := d.byShape[s]
	if !ok {
		if len(d.series) == math.MaxUint16 {
			return nil
		}
		id = uint16(len(d.series))
		d.byShape[s] = id
		d.series = append(d.series, series{shape: s, sense: c.sense&(verbs|sequence) | d.heading, from: len(d.spots)})
	}
	d.latest = id
	return &d.series[id]
}

func (d *draft) addEvents(c *clause, spots []spot) { d.add(d.seriesOf(c, false), c, spots) }

func (d *draft) addList(c *clause, spots []spot) {
	s := d.seriesOf(c, true)
	if s != nil && s.count > 0 {
		switch first := d.spots[s.from].at; {
		case first == spots[0].at && len(spots) >= s.count: // the same list, grown
			s.from, s.count, s.grown = len(d.spots), 0, true
		case c.key != 0: // other nodes under the same name, such as each node's neighbours
			s.grown = true
		case first == spots[0].at || first == spots[len(spots)-1].at: // another list, such as the path
			c.key++
			s = d.seriesOf(c, true)
		}
	}
	d.add(s, c, spots)
}

func (d *draft) add(s *series, c *clause, spots []spot) {
	if s == nil {
		return
	}
	s.count += len(spots)
	s.arrows = s.arrows || c.arrow != 0
	for i := range spots {
		spots[i].series = d.latest
	}
	d.spots = append(d.spots, spots...)
}

// isTrail reports whether a clause is a route that stands for its last node, as in "pop (3, [A, B])"
// or "Exploring path A -> B". The first such route is the start alone, which tells it from a result.
func (d *draft) isTrail(c *clause, spots []spot) bool {
	if c.sense|d.heading == 0 && c.key == 0 && c.list == '[' && !spots[0].unnamed { // Bare routes all begin at the first one's node.
		if len(d.spots) == 0 {
			return c.count == 1
		}
		return slices.Contains(d.trails, 0) && spots[0].at == d.spots[0].at && spots[len(spots)-1].at != d.spots[len(d.spots)-1].at
	}
	if !c.sense.has(pathNoun) && (c.list != '[' || !spots[0].unnamed) {
		return false
	}
	if c.sense.has(pushes) && len(d.trails) > 0 || slices.Contains(d.trails, c.key) {
		return true
	}
	return c.count == 1 && (c.sense.has(expands|mayExpand|pushes) || !c.sense.has(pathNoun)) && len(d.trails) < mostSeries
}

func (d *draft) addTrail(c *clause, spots []spot) {
	if !slices.Contains(d.trails, c.key) {
		d.trails = append(d.trails, c.key)
	}
	first, last := spots[0], spots[len(spots)-1]
	last.g, last.h, last.f = cmp.Or(last.g, first.g), cmp.Or(last.h, first.h), cmp.Or(last.f, first.f)
	if !last.value.Known() {
		last.value, last.unnamed = first.value, first.unnamed
	}
	d.addEvents(&clause{sense: c.sense, key: c.key}, []spot{last})
}

// addPath takes a list as the path. Nodes called "path" one at a time add up.
// Moves never replace cells, since a program may name its directions in any way.
func (d *draft) addPath(c *clause, spots []spot) {
	if spots = fromOffsets(spots); isCompass(spots) || isMoves(spots) && len(d.path) > 1 && !isMoves(d.path) {
		return
	}
	if len(spots) > 1 || c.list != 0 {
		if n := len(d.path); n > 1 && n != len(spots) && !isMoves(d.path) && d.path[0].at == spots[0].at && d.path[n-1].at == spots[len(spots)-1].at {
			d.otherPathLine = int(d.path[0].line)
		}
		d.resultLines = append(d.resultLines, int(spots[0].line))
		d.path = d.path[:0]
	}
	d.path = append(d.path, spots...)
	d.heading = 0
}

func (d *draft) lastLine(series int) int {
	for i := len(d.spots) - 1; i >= 0; i-- {
		if int(d.spots[i].series) == series {
			return int(d.spots[i].line)
		}
	}
	return 0
}

// spotsOf visits the first so many spots of a series.
func (d *draft) spotsOf(id, most int, visit func(*spot)) {
	most = min(most, d.series[id].count)
	for i := d.series[id].from; i < len(d.spots) && most > 0; i++ {
		if int(d.spots[i].series) == id {
			visit(&d.spots[i])
			most--
		}
	}
}

func (d *draft) hasNodes() bool { return len(d.spots)+len(d.path)+len(d.marked) > 0 }
