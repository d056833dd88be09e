package logs

import (
	"bytes"
	"slices"
)

// A table reads the rows under a header as if each cell had its column's name before it.
type table struct {
	// separator is ' ' for columns that are only lined up.
	separator byte
	columns   [][]token
	cells     [][]byte
	// isWorksheet says that the header is our worksheet's, whose last column is the whole frontier after each step.
	isWorksheet bool
}

// readHeader reports whether a line is a header: only names, one of them a node's or two of them axes.
func (t *table) readHeader(l *lexer, text []byte, tokens []token) bool {
	var all sense
	names := 0
	for i := range tokens {
		k := &tokens[i]
		if k.kind == number || k.kind == assign || k.kind == name && !k.sense.has(exact) {
			return false
		}
		if all |= k.sense; k.kind == name {
			names++
		}
	}
	if !all.has(nodeNoun|expands) && !(all.has(labelX|labelRow) && all.has(labelY|labelColumn)) {
		return false
	}
	header := table{separator: ' '}
	if i := bytes.IndexAny(plainBars(text), ",;\t|"); i >= 0 && !bytes.ContainsAny(text[:i], "([") {
		header.separator = plainBars(text)[i]
	}
	understood := 0
	for _, cell := range header.split(text) {
		column := l.appendTokens(nil, bytes.ToLower(cell), 0)
		if slices.ContainsFunc(column, func(k token) bool { return k.sense&^copula != 0 }) {
			understood++
		}
		header.columns = append(header.columns, columnName(column))
	}
	// Words with only spaces between may be a sentence, such as "Expanding G".
	isSentence := header.separator == ' ' && (understood < len(header.columns)-1 || !all.has(exact|vague|axes) || names == 1)
	if understood < 2 || isSentence || names > 0 && (len(header.columns) < 3 || !all.has(nodeNoun|labelCounter)) {
		return false
	}
	is := func(i int, name string) bool { return string(bytes.ToLower(bytes.Trim(header.cells[i], ` "`))) == name }
	n := len(header.cells)
	header.isWorksheet = n > 3 && is(0, "step") && is(1, "expand") && is(n-2, "parent") && is(n-1, "frontier")
	*t = header
	return true
}

// columnName keeps a heading's words up to any bracket: g(n) is g.
func columnName(heading []token) (words []token) {
	for _, k := range heading {
		if k.kind == opener || k.kind == assign {
			break
		}
		if k.kind == word || k.kind == name {
			words = append(words, token{kind: word, sense: k.sense, id: k.id})
		}
	}
	if len(words) == 0 || len(words) == 1 && words[0].sense == negative {
		return []token{{kind: word, sense: labelCounter}}
	}
	return words
}

// appendRow gives a line's tokens, if it is a row of the table.
func (t *table) appendRow(tokens []token, l *lexer, text []byte, line int) ([]token, bool) {
	if t.columns == nil {
		return tokens, false
	}
	cells := t.split(text)
	if t.separator == ' ' && len(cells) > len(t.columns) { // Some cell holds a space.
		cells = slices.DeleteFunc(bytes.Split(text, []byte("  ")), func(cell []byte) bool { return len(cell) == 0 })
	}
	if len(cells) < 2 || len(cells) > len(t.columns) || t.separator == ' ' && len(cells) < len(t.columns) {
		return tokens, false
	}
	for i, cell := range cells {
		if cell = bytes.Trim(cell, ` "`); len(cell) == 0 {
			continue
		}
		before := len(tokens)
		tokens = append(append(tokens, t.columns[i]...), token{kind: assign})
		if t.columns[i][0].sense.has(exact|vague) && bytes.IndexByte(cell, ',') >= 0 {
			cell = bytes.Replace(cell, []byte{','}, []byte{'.'}, 1)
		}
		value := len(tokens)
		tokens = l.appendTokens(tokens, cell, line)
		if len(tokens) > value && tokens[value].kind == word && before == 0 && tokens[value].sense.has(pathNoun|vague|negative|success|unit|endNoun) {
			return tokens[:0], false
		}
		tokens = append(tokens, token{char: endOfCell})
	}
	for i := range tokens {
		tokens[i].line = int32(line)
	}
	return tokens, true
}

const endOfCell = '\n'

// split cuts a line at the separators that are outside quotes and brackets.
func (t *table) split(text []byte) [][]byte {
	if t.separator == '|' {
		text = bytes.Trim(plainBars(text), "| ")
	}
	t.cells = t.cells[:0]
	depth, quoted, start := 0, false, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == t.separator && depth <= 0 && !quoted:
			if i > start || t.separator != ' ' {
				t.cells = append(t.cells, text[start:i])
			}
			start = i + 1
		case text[i] == '"':
			quoted = !quoted
		case text[i] == '(' || text[i] == '[' || text[i] == '{':
			depth++
		case text[i] == ')' || text[i] == ']' || text[i] == '}':
			depth--
		}
	}
	return t.cells
}

func plainBars(text []byte) []byte {
	if !bytes.ContainsRune(text, '│') {
		return text
	}
	return bytes.ReplaceAll(text, []byte("│"), []byte("|"))
}

// fits reports whether a line has a cell for each column.
func (t *table) fits(text []byte) bool {
	return t.columns != nil && len(t.split(text)) == len(t.columns)
}
