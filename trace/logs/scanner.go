package logs

import "github.com/frontier/frontier/trace"

// A scanner turns lines into statements: a line, lines joined by their brackets,
// one object of a list, or a table's row.
type scanner struct {
	*lexer
	parser   parser
	picture  picture
	table    table
	patterns patterns

	// pending is the statement so far, and open its brackets that are not yet closed.
	pending []token
	open    []bracket
	scratch []token
}

type bracket struct {
	char byte
	at   int
	// key is the word before the bracket.
	key token
}

// maxStatement bounds the memory that one list of nodes takes.
const maxStatement = 1 << 24

func (r *Reader) newScanner(d dialect, reserved int) *scanner {
	s := &scanner{lexer: newLexer(r.names), picture: picture{grid: r.grid}, patterns: patterns{known: map[string]*pattern{}}}
	s.joins = d.joins
	s.parser = parser{reader: r, lexer: s.lexer, dialect: d, draft: newDraft(reserved)}
	return s
}

// scan reads so many lines of a log.
func (r *Reader) scan(src *source, d dialect, lines int) (*draft, error) {
	return r.scanWith(&room{src: src}, min(lines, max(src.lines, src.objects), mostReserved), src, d, lines)
}

func (r *Reader) scanWith(space *room, reserved int, src *source, d dialect, lines int) (*draft, error) {
	s := r.newScanner(d, reserved)
	found := s.parser.draft
	err := src.eachLine(lines, func(number int, line []byte) error {
		space.make(found, number, len(line))
		line = withoutColour(line)
		if s.picture.mayTake(line) && s.table.fits(line) || !s.picture.take(number, line, s.line) {
			s.lineInPieces(number, line)
		}
		if space.dropped+len(found.spots) > trace.MaxEvents || len(s.pending) > maxStatement {
			return errTooManyEvents
		}
		return nil
	})
	if err == nil && space.dropped > 0 {
		return r.scanWith(new(room), space.dropped+len(found.spots), src, d, lines)
	}
	s.picture.release(s.line)
	found.cutShort = len(s.open) > 0 && len(s.pending) > s.open[0].at+1 // but not for ":("
	s.flush()
	found.marked, found.markedLine, found.vagueMarks = s.picture.marked, s.picture.markedLine, s.picture.vagueMarks
	found.rareJoins = s.rareJoins
	found.finish()
	return found, err
}

func (s *scanner) line(number int, text []byte) {
	var isRow bool
	if s.scratch, isRow = s.table.appendRow(s.scratch[:0], s.lexer, text, number); isRow {
		s.parser.statement(s.scratch)
		if s.table.isWorksheet {
			s.parser.keepFrontier()
		}
		return
	}
	s.scratch = s.appendTokens(s.scratch[:0], text, number)
	if len(s.scratch) == 0 {
		s.parser.draft.blankLine()
		return
	}
	if !s.continues(s.scratch[0]) {
		s.flush()
		s.parser.indented = text[0] == ' ' || text[0] == '\t'
	}
	if s.atRest() && s.table.readHeader(s.lexer, text, s.scratch) {
		s.parser.draft.heading = 0
		clear(s.patterns.known)
		return
	}
	if s.atRest() && isSelfContained(s.scratch) {
		s.parser.statement(s.scratch)
		return
	}
	for i := range s.scratch {
		s.push(&s.scratch[i])
	}
	if len(s.open) == 0 && !runsOn(s.pending) {
		s.flush()
	}
}

// atRest reports whether no statement is under way.
func (s *scanner) atRest() bool { return len(s.pending)+len(s.open) == 0 }

// isSelfContained reports whether a line is one statement just as it stands, as most are.
func isSelfContained(tokens []token) bool {
	depth := 0
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.char == '{' && depth > 0, t.kind == comma && i > 0 && tokens[i-1].kind == opener:
			return false
		case t.kind == opener:
			depth++
		case t.kind == closer:
			depth = max(depth-1, 0)
		}
	}
	return depth == 0 && !runsOn(tokens)
}

// runsOn reports whether a statement needs its next line: it ends in an arrow, or has one coordinate of two.
func runsOn(tokens []token) bool {
	n := len(tokens)
	return n > 1 && tokens[n-1].kind == arrow || n == 3 && tokens[0].kind == word && tokens[0].sense.has(axes) && tokens[2].whole()
}

// continues reports whether a line that starts so belongs to the open statement.
// A stray bracket must not swallow the rest of the log.
func (s *scanner) continues(first token) bool {
	if len(s.pending) == 0 {
		return false
	}
	last := s.pending[len(s.pending)-1].kind
	if len(s.open) == 0 {
		return last == arrow || first.sense.has(axes) && first.id != s.pending[0].id
	}
	return last == opener || last == comma || first.kind == closer || first.kind == comma || first.kind == opener && first.char != '['
}

func (s *scanner) push(t *token) {
	switch {
	case t.kind == opener:
		s.open = append(s.open, bracket{t.char, len(s.pending), s.key()})
	case t.kind == comma && len(s.pending) > 0 && s.pending[len(s.pending)-1].kind == opener:
		return
	case t.kind == closer && len(s.open) > 0:
		closed := s.open[len(s.open)-1]
		s.open = s.open[:len(s.open)-1]
		if closed.char == '{' && s.inListOfEvents() && s.hasKeys(closed) {
			s.split(closed)
			return
		}
	}
	s.pending = append(s.pending, *t)
}

func (s *scanner) key() token {
	for i := len(s.pending) - 1; i >= max(len(s.pending)-2, 0); i-- {
		if s.pending[i].kind == word {
			return s.pending[i]
		}
	}
	return token{}
}

func (s *scanner) hasKeys(object bracket) bool {
	return object.at+2 < len(s.pending) && s.pending[object.at+2].kind == assign
}

func (s *scanner) inListOfEvents() bool {
	if len(s.open) == 0 {
		return false
	}
	list := s.open[len(s.open)-1]
	return list.char == '[' && !list.key.sense.has(pathNoun|container|pushes) && len(s.open) <= 3
}

// split reads one object of a list as a statement, under the list's name.
func (s *scanner) split(object bracket) {
	s.pending[object.at] = s.open[len(s.open)-1].key
	s.pending[object.at].sense &= verbs
	s.parser.statement(s.pending[object.at:])
	s.pending = s.pending[:object.at]
}

func (s *scanner) flush() {
	if len(s.pending) > 0 {
		s.parser.statement(s.pending)
	}
	s.pending, s.open = s.pending[:0], s.open[:0]
}
