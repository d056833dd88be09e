package mapfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/diag"
)

var dotStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^\s*(strict\s+)?(di)?graph\b[^{]{0,200}\{`)
})

func isDOT(text string) bool {
	const leadIn = 4096
	head := text[:min(len(text), leadIn)]
	return strings.Contains(head, "{") && dotStart().MatchString(head)
}

// dotReader walks a DOT file's statements.
type dotReader struct {
	graph   *pathfind.Graph
	source  span
	depth   int
	members []pathfind.Node // of the subgraphs being read
}

type attributes map[string]string

// with returns a copy that has further attributes.
func (a attributes) with(more []*ast.Attr) attributes {
	if len(more) == 0 {
		return a
	}
	all := attributes{}
	maps.Copy(all, a)
	for _, attribute := range more {
		all[strings.ToLower(dotText(attribute.Key))] = strings.TrimSpace(dotText(attribute.Val))
	}
	return all
}

// defaults are what "node [...]" and "edge [...]" have set in a scope.
type defaults struct{ node, edge attributes }

func readDOT(text string, directed bool) (*pathfind.Graph, error) {
	file, err := dot.ParseString(text + "\n")
	if err != nil {
		return nil, dotSyntaxError(err)
	}
	if len(file.Graphs) != 1 {
		return nil, fmt.Errorf("the file holds %d graphs; keep one", len(file.Graphs))
	}
	r := dotReader{graph: pathfind.NewGraph(directed || file.Graphs[0].Directed), source: span{text: text, line: 1}}
	if err := r.statements(file.Graphs[0].Stmts, defaults{}); err != nil {
		return nil, err
	}
	if r.graph.Size() == 0 {
		return nil, errors.New("the graph has no nodes")
	}
	return r.graph, nil
}

// dotSyntaxError takes the place from the parser's message, as its type is not exported.
func dotSyntaxError(err error) error {
	located := &diag.Error{Message: "this is not valid DOT: " + err.Error(), Hint: `write edges such as a -- b [weight=2], and quote names with spaces`}
	if _, scanErr := fmt.Sscanf(err.Error(), "%d:%d:", &located.Line, &located.Column); scanErr == nil {
		_, cause, _ := strings.Cut(err.Error(), "error: ")
		located.Message = fmt.Sprintf("this is not valid DOT: %.200s", cause)
	}
	return located
}

func (r *dotReader) statements(statements []ast.Stmt, scope defaults) (err error) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *ast.NodeStmt:
			var nodes []pathfind.Node
			if nodes, err = r.vertex(s.Node, scope); err == nil {
				err = r.describe(nodes[0], attributes{}.with(s.Attrs))
			}
		case *ast.EdgeStmt:
			err = r.edges(s, scope)
		case *ast.Subgraph:
			_, err = r.vertex(s, scope)
		case *ast.AttrStmt:
			switch s.Kind {
			case ast.NodeKind:
				scope.node = scope.node.with(s.Attrs)
			case ast.EdgeKind:
				scope.edge = scope.edge.with(s.Attrs)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// vertex adds a node, or all those of a subgraph, and returns them.
func (r *dotReader) vertex(vertex ast.Vertex, scope defaults) ([]pathfind.Node, error) {
	const deepest = 1000
	first := len(r.members)
	var err error
	switch v := vertex.(type) {
	case *ast.Node:
		known := r.graph.Size()
		node := r.graph.Add(dotText(v.ID))
		if r.members = append(r.members, node); int(node) == known {
			err = r.describe(node, scope.node)
		}
	case *ast.Subgraph:
		if r.depth++; r.depth > deepest {
			return nil, errors.New("subgraphs are nested past the limit of 1,000")
		}
		err = r.statements(v.Stmts, scope)
		r.depth--
	}
	return r.members[first:], err
}

func (r *dotReader) edges(statement *ast.EdgeStmt, scope defaults) error {
	given := scope.edge.with(statement.Attrs)
	tails, err := r.vertex(statement.From, scope)
	for edge := statement.To; edge != nil && err == nil; edge = edge.To {
		var heads []pathfind.Node
		if heads, err = r.vertex(edge.Vertex, scope); err == nil {
			err = r.join(tails, heads, given)
		}
		tails = heads
	}
	return err
}

func (r *dotReader) join(tails, heads []pathfind.Node, given attributes) (err error) {
	cost := pathfind.Unit
	if given["weight"] != "" {
		cost, err = r.number(given, "weight")
	} else if isNumber(given["label"]) {
		cost, err = r.number(given, "label")
	}
	if err != nil {
		return err
	}
	if len(heads) > 0 && len(tails) > pathfind.MaxGraphEdges/len(heads) {
		return errors.New("the graph is past the limit of 10 million edges")
	}
	for _, tail := range tails {
		for _, head := range heads {
			err = r.graph.Connect(tail, head, cost)
			if err == nil && r.graph.Directed() && given["dir"] == "both" {
				err = r.graph.Connect(head, tail, cost)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *dotReader) describe(node pathfind.Node, given attributes) error {
	if given["h"] != "" {
		h, err := r.number(given, "h")
		if err != nil {
			return err
		}
		r.graph.SetEstimate(node, min(h, pathfind.MaxCost))
	}
	if given["pos"] == "" {
		return nil
	}
	across, rest, _ := strings.Cut(strings.Trim(given["pos"], "!()"), ",")
	up, _, _ := strings.Cut(rest, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(across), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(up), 64)
	if size := math.Abs(x) + math.Abs(y); errX != nil || errY != nil || math.IsNaN(size) || size > 1e12 {
		return r.blame(given, "pos", errors.New(`not a position such as "3,4"`))
	}
	r.graph.Place(node, pathfind.Point{X: x, Y: 0 - y}) // DOT's y runs upward
	return nil
}

func (r *dotReader) number(given attributes, key string) (pathfind.Cost, error) {
	value, err := parseNumber(given[key])
	if err != nil {
		return 0, r.blame(given, key, err)
	}
	return value, nil
}

// blame looks for an attribute in the source, since the parser keeps no places.
func (r *dotReader) blame(given attributes, key string, cause error) error {
	message := fmt.Sprintf("%s=%s: %v", key, quoted(given[key]), cause)
	pattern, err := regexp.Compile(`(?i)\b` + key + `"?\s*=\s*["<]?\s*` + regexp.QuoteMeta(given[key]))
	if err == nil {
		if at := pattern.FindStringIndex(r.source.text); at != nil {
			return r.source.errorAt(at[0], "", "%s", message)
		}
	}
	return errors.New(message)
}

// dotText removes the quotes or angle brackets from an identifier.
func dotText(id string) string {
	if len(id) < 2 || id[0] != '"' && id[0] != '<' {
		return id
	}
	return strings.ReplaceAll(strings.ReplaceAll(id[1:len(id)-1], "\\\n", ""), `\"`, `"`)
}
