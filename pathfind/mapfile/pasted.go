package mapfile

import (
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// matrixStart finds a bracket that opens a line or follows "grid = " or "np.array(".
var matrixStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(?:.*=\s*(?:new [\w\[\]]+\s*)?|\s*)(?:[\w.]+\()?([\[{(])\s*(?:$|[\[{("'\d.#-]|\pL[\s,])`)
})

// pastedRows yields a grid's rows without the brackets and quotes of the program that it came from.
func pastedRows(text string, symbols *legend) iter.Seq[span] {
	const leadIn = 4096
	all := span{text: text, line: 1}
	rows := all.lines()
	if head := text[:min(len(text), leadIn)]; strings.ContainsAny(head, symbols.unclaimed("[{(")) {
		if at := matrixStart().FindStringSubmatchIndex(head); at != nil {
			rows = matrixRows(all.slice(at[2], len(text)))
		}
	}
	return func(yield func(span) bool) {
		for row := range rows {
			if row = withoutQuotes(row); strings.TrimSpace(row.text) != "" && !yield(row) {
				return
			}
		}
	}
}

// matrixRows yields what is in each innermost pair of brackets. One pair alone holds all the rows.
func matrixRows(matrix span) iter.Seq[span] {
	return func(yield func(span) bool) {
		first, rest, _ := innermost(matrix)
		if _, _, more := innermost(rest); !more {
			flatRows(first, yield)
			return
		}
		for row, rest, ok := innermost(matrix); ok && yield(row); {
			row, rest, ok = innermost(rest)
		}
	}
}

func innermost(s span) (inside, rest span, ok bool) {
	for from := 0; ; {
		length := strings.IndexAny(s.text[from:], "]})")
		if length < 0 {
			return s, span{}, false
		}
		if open := strings.LastIndexAny(s.text[from:from+length], "[{("); open >= 0 {
			return s.slice(from+open+1, from+length), s.slice(from+length+1, len(s.text)), true
		}
		from += length + 1
	}
}

// flatRows splits at line ends, at MATLAB's semicolons, and between the strings of a list of rows.
func flatRows(s span, yield func(span) bool) {
	for line := range s.lines() {
		parts := separator(',').split(line.text, nil)
		if _, end := unquote(line.text, parts[0].offset); utf8.RuneCountInString(line.text[parts[0].offset:end]) <= len(`"."`) {
			parts = separator(';').split(line.text, nil)
		}
		for i, part := range parts {
			end := len(line.text)
			if i+1 < len(parts) {
				end = parts[i+1].offset
			}
			row := line.slice(part.offset, end)
			if row.text = strings.TrimRight(row.text, "; "); !yield(row) {
				return
			}
		}
	}
}

// withoutQuotes unwraps a row that is one string, and drops triple quotes with what lies outside them.
func withoutQuotes(row span) span {
	for _, triple := range []string{`"""`, `'''`} {
		if at := strings.Index(row.text, triple); at >= 0 {
			if before := row.text[:at]; strings.Contains(before, "=") || strings.TrimSpace(before) == "" {
				return row.slice(at+len(triple), max(at+len(triple), len(strings.TrimRight(row.text, `\);`))))
			}
			return row.slice(0, at)
		}
	}
	from := spaces.skipPadding(row.text, 0)
	if _, end := unquote(row.text, from); end > from && strings.Trim(row.text[end:], ",;+ \t") == "" {
		row = row.slice(from+1, end-1)
		row.text = strings.TrimSuffix(row.text, `\n`)
	}
	return row
}
