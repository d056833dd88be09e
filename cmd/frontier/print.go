package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/fatih/color"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/terminal"
	"github.com/frontier/frontier/trace"
)

// printJSON prints one object on a line.
func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func resultJSON(problem pathfind.Problem, result pathfind.Result) json.RawMessage {
	text := fmt.Appendf(nil, `{"algorithm":"%v",`, problem.Algorithm)
	return append(trace.AppendResult(text, problem.World.(pathfind.Map), result), '}')
}

// terminalOptions fit a drawing to standard output.
func terminalOptions() terminal.Options {
	width, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0, the default, where there is no terminal
	return terminal.Options{Colour: !color.NoColor, Width: width}
}
