package trace

import (
	"errors"
	"slices"

	"github.com/frontier/frontier/pathfind"
)

type gridJSON struct {
	// Rows has a character a cell: "." for 1, "#" or a digit. Costs stands in where those do not suffice.
	Rows  []string          `json:"rows,omitempty"`
	Costs [][]pathfind.Cost `json:"costs,omitempty"`
	pathfind.Rules
	Heights     [][]pathfind.Cost `json:"heights,omitempty"`
	Belts       []beltJSON        `json:"belts,omitempty"`
	Teleporters []teleporterJSON  `json:"teleporters,omitempty"`
	Reversed    bool              `json:"reversed,omitempty"`
}

type beltJSON struct {
	Cell      [2]int             `json:"cell"`
	Direction pathfind.Direction `json:"direction"`
}

type teleporterJSON struct {
	Ends [2][2]int     `json:"ends"`
	Cost pathfind.Cost `json:"cost"`
}

func describeGrid(grid *pathfind.Grid) gridJSON {
	g := gridJSON{Rows: symbolRows(grid), Rules: withoutDefaults(grid.Rules()), Reversed: grid.Reversed()}
	if g.Rows == nil {
		g.Costs = numberRows(grid, grid.Cost)
	}
	if grid.Hilly() {
		g.Heights = numberRows(grid, grid.Elevation)
	}
	cell := func(node pathfind.Node) (xy [2]int) {
		xy[0], xy[1] = grid.XY(node)
		return xy
	}
	if grid.HasBelts() {
		for node := range grid.Nodes() {
			if direction, ok := grid.Belt(node); ok {
				g.Belts = append(g.Belts, beltJSON{cell(node), direction})
			}
		}
	}
	for _, t := range grid.Teleporters() {
		g.Teleporters = append(g.Teleporters, teleporterJSON{[2][2]int{cell(t.A), cell(t.B)}, t.Cost})
	}
	return g
}

func withoutDefaults(rules pathfind.Rules) pathfind.Rules {
	if rules.CellWidth == pathfind.Unit && rules.CellHeight == pathfind.Unit {
		rules.CellWidth, rules.CellHeight = 0, 0
		if rules.Diagonal == pathfind.Sqrt2 {
			rules.Diagonal = 0
		}
	}
	if slices.IsSorted(rules.Order) {
		rules.Order = nil
	}
	return rules
}

// symbolRows is nil if some cost is not a digit.
func symbolRows(grid *pathfind.Grid) []string {
	rows, row := make([]string, grid.Height()), make([]byte, grid.Width())
	for y := range rows {
		for x := range row {
			switch cost := grid.Cost(grid.At(x, y)); {
			case cost == pathfind.Unit:
				row[x] = '.'
			case cost == pathfind.Wall:
				row[x] = '#'
			case cost%pathfind.Unit == 0 && cost <= 9*pathfind.Unit:
				row[x] = '0' + byte(cost/pathfind.Unit)
			default:
				return nil
			}
		}
		rows[y] = string(row)
	}
	return rows
}

func numberRows(grid *pathfind.Grid, value func(pathfind.Node) pathfind.Cost) [][]pathfind.Cost {
	rows := make([][]pathfind.Cost, grid.Height())
	for y := range rows {
		rows[y] = make([]pathfind.Cost, grid.Width())
		for x := range rows[y] {
			rows[y][x] = value(grid.At(x, y))
		}
	}
	return rows
}

func (g *gridJSON) grid() (pathfind.Map, error) {
	grid, err := g.terrain()
	if err != nil {
		return nil, err
	}
	at := func(xy [2]int) pathfind.Node { return grid.At(xy[0], xy[1]) }
	for y, row := range g.Heights {
		for x, height := range row {
			if err := grid.SetHeight(grid.At(x, y), height); err != nil {
				return nil, err
			}
		}
	}
	for _, belt := range g.Belts {
		if err := grid.SetBelt(at(belt.Cell), belt.Direction); err != nil {
			return nil, err
		}
	}
	for _, t := range g.Teleporters {
		if err := grid.Teleport(at(t.Ends[0]), at(t.Ends[1]), t.Cost); err != nil {
			return nil, err
		}
	}
	if g.Reversed {
		return pathfind.Reverse(grid).(pathfind.Map), nil
	}
	return grid, nil
}

func (g *gridJSON) terrain() (*pathfind.Grid, error) {
	if len(g.Costs) == 0 {
		return pathfind.ParseGrid(g.Rules, g.Rows...)
	}
	width := len(g.Costs[0])
	if slices.ContainsFunc(g.Costs, func(row []pathfind.Cost) bool { return len(row) != width }) {
		return nil, errors.New("the world's rows of costs differ in length")
	}
	return pathfind.NewGrid(width, len(g.Costs), g.Rules, func(x, y int) pathfind.Cost { return g.Costs[y][x] })
}
