// Package mapfile reads and writes the files in which people keep maps: text
// grids, Pacman layouts, Moving AI maps and scenarios, edge lists, DOT graphs
// and PNG mazes. docs/maps.md specifies each of them.
package mapfile

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/diag"
)

// Options say what a file cannot say for itself.
type Options struct {
	Rules pathfind.Rules
	// Walls are further symbols for a wall. "none" only says that 0 is not one.
	Walls []string
	// Costs give symbols a cost, in place of whatever they meant.
	Costs map[string]pathfind.Cost
	// Heights reads a grid's numbers as heights, and Belts reads ^ > v < as conveyor belts.
	Heights, Belts bool
	Directed       bool
	// From is the start, if it is given outside the file. Its marks in the file are
	// then floor, and a name that is not a cell says that a table is an edge list.
	From string
}

// File is a map with the places that were marked on it.
type File struct {
	Map pathfind.Map
	// Start is [pathfind.None] if none was marked.
	Start pathfind.Node
	Goals []pathfind.Node
}

// Read reads a map in any format, told by its content and its name's extension.
// Errors are of type [*diag.Error].
func Read(name string, r io.Reader, options Options) (File, error) {
	file, err := read(strings.ToLower(filepath.Ext(name)), bufio.NewReader(r), options)
	return file, inFile(name, err)
}

func read(extension string, r *bufio.Reader, options Options) (File, error) {
	if head, _ := r.Peek(len(pngSignature)); string(head) == pngSignature {
		return unmarked(readImage(r, options.Rules))
	}
	text, err := readText(r)
	switch {
	case err != nil:
		return File{}, err
	case isMovingAI(text):
		return unmarked(readMovingAI(text, options))
	case extension == ".lay":
		return readLayout(text, options)
	}
	return readGrid(text, options)
}

func unmarked(world pathfind.Map, err error) (File, error) {
	if err != nil {
		return File{}, err
	}
	return File{Map: world, Start: pathfind.None}, nil
}

// inFile makes err a diagnostic of the named file.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	located, ok := errors.AsType[*diag.Error](err)
	if !ok {
		located = &diag.Error{Message: err.Error()}
	}
	located.File = cmp.Or(located.File, name)
	return located
}
