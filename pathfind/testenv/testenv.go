// Package testenv finds what tests need from outside the repository, and makes their fixtures.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Program returns the path of the first of the named programs that is on the PATH.
// Without one the test is skipped, except in CI, where it fails.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing := strings.Join(names, " or ") + " is not on the PATH"
	if os.Getenv("CI") == "true" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}

// Root returns the repository's top folder.
func Root(t testing.TB) string {
	t.Helper()
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Dir(strings.TrimSpace(string(module)))
}

// Shared returns a path in the folder of sample maps and cases beside the
// repository, and skips the test where that is absent.
func Shared(t testing.TB, elements ...string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.Join(elements...))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the samples in %s are absent", path)
	}
	return path
}
