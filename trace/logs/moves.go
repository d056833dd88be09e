package logs

import (
	"slices"
	"strings"
)

// readMoves reads a path given as moves from the start: "RRDD", or "North, East".
func (p *parser) readMoves() bool {
	grid := p.reader.grid
	if grid == nil || p.all.has(partial|verbs&^mayExpand) {
		return false
	}
	x, y := grid.XY(p.reader.problem.Start)
	d, line := p.draft, p.tokens[0].line
	underHeading := d.heading.has(pathNoun) && !p.all.has(pathNoun)
	continues := underHeading && isMoves(d.path) && d.path[len(d.path)-1].line == line-1
	if continues {
		last := d.path[len(d.path)-1].at
		x, y = int(last.a), int(last.b)
	}
	spots := []spot{{at: point{int32(x), int32(y), resolvedCell}, line: line}}
	words := 0
	for i := 0; i < len(p.tokens); i++ {
		if t := p.at(i); t.kind == word {
			steps := stepsOf(p.lexer.spellings[t.id])
			if diagonal := p.hyphenatedMove(i); diagonal != nil {
				steps, i = diagonal, i+2
			}
			if len(steps) == 0 && !t.sense.has(mayExpand|labelCounter) {
				words++
			}
			for _, step := range steps {
				x, y = x+step[0], y+step[1]
				spots = append(spots, spot{at: point{int32(x), int32(y), resolvedCell}, line: line})
			}
		}
	}
	switch listed := underHeading && words == 0 && len(spots) > 1; {
	case listed && continues:
		d.path = append(d.path, spots[1:]...)
	case listed && len(d.path) == 0 && !isCompass(spots):
		d.path = spots
	case len(spots) < 3 || (words > 0 || p.all.has(mayExpand|labelCounter)) && !p.all.has(pathNoun|labelSteps):
		return false
	default:
		d.addPath(&clause{sense: pathNoun, list: '['}, spots)
	}
	p.all |= pathNoun
	return true
}

// isMoves reports whether a path was worked out from moves.
func isMoves(path []spot) bool {
	return len(path) > 0 && (path[0].at.form == resolvedCell || path[0].at.form == offset)
}

// isCompass reports whether moves only list the directions, which cancel out: "U, D, L, R".
func isCompass(path []spot) bool {
	moves := len(path) - 1
	return isMoves(path) && (moves == 4 || moves == 6 || moves == 8) && path[0].at == path[moves].at
}

// fromOffsets adds up a list of steps such as (0, 1), (0, 1), (1, 0), and leaves a list of cells as it is.
// Unlike cells, steps repeat or cancel out.
func fromOffsets(list []spot) []spot {
	isCell := func(s spot) bool { return s.at.form != pair || max(s.at.a, -s.at.a, s.at.b, -s.at.b) != 1 }
	if len(list) < 2 || slices.ContainsFunc(list, isCell) {
		return list
	}
	path, seen := []spot{{at: point{form: offset}, line: list[0].line}}, map[point]bool{}
	for i, s := range list {
		seen[s.at] = true
		path = append(path, spot{at: point{path[i].at.a + s.at.a, path[i].at.b + s.at.b, offset}, line: s.line})
	}
	if len(seen) == len(list) && !isCompass(path) {
		return list
	}
	return path
}

// hyphenatedMove is the diagonal that starts at word i, as in "up-left", or nil. In U-L-L the hyphens part moves.
func (p *parser) hyphenatedMove(i int) [][2]int {
	if p.at(i+1).char != '-' || p.at(i+1).spaced || p.at(i-1).char == '-' || p.at(i+3).char == '-' || p.at(i+2).kind != word {
		return nil
	}
	if steps := stepsOf(p.lexer.spellings[p.at(i).id] + p.lexer.spellings[p.at(i+2).id]); len(steps) == 1 {
		return steps
	}
	return nil
}

// stepsOf gives the moves that a word spells, if any.
func stepsOf(word string) (steps [][2]int) {
	letters := word
	if compass := initials(strings.ToLower(word)); compass != "" {
		letters = compass
	}
	if strings.Trim(letters, "UDLR") != "" && strings.Trim(letters, "NSEW") != "" {
		return nil
	}
	for _, letter := range letters {
		direction := strings.IndexRune("URDLNESW", letter) % 4
		steps = append(steps, [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[direction])
	}
	isDiagonal := len(steps) == 2 && steps[0][0] == 0 && steps[1][1] == 0
	if isDiagonal {
		return [][2]int{{steps[1][0], steps[0][1]}}
	}
	return steps
}

// initials turns "up" into "U" and "north_east" into "NE".
func initials(word string) (letters string) {
	for _, direction := range [...]string{"up", "down", "north", "south", "left", "right", "east", "west"} {
		if rest, ok := strings.CutPrefix(word, direction); ok {
			word, letters = strings.TrimPrefix(rest, "_"), letters+strings.ToUpper(direction[:1])
		}
	}
	if word != "" {
		return ""
	}
	return letters
}
