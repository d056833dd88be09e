package main

import (
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/frontier/frontier/site"
)

// readyEngine compiles the browser's engine, if it must be, and tells a terminal why there is a wait.
func readyEngine(cmd *cobra.Command) (warning error) {
	notice := time.AfterFunc(2*time.Second, func() {
		if term.IsTerminal(int(os.Stderr.Fd())) {
			cmd.PrintErrln("Compiling the engine that lets readers edit maps and cells. This happens once.")
		}
	})
	defer notice.Stop()
	return site.EngineWarning()
}
