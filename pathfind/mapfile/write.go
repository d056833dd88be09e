package mapfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/frontier/frontier/pathfind"
)

// WriteText writes a grid's costs, with S at the start (unless that is
// [pathfind.None]) and G at each goal. It is compact if each cost is a digit, and
// separated by spaces otherwise. A goal must cost 1, as G does.
func WriteText(w io.Writer, grid *pathfind.Grid, start pathfind.Node, goals ...pathfind.Node) error {
	marks := map[pathfind.Node]byte{start: 'S'}
	for _, goal := range goals {
		if goal == start || grid.Cost(goal) != pathfind.Unit {
			return fmt.Errorf("G cannot mark the goal %s, which is the start or does not cost 1; leave it out and give it with --to", grid.Name(goal))
		}
		marks[goal] = 'G'
	}
	separated := false
	for cell := range grid.Nodes() {
		cost := grid.Cost(cell)
		separated = separated || cost != pathfind.Wall && (cost%pathfind.Unit != 0 || cost > 9*pathfind.Unit)
	}
	return writeRows(w, grid, func(row []byte, cell pathfind.Node) []byte {
		if separated && len(row) > 0 {
			row = append(row, ' ')
		}
		if mark, ok := marks[cell]; ok {
			return append(row, mark)
		}
		switch cost := grid.Cost(cell); cost {
		case pathfind.Wall:
			return append(row, '#')
		case pathfind.Unit:
			return append(row, '.')
		default:
			return cost.Append(row)
		}
	})
}

// WriteMovingAI writes a grid of walls and plain floor as a Moving AI .map.
func WriteMovingAI(w io.Writer, grid *pathfind.Grid) error {
	for cell := range grid.Nodes() {
		if cost := grid.Cost(cell); cost != pathfind.Wall && cost != pathfind.Unit {
			return errors.New("a Moving AI map cannot hold terrain costs; write a text grid instead")
		}
	}
	if _, err := fmt.Fprintf(w, "type octile\nheight %d\nwidth %d\nmap\n", grid.Height(), grid.Width()); err != nil {
		return err
	}
	return writeRows(w, grid, func(row []byte, cell pathfind.Node) []byte {
		if grid.Cost(cell) == pathfind.Wall {
			return append(row, '@')
		}
		return append(row, '.')
	})
}

func writeRows(w io.Writer, grid *pathfind.Grid, appendCell func([]byte, pathfind.Node) []byte) error {
	out := bufio.NewWriter(w)
	var row []byte
	for y := range grid.Height() {
		row = row[:0]
		for x := range grid.Width() {
			row = appendCell(row, grid.At(x, y))
		}
		row = append(row, '\n')
		if _, err := out.Write(row); err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteEdges writes a graph's edges as CSV under a header, and then each node that has none.
// Names are written as they are, so that they read back the same.
func WriteEdges(w io.Writer, graph *pathfind.Graph) error {
	for node := range graph.Nodes() {
		if name := graph.Name(node); name == "" || strings.ContainsAny(name, "\r\n") {
			return fmt.Errorf("an edge list cannot hold the name %s, which is empty or has a line break", quoted(name))
		}
	}
	out := csv.NewWriter(w)
	// A csv.Writer keeps its first error for the end.
	write := func(record ...string) { _ = out.Write(record) }
	write("from", "to", "cost")
	linked := make([]bool, graph.Size())
	for _, link := range graph.Links() {
		linked[link.From], linked[link.To] = true, true
		write(graph.Name(link.From), graph.Name(link.To), link.Cost.String())
	}
	for node := range graph.Nodes() {
		if !linked[node] {
			write(graph.Name(node), "", "")
		}
	}
	out.Flush()
	return out.Error()
}
