package logs

import (
	"slices"

	"github.com/frontier/frontier/trace/check"
)

// A spot is a node as the log printed it, with its numbers.
type spot struct {
	at, parent point
	line       int32
	series     uint16
	hasParent  bool
	// unnamed says that value had no label.
	unnamed        bool
	g, h, f, value check.Number
}

// hasPriority reports whether the node comes with h or f, as only a search's own events do.
func (s *spot) hasPriority() bool { return s.h|s.f != 0 }

// A clause is a verb or a noun, and the nodes that follow it.
type clause struct {
	sense sense
	// key is the verb, or else a hash of the words before the first node.
	key uint32
	// first and count place its spots among the statement's.
	first, count int
	// depth is how many brackets are open at its first node, and list the innermost.
	depth int
	list  byte
	// arrow is the head of the arrow between its nodes, if any.
	arrow byte
	// headed says that the nodes after its first are in a list of their own.
	headed bool
}

// A parser finds the nodes and numbers in a statement.
type parser struct {
	reader  *Reader
	lexer   *lexer
	dialect dialect
	draft   *draft
	// indented says that the statement starts with white space.
	indented bool
	statementState
}

type statementState struct {
	tokens   []token
	clauses  []clause
	spots    []spot
	brackets []byte
	// all is every sense in the statement.
	all sense
	// next gathers what is said of a node before the node itself.
	next spot
	// label is the name that the next number takes, and lastLabel the one that the last took.
	label, lastLabel sense
	// valueLabel named the last vague number that a node took. Of a depth and a cost, the cost counts.
	valueLabel sense
	// laterLabels name the numbers after the next, as in "g/h/f = 1/2/3".
	laterLabels []sense
	// wantsParent says that the next node is a parent. Whatever lies deeper than parentDepth, if that is not 0, describes the parent.
	wantsParent bool
	parentDepth int
	// tuple says that a number opened the innermost bracket, as in a heap's entry.
	tuple bool
	// nodeEnd is the index of the token after the last node.
	nodeEnd int
	result  resultNumbers
}

func (p *parser) statement(tokens []token) {
	if len(tokens) == 0 || p.isMapSize(tokens) {
		return
	}
	p.statementState = statementState{
		tokens: tokens, clauses: append(p.clauses[:0], clause{}), spots: slices.Grow(p.spots[:0], len(tokens)/5), brackets: p.brackets[:0], nodeEnd: -1,
	}
	if tokens[0].kind == plus || tokens[0].kind == other || tokens[0].char == '<' {
		p.clause().key = uint32(tokens[0].char) // A leading sign may stand for a verb.
	}
	if p.indented && p.dialect.indents {
		p.clause().key++
	}
	for i := 0; i < len(tokens); {
		i = p.step(i)
	}
	p.conclude()
}

// isMapSize reports whether a statement, before any node, is only the map's width and height.
func (p *parser) isMapSize(tokens []token) bool {
	grid := p.reader.grid
	if grid == nil || len(tokens) != 2 || len(p.draft.spots) > 0 {
		return false
	}
	a, b := int(tokens[0].value), int(tokens[1].value)
	return a == grid.Width() && b == grid.Height() || a == grid.Height() && b == grid.Width()
}

// step reads what starts at token i, and returns the index after it.
func (p *parser) step(i int) int {
	if at, end := p.nodeAt(i); end > i {
		if !p.isBearing(at, i) {
			p.node(at, i)
		}
		p.nodeEnd = end
		return end
	}
	switch t := &p.tokens[i]; t.kind {
	case word, name:
		if p.isUnsetFlag(i) {
			return i + 3
		}
		p.word(i)
	case number:
		p.number(i)
	case opener:
		if end := p.endOfNumbers(i); end > i {
			p.label = 0
			return end
		}
		p.brackets, p.tuple = append(p.brackets, t.char), false
	case closer:
		p.brackets = p.brackets[:max(len(p.brackets)-1, 0)]
		if len(p.brackets) < p.parentDepth {
			p.parentDepth = 0
		}
	case arrow:
		if c := p.clause(); c.count > 0 {
			c.arrow = t.char
		}
	case other:
		if t.char == endOfCell {
			p.label, p.wantsParent = 0, false
		} else if p.isEllipsis(i) {
			p.draft.ellipses = append(p.draft.ellipses, int(t.line))
		}
	}
	return i + 1
}

// isBearing reports whether the pair at token i is a move, as in "direction (0, -1)".
func (p *parser) isBearing(at point, i int) bool {
	if p.at(i-1).kind == assign {
		i--
	}
	return at.form == pair && max(at.a, -at.a, at.b, -at.b) == 1 && p.at(i-1).sense.has(bearing) && !p.all.has(pathNoun)
}

// isEllipsis reports whether dots at token i stand for nodes: they start a line or lie inside a list, unlike those of "Searching...".
func (p *parser) isEllipsis(i int) bool {
	if t := p.at(i); t.char != ellipsis && (t.char != '.' || p.at(i+1).char != '.' || p.at(i+2).char != '.') {
		return false
	}
	before := p.at(i - 1).kind
	return i == 0 || p.clause().count > 1 && (before == comma || before == arrow || before == closer && i+3 < len(p.tokens))
}

// at is token i, or an empty one past either end.
func (p *parser) at(i int) *token {
	if i < 0 || i >= len(p.tokens) {
		return &noToken
	}
	return &p.tokens[i]
}

var noToken token

func (p *parser) clause() *clause { return &p.clauses[len(p.clauses)-1] }

func (p *parser) insideParent() bool { return p.parentDepth > 0 && len(p.brackets) >= p.parentDepth }

