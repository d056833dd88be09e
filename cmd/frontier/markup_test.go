//go:build unix

package main

import (
	"archive/zip"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
)

// markup means something to HTML, XML, TeX, a spreadsheet and a terminal. It is also a file's name.
const markup = "=1+1 <b id=live>&\\input{live}%$#]]>\x1b[31m\u009b\u202e"

const markedLesson = `---
title: MARKUP
footer: MARKUP
---

'''{starlark}
#| caption: MARKUP
m = MARKUP
world = graph([("S", m, 1), (m, "G", 2)], start="S", goal="G")
print(m)
show(compare({m: dijkstra(world), "b": bfs(world)}))
show(table([{m: m}]))
show(bar_chart({m: 1, "b": 2}))
quiz(m, [m, "b"], m)
'''

## A '{starlark} m'
`

// inPlain runs a command whose arguments may hold "?" for the markup, and checks what it prints.
func inPlain(t *testing.T, command string) {
	t.Helper()
	args := strings.Fields(command)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "?", markup)
	}
	said, err := exec.CommandContext(t.Context(), "frontier", args...).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
		t.Errorf("%s: %v: %q", command, err, said)
	}
	if strings.ContainsAny(string(said), "\x1b\u009b\u202e") {
		t.Errorf("%s: a terminal would obey %q", command, said)
	}
}

func TestMarkupStaysTextInEveryFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	quoted, _ := json.Marshal(markup) // strings always encode
	for name, text := range map[string]string{
		markup + ".csv": "S," + markup + ",1\n" + markup + ",G,2\nS,-x,5\n-x,G,1\n",
		markup + ".log": "expand S\n" + markup + "\nexpand -x\nexpand G\n",
		"lesson.md":     strings.NewReplacer("'", "`", "MARKUP", strings.ReplaceAll(string(quoted), "\u009b", `\u009b`)).Replace(markedLesson),
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const problem = " ?.csv --from S --to G "
	for _, command := range []string{
		"run" + problem, "run" + problem + "--json", "compare" + problem + "-o out/compare.html",
		"run" + problem + "-o ?.jsonl", "run" + problem + "--algo bfs -o bfs.jsonl", "diff ?.jsonl bfs.jsonl -o out/diff.html",
		"check" + problem + "?.log -o out/check.html", "check" + problem + "?.log --json",
		"check" + problem + "?.log ?.jsonl -o out/class.html", "check" + problem + "?.log ?.jsonl -o out/marks.csv",
		"export ?.jsonl --as key -o out/key.csv", "export ?.jsonl --as key -o out/key.tex", "build . -o out/?", "new ?",
	} {
		inPlain(t, command)
	}
	for _, format := range []string{"html", "svg", "tex", "pptx"} {
		inPlain(t, "export ?.jsonl --title ? --footer ? -o out/run."+format)
		inPlain(t, "export lesson.md -o out/lesson."+format)
	}
	wantInert(t, os.DirFS("out"))
}

func wantInert(t *testing.T, files fs.FS) {
	t.Helper()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if fault := liveMarkup(t, path.Ext(name), string(data)); fault != nil {
			t.Errorf("%q: %v", name, fault)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func liveMarkup(t *testing.T, extension, text string) error {
	switch extension {
	case ".pptx":
		parts, err := zip.NewReader(strings.NewReader(text), int64(len(text)))
		if err == nil {
			wantInert(t, parts)
		}
		return err
	case ".xml", ".svg":
		return errors.Join(illFormed(text), holds(text, "<b id"))
	case ".html":
		return holds(text, "<b id")
	case ".tex":
		return holds(text, `\input{live`)
	case ".csv":
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		for _, row := range rows {
			err = errors.Join(err, holds("\n"+strings.Join(row, "\n"), "\n="))
		}
		return err
	}
	return nil
}

func holds(text, unwanted string) error {
	if strings.Contains(text, unwanted) {
		return errors.New("holds " + unwanted)
	}
	return nil
}

func illFormed(text string) error {
	for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
