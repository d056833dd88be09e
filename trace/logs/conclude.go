package logs

import (
	"cmp"
	"slices"

	"github.com/frontier/frontier/trace/check"
)

// conclude files a statement's clauses in the draft.
func (p *parser) conclude() {
	if p.deniesPath() {
		p.concludeResult(false)
		return
	}
	p.joinTrailingVerbs()
	if c := &p.clauses[0]; c.sense.has(container) && !c.sense.has(verbs) && c.count == 1 && c.list == 0 {
		c.sense |= mayPush // "open (3, 4)"
	}
	var event, path bool
	for i := range p.clauses {
		c := &p.clauses[i]
		spots := p.spots[c.first : c.first+c.count]
		p.noteReached(c)
		switch {
		case c.count == 0:
		case c.isAside():
			p.draft.listsFrontier = p.draft.listsFrontier || c.sense.has(container) && spots[0].value|spots[0].g|spots[0].f != 0
		case p.precedes(i, expands): // a time of day, say
		case p.precedes(i, pushes): // A discovers B
			pushed := &p.spots[c.first+1]
			pushed.parent, pushed.hasParent = spots[0].at, true
		case !event && p.draft.isTrail(c, spots):
			p.draft.addTrail(c, spots)
			event = true
		case c.sense.has(pathNoun) && (c.count > 1 || !c.sense.has(verbs)):
			if path = !event && !c.sense.has(partial); path {
				p.draft.addPath(c, spots)
			}
		case event && !c.sense.has(pushes|mayPush):
		default:
			event = p.addEvents(c, spots) || event
		}
	}
	if event {
		return
	}
	if len(p.spots) == 0 && (p.readMoves() || p.describesLastEvent()) {
		path = p.all.has(pathNoun)
	}
	p.concludeResult(path)
}

// noteReached counts a clause like "Reached X", and makes it an expansion if the dialect says so.
func (p *parser) noteReached(c *clause) {
	if c.count != 1 || !c.sense.has(success) || c.sense.has(verbs|endNoun|pathNoun|container|negative) {
		return
	}
	if p.draft.reached++; p.dialect.reached {
		c.sense = c.sense&^success | expands
	}
}

// keepFrontier files the last column of the worksheet's row that was just read.
func (p *parser) keepFrontier() {
	if c := p.clause(); c.sense.has(container) && !p.dialect.single {
		p.draft.waiting = append(p.draft.waiting, p.spots[c.first:c.first+c.count]...)
	}
}

// deniesPath reports whether a statement's nodes are only the ends, as in "No path between A and B" and "B is not reachable".
func (p *parser) deniesPath() bool {
	c := &p.clauses[0]
	return c.sense.has(negative) && p.all.has(pathNoun|success) && !p.all.has(verbs|exact) && len(p.spots) <= 2 && c.list|c.arrow == 0
}

// precedes reports whether clause i is a bare node before a verb that has a node of its own.
func (p *parser) precedes(i int, verb sense) bool {
	c := &p.clauses[i]
	if c.count != 1 || c.sense != 0 || i+1 == len(p.clauses) {
		return false
	}
	next := &p.clauses[i+1]
	return next.count == 1 && next.sense.has(verb) && !next.sense.has(container)
}

// joinTrailingVerbs gives a node the verb that follows it, as in "(3, 4) expanded".
func (p *parser) joinTrailingVerbs() {
	last := p.clause()
	if len(p.clauses) < 2 || last.count > 0 {
		return
	}
	c := &p.clauses[len(p.clauses)-2]
	switch {
	case c.sense.has(pathNoun | container):
	case last.sense.has(stale):
		c.sense |= stale
	case c.sense.has(expands):
	case c.sense.has(pushes) && last.sense.has(expands|mayExpand) && !last.sense.has(negative|labelCounter): // added to the closed list
		c.sense, c.key = c.sense&^pushes|mayExpand, last.key
	case last.sense.has(skips):
		c.sense |= skips
	case !c.sense.has(verbs&^mayPush) && last.sense.has(verbs) && !last.sense.has(labelCounter):
		c.sense |= last.sense & (verbs | negative)
		c.key = last.key
	}
}

// isAside reports whether a clause's nodes are nothing to judge: a dump of the frontier, a skipped neighbour, the start and goal.
func (c *clause) isAside() bool {
	switch {
	case c.sense.has(stale), c.sense.has(negative) && c.sense.has(pushes|mayPush|mayExpand|pathNoun|success) && c.count == 1:
		return true
	case c.sense.has(pathNoun):
		return false
	case c.sense.has(skips):
		return true
	case c.sense.has(container):
		return !c.sense.has(verbs) || c.list != 0 || c.count > 1 || c.sense.has(partial)
	case c.sense.has(endNoun | success):
		return !c.sense.has(verbs) && c.count <= 2
	}
	return c.list == '{' && c.sense.has(verbs) && !c.sense.has(pushes) // A set has no order.
}

