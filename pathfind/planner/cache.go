package planner

import (
	"container/list"
	"encoding/binary"

	"github.com/frontier/frontier/pathfind"
)

type trip struct{ from, to pathfind.Node }

type entry struct {
	trip
	// steps is the packed path, and cost is [pathfind.Wall] if there is none.
	steps string
	cost  pathfind.Cost
	// checked is how many cells had been made cheaper when the path was last known to be cheapest.
	checked int64
}

const (
	// entryBytes is what an entry takes apart from its steps: itself, and its places in the list and the map.
	entryBytes = 144
	// remembered is how many cheapened cells a path is checked against. An older path is searched for again.
	remembered = 256
)

// cache keeps the most recently used answers. An edit costs it nothing: a path is checked when it is next wanted.
type cache struct {
	world        World
	grid         *pathfind.Grid // nil if the world is no grid
	limit, bytes int
	entries      map[trip]*list.Element
	byUse        list.List

	cheaper [remembered]pathfind.Node
	edits   int64
}

func newCache(world World, limit int) *cache {
	grid, _ := world.(*pathfind.Grid)
	return &cache{world: world, grid: grid, limit: limit, entries: map[trip]*list.Element{}}
}

func (c *cache) clear() {
	c.entries, c.bytes = map[trip]*list.Element{}, 0
	c.byUse.Init()
}

func (c *cache) cheapened(cell pathfind.Node) {
	c.cheaper[c.edits%remembered] = cell
	c.edits++
}

func (c *cache) put(t trip, result pathfind.Result) {
	e := &entry{t, c.pack(result.Path), result.Cost, c.edits}
	if !result.Found {
		e.cost = pathfind.Wall
	}
	if entryBytes+len(e.steps) > c.limit {
		return
	}
	c.entries[t] = c.byUse.PushFront(e)
	for c.bytes += entryBytes + len(e.steps); c.bytes > c.limit; {
		c.remove(c.byUse.Back())
	}
}

func (c *cache) remove(element *list.Element) {
	e := c.byUse.Remove(element).(*entry)
	delete(c.entries, e.trip)
	c.bytes -= entryBytes + len(e.steps)
}

// get returns an answer only if it still holds: the path costs what it did, and no other can have become cheaper.
func (c *cache) get(t trip) (pathfind.Result, bool) {
	element, ok := c.entries[t]
	if !ok {
		return pathfind.Result{}, false
	}
	e := element.Value.(*entry)
	var result pathfind.Result
	if e.cost != pathfind.Wall {
		result = pathfind.Result{Found: true, Cost: e.cost, Path: c.unpack(e)}
	}
	if c.mayBeBeaten(e) || result.Found && pathfind.PathCost(c.world, result.Path) != e.cost {
		c.remove(element)
		return pathfind.Result{}, false
	}
	e.checked = c.edits
	c.byUse.MoveToFront(element)
	return result, true
}

// mayBeBeaten uses the fact that a better path must pass by a cell that was made
// cheaper, and that an admissible heuristic bounds the cost of going that way.
func (c *cache) mayBeBeaten(e *entry) bool {
	if e.checked == c.edits {
		return false
	}
	onward := pathfind.Problem{World: c.grid, Goals: []pathfind.Node{e.to}}
	back := pathfind.Problem{World: pathfind.Reverse(c.grid), Goals: []pathfind.Node{e.from}}
	toGoal, errOnward := onward.Estimate()
	fromStart, errBack := back.Estimate()
	if c.edits-e.checked > remembered || errOnward != nil || errBack != nil {
		return true
	}
	for i := e.checked; i < c.edits; i++ {
		for _, cell := range block(c.grid, c.cheaper[i%remembered]) {
			if fromStart(cell).Plus(toGoal(cell)) < e.cost {
				return true
			}
		}
	}
	return false
}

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
