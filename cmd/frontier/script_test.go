package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/frontier/frontier/site"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"frontier": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/script",
		Setup: shareEngine,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": exitsWith},
	})
}

// shareEngine lets a script, which has no home, find the browser's engine in the real cache.
func shareEngine(env *testscript.Env) error {
	cache, err := os.UserCacheDir()
	env.Setenv("XDG_CACHE_HOME", cache)
	return errors.Join(err, site.EngineWarning())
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
