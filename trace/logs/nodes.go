package logs

import (
	"slices"

	"github.com/frontier/frontier/pathfind"
)

// A point is a node as printed: two coordinates, or one number in its first field.
type point struct {
	a, b int32
	form form
}

type form uint8

const (
	// pair is two numbers, in an order that the map must settle.
	pair form = iota
	// labelled is a column and a row that were called so.
	labelled
	// resolvedCell is a column and a row that we worked out, so no convention applies.
	resolvedCell
	// offset is a pair counted from the start.
	offset
	// index counts a grid's cells row by row.
	index
	// resolved is a node's own number.
	resolved
)

// A dialect settles what cannot be told from one line.
type dialect struct {
	// single says that a node is one number: a cell's index, or a name.
	single bool
	// skip is how many unnamed numbers come before the node's in a row of them. -1 puts the node last.
	skip int
	// indents says that an indented line is of another kind than one at the margin, however alike they are.
	indents bool
	// joins says that 3/4 is a cell, and reached that "Reached X" is an expansion.
	joins, reached bool
}

// nodeAt finds a node that starts at token i, and the index after it, which is i if there is none.
func (p *parser) nodeAt(i int) (point, int) {
	switch t := p.at(i); {
	case t.kind == name:
		if p.isLabel(i) {
			break
		}
		return point{a: t.id, form: resolved}, i + 1
	case p.dialect.single:
		return p.singleAt(i)
	case p.reader.grid == nil:
	case t.kind == word && t.sense.has(axes):
		return p.axesAt(i)
	case t.kind == opener:
		return p.bracketedAt(i)
	case t.kind == number:
		return p.bareAt(i)
	}
	return point{}, i
}

// mayBeEnds reports whether two nodes may be the start and a goal. Cells are not yet placed, so any two that do not touch may be.
func (r *Reader) mayBeEnds(from, to point) bool {
	if from.form == resolved {
		return pathfind.Node(from.a) == r.problem.Start && slices.Contains(r.problem.Goals, pathfind.Node(to.a))
	}
	return from.form != index && max(from.a-to.a, to.a-from.a, from.b-to.b, to.b-from.b) > 1
}

// isLabel tells the g of "g=3" from a node called g, and the article from a node called A.
func (p *parser) isLabel(i int) bool {
	t, next := p.at(i), p.at(i+1)
	if t.sense.has(exact) && next.kind == assign && p.at(i+2).kind == number {
		before := p.at(i - 1) // In "A -> H: 3" and "distance to H: 3", H is a node.
		return next.char == '=' || len(p.spots) > 0 && before.kind != arrow && !before.sense.has(preposition)
	}
	return i == 0 && next.kind == word && next.sense.has(pathNoun) && next.spaced
}

// axesAt reads x=3, y=4 or row 4 col 3.
func (p *parser) axesAt(i int) (point, int) {
	first, a, j := p.axisAt(i)
	for j > i && !p.at(j).sense.has(axes) && p.at(j).kind != number && j < min(i+7, len(p.tokens)) { // as in "x=3 and node.y=4"
		j++
	}
	second, b, end := p.axisAt(j)
	p.draft.namesX = p.draft.namesX || first|second == labelX|labelY && (p.at(i).sense|p.at(j).sense).has(across)
	switch {
	case first == labelX && second == labelY:
		return point{a, b, pair}, end
	case first == labelY && second == labelX:
		return point{b, a, pair}, end
	case first == labelColumn && second == labelRow:
		return point{a, b, labelled}, end
	case first == labelRow && second == labelColumn:
		p.draft.rowFirst = true
		return point{b, a, labelled}, end
	}
	return point{}, i
}

func (p *parser) axisAt(i int) (axis sense, value int32, end int) {
	j := i + 1
	if p.at(j).kind == assign {
		j++
	}
	if p.at(i).kind != word || !p.at(j).whole() || p.at(i).sense.has(parentNoun) && !p.wantsParent && len(p.spots) > 0 {
		return 0, 0, i
	}
	return p.at(i).sense & axes, int32(p.at(j).value), j + 1
}

// bracketedAt reads (3, 4), [3 4] or [3][4].
func (p *parser) bracketedAt(i int) (point, int) {
	if !p.at(i + 1).whole() {
		return point{}, i
	}
	j := i + 2
	switch {
	case p.at(j).kind == comma || p.at(j).char == '/' || p.at(j).char == '.':
		j++
	case p.at(j).kind == closer && p.at(j+1).char == '[' && !p.at(j+1).spaced:
		j += 2
	}
	if !p.at(j).whole() || p.at(j+1).kind != closer {
		return point{}, i
	}
	return p.pairOf(i+1, j), j + 2
}

func (p *parser) opensPair(i int) bool {
	_, end := p.bracketedAt(i)
	return p.at(i).kind == opener && end > i
}

func (p *parser) pairOf(i, j int) point {
	return point{a: int32(p.at(i).value), b: int32(p.at(j).value)}
}

// after is the index of the number that follows number i in a row of them, or -1.
func (p *parser) after(i int) int {
	if i++; p.at(i).kind == comma {
		i++
	}
	if p.at(i).kind != number {
		return -1
	}
	return i
}

// before is the opposite of after.
func (p *parser) before(i int) int {
	if i--; p.at(i).kind == comma {
		i--
	}
	if p.at(i).kind != number {
		return -1
	}
	return i
}

