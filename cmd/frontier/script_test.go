package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"frontier": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/script",
		Setup: shareCaches,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": exitsWith},
	})
}

// shareCaches gives a script the real home, where the browser's engine and Go's modules are kept.
func shareCaches(env *testscript.Env) error {
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData", "GOCACHE", "GOMODCACHE", "GOPATH"} {
		env.Setenv(name, os.Getenv(name))
	}
	return nil
}

// exitsWith is "status N PROGRAM ARGS...": like exec, but the exit status must be N.
func exitsWith(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
