package trace

import (
	"fmt"

	"github.com/frontier/frontier/pathfind"
)

type graphJSON struct {
	Nodes          []nodeJSON              `json:"nodes,omitempty"`
	Edges          []edgeJSON              `json:"edges,omitempty"`
	Directed       bool                    `json:"directed,omitempty"`
	Spatial        bool                    `json:"spatial,omitempty"`
	NeighbourOrder pathfind.NeighbourOrder `json:"neighbour_order,omitempty"`
}

type nodeJSON struct {
	Name    string         `json:"name"`
	Cost    pathfind.Cost  `json:"cost,omitempty"`
	H       *pathfind.Cost `json:"h,omitempty"`
	Pos     *[2]float64    `json:"pos,omitempty"`
	Outline [][2]float64   `json:"outline,omitempty"`
}

type edgeJSON struct {
	From string        `json:"from"`
	To   string        `json:"to"`
	Cost pathfind.Cost `json:"cost"`
}

// describeGraph writes any map that is not a Graph as the directed graph of its moves.
func describeGraph(world pathfind.Map) graphJSON {
	graph, isGraph := world.(*pathfind.Graph)
	g := graphJSON{Directed: true}
	for node := range world.Nodes() {
		described := describeNode(world, node)
		if isGraph {
			described.Cost = graph.Cost(node)
			if h, ok := graph.Estimate(node); ok {
				described.H = &h
			}
		} else {
			for _, edge := range world.Neighbours(node, nil) {
				g.Edges = append(g.Edges, edgeJSON{described.Name, world.Name(edge.To), edge.Cost})
			}
		}
		g.Nodes = append(g.Nodes, described)
	}
	if isGraph {
		g.Directed, g.Spatial, g.NeighbourOrder = graph.Directed(), graph.Spatial(), graph.Order()
		for _, link := range graph.Links() {
			g.Edges = append(g.Edges, edgeJSON{graph.Name(link.From), graph.Name(link.To), link.Cost})
		}
	}
	return g
}

func describeNode(world pathfind.Map, node pathfind.Node) nodeJSON {
	described := nodeJSON{Name: world.Name(node)}
	if world.Cost(node) == pathfind.Wall {
		described.Cost = pathfind.Wall
	}
	if centre, ok := world.Centre(node); ok {
		described.Pos = &[2]float64{centre.X, centre.Y}
	}
	for _, corner := range world.Outline(node) {
		described.Outline = append(described.Outline, [2]float64{corner.X, corner.Y})
	}
	return described
}

func (g *graphJSON) graph() (pathfind.Map, error) {
	graph := pathfind.NewGraph(g.Directed)
	graph.SetSpatial(g.Spatial)
	graph.SetOrder(g.NeighbourOrder)
	for _, described := range g.Nodes {
		if err := described.addTo(graph); err != nil {
			return nil, fmt.Errorf("node %q: %w", described.Name, err)
		}
	}
	for _, edge := range g.Edges {
		if err := graph.Connect(graph.Add(edge.From), graph.Add(edge.To), edge.Cost); err != nil {
			return nil, fmt.Errorf("the edge from %q to %q: %w", edge.From, edge.To, err)
		}
	}
	return graph, nil
}

func (n *nodeJSON) addTo(graph *pathfind.Graph) error {
	node := graph.Add(n.Name)
	if n.H != nil {
		graph.SetEstimate(node, *n.H)
	}
	if n.Pos != nil {
		graph.Place(node, pathfind.Point{X: n.Pos[0], Y: n.Pos[1]})
	}
	if n.Outline != nil {
		outline := make([]pathfind.Point, len(n.Outline))
		for i, corner := range n.Outline {
			outline[i] = pathfind.Point{X: corner[0], Y: corner[1]}
		}
		graph.SetOutline(node, outline)
	}
	if n.Cost == 0 {
		return nil
	}
	return graph.SetCost(node, n.Cost)
}