// bareAt reads two numbers with no brackets of their own.
func (p *parser) bareAt(i int) (point, int) {
	j := p.after(i)
	if j < 0 || !p.at(i).whole() || !p.at(j).whole() || p.at(j+1).sense.has(unit) {
		return point{}, i
	}
	tight := func(k int) bool { return p.at(k).kind == comma && p.at(k+1).kind == number && !p.at(k+1).spaced }
	switch {
	case p.nodeEnd > 0 && p.at(p.nodeEnd-1).kind == closer:
		return point{}, i // Where nodes have brackets, these are numbers.
	case tight(i+1) && !tight(j+1) && !(tight(i-1) && p.at(i-2).kind == number) && (!p.label.has(exact|vague) || p.at(i-1).sense.has(preposition)):
	case p.label != 0 && !p.label.has(unit) || tight(j+1) && !tight(i+1):
		return point{}, i
	case p.at(j+1).kind == comma && p.at(j+2).kind == opener && len(p.brackets) > 0:
		return point{}, i // (f, tie-break, (x, y))
	case p.clause().sense.has(pathNoun):
	case p.clause().count > 0 && p.at(i-1).kind != arrow && p.at(i-1).kind != opener && p.at(i-1).char != ';' && !p.wantsParent:
		return point{}, i
	case !p.isChosen(i, j):
		return point{}, i
	}
	return p.pairOf(i, j), j + 1
}

// isChosen reports whether the dialect takes the numbers from i to j, of all those in their row, for the node.
func (p *parser) isChosen(i, j int) bool {
	skipped := 0
	for k := p.before(i); k >= max(p.nodeEnd, 0) && skipped < 4 && !p.isNamed(k); k = p.before(k) {
		skipped++
	}
	last := p.after(j) < 0
	if skipped == 0 && last {
		return true
	}
	p.draft.ambiguous = true
	return skipped == p.dialect.skip || last && p.dialect.skip < 0
}

func (p *parser) isNamed(i int) bool {
	if p.at(i-1).kind == assign {
		i--
	}
	return p.at(i - 1).sense.has(labels)
}

// singleAt reads a node that is one number.
func (p *parser) singleAt(i int) (point, int) {
	t, next := p.at(i), p.at(i+1)
	subject := p.isSubject(i) || p.clause().count > 0 && p.isSubscript(i) && (p.at(i+2).kind == assign || p.at(i+2).kind == plus)
	if !t.whole() || t.decimals > 0 || t.value < 0 || p.label != 0 && !subject && !p.startsList(i) && !p.isDestination(i) || next.sense.has(unit) {
		return point{}, i
	}
	if c := p.clause(); c.count > 0 && c.sense.has(pushes) && !c.sense.has(pathNoun) && (p.isChange(i) || i-2 >= p.nodeEnd && p.isChange(i-2)) {
		return point{}, i // update 9: 7 -> 4
	}
	if len(p.spots) == 1 && !subject && p.isDestination(p.nodeEnd-1) && p.at(p.nodeEnd-3).sense.has(vague) && !p.wantsParent && !p.all.has(pathNoun) {
		return point{}, i // distance to 9 improved: 7 -> 4
	}
	isOrdinal := i == 0 && len(p.tokens) > 2 && (next.char == '.' || next.char == ')' || next.char == ':')
	isOrdinal = isOrdinal || p.at(i-1).char == '#' && next.char == ':' && p.at(i+2).sense.has(nodeNoun) // Pop #1: state=0
	if isOrdinal || !subject && !p.inList(i) && (p.clause().count > 0 && !p.wantsParent || !p.isChosen(i, i)) {
		return point{}, i
	}
	if p.reader.grid != nil {
		if p.clause().sense.has(pathNoun) && (p.opensPair(i-1) || p.opensPair(i-3)) {
			return point{}, i // A path of pairs is none of indices.
		}
		return point{a: int32(t.value), form: index}, i + 1
	}
	if node, ok := p.reader.names.numbered(t.value); ok {
		return point{a: int32(node), form: resolved}, i + 1
	}
	return point{}, i
}

// isDestination reports whether number i is the node in "distance to 9: 4".
func (p *parser) isDestination(i int) bool {
	return p.at(i-1).sense.has(preposition) && p.at(i-2).kind == word && (p.at(i+1).kind == assign || p.at(i+1).kind == word)
}

func (p *parser) startsList(i int) bool {
	return p.label.has(labelCounter) && p.at(i-1).char == '[' && p.after(i) >= 0
}

// inList reports whether number i is one of a list of nodes, and not one of an event's fields.
func (p *parser) inList(i int) bool {
	c := p.clause()
	if n := len(p.brackets); n > 1 && p.brackets[n-1] == '(' && c.sense.has(pathNoun) { // [(0, 0), (4, 8)] pairs each node with its cost.
		return p.at(i-1).kind == opener
	}
	if c.sense.has(pathNoun|container) || c.count > 1 || p.at(i-1).kind == arrow || p.at(i+1).kind == arrow {
		return true
	}
	if c.count == 1 && p.at(i-1).sense.has(towards) && p.spots[c.first].at == p.draft.current && c.sense.has(pushes) { // relax 0 to 1
		return true
	}
	if n := len(p.brackets); n > 0 {
		return p.brackets[n-1] != '(' && p.at(i-1).kind != assign
	}
	const shortestList = 4
	length := c.count
	for k := i; k >= 0 && length < shortestList && p.at(k).decimals == 0; k = p.after(k) {
		length++
	}
	return length == shortestList
}
