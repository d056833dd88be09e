package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/pathfind/testenv"
)

const module = "github.com/frontier/frontier/"

func goList(t *testing.T, environment []string, arguments ...string) []string {
	command := exec.Command("go", append([]string{"list"}, arguments...)...)
	command.Dir, command.Env = testenv.Root(t), append(os.Environ(), environment...)
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

func TestImportsRunOneWay(t *testing.T) {
	layers := []string{"pathfind", "trace", "site", "cmd"}
	layer := func(path string) int {
		top, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/")
		return slices.Index(layers, top)
	}
	for _, line := range goList(t, nil, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./pathfind/...", "./trace/...", "./site/...") {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && layer(imported) > layer(paths[0]) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}

func TestOnlyTheSixFoldersAreVisible(t *testing.T) {
	command := exec.Command(testenv.Program(t, "git"), "ls-tree", "-d", "--name-only", "HEAD")
	command.Dir = testenv.Root(t)
	output, err := command.Output()
	if err != nil {
		t.Skip("this is not a git checkout")
	}
	folders := slices.DeleteFunc(strings.Fields(string(output)), func(name string) bool { return name[0] == '.' })
	if want := []string{"cmd", "docs", "lessons", "pathfind", "site", "trace"}; !slices.Equal(folders, want) {
		t.Errorf("the top-level folders are %v, want %v", folders, want)
	}
}

func TestTheBrowserEngineStaysLean(t *testing.T) {
	heavy := []string{"/esbuild", "/site/highlight", "/site/web", "/site/slides", "/goja", "/goldmark", "net/http", "html/template"}
	for _, path := range goList(t, []string{"GOOS=js", "GOARCH=wasm"}, "-deps", "./cmd/engine") {
		if slices.ContainsFunc(heavy, func(part string) bool { return strings.Contains(path, part) }) {
			t.Errorf("the engine imports %s", path)
		}
	}
}