// isUnsetFlag reports whether word i starts a node's field such as "wall=False", which says that nothing happened.
func (p *parser) isUnsetFlag(i int) bool {
	return len(p.spots) > 0 && p.at(i).sense.has(expands|mayExpand|skips|stale|endNoun) && p.at(i+1).kind == assign && p.at(i+2).sense.has(negative)
}

func (p *parser) word(i int) {
	t := p.at(i)
	if p.insideParent() && !p.wantsParent {
		return
	}
	s := t.sense &^ links
	if s.has(vague) && p.all.has(expands|pushes) { // pop (3, 4) path_cost=2
		s &^= pathNoun
	}
	if c := p.clause(); s == preposition && i == p.nodeEnd && c.count == 1 && c.sense == 0 && p.at(i+1).kind != word { // A to B
		c.arrow = '>'
	}
	p.all |= s
	p.noteLabel(i)
	before := p.at(i - 1).sense
	if before.has(article) {
		before |= p.at(i - 2).sense
	}
	switch {
	case s.has(container) && before.has(preposition):
		s, p.wantsParent = 0, false
	case s.has(parentNoun) && !s.has(preposition) && p.all.has(success) && !p.all.has(verbs|pathNoun) && p.at(i+1).kind != assign: // reached via
		s = pathNoun
		p.all |= s
	case s.has(parentNoun):
		s, p.wantsParent, p.parentDepth = 0, true, len(p.brackets)+1
	case s.has(negative) && p.insideParent():
		p.wantsParent = false
	case s.has(negative | verbs | container | pathNoun):
		p.wantsParent, p.parentDepth = false, 0
	}
	if s.has(verbs|container|pathNoun|endNoun) && p.clause().count > 0 {
		p.clauses = append(p.clauses, clause{first: len(p.spots)})
	}
	p.clause().describe(t.id, s)
}

// describe adds a word to what a clause says of its nodes.
func (c *clause) describe(word int32, s sense) {
	switch {
	case c.count > 0:
		c.sense |= s & negative
		return
	case c.sense.has(verbs):
	case s.has(verbs):
		c.key = uint32(word)
	default:
		c.key = c.key*31 + uint32(word)
	}
	c.sense |= s
}

func (p *parser) node(at point, i int) {
	c := p.clause()
	switch {
	case c.count > 0 && p.isMention(at, i):
		return
	case p.wantsParent:
		p.parent(at)
		return
	case p.insideParent():
		return
	case c.count == 0 && p.at(p.typeNameAt(i)-1).sense.has(preposition) && (c.sense.has(pathNoun) || p.next.hasParent && !c.sense.has(verbs)):
		p.next.hasParent = false // "from A to B" names the ends.
		return
	case c.count == 1 && p.label.has(vague) && !p.all.has(verbs|pathNoun) && p.reader.mayBeEnds(p.spots[c.first].at, at): // distance(A, B) = 7
		p.spots, c.count, c.arrow = p.spots[:c.first], 0, 0
		return
	case c.count == 0:
		c.depth, c.list = len(p.brackets), p.listOpenedAt(i)
		if t := p.at(i); t.kind == word { // nx=3 and goalX=3 say what the node is.
			c.describe(t.id, t.sense&(verbs|endNoun))
		}
	case c.count == 1:
		c.headed = len(p.brackets) > c.depth || p.at(i-1).kind == assign
	}
	p.next.at, p.next.line = at, p.at(i).line
	p.spots, p.next, p.parentDepth = append(p.spots, p.next), spot{}, 0
	c.count++
	if !p.label.has(exact|vague) || p.at(i-1).kind != opener && p.at(i).kind != opener && !p.isSubject(i) {
		p.label = 0
	}
}

// isMention reports whether the node at token i only says whose number or parent follows, as in "relax B: dist[B] = dist[A] + 1".
func (p *parser) isMention(at point, i int) bool {
	if at == p.spots[len(p.spots)-1].at {
		return p.isSubscript(i) || p.label.has(exact|vague)
	}
	return p.isSubscript(i) && !p.wantsParent && p.at(p.typeNameAt(i)-1).char == '='
}

// isSubscript reports whether token i is the B of "dist[B]" or "parent(B)".
func (p *parser) isSubscript(i int) bool {
	first := p.typeNameAt(i)
	return first < i && p.at(first).sense.has(exact|vague|parentNoun) && (p.at(i).kind == opener || p.at(i+1).kind == closer)
}

// typeNameAt is where the node at token i starts, with any type's name: Point(3, 4), array([3, 4]).
func (p *parser) typeNameAt(i int) int {
	for i > 0 && !p.at(i).spaced && (p.at(i-1).kind == word || p.at(i-1).kind == opener && p.at(i-2).kind == word && !p.at(i-1).spaced || p.at(i-1).char == '.') {
		i--
	}
	return i
}

// listOpenedAt is the bracket of the list whose first item is the node at token i, or 0.
func (p *parser) listOpenedAt(i int) byte {
	if p.at(i).kind == word && p.at(i-1).kind == opener { // {x=3, y=4} brings its own.
		i--
	}
	for p.at(i-1).kind == word || p.at(i-1).char == '.' { // java.awt.Point
		i--
	}
	if before := p.at(i - 1); before.kind == opener && !p.tuple && (before.char != '{' || p.at(i+1).kind != assign) {
		return before.char
	}
	return 0
}

func (p *parser) parent(at point) {
	if s := p.subject(); s != nil && !s.hasParent {
		s.parent, s.hasParent = at, true
	}
	p.wantsParent = false
}

// subject is the spot that a number or a parent describes: the latest, or else the one to come.
func (p *parser) subject() *spot {
	if len(p.spots) == 0 {
		return &p.next
	}
	if c := p.clause(); c.count == 0 && c.sense.has(container) && len(p.brackets) > p.clauses[0].depth {
		return nil
	}
	return &p.spots[len(p.spots)-1]
}
