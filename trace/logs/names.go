package logs

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/frontier/frontier/pathfind"
)

// A nameIndex finds a graph's nodes in text.
type nameIndex struct {
	plain map[string]pathfind.Node
	// compound holds the names with spaces or punctuation, longest first, under their first word.
	compound map[string][]string
	// numeric says that some names are whole numbers.
	numeric bool
}

func newNameIndex(world pathfind.Map) *nameIndex {
	index := &nameIndex{plain: map[string]pathfind.Node{}, compound: map[string][]string{}}
	for node := range world.Nodes() {
		name := world.Name(node)
		if name == "" {
			continue
		}
		index.plain[name] = node
		index.numeric = index.numeric || strings.Trim(name, "0123456789") == ""
		if first := name[:max(wordLength([]byte(name)), 1)]; first != name {
			index.compound[first] = append(index.compound[first], name)
		}
	}
	for _, names := range index.compound {
		slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
	}
	return index
}

// match finds the name with which text starts, and its length, which is 0 if there is none.
// A name that is a number is left to be read as one.
func (x *nameIndex) match(text []byte) (pathfind.Node, int) {
	first := text[:max(wordLength(text), 1)]
	for _, name := range x.compound[string(first)] {
		if rest, ok := bytes.CutPrefix(text, []byte(name)); ok && wordLength(rest) == 0 {
			return x.plain[name], len(name)
		}
	}
	node, ok := x.plain[string(first)]
	isAStar := bytes.HasPrefix(text, []byte("A*")) || bytes.HasPrefix(text, []byte("A-star"))
	if !ok || isAStar || digitCount(first) == len(first) {
		return pathfind.None, 0
	}
	return node, len(first)
}

// numbered finds the node whose name is a whole number.
func (x *nameIndex) numbered(name float64) (pathfind.Node, bool) {
	node, ok := x.plain[strconv.Itoa(int(name))]
	return node, ok
}
