package logs

import (
	"math"
	"strconv"
	"unicode/utf8"
)

type kind uint8

const (
	other kind = iota
	word
	name
	number
	opener
	closer
	comma
	assign
	arrow
	plus
)

type token struct {
	kind kind
	// char is a punctuation mark's first byte.
	char byte
	// spaced says that white space came before.
	spaced   bool
	decimals int8
	line     int32
	sense    sense
	// id tells words apart. For a name it is the node.
	id    int32
	value float64
}

// whole reports whether the token is a number that could be a coordinate.
func (t *token) whole() bool {
	return t.kind == number && t.value == math.Trunc(t.value) && math.Abs(t.value) < math.MaxInt32
}

// readNumber makes the token the number with which text starts, and gives its length.
func (t *token) readNumber(text []byte) int {
	digits, n := addDigits(0, text, 0)
	plain := n > 0
	if !plain { // a minus sign
		n = 1 + digitCount(text[1:])
	}
	decimals := 0
	if n+1 < len(text) && text[n] == '.' && isDigit(text[n+1]) {
		point := n
		digits, n = addDigits(digits, text, point+1)
		decimals = n - point - 1
	}
	if n+2 < len(text) && text[n]|' ' == 'e' && (text[n+1] == '+' || text[n+1] == '-') && isDigit(text[n+2]) {
		end := n + 2 + digitCount(text[n+2:])
		exponent, _ := strconv.Atoi(string(text[n+1 : end]))
		n, decimals, plain = end, decimals-exponent, false
	}
	t.kind, t.decimals = number, int8(min(max(decimals, 0), math.MaxInt8))
	const mostDigits = 19 // that a uint64 holds
	if plain && n <= mostDigits {
		t.value = float64(digits) / math.Pow10(decimals)
	} else {
		t.value, _ = strconv.ParseFloat(string(text[:n]), 64) // Out of range gives infinity, which will do.
	}
	return n
}

// addDigits appends the digits at text[i:] to a number, and gives the index after them.
func addDigits(digits uint64, text []byte, i int) (uint64, int) {
	for ; i < len(text) && isDigit(text[i]); i++ {
		digits = digits*10 + uint64(text[i]-'0')
	}
	return digits, i
}

// ellipsis is the char of …, which has none of its own.
const ellipsis = 0x85

var markKinds = [256]kind{
	'(': opener, '[': opener, '{': opener, ')': closer, ']': closer, '}': closer,
	',': comma, ';': comma, '|': comma, ':': assign, '=': assign, '+': plus,
}

// readPunctuation makes the token the mark with which text starts, and gives its length.
func (t *token) readPunctuation(text []byte) int {
	shaft := 0
	for shaft < len(text) && shaft < 4 && (text[shaft] == '-' || text[shaft] == '=') {
		shaft++
	}
	t.kind, t.char = markKinds[text[0]], text[0]
	switch {
	case shaft > 0 && shaft < len(text) && text[shaft] == '>':
		t.kind, t.char = arrow, '>'
		return shaft + 1
	case t.char == '<' && len(text) > 1 && text[1] == '-':
		t.kind = arrow
		return 2
	case t.char < utf8.RuneSelf:
		return 1
	}
	r, n := utf8.DecodeRune(text)
	switch r {
	case '→', '⇒', '⟶', '➔', '➜':
		t.kind, t.char = arrow, '>'
	case '←':
		t.kind, t.char = arrow, '<'
	case '∞':
		t.kind, t.char, t.value = number, 0, math.Inf(1)
	case '…':
		t.char = ellipsis
	case '：':
		t.kind, t.char = assign, ':'
	case '，', '、':
		t.kind, t.char = comma, ','
	}
	return n
}
