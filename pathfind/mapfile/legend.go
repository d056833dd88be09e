package mapfile

import (
	"strings"
	"unicode/utf8"

	"github.com/frontier/frontier/pathfind"
)

// role is what a symbol stands for. Roles are bits, so that a set of them is a role too.
type role uint16

const (
	floor  role = 1 << iota // a dot
	blank                   // a space, or a spreadsheet's empty cell
	number                  // other than 0
	zero
	priced // by the options
	wall
	start
	goal
	belt
)

// symbol is the meaning of a cell's text. Its role is 0 if it has none.
type symbol struct {
	cost      pathfind.Cost
	role      role
	direction pathfind.Direction
}

// legend gives the meaning of each cell of one grid.
type legend struct {
	ascii [utf8.RuneSelf]symbol
	words map[string]symbol
	// numbers holds the numbers that the options name, so that 1.0 is a wall if 1 is.
	numbers map[pathfind.Cost]symbol
}

func newLegend() *legend {
	return &legend{words: map[string]symbol{}, numbers: map[pathfind.Cost]symbol{}}
}

func textLegend(options Options) *legend {
	l := newLegend()
	l.defineEach(".·", floor)
	l.defineEach(" ", blank)
	l.define("", symbol{role: blank, cost: pathfind.Unit})
	l.defineEach("#X%@█∞", wall)
	l.defineEach("SAP", start)
	l.defineEach("GEB", goal)
	l.ascii['0'] = symbol{role: zero}
	for digit := range pathfind.Cost(9) {
		l.ascii['1'+digit] = symbol{role: number, cost: (digit + 1) * pathfind.Unit}
	}
	if options.Belts {
		for i, arrow := range []rune("^>v<↑→↓←") {
			l.define(string(arrow), symbol{pathfind.Unit, belt, pathfind.Direction(i % 4 * 2)})
		}
	}
	return l.with(options)
}

// with lets the options overrule the format.
func (l *legend) with(options Options) *legend {
	for text, cost := range options.Costs {
		meaning := symbol{role: priced, cost: cost}
		if cost == pathfind.Wall {
			meaning.role = wall
		}
		l.define(text, meaning)
	}
	for _, text := range options.Walls {
		if !strings.EqualFold(text, "none") {
			l.define(text, symbol{role: wall, cost: pathfind.Wall})
		}
	}
	return l
}

func (l *legend) defineEach(characters string, r role) {
	meaning := symbol{role: r, cost: pathfind.Unit}
	if r == wall {
		meaning.cost = pathfind.Wall
	}
	for _, character := range characters {
		l.define(string(character), meaning)
	}
}

func (l *legend) define(text string, meaning symbol) {
	if value, err := parseNumber(text); err == nil {
		l.numbers[value] = meaning
	}
	if len(text) == 1 && text[0] < utf8.RuneSelf {
		l.ascii[strings.ToLower(text)[0]], l.ascii[strings.ToUpper(text)[0]] = meaning, meaning
	} else {
		l.words[strings.ToLower(text)] = meaning
	}
}

// lookup returns a cell's meaning. The error is errNotNumber for an unknown symbol.
func (l *legend) lookup(text string) (symbol, error) {
	if len(text) == 1 && l.ascii[text[0]].role != 0 {
		return l.ascii[text[0]], nil
	}
	if meaning, ok := l.words[strings.ToLower(text)]; ok {
		return meaning, nil
	}
	value, err := parseNumber(text)
	if err != nil {
		return symbol{}, err
	}
	if meaning, ok := l.numbers[value]; ok {
		return meaning, nil
	}
	switch value {
	case 0:
		return symbol{role: zero}, nil
	case pathfind.Wall:
		return symbol{role: wall, cost: value}, nil
	}
	return symbol{role: number, cost: value}, nil
}

func (l *legend) role(text string) role {
	meaning, _ := l.lookup(text)
	return meaning.role
}

// unclaimed returns those of the characters that are not cells, and so are free to be punctuation.
func (l *legend) unclaimed(characters string) string {
	return strings.Map(func(r rune) rune {
		if l.role(string(r)) != 0 {
			return -1
		}
		return r
	}, characters)
}
