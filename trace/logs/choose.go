package logs

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/diag"
	"github.com/frontier/frontier/trace"
	"github.com/frontier/frontier/trace/check"
)

// A candidate is one whole reading of a log.
type candidate struct {
	draft *draft
	frame frame
	plan  plan
	scale float64
	// plainResult says that the result is not scaled as the events are, and namedOnly that numbers with no name are left out.
	plainResult, namedOnly bool
}

const (
	// A reading within sameFit of the best is as likely. One within nearFit is believed if it makes the log correct.
	sameFit = 0.05
	nearFit = 1.0
	// Below leastFit, the nodes are not this map's.
	leastFit = 1.5
)

func (r *Reader) judgeText(src *source) (Result, error) {
	drafts, err := r.drafts(src)
	if err != nil {
		return Result{}, err
	}
	candidates := r.candidates(drafts)
	first := candidates[0]
	if d := first.draft; !d.hasNodes() && d.cost|d.length == 0 && d.noPathLine == 0 {
		return Result{}, r.nothingFound(src)
	} else if len(d.spots) > 0 && first.frame.fit < leastFit {
		return Result{}, &diag.Error{Line: int(d.spots[0].line), Message: "most of the log's cells are off this map or on its walls", Hint: "check that the program ran on this map"}
	}
	best := r.choose(candidates)
	best.Assumed = r.explain(best, first)
	if best.Outcome == check.Correct && best.draft.listsFrontier {
		best.Assumed = strings.TrimSpace(best.Assumed + " Its lists of the frontier were not checked.")
	}
	return best.Result, nil
}

// drafts scans a log in each dialect that may be its own.
func (r *Reader) drafts(src *source) ([]*draft, error) {
	usual := dialect{single: r.names != nil && r.names.numeric}
	first, err := r.scan(src, usual)
	if err != nil {
		return nil, err
	}
	drafts := []*draft{first}
	if r.grid != nil && len(first.spots) < 2 && len(first.marked) == 0 {
		indexed, err := r.scan(src, dialect{single: true})
		if err != nil {
			return nil, err
		}
		// Any text has numbers, so they must start at the start or end at a goal.
		if len(indexed.spots)+len(indexed.path) > 2 && r.frames(indexed)[0].fit >= max(5, r.frames(first)[0].fit+sameFit) {
			usual.single, first, drafts[0] = true, indexed, indexed
		}
	}
	for _, d := range usual.others(first) {
		other, err := r.scan(src, d)
		if err != nil {
			return nil, err
		}
		if other.hasNodes() && !slices.Equal(other.spots, drafts[len(drafts)-1].spots) {
			drafts = append(drafts, other)
		}
	}
	return drafts, nil
}

// others lists the dialects that would read a log otherwise than this one did.
func (d dialect) others(read *draft) (all []dialect) {
	if read.ambiguous {
		for _, skip := range [...]int{-1, 1, 2} {
			all = append(all, dialect{single: d.single, skip: skip})
		}
	}
	// Recursion indents all but the start.
	if read.indented > 1 && len(read.spots)-read.indented > 2 {
		all = append(all, dialect{single: d.single, indents: true})
	}
	return all
}

// candidates lists the readings worth judging, likeliest first.
func (r *Reader) candidates(drafts []*draft) (all []candidate) {
	var framed []candidate
	most := 0
	for _, d := range drafts {
		most = max(most, len(d.spots))
	}
	for _, d := range drafts {
		for _, f := range r.frames(d) {
			if 2*len(d.spots) < most {
				f.fit /= 2 // This dialect misses most of the log.
			}
			framed = append(framed, candidate{draft: d, frame: f})
			if len(d.spots)+len(d.path) == 0 {
				break
			}
		}
	}
	slices.SortStableFunc(framed, func(a, b candidate) int { return cmp.Compare(b.frame.fit, a.frame.fit) })
	for _, c := range framed {
		shortfall := framed[0].frame.fit - c.frame.fit
		if shortfall > nearFit {
			break
		}
		for _, c.plan = range r.plans(c.draft, c.frame) {
			c.plan.doubtful = c.plan.doubtful || shortfall > sameFit
			for _, c.scale = range r.scales(c.draft) {
				all = append(all, c)
				if c.scale != 1 && c.draft.cost.Known() && len(c.draft.spots) > 0 {
					plain := c
					plain.plainResult = true
					all = append(all, plain)
				}
			}
		}
	}
	return all
}

// explain says what the chosen reading assumes and, if a likelier one judges otherwise, how to ask for that.
func (r *Reader) explain(chosen reading, likeliest candidate) string {
	ways, flags := r.assumed(chosen.draft, chosen.candidate)
	if chosen.namedOnly {
		ways = append(ways, "its unnamed numbers left out, since they are not g, h or f")
	}
	if len(ways) == 0 {
		return ""
	}
	text := "The log was read with " + strings.Join(ways, ", ")
	if r.grid != nil && chosen.frame != (frame{fit: chosen.frame.fit}) {
		text += "; cells are named here as (x,y) from 0 at the top left" + r.example(chosen)
	}
	if len(flags) > 0 && (chosen.frame != likeliest.frame || chosen.scale != likeliest.scale) {
		return text + ". Another reading fits the map but disagrees; if that one is meant, give " + strings.Join(flags, " ") + "."
	}
	return text + "."
}

// example shows how the cell at fault is renamed, since the log's own line names it otherwise.
func (r *Reader) example(chosen reading) string {
	if chosen.Node == pathfind.None {
		return ""
	}
	x, y := r.grid.XY(chosen.Node)
	for _, spots := range [...][]spot{chosen.draft.spots, chosen.draft.path} {
		for i := range spots {
			at := spots[i].at
			if at.form == pair && r.place(at, chosen.frame).Node == chosen.Node && at != (point{a: int32(x), b: int32(y)}) {
				return fmt.Sprintf(", so its (%d,%d) is (%d,%d)", at.a, at.b, x, y)
			}
		}
	}
	return ""
}

func (r *Reader) nothingFound(src *source) error {
	start := trace.Label(r.world, r.problem.Start)
	hint := `print a line like "expand ` + start + ` g=0" for each node taken off the frontier, then "path:" and its nodes`
	for i, line := range bytes.Split(src.head, []byte{'\n'}) {
		if len(bytes.TrimSpace(line)) > 0 {
			return &diag.Error{Line: i + 1, Message: "no line names a node of this map, a path or a cost", Hint: hint}
		}
	}
	return &diag.Error{Message: "the log is empty", Hint: hint}
}
