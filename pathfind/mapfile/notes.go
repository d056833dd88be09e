package mapfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// withoutNotes drops titles and comments from above and below a grid. A line
// shaped like the row next to it stays, so that its unknown symbols are reported.
func withoutNotes(rows []span, symbols *legend) []span {
	isRow := func(row span) bool { return !hasWord(row.text, symbols) && !isRule(row.text, symbols) }
	first := slices.IndexFunc(rows, func(row span) bool { return isRow(row) && !isEmptyRow(row) })
	if first < 0 {
		return rows
	}
	last := len(rows) - 1
	for !isRow(rows[last]) || isEmptyRow(rows[last]) {
		last--
	}
	for first > 0 && continues(rows[first], rows[first-1], symbols) {
		first--
	}
	for last+1 < len(rows) && continues(rows[last], rows[last+1], symbols) {
		last++
	}
	return rows[first : last+1]
}

func isEmptyRow(row span) bool { return strings.Trim(row.text, ",;\t \"") == "" }

// isSeparatorLine recognises the "sep=;" with which a file tells Excel its separator.
func isSeparatorLine(line string) bool {
	return len(line) == len("sep=;") && strings.HasPrefix(line, "sep=")
}

// isRule reports whether a line underlines a title, fences a block of code, or names a separator.
func isRule(line string, symbols *legend) bool {
	return isSeparatorLine(line) || len(line) >= 3 && strings.Trim(line, symbols.unclaimed("=-`")) == ""
}

// hasWord looks for a run of varied letters that cannot be cells.
func hasWord(line string, symbols *legend) bool {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) < 3 || symbols.role(word) != 0 {
			continue
		}
		initial, _ := utf8.DecodeRuneInString(word)
		if strings.Trim(word, string(initial)) != "" && symbols.unclaimed(word) != "" {
			return true
		}
	}
	return false
}

// continues reports whether a line has the shape of the row beside it, and cells of its own.
func continues(row, line span, symbols *legend) bool {
	if line.line != row.line+1 && line.line != row.line-1 || isSeparatorLine(line.text) {
		return false
	}
	between := delimiter([]span{row}, "\t;,")
	if len(between.split(row.text, nil)) == 1 {
		between = compact
	}
	cells := between.split(strings.TrimRight(line.text, " "), nil)
	if len(cells) != len(between.split(strings.TrimRight(row.text, " "), nil)) {
		return false
	}
	if isEmptyRow(line) {
		return true
	}
	return slices.ContainsFunc(cells, func(cell field) bool {
		letter := between == compact && strings.ContainsFunc(cell.text, unicode.IsLetter)
		return !letter && symbols.role(cell.text)&^blank != 0
	}) && (between != compact || !strings.Contains(strings.TrimSpace(line.text), " "))
}

// statedSize reads a line of one or two whole numbers, with which programming contests give a size.
func statedSize(line string) []int {
	var size []int
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,x×", r) }) {
		value, err := strconv.Atoi(word)
		if err != nil || len(size) == 2 {
			return nil
		}
		size = append(size, value)
	}
	return size
}
