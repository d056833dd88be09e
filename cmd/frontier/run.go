package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/site/figure"
	"github.com/frontier/frontier/site/terminal"
	"github.com/frontier/frontier/trace"
)

// mostDrawn is the most expansions worth recording for a picture of 80 columns.
const mostDrawn = 1 << 20

func newRunCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run MAP",
		Short: "Run one search, and draw it or write it to a file",
		Long: `Run searches a map and draws the result in the terminal. With -o it writes the
trace or a figure instead, in the format of the file's extension. A MAP of - is standard input.`,
		Example: `  frontier run maze.txt
  frontier run maze.txt --algo jps --moves 8 -o search.html
  frontier run roads.csv --from Ash --to Elm --algo dijkstra -o run.jsonl
  frontier generate caves --size 40x20 --seed 1 | frontier run -`,
		Args: oneArgument("a map"),
	}
	flags, out := addProblemFlags(cmd), addOutputFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the answer as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		problem, err := loadProblem(cmd, flags, args[0])
		if err != nil {
			return err
		}
		run, err := search(problem, out.path != "", !*asJSON)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if out.path != "" {
			err = out.write(figure.Of(run))
		} else if !*asJSON {
			err = terminal.Draw(cmd.OutOrStdout(), run, terminalOptions())
		}
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, resultJSON(problem, run.Result))
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), headline(problem, run.Result))
		return err
	}
	return cmd
}

// search records a run's steps only if they will be written, or drawn and are few enough to show.
func search(problem pathfind.Problem, written, drawn bool) (*trace.Trace, error) {
	if written {
		return trace.Record(problem)
	}
	result, err := pathfind.Solve(problem)
	if err == nil && drawn && result.Expanded <= mostDrawn {
		return trace.Record(problem)
	}
	run := trace.New(problem)
	run.Finish(result)
	return run, err
}

func headline(problem pathfind.Problem, result pathfind.Result) string {
	answer := "no path"
	switch {
	case result.Found:
		answer = fmt.Sprintf("cost %s, moves %d", result.Cost.Short(), len(result.Path)-1)
	case len(problem.Goals) == 0:
		answer = "no goal"
	}
	return fmt.Sprintf("%s: %s, expanded %d, generated %d", problem.Algorithm.Title(), answer, result.Expanded, result.Generated)
}
