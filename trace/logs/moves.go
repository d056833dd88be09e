package logs

import "strings"

// readMoves reads a path given as moves from the start: "RRDD", or "North, East".
func (p *parser) readMoves() bool {
	grid := p.reader.grid
	if grid == nil || p.all.has(partial|verbs&^mayExpand) {
		return false
	}
	x, y := grid.XY(p.reader.problem.Start)
	line := p.tokens[0].line
	spots := []spot{{at: point{int32(x), int32(y), resolvedCell}, line: line}}
	words := 0
	for i := 0; i < len(p.tokens); i++ {
		if t := p.at(i); t.kind == word {
			steps := stepsOf(p.lexer.spellings[t.id])
			if diagonal := p.hyphenatedMove(i); diagonal != nil {
				steps, i = diagonal, i+2
			}
			if len(steps) == 0 {
				words++
			}
			for _, step := range steps {
				x, y = x+step[0], y+step[1]
				spots = append(spots, spot{at: point{int32(x), int32(y), resolvedCell}, line: line})
			}
		}
	}
	if len(spots) < 3 || words > 0 && !p.all.has(pathNoun|labelSteps) {
		return false
	}
	p.all |= pathNoun
	p.draft.addPath(&clause{sense: pathNoun, list: '['}, spots)
	return true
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
