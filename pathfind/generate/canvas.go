package generate

import (
	"errors"
	"math/rand/v2"

	"github.com/frontier/frontier/pathfind"
)

// A canvas's cell is its cost, or a wall.
const (
	wall  = 0
	floor = 1
)

// canvas is a grid being drawn, row by row. It starts as floor.
type canvas struct {
	width, height int
	cells         []uint8
	random        *rand.Rand
}

func newRandom(seed uint64) *rand.Rand {
	const stream = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(seed, stream))
}

func newCanvas(width, height int, seed uint64) (*canvas, error) {
	if err := pathfind.CheckGridSize(width, height); err != nil {
		return nil, err
	}
	if width*height < 2 {
		return nil, errors.New("a map needs two cells, for its start and its goal")
	}
	c := &canvas{width, height, make([]uint8, width*height), newRandom(seed)}
	c.fill(0, 0, width, height, floor)
	return c, nil
}

func (c *canvas) contains(x, y int) bool { return uint(x) < uint(c.width) && uint(y) < uint(c.height) }

func (c *canvas) at(x, y int) *uint8 { return &c.cells[y*c.width+x] }

func (c *canvas) fill(left, top, right, bottom int, value uint8) {
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			*c.at(x, y) = value
		}
	}
}

// ends returns the first and last open cells, counting by diagonals from the top left.
func (c *canvas) ends() (first, last int) {
	least, most := c.width+c.height, -1
	for y := range c.height {
		for x, cell := range c.cells[y*c.width:][:c.width] {
			if cell != wall && x+y < least {
				first, least = y*c.width+x, x+y
			}
			if cell != wall && x+y >= most {
				last, most = y*c.width+x, x+y
			}
		}
	}
	return first, last
}

func (c *canvas) problem() (pathfind.Problem, error) {
	start, goal := c.ends()
	c.cells[start], c.cells[goal] = floor, floor
	grid, err := pathfind.NewGrid(c.width, c.height, pathfind.Rules{}, func(x, y int) pathfind.Cost {
		if cell := *c.at(x, y); cell != wall {
			return pathfind.Cost(cell) * pathfind.Unit
		}
		return pathfind.Wall
	})
	if err != nil {
		return pathfind.Problem{}, err
	}
	node := func(i int) pathfind.Node { return grid.At(i%c.width, i/c.width) }
	return pathfind.Problem{World: grid, Start: node(start), Goals: []pathfind.Node{node(goal)}}, nil
}

// scatter makes walls of exactly this share of the cells, the two corners aside.
func (c *canvas) scatter(share float64) {
	inner := c.cells[1 : len(c.cells)-1]
	wanted := int(share * float64(len(c.cells)))
	for i := range inner {
		if c.random.IntN(len(inner)-i) < wanted {
			inner[i] = wall
			wanted--
		}
	}
}
