package logs

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

// pathMarks are the symbols that mark a path, likeliest first: where a picture
// has two kinds, the other shows what was visited. Each string is one kind.
var pathMarks = [...]string{"*★", "^v<>↑↓←→↖↗↘↙", "P", "@", "•●", "+", "oO", "xX", "p", "#", "=", "~"}

// A picture finds the map printed back, and any path marked on it.
type picture struct {
	grid *pathfind.Grid
	// held are the lines that may yet turn out to be a whole map, and rows their cells.
	held      [][]byte
	rows      [][]rune
	firstLine int

	marked     []check.Place
	markedLine int
	vagueMarks bool
}

// take reports whether a line may be a row of the map. Lines held in vain go to text.
func (p *picture) take(number int, line []byte, text func(int, []byte)) bool {
	row := p.cells(line)
	if row == nil || p.isRecord(row) {
		p.release(text)
		return false
	}
	if len(p.rows) == 0 {
		p.firstLine = number
	}
	p.held, p.rows = append(p.held, bytes.Clone(line)), append(p.rows, row)
	if len(p.rows) == p.grid.Height() {
		p.findMarks()
		p.held, p.rows = nil, nil
	}
	return true
}

func (p *picture) release(text func(int, []byte)) {
	for i, line := range p.held {
		text(p.firstLine+i, line)
	}
	p.held, p.rows = nil, nil
}

// mayTake is a quick test that any row passes.
func (p *picture) mayTake(line []byte) bool {
	return p.grid != nil && len(line) >= p.grid.Width() && bytes.IndexByte(line, '(') < 0 && bytes.IndexByte(line, ':') < 0
}

// cells gives a row's symbols, or nil for a line that is no row.
func (p *picture) cells(line []byte) []rune {
	if !p.mayTake(line) {
		return nil
	}
	width := p.grid.Width()
	text := strings.Trim(strings.TrimSpace(string(line)), "|│")
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;[]'\"|", r) })
	switch {
	case len(fields) == width && width > 3:
		return firstRunes(fields)
	case isProse(text):
		return nil
	case len(fields) == width && !strings.ContainsAny(text, "0123456789"):
		return firstRunes(fields)
	case utf8.RuneCountInString(text) == width && !strings.ContainsAny(text, ",;") && (len(fields) == 1 || !strings.ContainsAny(text, "0123456789")):
		if len(p.rows) == 0 && strings.Trim(text, "=-") == "" {
			return nil
		}
		return []rune(text)
	}
	return nil
}

// isRecord tells an event's few numbers from a narrow map's row, in which like cells have like digits.
func (p *picture) isRecord(row []rune) bool {
	const mostFields = 7
	if len(row) > mostFields || strings.Trim(string(row), "0123456789") != "" {
		return false
	}
	digits := map[pathfind.Cost]rune{}
	for x, digit := range row {
		cost := p.grid.Cost(p.grid.At(x, len(p.rows)))
		if usual, ok := digits[cost]; ok && usual != digit {
			return true
		}
		digits[cost] = digit
	}
	return false
}

// firstRunes gives each cell's symbol, or nil if the cells are words.
func firstRunes(fields []string) []rune {
	row := make([]rune, len(fields))
	for i, field := range fields {
		if isProse(field) || len(field) > 1 && field != "inf" && !isDigit(field[0]) && field[0] < utf8.RuneSelf && field[0] != '-' {
			return nil
		}
		row[i], _ = utf8.DecodeRuneInString(field)
	}
	return row
}

func isProse(text string) bool { return strings.ContainsAny(text, "acdehlrtu") }

func (p *picture) findMarks() {
	wall := p.wallSymbol()
	for kind, symbols := range pathMarks {
		var marked []check.Place
		for y, row := range p.rows {
			for x, symbol := range row {
				if symbol != wall && strings.ContainsRune(symbols, symbol) {
					marked = append(marked, check.Cell(p.grid, x, y))
				}
			}
		}
		// One letter alone is how the map writes its start.
		if len(marked) > 1 || len(marked) == 1 && kind == 0 {
			p.marked, p.markedLine, p.vagueMarks = marked, p.firstLine, kind > 2
			return
		}
	}
}

// wallSymbol is the commonest symbol on the map's walls.
func (p *picture) wallSymbol() (wall rune) {
	counts := map[rune]int{}
	for y, row := range p.rows {
		for x, symbol := range row {
			if p.grid.Cost(p.grid.At(x, y)) != pathfind.Wall {
				continue
			}
			if counts[symbol]++; counts[symbol] > counts[wall] || counts[symbol] == counts[wall] && wall == '*' {
				wall = symbol
			}
		}
	}
	return wall
}
