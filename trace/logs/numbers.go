package logs

import (
	"cmp"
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
	case s.has(former) && (p.label == 0 || len(p.spots) > 0): // but not in "the cost was 3"
		p.label = labelCounter | former
	case s.has(parentNoun) && !s.has(preposition) && (s.has(exact|vague) || p.at(i+1).kind == word && p.at(i+1).sense.has(exact|vague)): // previous cost
		p.label = labelCounter | former
	case s.has(labelCost|labelLength) && (s | p.at(i-1).sense).has(qualifier): // edge cost
		p.label = labelCounter | former
	case s.has(vague) && p.looksToGoal(i):
		p.label = labelH
	case s.has(nodeNoun) && !s.has(labels) && !p.at(i-1).sense.has(preposition) && p.label.has(labelCounter):
		p.label = 0
	case s.has(container) && p.at(i+1).kind == assign && p.at(i+2).kind == number && !p.dialect.single && p.after(i+2) < 0:
		p.label = labelCounter
	case s.has(extent) && p.measuresList(i):
		p.label = labelCounter
	case s.has(article) && p.at(i+1).sense.has(container): // priority queue
	case s.has(labelH) && p.at(i-1).kind == plus && p.at(i-2).sense.has(labelG):
		p.label = labelF
	case !s.has(labels) || p.label.has(former|clock) || p.at(i+1).kind == plus || p.at(i-1).kind == plus && p.at(i+1).kind != number:
	case p.at(i-1).kind == number && s.has(unit) && p.at(i+1).kind != assign:
	case p.at(i-1).kind == opener && p.at(i+1).kind == closer: // the n of g(n)
	case p.label.has(exact) && label.has(vague) && p.at(i-1).kind != comma:
	case p.label.has(labelCost) && label.has(labelVague):
	case p.label.has(exact) && label.has(exact) && (p.at(i-1).char == '/' || p.at(i-1).kind == comma) && p.at(i-2).sense.has(exact):
		p.laterLabels = append(p.laterLabels, label)
	default:
		p.label = label
		p.draft.namesPriority = p.draft.namesPriority || s.has(priority)
		p.draft.namesF = p.draft.namesF || s&(labelF|priority) == labelF
	}
}

// looksToGoal reports whether word i starts the likes of "distance to goal" after a node.
func (p *parser) looksToGoal(i int) bool {
	words := p.at(i).sense
	if !words.has(preposition) {
		words = p.at(i+1).sense | p.at(i+2).sense
	}
	return len(p.spots) == 1 && words.has(preposition) && words.has(endNoun) && !words.has(parentNoun) && !p.all.has(pathNoun|success)
}

// measuresList reports whether the "length" at i is that of a list of nodes, as in "closed list length" and "len(open)".
func (p *parser) measuresList(i int) bool {
	var near sense
	for k := i - 2; k <= i+3 && (k < i || p.at(k).kind != number && p.at(k).kind != assign); k++ {
		near |= p.at(k).sense
	}
	return near.has(container|expands|mayExpand) && !near.has(pathNoun)
}

func (p *parser) number(i int) {
	t := p.at(i)
	if p.insideParent() || p.at(i+1).kind == plus && !p.at(i+2).sense.has(labels) || p.at(i-1).kind == plus {
		return
	}
	label := p.labelOf(i)
	p.label, p.lastLabel, p.wantsParent = 0, label, false
	if len(p.laterLabels) > 0 {
		p.label, p.laterLabels = p.laterLabels[0], p.laterLabels[1:]
	}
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
		if !s.value.Known() || s.unnamed || label.has(labelCost) && !p.valueLabel.has(labelCost) ||
			p.at(i-2).kind == number && !p.at(i-1).sense.has(labels) || p.at(i-2).char == '>' && p.at(i-3).kind == number && label == p.valueLabel {
			s.value, s.unnamed, p.valueLabel = value, false, label
		}
	case p.at(i-1).kind == opener && p.at(i+1).kind == comma:
		p.draft.tuples = true
		p.tuple, p.next.value, p.next.unnamed = true, value, true
	case !s.value.Known() && p.nodeEnd >= 0 && (i == p.nodeEnd || i == p.nodeEnd+1 && p.at(i-1).kind != word):
		s.value, s.unnamed = value, true
	}
}

// endOfNumbers is the index after a list of costs that opens at token i, as in "costs: [0, 2, 5]", or else i.
func (p *parser) endOfNumbers(i int) int {
	const shortest = 3
	last, count := i+1, 1
	if !p.label.has(vague) || p.at(i).char != '[' || p.at(last).kind != number {
		return i
	}
	for ; p.after(last) >= 0; count++ {
		last = p.after(last)
	}
	if count < shortest || p.at(last+1).kind != closer {
		return i
	}
	return last + 2
}

// labelOf is the name of number i, from the words before it or else after it.
func (p *parser) labelOf(i int) sense {
	switch before := p.at(i - 1); {
	case p.label != 0:
		return p.label
	case p.at(i + 1).sense.has(unit):
		return p.at(i + 1).sense
	case p.isCount(i):
		return labelCounter
	case p.isChange(i - 2):
		return cmp.Or(p.lastLabel, labelVague)
	case before.sense.has(preposition) && p.at(i-2).kind == number:
		return p.lastLabel
	}
	return 0
}

// isChange reports whether number i is a value that the next replaces: "9 -> 7", "from 9 to 7" or "9 > 7".
func (p *parser) isChange(i int) bool {
	link := p.at(i + 1)
	return p.at(i).kind == number && p.at(i+2).kind == number && (link.char == '>' || link.sense.has(towards))
}

// isSubject reports whether token i comes between a label and its number, as the nodes do in "dist[7] = 2" and "distance from 0 to 7 is 2".
func (p *parser) isSubject(i int) bool {
	const furthest = 6
	gives := func(k int) bool { return p.at(k).kind == assign || p.at(k).sense.has(copula) }
	if !p.label.has(exact|vague) || gives(i-1) || p.at(i-1).kind == plus || p.at(i-1).sense.has(labels) && p.at(i+1).kind != arrow && !p.at(i+1).sense.has(towards) {
		return false
	}
	for k := i + 1; k <= i+furthest; k++ {
		switch t := p.at(k); {
		case gives(k):
			return p.at(k+1).kind == number && p.after(k+1) < 0 && (p.at(k+2).kind != arrow || !p.all.has(pathNoun))
		case t.kind == closer && p.at(k+1).kind == number, k > i+1 && p.all.has(pushes) && p.isChange(k):
			return true
		case t.kind == word && (t.sense != 0 && !t.sense.has(preposition|nodeNoun) || gives(k+1)):
			return false
		}
	}
	return false
}

// isCount reports whether number i counts nodes, as in "4 visited" and "2 in frontier".
func (p *parser) isCount(i int) bool {
	if i++; p.at(i).sense.has(preposition) {
		i++
	}
	return p.at(i).kind == word && p.at(i).sense.has(container|expands) && p.at(i+1).kind != assign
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
