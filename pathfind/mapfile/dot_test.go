package mapfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/formats/dot"
	"pgregory.net/rapid"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/mapfile"
)

// anyDOT returns statements in any of DOT's spellings, spaced by anything that may stand between tokens.
func anyDOT(t *rapid.T, depth int) string {
	one := func(choices ...string) string {
		return rapid.SampledFrom(choices).Draw(t, "token") + rapid.SampledFrom([]string{" ", "\n", "\t/* } */", " // {\n", "\n# ]\n"}).Draw(t, "gap")
	}
	name := func() string {
		return one("a", "b_1", "été", "nodes", "7", "-.5", "2.", `"a"`, `"x \"y\" {"`, `"\\"`, "\"long\\\nname\"", "<<b>z</b>>", `"node"`)
	}
	list := func() string {
		return one("[]", "[weight=2]", `[label="3" color=red; dir=both,]`, `[h=1][pos="1,2!"]`, `["Weight" = <4>]`, "[label=road]")
	}
	vertex := func() string {
		if depth < 2 && rapid.IntRange(0, 4).Draw(t, "nested") == 0 {
			return one("{", "subgraph {", "SUBGRAPH s{") + anyDOT(t, depth+1) + "}"
		}
		return name() + one("", ":p", ":p:ne")
	}
	statements := rapid.SliceOfN(rapid.IntRange(0, 5), 0, 4).Draw(t, "statements")
	text := ""
	for _, kind := range statements {
		text += []func() string{
			vertex,
			func() string { return name() + list() },
			func() string { return name() + "=" + name() },
			func() string { return one("node", "Edge", "graph") + list() },
			func() string { return vertex() + one("->", "--") + vertex() },
			func() string { return vertex() + "->" + vertex() + "->" + vertex() + list() },
		}[kind]() + one(";", "")
	}
	return text
}

func contents(t *rapid.T, text string) string {
	file, err := mapfile.Read("g.dot", strings.NewReader(text), mapfile.Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	graph := file.Map.(*pathfind.Graph)
	var nodes []string
	for node := range graph.Nodes() {
		nodes = append(nodes, graph.Name(node))
	}
	return fmt.Sprint(slices.Concat(nodes, []string{rewritten("g.dot", text, mapfile.Options{})}))
}

func TestDOTReadsAsItDoesOnceGonumHasTidiedIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := "strict digraph G { first " + anyDOT(t, 0) + "}"
		tidied, err := dot.ParseString(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := contents(t, text), contents(t, tidied.String()); got != want {
			t.Fatalf("%s\ngives %s, but\n%s\ngives %s", text, got, tidied, want)
		}
	})
}

func TestDOTMeaningsAndMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"digraph { a:n -> {b c} -> d [label=2] }":               "a,b,2/a,c,2/b,d,2/c,d,2",
		"digraph { { edge [weight=3] a->b } b->c [dir=both] }":  "a,b,3/b,c,1/c,b,1",
		`graph { 1--2---3 rankdir=LR "x \"y\"" -- <<i>z</i>> }`: `1,2,1/2,-3,1/"x ""y""",<i>z</i>,1`,
		"graph {\na -- b [weight=-2] }":                         `g.dot:2:16: weight="-2": the cost is negative`,
		"graph {\na [pos=here] }":                               `g.dot:2:8: pos="here": not a position`,
		"graph {\na -- ; }":                                     `g.dot:2:6: this is not valid DOT: expected a name, but found ";"`,
		"graph {\na -> b }":                                     "g.dot:2:3: this is not valid DOT: an arrow",
		"graph {\na -- \"b }":                                   `g.dot:2:6: this is not valid DOT: this " is never closed`,
		"graph { a -- b":                                        "g.dot:1:15: this is not valid DOT: expected }, but found the end",
		"graph { a }\ngraph { b }":                              "g.dot:2:1: a second graph",
		"graph {}":                                              "g.dot: the graph has no nodes",
		"graph {" + strings.Repeat("{", 1001):                   "g.dot:1:1008: subgraphs are nested past the limit",
		"graph {" + strings.Repeat("{"+strings.Repeat("a ", 3163)+"}--", 2) + "b}": "g.dot:1:6336: the graph is past the limit of 10 million",
	} {
		if got := rewritten("g.dot", text, mapfile.Options{}); !strings.HasPrefix(got, want) {
			t.Errorf("%.50q: got %.200s; want %s", text, got, want)
		}
	}
}

func TestAnEndThatIsOnlyALabelIsToldItsName(t *testing.T) {
	const text = "graph {\ns [label=Start]\ng [label=Goal]\nn [label=none]\nm [label=s]\ns -- g }"
	for want, options := range map[string]mapfile.Options{
		`g.dot:2:10: "Start" is the label of node "s"`: {From: "Start"},
		`g.dot:3:10: "Goal" is the label of node "g"`:  {From: "s", To: []string{"m", "Goal"}},
		"s,g,1": {From: "s", To: []string{"none"}},
	} {
		if got := rewritten("g.dot", text, options); !strings.Contains(got, want) {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}
