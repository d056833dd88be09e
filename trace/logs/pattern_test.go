package logs_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/logs"
)

func TestPatternsReadWhatTheParserReads(t *testing.T) {
	usual := *logs.PatternsFrom
	defer func() { *logs.PatternsFrom = usual }()
	const edges = "100,101,2\n100,102,1.5\n101,103,1\n102,103,4\n102,104,3\n103,105,7\n104,105,9\n104,101,1\n"
	for _, c := range []struct {
		problem pathfind.Problem
		styles  []style
	}{
		{load(t, "m.txt", maze), slices.Concat(anyWorldStyles, gridStyles)},
		{load(t, "m.txt", maze, "moves", "8", "algo", "dijkstra"), slices.Concat(anyWorldStyles, gridStyles)},
		{load(t, "g.csv", edges, "from", "100", "to", "105", "algo", "dijkstra"), anyWorldStyles},
	} {
		for _, s := range c.styles {
			text, _ := s.print(t, c.problem)
			*logs.PatternsFrom = usual
			want := judge(t, c.problem, text)
			*logs.PatternsFrom = 1
			if got := judge(t, c.problem, text); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %s at line %d, want %s at line %d", s.name, got.Summary(), got.Line, want.Summary(), want.Line)
			}
		}
	}
}

func TestALongLogIsReadAlikeInEveryLayout(t *testing.T) {
	const length = 2000
	problem := load(t, "m.txt", "S"+strings.Repeat(".", length-2)+"G\n", "algo", "dijkstra")
	objects := make([]string, length)
	for x := range objects {
		objects[x] = fmt.Sprintf(`{"op": "expand", "node": {"x": %d, "y": 0}, "g": %d}`, x, x+x/1200)
	}
	for layout, line := range map[[3]string]int{
		{"", "\n", ""}: 1201, {"", "\r", ""}: 1201, {"[\n", ",\n", "\n]"}: 1202, {"[", ", ", "]"}: 1, {`{"steps":[`, ",", "]}"}: 1,
	} {
		got := judge(t, problem, layout[0]+strings.Join(objects, layout[1])+layout[2])
		if got.Line != line || got.Step != 1201 || len(got.Log.Events) != length {
			t.Errorf("%q: line %d, step %d: %s", layout, got.Line, got.Step, got.Message)
		}
	}
}
