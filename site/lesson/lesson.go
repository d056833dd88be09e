// Package lesson reads a lesson, written in Markdown or as a Jupyter notebook, into one model.
//
// What a lesson adds to Markdown follows Quarto, and is found once, here:
//
//	```{starlark}          a cell, whose leading "#| name: value" lines are its options
//	`{starlark} x`         an inline value
//	$x$ and $$x$$          maths
//	::: {.callout-tip}     a callout, up to the next ":::"
//	::: {.notes}           speaker notes
//	::: {.solution}        what only the key shows
//
// A renderer takes the lesson's [Prose], in which a placeholder stands for each [Piece].
package lesson

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/frontier/frontier/pathfind/diag"
)

// The limits on a lesson, in bytes. The outputs saved in a notebook are no part of the lesson, so its file may be larger.
const (
	MaxSize         = 8 << 20
	MaxNotebookSize = 128 << 20
)

// A Lesson is one page of a course.
type Lesson struct {
	File string
	Meta Meta
	// Pieces come in reading order, which is the order in which they run.
	Pieces []Piece

	source      []line // the lesson as Markdown
	frontMatter int    // how many lines of source it takes
	prose       []line
}

// Kind says what a piece is.
type Kind int

// The kinds of piece. The placeholder of a cell, or of either end of speaker notes, is a paragraph of its own.
const (
	Cell Kind = iota
	Value
	Maths
	DisplayMaths
	NotesStart
	NotesEnd
)

// A Piece is a part of a lesson that is not prose.
type Piece struct {
	Kind Kind
	// Text is Starlark, without a cell's options, or TeX.
	Text string
	// Line and Column are where Text starts in the lesson's file.
	Line, Column int
	// Solution marks what only the key may show, and Notes what only the speaker sees.
	Solution, Notes bool
	Options         Options

	fence *fence
}

// Runs reports whether the piece is code to be run.
func (p Piece) Runs() bool { return p.Kind == Value || p.Kind == Cell && p.Options.Eval }

// An audience is the set of restrictions on who sees a line.
type audience uint8

const (
	forKey audience = 1 << iota
	forSpeaker
)

type line struct {
	text     string
	number   int
	audience audience
}

// Read reads a lesson, which is a notebook if name ends in ".ipynb". Errors in it are a *diag.Error.
func Read(name string, r io.Reader) (*Lesson, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(fileLimit(name))+1))
	if err != nil {
		return nil, err
	}
	return Parse(name, data)
}

// Parse is [Read] for a file that is already in memory.
func Parse(name string, data []byte) (*Lesson, error) {
	text, err := decode(name, data)
	if err != nil {
		return nil, err
	}
	l := &Lesson{File: name}
	if IsNotebook(name) {
		if l.source, err = notebookLines(name, text); err != nil {
			return nil, err
		}
	} else {
		l.source = appendLines(make([]line, 0, strings.Count(text, "\n")+1), text, 1)
	}
	if err := l.readFrontMatter(); err != nil {
		return nil, err
	}
	if err := scan(l); err != nil {
		return nil, err
	}
	return l, nil
}

// IsNotebook reports whether a file's name is a Jupyter notebook's.
func IsNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

func fileLimit(name string) int {
	if IsNotebook(name) {
		return MaxNotebookSize
	}
	return MaxSize
}

func tooLarge(name string, limit int) error {
	hint := "split it into several lessons"
	if limit == MaxNotebookSize {
		hint = "clear the notebook's outputs"
	}
	return &diag.Error{File: name, Message: fmt.Sprintf("the lesson is past the limit of %d MB", limit>>20), Hint: hint}
}

func decode(name string, data []byte) (string, error) {
	if len(data) > fileLimit(name) {
		return "", tooLarge(name, fileLimit(name))
	}
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // only then can there be a byte order mark
		var err error
		if data, err = io.ReadAll(diag.Decode(bytes.NewReader(data))); err != nil {
			return "", &diag.Error{File: name, Message: err.Error(), Hint: "save the file as UTF-8"}
		}
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		bad := bytes.IndexAny(data, "\x00\uFFFD")
		return "", &diag.Error{File: name, Line: 1 + bytes.Count(data[:bad], []byte("\n")), Message: "this is not UTF-8 text", Hint: "save the file as UTF-8"}
	}
	return string(data), nil
}

// appendLines splits text, whatever its line endings, into lines numbered from first.
func appendLines(lines []line, text string, first int) []line {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	text = strings.ReplaceAll(text, placeholderStart, "\uFFFD")
	for text := range strings.Lines(text) {
		lines = append(lines, line{text: strings.TrimSuffix(text, "\n"), number: first})
		first++
	}
	return lines
}

// Markdown is the lesson's source, less what the view leaves out.
func (l *Lesson) Markdown(view View) string { return join(view.filter(l.source)) }

func join(lines []line) string {
	size := len(lines)
	for _, line := range lines {
		size += len(line.text)
	}
	var text strings.Builder
	text.Grow(size)
	for _, line := range lines {
		text.WriteString(line.text)
		text.WriteByte('\n')
	}
	return text.String()
}
