package mapfile

import (
	"slices"
	"strconv"
)

// matrixHeading returns the names along the top of an adjacency matrix, which recur down its side.
func (l *edgeList) matrixHeading(head []span) []field {
	if len(head) < 3 {
		return nil
	}
	names := slices.Clone(l.split(head[0]))
	if len(names) > 0 && (l.between != spaces || names[0].text != column(l.split(head[1]), 0).text) {
		names = names[1:]
	}
	if len(names) < len(head)-1 || len(names) < 3 && column(l.split(head[0]), 0).text != "" {
		return nil
	}
	for i, row := range head[1:] {
		if column(l.split(row), 0).text != names[i].text {
			return nil
		}
	}
	return names
}

// readMatrix takes 0, a dash or an empty cell for no edge.
func (l *edgeList) readMatrix(text string, heading span, names []field) error {
	for _, name := range names {
		l.graph.Add(name.text)
	}
	for row := range lines(text) {
		if row.line <= heading.line || isComment(row.text) || isEmptyRow(row) {
			continue
		}
		cells := l.between.split(row.text, nil)
		if len(cells) <= len(names) || column(cells, len(names)+1).text != "" {
			return row.errorAt(-1, "", "this row of the matrix has %d costs, not %d", len(cells)-1, len(names))
		}
		for i, name := range names {
			price := cells[i+1]
			if value, err := strconv.ParseFloat(price.text, 64); price.text == "" || price.text == "-" || err == nil && value == 0 {
				continue
			}
			if err := l.connect(row, cells[0].text, name.text, price); err != nil {
				return err
			}
		}
	}
	return nil
}
