package logs

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

// A long log is a few print statements run over and over. So once the parser has
// found one event in a line, other lines that differ only in their numbers are read by position.

// patternsFrom is how many nodes a log must have shown for that to be worth doing.
var patternsFrom = 1000

// A pattern is what the lines of one skeleton say.
type pattern struct {
	// model is the event of a line whose numbers are firstStandIn, the next, and so on. A graph's node has its name in b.
	model spot
	// effect is a draft of that line alone.
	effect *draft
	series uint16
	// within is the list whose items the lines are, if any.
	within bracket
}

const firstStandIn = 100

// patterns reads lines by their skeletons.
type patterns struct {
	// known holds nil for a skeleton whose lines must be parsed.
	known map[string]*pattern
	// skeleton and numbers are the parts of the line that was split last.
	skeleton []byte
	numbers  []token
}

// These stand for the numbers in a skeleton. The parser tells the three kinds apart.
const (
	integerMark = iota
	wholeMark
	fractionMark
)

// split takes a line apart, and reports whether it is fit for a pattern.
func (p *patterns) split(line []byte) bool {
	const longest = 400
	if len(line) > longest {
		return false
	}
	skeleton, numbers := p.skeleton[:0], p.numbers[:0]
	for i := 0; i < len(line); {
		c := line[i]
		switch {
		case c <= fractionMark:
			return false
		case !isDigit(c):
			i++
		default:
			numbers = append(numbers, token{})
			t := &numbers[len(numbers)-1]
			i += t.readNumber(line[i:])
			if c = fractionMark; t.whole() {
				c = byte(min(t.decimals, wholeMark))
			}
		}
		skeleton = append(skeleton, c)
	}
	p.skeleton, p.numbers = skeleton, numbers
	return true
}

// standIn is a line of the skeleton whose numbers give their own positions.
func (p *patterns) standIn() (line []byte) {
	next := firstStandIn
	for _, c := range p.skeleton {
		if c > fractionMark {
			line = append(line, c)
			continue
		}
		line = fmt.Append(line, next, [...]string{"", ".0", ".5"}[c])
		next++
	}
	return line
}

// fill makes s the line's event. It fails where the model has a value that is not one of the line's numbers.
func (p *patterns) fill(s *spot, known *pattern, r *Reader) bool {
	ok := true
	source := func(standIn int) *token {
		if i := uint(standIn - firstStandIn); i < uint(len(p.numbers)) {
			return &p.numbers[i]
		}
		ok = false
		return &noToken
	}
	*s = known.model
	s.series = known.series
	for _, at := range []*point{&s.at, &s.parent} {
		switch {
		case at == &s.parent && !s.hasParent:
		case at.form == resolved:
			node, found := r.names.numbered(source(int(at.b)).value)
			at.a, at.b, ok = int32(node), 0, ok && found
		case at.form == index:
			at.a = int32(source(int(at.a)).value)
		default:
			at.a, at.b = int32(source(int(at.a)).value), int32(source(int(at.b)).value)
		}
	}
	for _, n := range []*check.Number{&s.g, &s.h, &s.f, &s.value} {
		if n.Known() {
			t := source(int(n.Value()))
			*n = check.Printed(t.value, int(t.decimals))
		}
	}
	return ok
}

// hugeLine is the length of a line that may hold a whole log.
const hugeLine = 1 << 16

// lineInPieces reads a huge line of JSON an object at a time, as if each had a line of its own.
func (s *scanner) lineInPieces(number int, text []byte) {
	if len(text) > hugeLine && (text[0] == '[' || text[0] == '{') {
		for end := 0; ; {
			n := bytes.Index(text[end:], []byte("},"))
			if n < 0 {
				break
			}
			end += n + 2
			if rest := bytes.TrimLeft(text[end:], " "); bytes.HasPrefix(rest, []byte(`{"`)) {
				s.lineByPattern(number, text[:end])
				text, end = rest, 0
			}
		}
	}
	s.lineByPattern(number, text)
}

// lineByPattern is [scanner.line] by the quickest way.
func (s *scanner) lineByPattern(number int, text []byte) {
	d := s.parser.draft
	within, between := s.betweenEvents()
	if len(d.spots) < patternsFrom || !between || !s.patterns.split(text) {
		s.line(number, text)
		return
	}
	known, seen := s.patterns.known[string(s.patterns.skeleton)]
	if known != nil && known.within == within && d.heading == d.series[known.series].heading && s.repeat(known, number) {
		return
	}
	before := len(d.spots)
	s.line(number, text)
	const mostPatterns = 1000
	if after, between := s.betweenEvents(); !seen && between && after == within && len(s.patterns.known) < mostPatterns {
		s.patterns.known[string(s.patterns.skeleton)] = s.learn(d.spots[before:], within)
	}
}

// betweenEvents reports whether the next line starts a statement, and gives the open list of events if there is one.
func (s *scanner) betweenEvents() (list bracket, ok bool) {
	if len(s.open) == 0 {
		return list, s.atRest()
	}
	list = s.open[len(s.open)-1]
	return list, s.inListOfEvents() && len(s.pending) == list.at+1
}

// repeat files a line's event as the parser would.
func (s *scanner) repeat(known *pattern, number int) bool {
	d := s.parser.draft
	d.spots = append(d.spots, spot{})
	event := &d.spots[len(d.spots)-1]
	if !s.patterns.fill(event, known, s.parser.reader) {
		d.spots = d.spots[:len(d.spots)-1]
		return false
	}
	event.line = int32(number)
	d.series[known.series].count++
	d.indented, d.reached, s.rareJoins = d.indented+known.effect.indented, d.reached+known.effect.reached, s.rareJoins+known.effect.rareJoins
	if known.effect.current != (point{}) {
		d.current = event.at
	}
	return true
}

// learn gives the pattern of the line in which the parser has just found these spots, or nil.
// It parses a stand-in line on its own, and keeps the result if that turns the real line into the same event.
func (s *scanner) learn(found []spot, within bracket) *pattern {
	if len(found) != 1 || s.table.isWorksheet {
		return nil
	}
	r := s.parser.reader
	trial := r.newScanner(s.parser.dialect, 1)
	trial.table, trial.pending, trial.open = s.table, slices.Clone(s.pending), slices.Clone(s.open)
	trial.line(int(found[0].line), s.patterns.standIn())
	effect := trial.parser.draft
	if len(effect.spots) != 1 || effect.series[0].list || len(effect.trails) > 0 || len(trial.parser.spots) > 1 {
		return nil
	}
	effect.rareJoins = trial.rareJoins
	known := &pattern{model: effect.spots[0], effect: effect, series: found[0].series, within: within}
	for _, at := range []*point{&known.model.at, &known.model.parent} {
		if at.form == resolved {
			name, _ := strconv.Atoi(r.world.Name(pathfind.Node(at.a))) // Any other name fails below.
			at.b = int32(name)
		}
	}
	var event spot
	if !s.patterns.fill(&event, known, r) || event != found[0] {
		return nil
	}
	return known
}
