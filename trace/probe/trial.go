package probe

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/trace/check"
	"github.com/frontier/frontier/trace/logs"
)

// trial is one run of the program on one map.
type trial struct {
	sketch  sketch
	text    string
	problem pathfind.Problem
	output  []byte
	kind    Kind
	result  logs.Result
}

func (p *prober) try(ctx context.Context, s sketch, timeout time.Duration) (*trial, error) {
	problem, err := p.problemFor(s)
	if err != nil {
		return nil, err
	}
	t := &trial{sketch: s, problem: problem}
	if t.text, err = p.Format.write(s, t.problem); err != nil {
		return nil, err
	}
	path := filepath.Join(p.folder, p.Format.fileName())
	if err := os.WriteFile(path, []byte(t.text), 0o600); err != nil {
		return nil, err
	}
	input := t.text
	if p.asksFor("{map}") {
		input = ""
	}
	run, err := execute(ctx, p.commandFor(t.problem, path), input, timeout)
	if err != nil {
		return nil, err
	}
	if p.runs++; !run.hung && !run.flooded {
		p.slowest = max(p.slowest, run.took)
	}
	return t, t.judge(run, timeout)
}

func (p *prober) commandFor(problem pathfind.Problem, path string) []string {
	world, _ := problem.World.(pathfind.Map)
	pairs := []string{"{map}", path}
	for end, node := range map[string]pathfind.Node{"from": problem.Start, "to": problem.Goals[0]} {
		name := world.Name(node)
		x, y, _ := strings.Cut(name, ",")
		pairs = append(pairs, "{"+end+"}", name, "{"+end+"-x}", x, "{"+end+"-y}", y)
	}
	filled, replacer := make([]string, len(p.Command)), strings.NewReplacer(pairs...)
	for i, word := range p.Command {
		filled[i] = replacer.Replace(word)
	}
	return filled
}

func (t *trial) judge(run execution, timeout time.Duration) error {
	t.output = run.output
	if run.hung || run.flooded {
		// The start of a run without end is enough to show its cause.
		const enough = 64 << 10
		head := t.output[:min(len(t.output), enough)]
		t.output = head[:bytes.LastIndexByte(head, '\n')+1]
	}
	result, err := logs.Judge(t.problem, "output", bytes.NewReader(t.output))
	if err != nil {
		return err
	}
	t.result = result
	switch {
	case run.flooded:
		t.blame(Flood, fmt.Sprintf("The program printed more than %d MB, and was stopped.", maxOutput>>20))
	case run.hung:
		t.blame(Hang, fmt.Sprintf("The program was still running after %v, and was stopped.", timeout))
	case run.ending != "" && !t.signalsNoPath(run):
		t.blame(Crash, fmt.Sprintf("The program crashed (%s).%s", run.ending, lastWords(t.output)))
	case t.result.Outcome == check.Wrong:
		t.kind = WrongRun
	case t.result.Outcome == check.Unreadable:
		t.kind = Illegible
	}
	return nil
}

// signalsNoPath reports whether exit status 1 is just the program's way to say, rightly, that there is no path.
func (t *trial) signalsNoPath(run execution) bool {
	result, err := pathfind.Solve(t.problem)
	return run.status == 1 && err == nil && !result.Found && t.result.Outcome == check.Correct && !stackTrace().Match(t.output)
}

var stackTrace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`Traceback|Exception|Error\b|panic`) })

// blame records a failure that is not one of the search. What the output shows of a known mistake is kept.
func (t *trial) blame(kind Kind, message string) {
	if len(t.result.Causes) == 0 || kind == IgnoresMap {
		t.result = logs.Result{Verdict: check.Verdict{Evidence: t.result.Evidence, Node: pathfind.None}, Excerpt: lastLines(t.output)}
	} else {
		message += fmt.Sprintf(" It first went wrong at line %d. %s", t.result.Line, t.result.Message)
	}
	t.kind, t.result.Outcome, t.result.Message = kind, check.Wrong, message
}

// lastLines are the end of an output, where a crash says what went wrong.
func lastLines(output []byte) (last []logs.Line) {
	const shown = 8
	number := 0
	for line := range bytes.Lines(output) {
		if number++; len(bytes.TrimSpace(line)) > 0 {
			last = append(last[max(len(last)+1-shown, 0):], logs.Line{Number: number, Text: fmt.Sprintf("%.200s", bytes.TrimRight(line, "\r\n"))})
		}
	}
	return last
}

func lastWords(output []byte) string {
	if last := lastLines(output); len(last) > 0 {
		return fmt.Sprintf(" Its last line was %q.", last[len(last)-1].Text)
	}
	return ""
}

var times = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\d+:\d\d:\d\d[\d.,]*|[\d.e-]+ ?(?:[mnuµ]?s|secs?|(?:milli|micro|nano)?seconds)\b|(?:time|took|elapsed)\W*[\d.e-]+`)
})

// withoutTimes drops what differs between any two runs.
func withoutTimes(output []byte) string { return string(times().ReplaceAll(output, nil)) }
