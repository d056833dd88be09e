package mapfile

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/frontier/frontier/pathfind"
)

var dotStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^\s*(strict\s+)?(di)?graph\b[^{]{0,200}\{`)
})

func isDOT(text string) bool {
	const leadIn = 4096
	head := text[:min(len(text), leadIn)]
	return strings.Contains(head, "{") && dotStart().MatchString(head)
}

// A dotReader builds a graph a statement at a time. A library's syntax tree
// took 700 bytes an edge, and kept no places for messages.
type dotReader struct {
	dotScanner
	graph   *pathfind.Graph
	digraph bool
	depth   int
	members []pathfind.Node // those named so far in the outermost statement
	ends    []string        // the names given for the start and the goals
	labels  []dotLabel      // those that are among ends
}

type dotLabel struct {
	dotToken
	node pathfind.Node
}

// attributes holds those that mean something here.
type attributes struct{ weight, label, dir, h, pos dotToken }

func (a *attributes) set(key string, value dotToken) {
	value.text = strings.TrimSpace(value.text)
	switch strings.ToLower(key) {
	case "weight":
		a.weight = value
	case "label":
		a.label = value
	case "dir":
		a.dir = value
	case "h":
		a.h = value
	case "pos":
		a.pos = value
	}
}

// defaults are what "node [...]" and "edge [...]" have set in a scope.
type defaults struct{ node, edge attributes }

func readDOT(text string, options Options) (*pathfind.Graph, error) {
	r := dotReader{dotScanner: dotScanner{source: span{text: text, line: 1}, rest: text}}
	r.ends = append([]string{options.From}, options.To...)
	r.advance()
	r.accept("strict")
	if r.digraph = r.accept("digraph"); !r.digraph {
		r.expect("graph")
	}
	r.accept(dotName)
	r.graph = pathfind.NewGraph(options.Directed || r.digraph)
	r.block(defaults{})
	if kind := r.token.kind; kind == "graph" || kind == "digraph" || kind == "strict" {
		r.fail(r.token, "keep one", "a second graph starts here")
	}
	if r.expect(dotEnd); r.err == nil && r.graph.Size() == 0 {
		return nil, errors.New("the graph has no nodes")
	}
	for _, label := range r.labels {
		if _, isName := r.graph.Lookup(label.text); !isName && !strings.EqualFold(label.text, "none") {
			name := quoted(r.graph.Name(label.node))
			r.fail(label.dotToken, "nodes go by their names, so ask for "+name, "%s is the label of node %s", quoted(label.text), name)
		}
	}
	return r.graph, r.err
}

func (r *dotReader) block(scope defaults) {
	r.expect("{")
	for r.token.kind != "}" && r.token.kind != dotEnd {
		if r.depth == 0 {
			r.members = r.members[:0]
		}
		r.statement(&scope)
		r.accept(";")
	}
	r.expect("}")
}

func (r *dotReader) statement(scope *defaults) {
	switch first := r.token; {
	case r.accept("node"):
		r.attributes(&scope.node)
	case r.accept("edge"):
		r.attributes(&scope.edge)
	case r.accept("graph"):
		r.attributes(&attributes{})
	case !r.accept(dotName):
		r.edges(r.vertex(scope), scope)
	case r.accept("="):
		r.expect(dotName)
	default:
		if node := r.node(first, scope); r.token.kind == "[" {
			var given attributes
			r.attributes(&given)
			r.describe(node[0], &given)
		} else {
			r.edges(node, scope)
		}
	}
}

func (r *dotReader) attributes(into *attributes) {
	for r.accept("[") {
		for key := r.token; r.accept(dotName); key = r.token {
			r.expect("=")
			into.set(key.text, r.expect(dotName))
			_ = r.accept(",") || r.accept(";")
		}
		r.expect("]")
	}
}

// vertex adds a node, or all those of a subgraph, and returns them.
func (r *dotReader) vertex(scope *defaults) []pathfind.Node {
	const deepest = 1000
	if r.accept("subgraph") {
		r.accept(dotName)
	} else if r.token.kind != "{" {
		return r.node(r.expect(dotName), scope)
	}
	first := len(r.members)
	if r.depth++; r.depth > deepest {
		r.fail(r.token, "", "subgraphs are nested past the limit of 1,000")
	}
	r.block(*scope)
	r.depth--
	return r.members[first:]
}

// node adds the node whose name has just been passed, and passes its port.
func (r *dotReader) node(name dotToken, scope *defaults) []pathfind.Node {
	for r.accept(":") {
		r.expect(dotName)
	}
	known := r.graph.Size()
	node := r.graph.Add(name.text)
	if r.members = append(r.members, node); int(node) == known {
		r.describe(node, &scope.node)
	}
	return r.members[len(r.members)-1:]
}

// edges reads the rest of a chain such as a -- b -- {c d} [weight=2].
func (r *dotReader) edges(tails []pathfind.Node, scope *defaults) {
	chain, link := append(make([][]pathfind.Node, 0, 4), tails), r.token
	for r.token.kind == "--" || r.token.kind == "->" {
		if r.token.kind == "->" && !r.digraph {
			r.fail(r.token, "start the file with digraph, or write --", "this is not valid DOT: an arrow is a one-way edge")
		}
		r.advance()
		chain = append(chain, r.vertex(scope))
	}
	if len(chain) == 1 {
		return
	}
	given := scope.edge
	r.attributes(&given)
	for i := 1; i < len(chain) && r.err == nil; i++ {
		if err := r.join(chain[i-1], chain[i], &given); err != nil {
			r.fail(link, "", "%v", err)
		}
	}
}

func (r *dotReader) join(tails, heads []pathfind.Node, given *attributes) error {
	cost := pathfind.Unit
	if given.weight.text != "" {
		cost = r.number("weight", given.weight)
	} else if given.label.text != "" && isNumber(given.label.text) {
		cost = r.number("label", given.label)
	}
	if len(heads) > 0 && len(tails) > pathfind.MaxGraphEdges/len(heads) {
		return errors.New("the graph is past the limit of 10 million edges")
	}
	for _, tail := range tails {
		for _, head := range heads {
			err := r.graph.Connect(tail, head, cost)
			if err == nil && r.graph.Directed() && given.dir.text == "both" {
				err = r.graph.Connect(head, tail, cost)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *dotReader) describe(node pathfind.Node, given *attributes) {
	if given.label.text != "" && slices.Contains(r.ends, given.label.text) {
		r.labels = append(r.labels, dotLabel{given.label, node})
	}
	if given.h.text != "" {
		r.graph.SetEstimate(node, min(r.number("h", given.h), pathfind.MaxCost))
	}
	if given.pos.text == "" {
		return
	}
	across, rest, _ := strings.Cut(strings.Trim(given.pos.text, "!()"), ",")
	up, _, _ := strings.Cut(rest, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(across), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(up), 64)
	if size := math.Abs(x) + math.Abs(y); errX != nil || errY != nil || math.IsNaN(size) || size > 1e12 {
		r.fail(given.pos, "", `pos=%s: not a position such as "3,4"`, quoted(given.pos.text))
		return
	}
	r.graph.Place(node, pathfind.Point{X: x, Y: 0 - y}) // DOT's y runs upward
}

func (r *dotReader) number(key string, value dotToken) pathfind.Cost {
	number, err := parseNumber(value.text)
	if err != nil {
		r.fail(value, "", "%s=%s: %v", key, quoted(value.text), err)
	}
	return number
}
