package notebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"github.com/frontier/frontier/pathfind/diag"
)

// Complete lists what could replace the characters of code from start to the
// cursor. Both count Unicode code points, as Jupyter does. It runs no code.
func (s *Session) Complete(code string, cursor int) (matches []string, start int) {
	text := []rune(code)
	text = text[:min(max(cursor, 0), len(text))]
	path := strings.Split(dottedNameAtEnd(text), ".")
	prefix := path[len(path)-1]
	var candidates []string
	if len(path) == 1 {
		candidates = append(s.interpreter.Names(), s.keywordsOf(enclosingCall(text))...)
	} else if owner, ok := s.resolve(path[:len(path)-1]).(starlark.HasAttrs); ok {
		candidates = owner.AttrNames()
	}
	for _, name := range candidates {
		if strings.HasPrefix(name, prefix) {
			matches = append(matches, name)
		}
	}
	slices.Sort(matches)
	return slices.Compact(matches), len(text) - len([]rune(prefix))
}

// Inspect describes the name at the cursor, or else the function whose arguments
// the cursor is in. It returns "" when there is nothing to say, and runs no code.
func (s *Session) Inspect(code string, cursor int) string {
	text := []rune(code)
	end := min(max(cursor, 0), len(text))
	for end < len(text) && isNamePart(text[end]) {
		end++
	}
	if description := s.describeName(dottedNameAtEnd(text[:end])); description != "" {
		return description
	}
	return s.describeName(enclosingCall(text[:end]))
}

func isNamePart(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func dottedNameAtEnd(text []rune) string {
	start := len(text)
	for start > 0 && (isNamePart(text[start-1]) || text[start-1] == '.') {
		start--
	}
	return string(text[start:])
}

// enclosingCall names the function whose bracket is still open at the end of text.
func enclosingCall(text []rune) string {
	depth := 0
	for i, r := range slices.Backward(text) {
		switch r {
		case ')':
			depth++
		case '(':
			if depth--; depth < 0 {
				return dottedNameAtEnd(text[:i])
			}
		}
	}
	return ""
}

// resolve follows a dotted name, and returns nil if it leads nowhere.
func (s *Session) resolve(path []string) starlark.Value {
	value := s.interpreter.Lookup(path[0])
	for _, name := range path[1:] {
		owner, ok := value.(starlark.HasAttrs)
		if !ok {
			return nil
		}
		value, _ = owner.Attr(name)
	}
	return value
}

func (s *Session) describeName(name string) string {
	path := strings.Split(name, ".")
	if len(path) > 1 {
		if owner := s.resolve(path[:len(path)-1]); owner != nil {
			if member := functions()[owner.Type()][path[len(path)-1]]; member != nil {
				return member.help()
			}
		}
	}
	if value := s.resolve(path); value != nil {
		return describe(value)
	}
	return ""
}

// entryOf finds a function value in the library, or returns nil.
func entryOf(value starlark.Value) *function {
	builtin, ok := value.(*starlark.Builtin)
	if !ok {
		return nil
	}
	if receiver := builtin.Receiver(); receiver != nil {
		return functions()[receiver.Type()][builtin.Name()]
	}
	return functions()[""][builtin.Name()]
}

func (s *Session) keywordsOf(name string) []string {
	f := entryOf(s.resolve(strings.Split(name, ".")))
	if f == nil {
		return nil
	}
	keywords := f.keywords()
	for i := range keywords {
		keywords[i] += "="
	}
	return keywords
}

func (f *function) help() string { return f.signature + "\n    " + f.doc }

func describe(value starlark.Value) string {
	if f := entryOf(value); f != nil {
		return f.help()
	}
	if f, ok := value.(*starlark.Function); ok {
		parameters := make([]string, f.NumParams())
		for i := range parameters {
			parameters[i], _ = f.Param(i)
		}
		return strings.TrimSpace(fmt.Sprintf("%s(%s)\n    %s", f.Name(), strings.Join(parameters, ", "), f.Doc()))
	}
	lines := []string{value.Type() + ": " + shorten(value.String())}
	if owner, ok := value.(starlark.HasAttrs); ok {
		for _, name := range owner.AttrNames() {
			if member := functions()[value.Type()][name]; member != nil {
				lines = append(lines, member.help())
			}
		}
	}
	return strings.Join(lines, "\n")
}

func help(c *call) (starlark.Value, error) {
	var subject starlark.Value
	if err := c.unpack("name??", &subject); err != nil {
		return nil, err
	}
	switch subject := subject.(type) {
	case nil:
		c.print(contents())
	case starlark.String:
		description := c.describeName(string(subject))
		if description == "" {
			return nil, diag.Unknown("name", string(subject), c.interpreter.Names())
		}
		c.print(description)
	default:
		c.print(describe(subject))
	}
	return starlark.None, nil
}

func contents() string {
	var lines []string
	for _, topic := range library() {
		var names []string
		for _, f := range topic.functions {
			if f.owner() == "" {
				names = append(names, f.name())
			}
		}
		lines = append(lines, topic.title+": "+strings.Join(names, ", "))
	}
	return strings.Join(lines, "\n")
}
