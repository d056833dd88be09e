package markdown

import (
	"bytes"
	"html"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var kindLegend = ast.NewNodeKind("Legend")

// A legend is "[words]{.role}": words in the colour that figures give to that role.
type legend struct {
	ast.BaseInline
	role, colour string
}

func (*legend) Kind() ast.NodeKind { return kindLegend }

func (n *legend) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type legendParser struct{}

func (legendParser) Trigger() []byte { return []byte{'['} }

func (legendParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	end := 1 + bytes.IndexAny(line[1:], "[]")
	rest, opened := bytes.CutPrefix(line[end:], []byte("]{."))
	length := bytes.IndexFunc(rest, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') })
	if !opened || length <= 0 || rest[length] != '}' {
		return nil
	}
	node := &legend{role: string(rest[:length])}
	node.SetPos(segment.Start)
	node.AppendChild(node, ast.NewTextSegment(text.NewSegment(segment.Start+1, segment.Start+end)))
	block.Advance(len(line) - len(rest) + length + 1)
	return node
}

func writeLegend(w writer, _ []byte, node ast.Node, entering bool) {
	w.either(entering, `<span class="legend" style="--legend:`+html.EscapeString(node.(*legend).colour)+`">`, "</span>")
}
