package site

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/frontier/frontier/site/layout"
)

// A section is what the search box finds, and what defines a glossary's term. See web/site/sections.ts.
type section struct {
	URL     string `json:"url"`
	Lesson  string `json:"lesson"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// sectionsScript returns the course's text as a script, since a page on file:// cannot fetch JSON.
func sectionsScript(pages []*page) ([]byte, error) {
	var sections []section
	for _, p := range pages {
		address := layout.Escape(p.URL)
		for i, part := range p.sections {
			found := section{address, p.content.Title, part.Heading, part.Text}
			if i > 0 {
				found.URL += "#" + url.PathEscape(part.ID)
			} else {
				found.Text = strings.TrimSpace(p.content.Lede + " " + part.Text)
			}
			sections = append(sections, found)
		}
	}
	return assign("frontierSections", sections)
}

// assign returns a script that sets a global variable.
func assign(name string, value any) ([]byte, error) {
	data, err := json.Marshal(value)
	return slices.Concat([]byte("var "+name+"="), data, []byte(";\n")), err
}