// addEvents files a clause's nodes, and reports whether they were events and not a list.
func (p *parser) addEvents(c *clause, spots []spot) bool {
	switch {
	case c.count == 2 && c.arrow != 0 && !c.headed && !c.sense.has(expands):
		if c.arrow == '<' {
			spots[0], spots[1] = spots[1], spots[0]
		}
		spots[1].parent, spots[1].hasParent = spots[0].at, true
		spots = spots[1:]
		c.key += uint32(c.arrow)
	case c.sense.has(pushes|mayPush) && !c.sense.has(expands):
		if c.count == 2 || c.count == 3 && c.arrow != 0 { // "edge (A, B)", "neighbour B of A" and "push B (A -> B)" also name the node being expanded.
			spots = slices.DeleteFunc(spots, func(s spot) bool { return s.at == p.draft.current })
		}
		p.draft.addEvents(c, spots)
		return true
	case c.headed || c.count == 2 && c.list == 0 && (c.sense.has(expands) || spots[0].value.Known() && !spots[1].value.Known()): // a node, its cost and its parent
		spots = spots[:1]
	case c.count > 1 || c.list == '[':
		p.draft.addList(c, spots)
		return false
	}
	if p.indented && !p.dialect.indents && c.key == 0 {
		p.draft.indented++
	}
	if !c.sense.has(pushes | mayPush) {
		p.draft.current = spots[0].at
	}
	p.draft.addEvents(c, spots)
	return true
}

// describesLastEvent gives the numbers of a line like "g = 3" to the node on the line before.
func (p *parser) describesLastEvent() bool {
	n, d := &p.next, p.draft
	if len(d.spots) == 0 || p.all.has(pathNoun|success|verbs|endNoun) {
		return false
	}
	if s := &d.spots[len(d.spots)-1]; p.tokens[0].line-s.line <= 4 {
		s.g, s.h, s.f = cmp.Or(s.g, n.g), cmp.Or(s.h, n.h), cmp.Or(s.f, n.f)
		if p.all.has(partial) || d.costFollowsEachNode() {
			s.value = cmp.Or(s.value, p.result.cost)
		}
	}
	return n.g|n.h|n.f != 0
}

func (p *parser) concludeResult(hasPath bool) {
	d, r := p.draft, p.result
	line := int(p.tokens[len(p.tokens)-1].line)
	aboutPath := p.all.has(pathNoun)
	switch {
	case p.all.has(partial) && p.all.has(negative):
	case p.all.has(partial|container) && !hasPath && !p.all.has(pathNoun|success), p.all.has(skips|stale|mayPush) && !aboutPath:
	case !hasPath && (r.endless || p.all.has(negative) && p.all.has(pathNoun|success) || p.hasEmptyPath()):
		d.noPathLine = line
	case len(p.tokens) == 1 && p.tokens[0].kind == number:
		d.steps, d.stepsLine = check.Printed(p.tokens[0].value, int(p.tokens[0].decimals)), line
		if p.tokens[0].value == -1 {
			d.steps, d.noPathLine = 0, line
		}
	case r.line > 0:
		if p.all.has(container|expands) && !aboutPath {
			r.length = 0 // It is the length of some other list.
		}
		d.noteResult(r, aboutPath)
		if aboutPath {
			d.resultLines = append(d.resultLines, line)
		}
	case p.all.has(success) && !p.all.has(labelCounter):
		d.foundLine, d.resultLines = line, append(d.resultLines, line)
	}
	if len(p.spots) == 0 && !hasPath {
		p.noteHeading()
	}
}

// noteHeading lets a line like "Path:" name the bare nodes under it.
func (p *parser) noteHeading() {
	heading := p.all & (pathNoun | container | expands | mayExpand | sequence)
	ends := p.tokens[len(p.tokens)-1].kind
	if heading != 0 && (ends == assign || !slices.ContainsFunc(p.tokens, func(t token) bool { return t.kind == number || t.kind == opener })) {
		p.draft.heading = heading
	} else if p.all.has(success) || ends == assign && p.all.has(skips|endNoun) { // "Backtracking from the goal:"
		p.draft.heading = success
	}
}

func (p *parser) hasEmptyPath() bool {
	for i := range p.tokens {
		if p.at(i).sense.has(pathNoun) && p.at(i+1).kind == assign && p.at(i+2).kind == opener && p.at(i+3).kind == closer {
			return true
		}
	}
	return false
}
