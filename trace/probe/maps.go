package probe

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind/generate"
	"github.com/frontier/frontier/pathfind/mapfile"
	"github.com/frontier/frontier/trace/check"
)

// plainMaps come first, so that a program that cannot run at all fails on something simple.
// Neither is square or symmetric, which would hide a swap of x and y.
var plainMaps = [...]string{
	"S....\n..#..\n....G\n",
	"..G#..\n.###..\n......\n.#..S.\n",
}

const unreachableMap = "...#.\n.S.#G\n...#.\n"

// maps yields what to try: the plain maps, a trap for each known mistake, then each kind of map at growing sizes.
func (p *prober) maps() iter.Seq[sketch] {
	return func(yield func(sketch) bool) {
		for _, text := range []string{plainMaps[0], plainMaps[1], unreachableMap} {
			if !yield(parseSketch(text)) {
				return
			}
		}
		random := rand.New(rand.NewPCG(p.Seed, 0))
		for trap := range p.traps(random) {
			if !yield(trap) {
				return
			}
		}
		for i := range p.Maps {
			// Some mistakes seldom spoil a path on a small map, so the last third are large.
			size := min(6+40*i/p.Maps, 32)
			if !yield(p.generated(random, generate.Kinds[i%len(generate.Kinds)], size, i%10 == 9)) {
				return
			}
		}
	}
}

// traps draws small maps, and keeps those on which a known mistake gives a wrong
// result. Testing a map here takes microseconds, against a whole run of the program.
func (p *prober) traps(random *rand.Rand) iter.Seq[sketch] {
	const draws, trapsEach = 1500, 2
	return func(yield func(sketch) bool) {
		wanted := slices.Repeat(check.Causes, trapsEach)
		for i := 0; i < draws && len(wanted) > 0; i++ {
			candidate := p.scattered(random, 4+i%7, 3+i%5)
			checker, err := p.checkerFor(candidate)
			if err != nil {
				continue
			}
			before := len(wanted)
			for _, cause := range check.Causes {
				if at := slices.Index(wanted, cause); at >= 0 && checker.Betrays(cause) {
					wanted = slices.Delete(wanted, at, at+1)
				}
			}
			if len(wanted) < before && !yield(candidate) {
				return
			}
		}
	}
}

// scattered is a map of random walls and, if allowed, terrain.
func (p *prober) scattered(random *rand.Rand, width, height int) sketch {
	symbols := []string{"....#", "..#", "....#2359", "..29"}[random.IntN(4)]
	if !p.terrain() {
		symbols = []string{"....#", "..#"}[random.IntN(2)]
	}
	s := make(sketch, height)
	for y := range s {
		for range width {
			s[y] = append(s[y], symbols[random.IntN(len(symbols))])
		}
	}
	return withEnds(random, s)
}

// generated is a map of one of the generator's kinds. A sealed one has its goal walled in.
func (p *prober) generated(random *rand.Rand, kind string, size int, sealed bool) sketch {
	if kind == "terrain" && !p.terrain() {
		kind = "random"
	}
	width, height := size+1, size
	problem, err := generate.Grid(generate.Spec{Kind: kind, Width: width, Height: height, Seed: random.Uint64(), Walls: 0.25})
	var text strings.Builder
	if err != nil || mapfile.WriteText(&text, gridOf(problem), problem.Start, problem.Goals...) != nil {
		return p.scattered(random, width, height) // the kind needs more room
	}
	s := parseSketch(text.String())
	// The generator's ends lie top left and bottom right, which would never need a move up or left.
	if random.IntN(2) == 0 {
		slices.Reverse(s)
	}
	if random.IntN(2) == 0 {
		for _, row := range s {
			slices.Reverse(row)
		}
	}
	if x, y, _ := s.find(goal); sealed {
		return s.painted(max(x-1, 0), max(y-1, 0), 3, func(byte) byte { return wall })
	}
	return s
}

// withEnds puts the start and the goal on two different cells.
func withEnds(random *rand.Rand, s sketch) sketch {
	width := len(s[0])
	cells := random.Perm(width * len(s))
	for i, end := range []byte{start, goal} {
		s[cells[i]/width][cells[i]%width] = end
	}
	return s
}

// spaced writes a sketch with its cells separated, and some of them renamed.
func spaced(s sketch, separator string, renames ...string) string {
	var text strings.Builder
	for _, row := range s {
		text.Write(bytes.Join(bytes.Split(row, nil), []byte(separator)))
		text.WriteByte('\n')
	}
	return strings.NewReplacer(renames...).Replace(text.String())
}
