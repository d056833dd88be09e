package trace

import (
	"errors"

	"github.com/frontier/frontier/pathfind"
)

// worldJSON is a grid or a graph, by which fields are present.
type worldJSON struct {
	gridJSON
	graphJSON
}

func describeWorld(world pathfind.Map) worldJSON {
	if grid, ok := world.(*pathfind.Grid); ok {
		return worldJSON{gridJSON: describeGrid(grid)}
	}
	return worldJSON{graphJSON: describeGraph(world)}
}

func (w *worldJSON) build() (pathfind.Map, error) {
	switch {
	case len(w.Rows) > 0 || len(w.Costs) > 0:
		return w.grid()
	case len(w.Nodes) > 0:
		return w.graph()
	}
	return nil, errors.New(`the trace's world has no "rows", "costs" or "nodes"`)
}
