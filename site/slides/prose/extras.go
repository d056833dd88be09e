package prose

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gomarkdown/markdown/ast"

	"github.com/frontier/frontier/pathfind/english"
	"github.com/frontier/frontier/site/lesson"
	"github.com/frontier/frontier/site/scene"
	"github.com/frontier/frontier/site/slides/rich"
	"github.com/frontier/frontier/site/typeface"
)

type patterns struct{ mark, definition, callout *regexp.Regexp }

var syntax = sync.OnceValue(func() patterns {
	return patterns{
		mark:       regexp.MustCompile(`\[([^\[\]]*)\]\{\.([a-z-]+)\}|\[\^([^\]\s]+)\]`),
		definition: regexp.MustCompile(`(?m)^ {0,3}\[\^([^\]\s]+)\]:(.*(?:\n[^\n\[#].*|\n+ {4}.*)*)`),
		callout:    regexp.MustCompile(`(?i)^\[!(` + strings.Join(lesson.CalloutKinds, "|") + `)\](-?) *`),
	}
})

// addMarked adds text in which there may be legend words and references to footnotes.
func (in *inliner) addMarked(text string) {
	for strings.Contains(text, "[") {
		match := syntax().mark.FindStringSubmatchIndex(text)
		if match == nil {
			break
		}
		in.text = in.text.Add(text[:match[0]], in.look)
		words, look := text[match[0]:match[1]], in.look
		if match[2] >= 0 {
			words, look.Ink = text[match[2]:match[3]], legendInk(text[match[4]:match[5]])
			look.Style |= typeface.Bold
		} else if number := in.footnotes.refer(text[match[6]:match[7]]); number > 0 {
			words, look.Script = strconv.Itoa(number), rich.Superscript
		}
		in.text, text = in.text.Add(words, look), text[match[1]:]
	}
	in.text = in.text.Add(text, in.look)
}

// legendInk returns the ink that is nearest to the colour of a figure's role.
func legendInk(name string) rich.Ink {
	return map[scene.Role]rich.Ink{
		scene.StartRing: rich.Green, scene.GoalRing: rich.Red, scene.Frontier: rich.Amber, scene.Expanded: rich.Muted, scene.Path: rich.Blue,
		scene.BackFrontier: rich.Violet, scene.Scan: rich.Green, scene.Forced: rich.Violet, scene.Teleporter: rich.Violet, scene.Marked: rich.Red,
	}[scene.Legend[name]]
}

// footnotes are set under the block that first refers to them, since a slide has no foot that its readers can turn to.
type footnotes struct {
	sources map[string]string
	numbers map[string]int
	waiting []string // the labels referred to but not yet set
}

// lift takes the footnotes' definitions out of source.
func (f *footnotes) lift(source string) string {
	if !strings.Contains(source, "[^") {
		return source
	}
	f.sources, f.numbers = map[string]string{}, map[string]int{}
	// A definition inside a fenced listing is part of the listing.
	parts := strings.Split(source, "```")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = syntax().definition.ReplaceAllStringFunc(parts[i], func(definition string) string {
			label, text, _ := strings.Cut(strings.TrimLeft(definition, " ")[2:], "]:")
			f.sources[label] = strings.Join(strings.Fields(text), " ")
			return ""
		})
	}
	return strings.Join(parts, "```")
}

// refer returns a footnote's number, or 0 if there is no such footnote.
func (f *footnotes) refer(label string) int {
	if _, defined := f.sources[label]; defined && f.numbers[label] == 0 {
		f.numbers[label] = len(f.numbers) + 1
		f.waiting = append(f.waiting, label)
	}
	return f.numbers[label]
}

func (r *reader) placeFootnotes() {
	for f := &r.footnotes; len(f.waiting) > 0; f.waiting = f.waiting[1:] {
		number := rich.Styled(strconv.Itoa(f.numbers[f.waiting[0]])+" ", rich.Look{Script: rich.Superscript})
		text := slices.Concat(number, r.line(parse(f.sources[f.waiting[0]])))
		r.blocks = append(r.blocks, Block{Paragraph: rich.Paragraph{Text: text, Role: rich.Caption}})
	}
}

// calloutTitle takes a first line such as "[!TIP] A title" off a quotation's
// paragraph, and adds it as a title. It reports whether the callout is folded.
func (r *reader) calloutTitle(first ast.Node) (folded bool) {
	paragraph, ok := first.(*ast.Paragraph)
	if !ok {
		return false
	}
	line, rest := firstLine(paragraph.Children)
	title := r.line(&ast.Container{Children: line})
	if len(title) == 0 {
		return false
	}
	match := syntax().callout.FindStringSubmatch(title[0].Text)
	if match == nil {
		return false
	}
	kind := strings.ToLower(match[1])
	if title[0].Text = title[0].Text[len(match[0]):]; title.String() == "" {
		title = rich.Plain(english.Capitalise(kind))
	}
	ink := map[string]rich.Ink{"note": rich.Blue, "tip": rich.Green, "important": rich.Violet, "warning": rich.Amber, "caution": rich.Red, "question": rich.Violet}[kind]
	r.addText(title.Inked(ink).Bold())
	paragraph.Children = rest
	return match[2] != ""
}

func firstLine(nodes []ast.Node) (line, rest []ast.Node) {
	text := func(literal []byte) ast.Node { return &ast.Text{Leaf: ast.Leaf{Literal: literal}} }
	for i, node := range nodes {
		switch n := node.(type) {
		case *ast.Hardbreak:
			return nodes[:i], nodes[i+1:]
		case *ast.Text:
			if before, after, found := bytes.Cut(n.Literal, []byte("\n")); found {
				return append(slices.Clone(nodes[:i]), text(before)), append([]ast.Node{text(after)}, nodes[i+1:]...)
			}
		}
	}
	return nodes, nil
}
