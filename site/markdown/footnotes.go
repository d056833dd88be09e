package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	notes "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// footnoteParsers are goldmark's, but for its search of every definition at each reference, and its insertion sort.
func footnoteParsers() []parser.Option {
	return []parser.Option{
		parser.WithBlockParsers(util.Prioritized(definitionParser{extension.NewFootnoteBlockParser()}, 999)),
		parser.WithInlineParsers(util.Prioritized(referenceParser{}, 101)),
		parser.WithASTTransformers(util.Prioritized(footnotePlacer{}, 999)),
	}
}

// footnotes are those of one document.
type footnotes struct {
	list    ast.Node
	byLabel map[string]*footnote
	used    []*footnote
}

type footnote struct {
	*notes.Footnote
	references int
}

var footnotesKey = parser.NewContextKey()

type definitionParser struct{ parser.BlockParser }

func (p definitionParser) Close(node ast.Node, reader text.Reader, context parser.Context) {
	p.BlockParser.Close(node, reader, context)
	all := context.ComputeIfAbsent(footnotesKey, func() any {
		return &footnotes{list: node.Parent(), byLabel: map[string]*footnote{}}
	}).(*footnotes)
	if definition := node.(*notes.Footnote); all.byLabel[string(definition.Ref)] == nil {
		all.byLabel[string(definition.Ref)] = &footnote{Footnote: definition}
	}
}

type referenceParser struct{}

// Trigger has "!", or "Yes![^1]" would start an image.
func (referenceParser) Trigger() []byte { return []byte("![") }

func (referenceParser) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	const longestLabel = 999
	line, segment := block.PeekLine()
	rest, opened := bytes.CutPrefix(bytes.TrimPrefix(line, []byte("!")), []byte("[^"))
	if !opened {
		if line[0] == '[' && block.PrecendingCharacter() == '^' && !bytes.Contains(line[:min(len(line), longestLabel)], []byte("](")) {
			warn(context, segment.Start, "an inline footnote, ^[…], is shown as written", `write [^1] here, and add a line "[^1]: its text"`)
		}
		return nil
	}
	length := util.FindClosure(rest[:min(len(rest), longestLabel)], '[', ']', false, false) //nolint:staticcheck // Definitions are read with it.
	label := string(rest[:max(length, 0)])
	all, _ := context.Get(footnotesKey).(*footnotes)
	if all == nil || all.byLabel[label] == nil {
		if label != "" && !bytes.HasPrefix(rest[length:], []byte("](")) { // That is a link.
			warn(context, segment.Start, "the footnote [^"+label+"] is not defined, so it is shown as written", `add a line "[^`+label+`]: its text"`)
		}
		return nil
	}
	note := all.byLabel[label]
	if line[0] == '!' {
		parent.AppendChild(parent, ast.NewTextSegment(segment.WithStop(segment.Start+1)))
	}
	block.Advance(len(line) - len(rest) + length + 1)
	if note.references == 0 {
		all.used = append(all.used, note)
		note.Index = len(all.used)
	}
	link := notes.NewFootnoteLink(note.Index)
	link.RefIndex = note.references
	note.references++
	return link
}

// A footnotePlacer ends the document with the footnotes that it refers to, each with its ways back.
type footnotePlacer struct{}

func (footnotePlacer) Transform(document *ast.Document, _ text.Reader, context parser.Context) {
	all, ok := context.Get(footnotesKey).(*footnotes)
	if !ok {
		return
	}
	all.list.Parent().RemoveChild(all.list.Parent(), all.list)
	list := notes.NewFootnoteList()
	for _, note := range all.used {
		list.AppendChild(list, note.Footnote)
		var end ast.Node = note.Footnote
		if last := note.LastChild(); last != nil && ast.IsParagraph(last) {
			end = last
		}
		for reference := range note.references {
			back := notes.NewFootnoteBacklink(note.Index)
			back.RefIndex = reference
			end.AppendChild(end, back)
		}
	}
	if list.HasChildren() {
		document.AppendChild(document, list)
	}
}
