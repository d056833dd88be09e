package planner

import (
	"encoding/binary"

	"github.com/frontier/frontier/pathfind"
)

// stepCodes is how many codes stand for a step within a 3×3 block. Higher ones give the next node outright.
const stepCodes = 9

// pack takes one byte for each step on a grid.
func (c *cache) pack(path []pathfind.Node) string {
	steps := make([]byte, 0, len(path))
	for i := 1; i < len(path); i++ {
		code := uint64(path[i]) + stepCodes
		if c.grid != nil {
			x, y := c.grid.XY(path[i-1])
			nextX, nextY := c.grid.XY(path[i])
			if column, row := uint64(nextX-x+1), uint64(nextY-y+1); column < 3 && row < 3 {
				code = 3*row + column
			}
		}
		steps = binary.AppendUvarint(steps, code)
	}
	return string(steps)
}

func (c *cache) unpack(e *entry) []pathfind.Node {
	path := append(make([]pathfind.Node, 0, len(e.steps)+1), e.from)
	for steps := []byte(e.steps); len(steps) > 0; {
		code, size := binary.Uvarint(steps)
		next := pathfind.Node(code - stepCodes)
		if code < stepCodes {
			x, y := c.grid.XY(path[len(path)-1])
			next = c.grid.At(x+int(code%3)-1, y+int(code/3)-1)
		}
		path, steps = append(path, next), steps[size:]
	}
	return path
}
