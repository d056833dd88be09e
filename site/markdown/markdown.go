// Package markdown renders a lesson's prose as HTML.
//
// The syntax is CommonMark, with tables, footnotes, strikethrough and task lists as on GitHub, and:
//
//	> [!TIP] A title       a callout; "[!TIP]-" starts folded
//	## A heading {#id}     a heading with an anchor of the author's choosing
//	[the path]{.path}      words in the colour of a figure's role
//	![a](b){width=50%}     an image of a chosen width
//
// Raw HTML is shown as text, and comments are dropped.
package markdown

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Host answers what the prose alone cannot. Offsets count bytes of the source.
type Host interface {
	// Link returns the address to use for a link's destination, and whether that is a glossary's term.
	Link(destination string, offset int) (address string, term bool)
	// Image returns the address to use for an image, or false to make it a mere link.
	Image(destination string, offset int) (address string, embed bool)
	// Colour returns the CSS colour of a figure's role.
	Colour(role string, offset int) string
	// Plain replaces the placeholders in text with what they stand for, as text.
	Plain(text string) string
	// IsTitle reports whether the heading that the prose starts with is the page's own.
	IsTitle(heading string) bool
}

// A Document is rendered prose.
type Document struct {
	HTML     string    // without the heading that gave the title
	Title    Section   // the first-level heading that the prose starts with, if it does
	Summary  string    // the first paragraph's text
	Sections []Section // the first is what comes before any heading
	Warnings []Warning
}

// A Section is a heading and the text that follows it.
type Section struct {
	Level             int
	ID, Heading, Text string
}

var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList),
		goldmark.WithParserOptions(footnoteParsers()...),
		goldmark.WithParserOptions(
			parser.WithHeadingAttribute(),
			parser.WithParagraphTransformers(util.Prioritized(calloutFinder{}, 0)),
			parser.WithInlineParsers(util.Prioritized(legendParser{}, 0), util.Prioritized(imageSizer{}, 0)),
		),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(
			util.Prioritized(elements{}, 0),
			util.Prioritized(extension.NewFootnoteHTMLRenderer(extension.WithFootnoteBacklinkTitle("Back to the text")), 500),
		)),
	)
})

func parse(source []byte) (ast.Node, []Warning) {
	context := parser.NewContext()
	tree := converter().Parser().Parse(text.NewReader(source), parser.WithContext(context))
	return tree, warningsOf(context)
}

// Render renders source. A leading first-level heading becomes the document's Title if the host agrees.
func Render(source []byte, host Host) (*Document, error) {
	tree, warnings := parse(source)
	resolve(tree, host)
	document := outline(tree, source, host)
	document.Warnings = warnings
	if heading, ok := firstShown(tree, source).(*ast.Heading); ok && heading.Level == 1 && host.IsTitle(document.Sections[1].Heading) {
		document.Title = document.Sections[1]
		document.Sections = document.Sections[1:]
		document.Sections[0] = Section{Text: document.Title.Text}
		tree.RemoveChild(tree, heading)
	}
	var out strings.Builder
	out.Grow(len(source) * 3 / 2)
	err := converter().Renderer().Render(&out, source, tree)
	document.HTML = out.String()
	return document, err
}

// firstShown skips what a document may start with that readers do not see.
func firstShown(tree ast.Node, source []byte) ast.Node {
	for node := tree.FirstChild(); node != nil; node = node.NextSibling() {
		block, isHTML := node.(*ast.HTMLBlock)
		if isHTML && blockText(block, source) == "" || node.Kind() == ast.KindLinkReferenceDefinition {
			continue
		}
		return node
	}
	return nil
}
