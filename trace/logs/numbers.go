package logs

import (
	"math"

	"github.com/frontier/frontier/trace/check"
)

// resultNumbers are a statement's numbers, should it turn out to be about the result.
type resultNumbers struct {
	cost, length, steps check.Number
	line                int
	// endless says that the cost is infinite or -1.
	endless bool
}

// noteLabel makes word i the name of the next number, if it is one.
func (p *parser) noteLabel(i int) {
	s := p.at(i).sense
	label := s & (labels | unit | clock)
	switch {
	case s.has(former):
		p.label = labelCounter | former
	case s.has(nodeNoun) && !s.has(labels) && !p.at(i-1).sense.has(preposition) && p.label.has(labelCounter):
		p.label = 0
	case s.has(container) && p.at(i+1).kind == assign && p.at(i+2).kind == number && !p.dialect.single && p.after(i+2) < 0:
		p.label = labelCounter
	case !s.has(labels) || p.label.has(former|clock) || p.at(i+1).kind == plus || p.at(i-1).kind == plus:
	case p.at(i-1).kind == number && s.has(unit) && p.at(i+1).kind != assign:
	case p.at(i-1).kind == opener && p.at(i+1).kind == closer: // the n of g(n)
	case p.label.has(exact) && label.has(vague) && p.at(i-1).kind != comma:
	case p.label.has(labelCost) && label.has(labelVague):
	default:
		p.label = label
	}
}

func (p *parser) number(i int) {
	t := p.at(i)
	if p.insideParent() || p.at(i+1).kind == plus || p.at(i-1).kind == plus {
		return
	}
	label := p.label
	switch before := p.at(i - 1); {
	case label != 0:
	case p.at(i + 1).sense.has(unit):
		label = p.at(i + 1).sense
	case (before.kind == arrow || before.sense.has(preposition)) && p.at(i-2).kind == number:
		label = p.lastLabel // 9 -> 7
	}
	p.label, p.lastLabel, p.wantsParent = 0, label, false
	value := check.Printed(t.value, int(t.decimals))
	p.result.note(label, t, value)
	s := p.subject()
	switch {
	case s == nil || math.IsInf(t.value, 0) || label.has(labelCounter|axes):
	case label.has(labelG):
		s.g = value
	case label.has(labelH):
		s.h = value
	case label.has(labelF):
		s.f = value
	case label.has(vague):
		if !s.value.Known() || s.unnamed || p.at(i-2).kind == number {
			s.value, s.unnamed = value, false
		}
	case p.at(i-1).kind == opener && p.at(i+1).kind == comma:
		p.tuple, p.next.value, p.next.unnamed = true, value, true
	case !s.value.Known() && p.nodeEnd >= 0 && (i == p.nodeEnd || i == p.nodeEnd+1 && p.at(i-1).kind != word):
		s.value, s.unnamed = value, true
	}
}

func (r *resultNumbers) note(label sense, t *token, value check.Number) {
	switch {
	case label.has(labelCounter | exact):
		return
	case label.has(vague) && (math.IsInf(t.value, 0) || t.value == -1):
		r.endless = true
	case label.has(labelCost):
		r.cost = value
	case label.has(labelLength):
		r.length = value
	case label.has(labelSteps):
		r.steps = value
	default:
		return
	}
	r.line = int(t.line)
}
