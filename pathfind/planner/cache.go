package planner

import (
	"container/list"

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
