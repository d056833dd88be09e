package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer/html"
)

// resolve asks the host about every link, image and legend, and writes its answers into the tree.
func resolve(parent ast.Node, host Host) {
	var next ast.Node
	for node := parent.FirstChild(); node != nil; node = next {
		next = node.NextSibling() // An image may be replaced.
		resolve(node, host)
		switch node := node.(type) {
		case *ast.Link:
			written := unescape(node.Destination)
			address, term := host.Link(host.Plain(written), node.Pos())
			if address != written {
				node.Destination = []byte(address)
			}
			if term {
				node.SetAttributeString("class", "term")
			}
		case *ast.Image:
			resolveImage(node, host)
		case *legend:
			node.colour = host.Colour(node.role, node.Pos())
		}
	}
}

// CanEmbed reports whether an image's address will be written as it is, and not blanked as unsafe.
func CanEmbed(address string) bool { return !html.IsDangerousURL([]byte(address)) }

func resolveImage(image *ast.Image, host Host) {
	written := unescape(image.Destination)
	address, embed := host.Image(host.Plain(written), image.Pos())
	if address != written {
		image.Destination = []byte(address)
	}
	if embed {
		return
	}
	link := ast.NewLink()
	link.Destination, link.Title = image.Destination, image.Title
	var standIn ast.Node = link
	if image.Parent().Kind() == ast.KindLink { // Links cannot nest.
		standIn = ast.NewEmphasis(1)
	}
	if !image.HasChildren() {
		standIn.AppendChild(standIn, ast.NewString([]byte(address)))
	}
	for image.HasChildren() {
		standIn.AppendChild(standIn, image.FirstChild())
	}
	image.Parent().ReplaceChild(image.Parent(), image, standIn)
}
