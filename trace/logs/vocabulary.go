package logs

import (
	"strings"
	"sync"
	"unicode"
)

// A sense is what a word may mean, as a set.
type sense uint64

const (
	// Verbs say what happened to a node.
	expands sense = 1 << iota
	mayExpand
	pushes
	mayPush
	skips
	stale

	// Nouns say what the nodes after them are.
	container
	pathNoun
	parentNoun
	endNoun
	nodeNoun

	// Labels say what a number is.
	labelG
	labelH
	labelF
	labelCost
	labelLength
	labelSteps
	labelVague
	labelCounter
	labelX
	labelY
	labelRow
	labelColumn

	negative
	success
	preposition
	article
	partial
	former
	unit
	clock
	extent
	// A qualifier makes the cost after it another one than the path's, and a bearing makes the pair after it a move.
	qualifier
	bearing
	// sequence says that a list is in order.
	sequence
	// priority and across mark the names of f and of a first coordinate that say just what they are.
	priority
	across
	// towards and copula link a number to what comes before it.
	towards
	copula

	links  = towards | copula
	verbs  = expands | mayExpand | pushes | mayPush | skips | stale
	axes   = labelX | labelY | labelRow | labelColumn
	exact  = labelG | labelH | labelF
	vague  = labelCost | labelLength | labelSteps | labelVague
	labels = exact | vague | labelCounter | axes
)

func (s sense) has(some sense) bool { return s&some != 0 }

// A word ending in * stands for all that start with it.
var wordLists = [...]struct {
	sense sense
	words string
}{
	{expands, "expand* expans* pop pops popped popping visit* current curr cur dequeu* deq explor* poll* extract* settl* finali* select* chose* choos* pick* take takes taking took"},
	{mayExpand, "check* process* examin* remov* close closed closing consider* evaluat* look* enter* move moving moved order traversal seen mark* inspect* trying try top front peek*"},
	{pushes, "push* add adds added adding enqueu* enq queued queuing queueing insert* generat* discover* updat* relax* improv* offer* append* reopen* decreas* put opened opening"},
	{mayPush, "neighbor neighbour nbr nb child successor succ adjacent candidate edge better shorter cheaper nx ny"},
	{skips, "skip* ignor* wall walls obstacle* barrier* blocked block back backtrack* backing dead invalid outside bounds discard* reject* dominated worse prun* leav* return* scan* forced"},
	{stale, "stale already outdated duplicate"},
	{container, "frontier queue stack open openset openlist heap fringe pq q deque agenda neighbors neighbours nbrs children successors distances dists parents unvisited contents"},
	{pathNoun, "path route solution trail plan directions actions waypoints"},
	{parentNoun, "parent from via prev previous pred predecessor came through"},
	{endNoun, "start starting source src origin initial goal target end destination dest dst exit size dimensions map maze grid"},
	{nodeNoun, "node cell pos position state vertex city location loc point coord* tile square name at"},
	{labelG, "g gcost gscore gval gn"},
	{labelH, "h hcost hscore hval hn heuristic heur manhattan euclidean octile"},
	{labelF, "f fcost fscore fval fn"},
	{labelF | priority, "priority prio pri"},
	{labelCost, "cost costs"},
	{labelLength, "length len distance dist"},
	{labelSteps | unit, "steps moves hops"},
	{labelVague, "d depth level key score total estimate est value val tentative"},
	{labelCounter, "step iter* it nr num number count counter size n t line turn round tick seq width height weight w seed pid thread memory max remaining"},
	{labelCounter | unit, "nodes cells states vertices expansions iterations rows columns cols edges walls items entries"},
	{labelCounter | clock, "time elapsed runtime timestamp ts duration"},
	{labelCounter | unit | clock, "s ms us µs ns sec secs seconds millis* micros* nanos*"},
	{labelX | across, "x cx nx"},
	{labelX, "i first item1"},
	{labelY, "y j cy ny second item2"},
	{labelRow, "row r"},
	{labelColumn, "col column c"},
	{negative, "no not none null nil nothing false never cannot cant couldn't can't didn't doesn't isn't unable without undefined"},
	{negative | success, "unreachable impossible unsolvable fail failed failure nopath"},
	{success, "found find reach* success* arrived solved exists"},
	{preposition, "from to into onto off in on"},
	{towards, "to"},
	{copula, "is equals"},
	{article, "the priority"},
	{partial, "current far partial yet"},
	{former, "old was previously before instead average avg straight"},
	{extent, "length len"},
	{qualifier, "cell tile terrain edge move step time space search memory expected"},
	{bearing, "direction dir delta offset action"},
	{sequence, "order sequence traversal"},
}

type vocabulary struct{ whole, stems map[string]sense }

var theVocabulary = sync.OnceValue(func() vocabulary {
	v := vocabulary{map[string]sense{}, map[string]sense{}}
	for _, list := range wordLists {
		for word := range strings.FieldsSeq(list.words) {
			if stem, ok := strings.CutSuffix(word, "*"); ok {
				v.stems[stem] |= list.sense
			} else {
				v.whole[word] |= list.sense
			}
		}
	}
	return v
})

// senseOf understands a word, or an identifier such as gScore or came_from by its parts.
func senseOf(word string) (all sense) {
	const longestWord = 64
	if len(word) > longestWord {
		return 0
	}
	v := theVocabulary()
	for _, part := range parts(word) {
		all |= v.whole[part]
		for n := range len(part) + 1 {
			all |= v.stems[part[:n]]
		}
	}
	return all
}

func parts(identifier string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range identifier {
		if r == '_' || unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		if previous = r; r != '_' {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(spaced.String())
}
