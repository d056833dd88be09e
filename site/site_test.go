package site_test

import (
	"bytes"
	"encoding/base64"
	"html"
	"image/png"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/frontier/frontier/site"
)

// sources maps the paths of a course's files to their text.
type sources map[string]string

func (s sources) files() fs.FS {
	files := fstest.MapFS{}
	for name, text := range s {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// published maps the paths of a site's files to their contents.
type published = map[string][]byte

func tryBuild(t testing.TB, course fs.FS) (published, error) {
	builder := &site.Builder{Files: course}
	built, err := builder.Build(t.Context())
	if err != nil {
		return nil, err
	}
	return built.Files(t.Context())
}

func build(t testing.TB, course fs.FS) published {
	t.Helper()
	files, err := tryBuild(t, course)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func cell(code string) string { return "```{starlark}\n" + code + "\n```\n\n" }

func wantIn(t *testing.T, files published, name string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !bytes.Contains(files[name], []byte(want)) {
			t.Errorf("%s lacks %s:\n%.6000s", name, want, files[name])
		}
	}
}

func wantNowhere(t *testing.T, files published, unwanted string) {
	t.Helper()
	for name, contents := range files {
		if bytes.Contains(contents, []byte(unwanted)) {
			t.Errorf("%s holds %s", name, unwanted)
		}
	}
}

// crawl checks that every address in every page is relative and leads to a file, or is a link to the web.
func crawl(t *testing.T, files published) {
	t.Helper()
	reference := regexp.MustCompile(`<(a|link|script|img|article) [^>]*?(?:href|src|data-notebook)="([^"]*)"`)
	for name, contents := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		for _, match := range reference.FindAllStringSubmatch(string(contents), -1) {
			address, err := url.Parse(html.UnescapeString(match[2]))
			if err == nil && (address.Path == "" || address.Scheme != "" && match[1] == "a") {
				continue
			}
			if err != nil || files[path.Join(path.Dir(name), address.Path)] == nil || path.IsAbs(address.Path) {
				t.Errorf("%s refers to %s", name, match[2])
			}
		}
	}
}

func TestLinksAndNavigation(t *testing.T) {
	files := build(t, sources{
		"README.md":            "# Course\n\n[a](<1 début/a b.md#été>) [folder](1%20d%C3%A9but/) [web](https://example.org/x.md) [all](contents.html) [nfd](é.md)",
		"1 début/index.md":     "# Beginning",
		"1 début/a b.md":       "## Été\n\n[home](../README.md) [top](/glossary.md#frontier) [here](#été) ![100](100%.png)",
		"1 début/100%.png":     "picture",
		"2-more_things/c#?.md": "Text.",
		"e\u0301.md":           "Named as macOS would.",
		"glossary.md":          "## Frontier\n\nWhat waits.",
	}.files())
	crawl(t, files)
	wantIn(t, files, "index.html", `href="1%20d%C3%A9but/a%20b.html#%C3%A9t%C3%A9"`, `href="https://example.org/x.md"`, `class="chapter">More things<`)
	wantIn(t, files, "1 début/a b.html", `<title>A b · Course</title>`, `class="eyebrow">Beginning<`,
		`href="../glossary.html#frontier" class="term"`, `rel="prev" href="../1%20d%C3%A9but/index.html"`, `rel="next" href="../2-more_things/c%23%3F.html"`)
}

func TestFaultsNameTheirLine(t *testing.T) {
	const top = "---\ntitle: T\n---\n\n```{starlark}\nx = 1\n```\n\n## Start\n\n" // ten lines
	for text, want := range map[string]string{
		"text\n[x](#strat)":      `a.md:12: broken link: a.md has no heading #strat; did you mean "start"?`,
		"$$\nx\n$$\n\n[x](b.md)": `a.md:15: broken link: "b.md" does not exist`,
		"![x](../up.png)":        `a.md:11: broken image: "../up.png" is outside the course's folder`,
		"[x](.env)":              `a.md:11: broken link: ".env" is hidden`,
		"[x](id.pem)":            `a.md:11: broken link: "id.pem" holds a private key`,
		"[x](_key.md)":           `a.md:11: broken link: "_key.md" is left out of the course`,
		"[x](file:///etc/hosts)": `a.md:11: broken link: "file:///etc/hosts" is outside`,
		`$\fraq{1}{2}$`:          `a.md:11: in the formula: Unsupported function name: \fraq`,
		"[x]{.fronteir}":         `a.md:11: unknown colour "fronteir"; did you mean "frontier"?`,
		cell("y = 2\nx + z"):     `a.md:13:5: `,
		"`{starlark} 1 // 0`":    `a.md:11:`,
		cell(`read_map("../m")`): `a.md:12:`,
	} {
		_, err := tryBuild(t, sources{"a.md": top + text, ".env": "x", "id.pem": "-----BEGIN PRIVATE KEY-----", "_key.md": "x"}.files())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v\nwant %s", text, err, want)
		}
	}
	if _, err := tryBuild(t, sources{"a.md": "", "A.markdown": ""}.files()); err == nil || !strings.Contains(err.Error(), "would both become") {
		t.Errorf("two lessons for one page give %v", err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := "---\ntitle: Café\n---\n\n## Été\n\n" + cell("#| caption: Ça\nx = '''a\nb'''\nprint(x)") + "Length `{starlark} len(x)`, and $x^2$.\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := build(t, sources{"a.md": clean}.files())
	wantIn(t, want, "a.html", "<h1>Café</h1>", ">3</span>", "<math")
	for name, text := range map[string]string{"again": clean, "BOM": "\ufeff" + clean, "CRLF": crlf, "UTF-16LE": little, "UTF-16BE": big} {
		if got := build(t, sources{"a.md": text}.files()); !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("%s: the site differs from the clean file's", name)
		}
	}
}

func TestNotebooksAsPeopleSaveThem(t *testing.T) {
	const name, clean = "un été.ipynb", `{"nbformat": 4, "cells": [
		{"cell_type": "markdown", "source": ["---\n", "title: Café\n", "---"]},
		{"cell_type": "code", "source": ["x = '''a\n", "b'''\n", "print('length', len(x))"]}]}`
	crlf := strings.NewReplacer("\n", "\r\n", `\n`, `\r\n`).Replace(clean)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	want := build(t, sources{name: clean}.files())
	wantIn(t, want, "un été.html", "<h1>Café</h1>", "length 3")
	for form, text := range map[string]string{"BOM": "\ufeff" + clean, "CRLF": crlf, "UTF-16": wide} {
		if got := build(t, sources{name: text}.files()); !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("%s: the site differs from the clean file's", form)
		}
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `"><script src=x>`
	files := build(t, sources{
		"index.md": "---\ntitle: '" + markup + "'\ndescription: '" + markup + "'\n---\n\n## " + markup + "\n\n" +
			cell("#| caption: '"+markup+"'\nx = '"+markup+"'\nprint(x)") + "![`{starlark} x`](a.png) `{starlark} x`\n",
		markup + "/" + markup + ".md": markup,
		"a.png":                       "picture",
	}.files())
	wantNowhere(t, files, "<script src=x")
	wantIn(t, files, "index.html", `alt="&#34;&gt;&lt;script src=x&gt;"`)
	crawl(t, files)
}

func TestPagesCarryTheirCellsButNoSolution(t *testing.T) {
	files := build(t, sources{
		"a.md": cell(`public = bfs(read_map("open.txt"))`) + "Cost `{starlark} public.cost`.\n\n" +
			cell("#| solution: true\nprint('SEC' + 'RET')  # SECRET\nread_map('answer.txt')") +
			"::: {.solution}\nSECRET prose, [and a file](answer.txt).\n:::\n",
		"open.txt":   "S.G",
		"answer.txt": "S....#....G",
	}.files())
	wantIn(t, files, "a.cells.js", `read_map(\"open.txt\")`, "public.cost", base64.StdEncoding.EncodeToString([]byte("S.G")))
	wantNowhere(t, files, "SECRET")
	wantNowhere(t, files, "answer.txt")
}

func TestFigureGivesAPreview(t *testing.T) {
	files := build(t, sources{"a.md": cell(`astar(grid("S.#.\n...G"))`)}.files())
	wantIn(t, files, "a.html", `property="og:image" content="a.preview.png"`)
	if size, err := png.DecodeConfig(bytes.NewReader(files["a.preview.png"])); err != nil || size.Width != 1200 || size.Height != 630 {
		t.Errorf("the preview is %+v, %v", size, err)
	}
}

func TestRemoteImageIsNotLoaded(t *testing.T) {
	builder := &site.Builder{Files: sources{"a.md": "![far](https://example.org/a.png)"}.files()}
	built, err := builder.Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	page, _ := built.ReadFile("a.html")
	if len(built.Warnings) != 1 || !bytes.Contains(page, []byte(`<a href="https://example.org/a.png">far</a>`)) {
		t.Errorf("warnings = %v; page:\n%s", built.Warnings, page)
	}
}

func TestPagesDoNotGrowWithTheCourse(t *testing.T) {
	small, large := build(t, syntheticCourse(60, "python").files()), build(t, syntheticCourse(300, "python").files())
	if a, b := len(small["page-0030.html"]), len(large["page-0030.html"]); a == 0 || b > a+10 {
		t.Errorf("a page takes %d bytes among 60, and %d among 300", a, b)
	}
	wantIn(t, large, "contents.html", "page-0299.html")
}

func TestOrderMovesALessonWithinItsFolder(t *testing.T) {
	ordered := func(order string) string { return "---\norder: " + order + "\n---\n\nText." }
	files := build(t, sources{
		"index.md": ordered("9"), "a.md": ordered("2"), "b.md": ordered("1"), "c.md": "Text.",
		"more/d.md": "Text.", "more/e.md": ordered("-1"),
	}.files())
	for page, next := range map[string]string{"index": "c", "c": "b", "b": "a", "a": "more/e", "more/e": "../more/d"} {
		wantIn(t, files, page+".html", `rel="next" href="`+next+`.html"`)
	}
}

func TestANamedCourseIsReportedByItsName(t *testing.T) {
	built, err := (&site.Builder{Files: sources{"a.md": "A."}.files(), Name: "the built-in course"}).Build(t.Context())
	if err != nil || built.String() != "the built-in course" {
		t.Errorf("got %v, %v", built, err)
	}
}
