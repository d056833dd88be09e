package mapfile

import (
	"slices"
	"strings"
	"unicode"
)

// edgeColumns says which field of a row holds what. A missing column is -1.
type edgeColumns struct{ from, to, cost, count int }

// What people call the columns, likeliest first.
const (
	fromNames = "from source src origin start tail parent u node1 nodea vertex1 city1"
	toNames   = "to target dst dest destination end head child v node2 nodeb vertex2 city2"
	costNames = "cost weight distance length dist km miles time minutes w"
)

// readHeading finds the columns, and returns the line on which edges begin, below any title and header.
func (l *edgeList) readHeading(head []span) (int, error) {
	const titleLines = 8
	for i, row := range head[:min(len(head), titleLines)] {
		if columns, ok := namedColumns(l.split(row)); ok && !l.recurs(row, head[i+1:]) {
			l.columns = columns
			return row.line + 1, l.findCost(row, head[i+1:])
		}
	}
	last := l.split(head[len(head)-1])
	margin := max(slices.IndexFunc(last, func(f field) bool { return f.text != "" }), 0)
	l.columns = edgeColumns{margin, margin + 1, margin + 2, margin + 3}
	priced := isNumber(column(last, l.columns.cost).text)
	for i, row := range head {
		if i == len(head)-1 || i == titleLines || l.beginsEdges(row, head[i+1:], priced) {
			return row.line, nil
		}
	}
	return 0, nil
}

// beginsEdges tells the first edge from a title, a header in other words, or a count of nodes and edges.
func (l *edgeList) beginsEdges(row span, rest []span, priced bool) bool {
	fields := l.split(row)
	price := column(fields, l.columns.cost).text
	switch size := statedSize(row.text); {
	case len(fields) <= l.columns.to:
		return false
	case priced && len(size) == 2:
		return size[1] != len(rest) && (size[1] < len(rest) || l.recurs(row, rest))
	case price == "" || isNumber(price) && len(fields) == l.columns.count:
		return true
	}
	return l.recurs(row, rest)
}

// recurs reports whether a row's first two fields name nodes of later rows, as a header's would not.
func (l *edgeList) recurs(row span, rest []span) bool {
	fields := l.split(row)
	ends := []string{column(fields, 0).text, column(fields, 1).text}
	if len(fields) > 2 && !isNumber(fields[2].text) && slices.Contains(strings.Fields(costNames), columnName(fields[2].text)) {
		return false
	}
	return slices.ContainsFunc(rest, func(later span) bool {
		fields := l.split(later)
		return slices.ContainsFunc(fields[:min(len(fields), 2)], func(f field) bool { return f.text != "" && slices.Contains(ends, f.text) })
	})
}

func namedColumns(fields []field) (edgeColumns, bool) {
	find := func(names string) int {
		for name := range strings.FieldsSeq(names) {
			if i := slices.IndexFunc(fields, func(f field) bool { return columnName(f.text) == name }); i >= 0 {
				return i
			}
		}
		return -1
	}
	columns := edgeColumns{find(fromNames), find(toNames), find(costNames), len(fields)}
	return columns, columns.from >= 0 && columns.to >= 0 && !slices.ContainsFunc(fields, func(f field) bool { return isNumber(f.text) })
}

// columnName reduces "Distance (km)" to "distance", "from_node" to "from" and "Node 1" to "node1".
func columnName(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	switch {
	case len(words) == 0:
		return ""
	case len(words) > 1 && len(words[1]) == 1 && slices.Contains([]string{"node", "vertex", "city"}, words[0]):
		return words[0] + words[1]
	}
	return words[0]
}

// findCost takes, where the header has no name for a cost that we know, the one further column of numbers.
func (l *edgeList) findCost(header span, rest []span) error {
	if l.columns.cost >= 0 || len(rest) == 0 {
		return nil
	}
	names := slices.Clone(l.split(header))
	l.columns.count = max(len(names), 3)
	for i, value := range l.split(rest[0]) {
		name := columnName(column(names, i).text)
		if i == l.columns.from || i == l.columns.to || !isNumber(value.text) || name == "id" || name == "" && i < len(names) {
			continue
		}
		if l.columns.cost >= 0 {
			return header.errorAt(-1, `name one of them "cost"`, "several columns hold numbers")
		}
		l.columns.cost = i
	}
	return nil
}
