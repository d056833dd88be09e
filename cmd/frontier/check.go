package main

import (
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/frontier/frontier/pathfind/diag"
	"github.com/frontier/frontier/site/atomicfile"
	"github.com/frontier/frontier/site/report"
	"github.com/frontier/frontier/site/web"
	"github.com/frontier/frontier/trace/check"
	"github.com/frontier/frontier/trace/logs"
)

func init() { register(newCheckCommand) }

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check MAP LOG...",
		Short: "Say whether each log is a legal run, and if not, where and why",
		Long: `Check reads whatever a program printed and finds the first line that no legal run
of --algo could have printed. Any tie-break or neighbour order is legal.
A LOG may be a folder, or - for standard input.`,
		Example: `  python astar.py maze.txt | frontier check maze.txt -
  frontier check maze.txt student.log --algo bfs -o report.html
  frontier check maze.txt submissions --require order -o marks.csv`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("check needs a map and at least one log, as in: frontier check maze.txt student.log")
			}
			return nil
		},
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object a log")
	output := cmd.Flags().StringP("output", "o", "", "also write a `FILE`: report.html or marks.csv")
	var least check.Evidence
	cmd.Flags().TextVar(&least, "require", check.PathOnly, "the least `EVIDENCE` that a correct log shows: path, order or full")
	conventions, flags := addConventionFlags(cmd), addProblemFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkReportName(*output, args, ".html", ".csv"); err != nil {
			return err
		}
		problem, err := loadProblem(cmd, flags, args[0])
		if err != nil {
			return err
		}
		reader, err := logs.NewReader(problem, *conventions)
		if err != nil {
			return err
		}
		names, listErr := listLogs(args[1:], args[0], *output)
		if len(names) == 0 {
			return listErr
		}
		results := logs.JudgeAll(names, func(name string) (r logs.Result) {
			if name == "-" {
				r = reader.Judge("-", cmd.InOrStdin())
			} else {
				r = reader.JudgeFile(name)
			}
			r.Verdict = r.Require(least)
			return r
		})
		err = errors.Join(listErr, printResults(cmd, reader.Checker(), results, *asJSON), writeResults(*output, reader.Checker(), results))
		return checkStatus(results, err)
	}
	return cmd
}

func addConventionFlags(cmd *cobra.Command) *logs.Conventions {
	conventions := new(logs.Conventions)
	for _, flag := range logs.ConventionFlags {
		cmd.Flags().Func(flag.Name, flag.Usage+" (default: worked out)", func(value string) error { return conventions.Set(flag.Name, value) })
	}
	return conventions
}

// checkReportName refuses an output of an unknown format, or one that would replace an input.
func checkReportName(path string, inputs []string, extensions ...string) error {
	switch {
	case path == "":
	case !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
		return &diag.Error{File: path, Message: "no report has this extension", Hint: "end its name with " + strings.Join(extensions, " or ")}
	case slices.ContainsFunc(inputs, func(input string) bool { return sameFile(input, path) }):
		return &diag.Error{File: path, Message: "the report would replace an input", Hint: "give it another name"}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // A missing file is the same as no other.
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// listLogs opens up folders, leaving out the map and the report if they lie there.
func listLogs(paths []string, mapPath, output string) (names []string, err error) {
	for _, path := range paths {
		files, listErr := logs.Files(path)
		names = append(names, slices.DeleteFunc(files, func(file string) bool {
			return file != path && (sameFile(file, mapPath) || sameFile(file, output))
		})...)
		err = errors.Join(err, listErr)
	}
	if len(names) == 0 && err == nil {
		err = &diag.Error{File: paths[0], Message: "the folder holds no logs"}
	}
	return names, err
}

func printResults(cmd *cobra.Command, checker *check.Checker, results []logs.Result, asJSON bool) error {
	switch {
	case asJSON:
		for _, r := range results {
			if err := printJSON(cmd, report.MarkOf(r)); err != nil {
				return err
			}
		}
	case len(results) > 1:
		return report.WriteClass(cmd.OutOrStdout(), results)
	case results[0].Outcome != check.Unreadable:
		return report.WriteCheck(cmd.OutOrStdout(), checker, results[0], terminalOptions())
	}
	return nil
}

func writeResults(path string, checker *check.Checker, results []logs.Result) error {
	switch {
	case path == "":
		return nil
	case strings.EqualFold(filepath.Ext(path), ".csv"):
		return atomicfile.Write(path, func(w io.Writer) error { return report.WriteMarks(w, results) })
	}
	return writeReport(path, checker.Problem().Algorithm.Title()+" checked", func() (string, error) {
		if len(results) == 1 {
			return report.CheckHTML(checker, results[0])
		}
		return report.ClassHTML(checker, results)
	})
}

func writeReport(path, title string, fragment func() (string, error)) error {
	body, err := fragment()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		return web.WritePage(w, title, "<h1>"+html.EscapeString(title)+"</h1>\n"+body)
	})
}

// checkStatus makes each unreadable log an error, and otherwise a wrong one the answer no.
func checkStatus(results []logs.Result, err error) error {
	problems := []error{err}
	for _, r := range results {
		if r.Outcome == check.Unreadable {
			problems = append(problems, fmt.Errorf("%s: %s", report.Headline(r), r.Message))
		}
	}
	if err = errors.Join(problems...); err == nil && slices.ContainsFunc(results, func(r logs.Result) bool { return r.Outcome == check.Wrong }) {
		return errAnswerIsNo
	}
	return err
}
