package web

import (
	"slices"
	"strings"
)

// Needs names the bundles of a page, each once, in the order in which they were asked for.
type Needs struct {
	Eager, Lazy []string
}

// NeedsOf returns the theme and the bundles that html asks for. Users' text cannot ask for any,
// since its quotation marks are escaped.
func NeedsOf(html string) Needs {
	return Needs{
		Eager: appendNames([]string{"theme"}, html, ` data-bundle="`),
		Lazy:  appendNames(nil, html, ` data-lazy-bundle="`),
	}
}

func appendNames(names []string, html, attribute string) []string {
	for {
		_, rest, found := strings.Cut(html, attribute)
		if !found {
			return names
		}
		var value string
		value, html, _ = strings.Cut(rest, `"`)
		for name := range strings.FieldsSeq(value) {
			if !slices.Contains(names, name) {
				names = append(names, strings.Clone(name))
			}
		}
	}
}
