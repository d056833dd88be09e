package check_test

import (
	"math"
	"slices"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
)

func (s *student) makes(mistake check.Cause) bool { return s.mistake == mistake || s.second == mistake }

// adoptMistake gives the student the habits without which its mistake could not be made.
func (s *student) adoptMistake() {
	switch s.mistake {
	case check.NoVisitedSet:
		s.style = pushAll
	case check.NoRelaxation, check.StalePriority, check.ParentNotUpdated:
		s.style = decreaseKey
	case check.EarlyGoalTest:
		s.testsOnPush = true
	}
}

func (s *student) reach(from *item, edge move) *item {
	next := &item{node: edge.to, parent: from, g: from.g + edge.cost, h: s.h(edge.to), depth: from.depth + 1}
	switch s.mistake {
	case check.HInG:
		next.g = from.f + edge.cost
	case check.GNotAccumulated:
		next.g = edge.cost
	case check.HWrongNode:
		next.h = s.h(from.node)
	}
	return next
}

type move struct {
	to   pathfind.Node
	cost float64
}

func (s *student) neighbours(from *item) (moves []move) {
	grid, ok := s.World.(*pathfind.Grid)
	if s.Algorithm == pathfind.JPS {
		return s.jumps(grid, from)
	}
	if ok && (s.mistake != "" || s.root2 != math.Sqrt2 && plainSquares(grid)) {
		x, y := grid.XY(from.node)
		for _, d := range directions[:grid.Rules().Moves] {
			if step, ok := s.step(grid, x, y, d[0], d[1]); ok {
				moves = append(moves, step)
			}
		}
		return moves
	}
	for _, edge := range s.World.Neighbours(from.node, nil) {
		moves = append(moves, move{edge.To, edge.Cost.Float()})
	}
	return moves
}

func plainSquares(grid *pathfind.Grid) bool {
	rules := grid.Rules()
	return rules.Diagonal == pathfind.Sqrt2 && rules.CellWidth == pathfind.Unit && rules.CellHeight == pathfind.Unit &&
		!grid.Hilly() && !grid.HasBelts() && len(grid.Teleporters()) == 0
}

var directions = [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

func (s *student) isOpen(grid *pathfind.Grid, x, y int) bool {
	return grid.Contains(x, y) && (grid.Cost(grid.At(x, y)) != pathfind.Wall || s.makes(check.ThroughWalls))
}

// step is one move on squares, as a student would code it.
func (s *student) step(grid *pathfind.Grid, x, y, dx, dy int) (move, bool) {
	toX, toY, diagonal := x+dx, y+dy, dx != 0 && dy != 0
	if s.makes(check.WrapAround) {
		toX, toY = (toX+grid.Width())%grid.Width(), (toY+grid.Height())%grid.Height()
	}
	if !s.isOpen(grid, toX, toY) || s.makes(check.MissingNeighbour) && dx == -1 && dy == 0 {
		return move{}, false
	}
	if corners := grid.Rules().Corners; diagonal && !s.makes(check.CornerCutting) && corners != pathfind.Squeeze {
		across, down := s.isOpen(grid, toX, y), s.isOpen(grid, x, toY)
		if !across && !down || corners == pathfind.Never && across != down {
			return move{}, false
		}
	}
	cost := grid.Cost(grid.At(toX, toY)).Float()
	if math.IsInf(cost, 1) || s.makes(check.TerrainIgnored) {
		cost = 1
	}
	if diagonal && !s.makes(check.DiagonalCost) {
		cost *= s.root2
	}
	return move{grid.At(toX, toY), cost}, true
}

// jumps is JPS with 8 moves and no corner cutting. It prunes less than the
// papers do: it jumps in every direction from every jump point.
func (s *student) jumps(grid *pathfind.Grid, from *item) (moves []move) {
	x, y := grid.XY(from.node)
	for _, d := range directions {
		if to, ok := s.jump(grid, x, y, d[0], d[1]); ok {
			if s.makes(check.JPSJumpCost) {
				to.cost = 1
			}
			moves = append(moves, to)
		}
	}
	return moves
}

func (s *student) jump(grid *pathfind.Grid, x, y, dx, dy int) (move, bool) {
	for total := 0.0; ; {
		step, ok := s.step(grid, x, y, dx, dy)
		if !ok {
			return move{}, false
		}
		x, y, total = x+dx, y+dy, total+step.cost
		stops := slices.Contains(s.Goals, step.to)
		if dx != 0 && dy != 0 {
			_, across := s.jump(grid, x, y, dx, 0)
			_, down := s.jump(grid, x, y, 0, dy)
			stops = stops || across || down
		} else {
			forced := func(sideX, sideY int) bool {
				return s.isOpen(grid, x+sideX, y+sideY) && !s.isOpen(grid, x+sideX-dx, y+sideY-dy)
			}
			stops = stops || forced(dy, dx) || forced(-dy, -dx) && !s.makes(check.JPSMissedForced)
		}
		if stops {
			return move{step.to, total}, true
		}
	}
}
