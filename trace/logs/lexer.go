package logs

import (
	"bytes"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"
)

// A lexer cuts lines into tokens. It drops quotes, dates, times of day, addresses and NumPy's wrappers.
type lexer struct {
	names *nameIndex
	known map[string]*token
	// spellings are the known words, by id.
	spellings []string
	// joins says that a rarer mark between digits stands for a comma, and rareJoins counts such marks.
	joins     bool
	rareJoins int
}

func newLexer(names *nameIndex) *lexer {
	return &lexer{names: names, known: map[string]*token{}, spellings: []string{""}}
}

func (l *lexer) appendTokens(tokens []token, text []byte, line int) []token {
	tokens = slices.Grow(tokens, len(text)*2/3) // One line may list a million nodes.
	spaced, wrapped := true, false
	for i := 0; i < len(text); {
		c := text[i]
		if c == ' ' || c == '\t' || c == '"' || c == '\'' || c == '\r' {
			spaced = spaced || c <= ' ' || c == '"'
			i++
			continue
		}
		if n := wrapperLength(text[i:]); n > 0 || wrapped && c == ')' {
			wrapped = n > 0
			i += max(n, 1)
			continue
		}
		// A token is filled in where it lies: copying one just after writing its fields stalls the CPU.
		tokens = append(tokens, token{})
		t := &tokens[len(tokens)-1]
		t.line, t.spaced, spaced = int32(line), spaced, false
		if i > 0 && isDigit(text[i-1]) && l.joinsNumbers(text, i) {
			t.kind, t.char = comma, c
			i++
		} else {
			i += l.next(t, text[i:], i > 0 && isWordByte(text[i-1]))
		}
	}
	return tokens
}

// joinsNumbers reports whether the mark at i stands for a comma, as in 3:4, 3_4 and 3-4, but not in 3,4-3,5.
// 3/4, 3=4 and 3x4 are more often a count or a size, so they need the dialect.
func (l *lexer) joinsNumbers(text []byte, i int) bool {
	c := text[i]
	if i+1 == len(text) || !isDigit(text[i+1]) {
		return false
	}
	if c == '/' || c == '=' || c == 'x' {
		l.rareJoins++
		return l.joins
	}
	if c != ':' && c != '_' && c != '-' {
		return false
	}
	rest := text[i+1+digitCount(text[i+1:]):]
	return c != '-' || len(rest) < 2 || rest[0] != ',' || !isDigit(rest[1])
}

// next reads the token with which text starts, and gives its length.
func (l *lexer) next(t *token, text []byte, afterWord bool) int {
	if n := addressLength(text, afterWord); n > 0 {
		return n
	}
	if l.names != nil && !afterWord { // The s of 0.3s is no node.
		if node, n := l.names.match(text); n > 0 {
			t.kind, t.id, t.sense = name, int32(node), l.word(text[:n]).sense
			return n
		}
	}
	if isDigit(text[0]) || text[0] == '-' && !afterWord && len(text) > 1 && isDigit(text[1]) {
		n := t.readNumber(text)
		if n == len(text) || text[n] == ' ' || text[n] == ',' {
			return n
		}
		if n := timeLength(text); n > 0 {
			t.kind, t.value = other, 0
			return n
		}
		if text[n] == 'L' && wordLength(text[n:]) == 1 { // a long integer
			n++
		}
		return n
	}
	if n := wordLength(text); n > 0 {
		if n > 1 && isDigit(text[1]) && l.word(text[:1]).sense.has(axes) { // r3c4
			n = 1
		}
		known := l.word(text[:n])
		t.kind, t.sense, t.id, t.value = known.kind, known.sense, known.id, known.value
		return n
	}
	return t.readPunctuation(text)
}

func (l *lexer) word(text []byte) *token {
	const mostWords = 1 << 16
	if t, ok := l.known[string(text)]; ok {
		return t
	}
	spelling := string(text)
	t := &token{kind: word, sense: senseOf(spelling)}
	if bytes.EqualFold(text, []byte("inf")) || bytes.EqualFold(text, []byte("infinity")) {
		*t = token{kind: number, value: math.Inf(1)}
	}
	if len(l.spellings) < mostWords {
		t.id = int32(len(l.spellings))
		l.known[spelling], l.spellings = t, append(l.spellings, spelling)
	}
	return t
}

// timeLength measures a date or a time of day: three numbers joined by one of : - /
func timeLength(text []byte) int {
	n := digitCount(text)
	if n == 0 || n+4 >= len(text) || text[n] != ':' && text[n] != '/' && (text[n] != '-' || n != 4) {
		return 0
	}
	if digitCount(text[n+1:]) != 2 || text[n+3] != text[n] || !isDigit(text[n+4]) {
		return 0
	}
	n += 4 + digitCount(text[n+4:])
	if n < len(text) && (text[n] == '.' || text[n] == ',') && digitCount(text[n+1:]) >= 3 {
		n += 1 + digitCount(text[n+1:])
	}
	if n+1 < len(text) && text[n] == 'T' {
		n++
	}
	return n
}

// addressLength measures an object's address, as in Python's 0x7f3a and Java's Node@1b6d.
func addressLength(text []byte, afterWord bool) int {
	const shortest = 5
	if len(text) <= shortest || !(text[0] == '0' && text[1] == 'x' || text[0] == '@' && afterWord) {
		return 0
	}
	if n := wordLength(text[1:]); n >= shortest {
		return 1 + n
	}
	return 0
}

// wrapperLength measures the start of np.int64(3).
func wrapperLength(text []byte) int {
	if text[0] != 'n' || !bytes.HasPrefix(text, []byte("np.")) {
		return 0
	}
	if n := 3 + wordLength(text[3:]); n < len(text) && text[n] == '(' {
		return n + 1
	}
	return 0
}

func wordLength(text []byte) (n int) {
	for n < len(text) {
		c := text[n]
		if isWordByte(c) || c == '\'' && n > 1 && text[n-1] == 'n' && n+1 < len(text) && text[n+1] == 't' {
			n++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRune(text[n:])
		if !unicode.IsLetter(r) {
			break
		}
		n += size
	}
	return n
}

func digitCount(text []byte) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func isDigit(c byte) bool    { return c-'0' <= 9 }
func isWordByte(c byte) bool { return (c|' ')-'a' < 26 || isDigit(c) || c == '_' }
