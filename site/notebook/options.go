package notebook

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/frontier/frontier/pathfind"
	"github.com/frontier/frontier/pathfind/diag"
	"github.com/frontier/frontier/pathfind/setup"
)

// options are the keyword arguments that mirror the problem flags.
type options struct {
	flags setup.Flags
	// heuristic is a function or a dict, which no flag can hold.
	heuristic starlark.Value
}

// flagName is the flag that a keyword stands for. Starlark reserves the word from.
func flagName(keyword string) string {
	switch keyword {
	case "start":
		return "from"
	case "goal", "goals":
		return "to"
	}
	return strings.ReplaceAll(keyword, "_", "-")
}

func optionNames() []string {
	names := []string{"start", "goal", "goals"}
	for _, flag := range setup.Known {
		if flag.Name != "from" {
			names = append(names, strings.ReplaceAll(flag.Name, "-", "_"))
		}
	}
	return names
}

// readOptions reads keyword arguments. Those that say how to read a map are refused unless one is being read.
func (c *call) readOptions(kwargs []starlark.Tuple, reading bool) (options, error) {
	var o options
	for _, kwarg := range kwargs {
		name, value := keyword(kwarg), kwarg[1]
		flag, err := setup.Lookup(flagName(name))
		if err != nil {
			return o, diag.Unknown("option", name, c.function.keywords())
		}
		if flag.Reading && !reading {
			return o, fmt.Errorf("%s says how to read a map; give it to grid, graph or read_map", name)
		}
		if flag.Name == "heuristic" && value.Type() != "string" && value != starlark.None {
			o.heuristic = value
			continue
		}
		for _, text := range flagValues(flag, value) {
			if err := o.flags.Set(flag.Name, text); err != nil {
				return o, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return o, nil
}

// flagValues writes a value as it would be typed after its flag, once for each repeat.
func flagValues(flag setup.Flag, value starlark.Value) []string {
	var texts []string
	list, isList := asList(value)
	dict, isDict := value.(*starlark.Dict)
	switch {
	case flag.Name == "to" && (value == starlark.None || isList && len(list) == 0):
		return []string{"none"}
	case value == starlark.None:
		return nil
	case !flag.Repeats && isList:
		return []string{strings.Join(plainTexts(list), ",")}
	case isDict:
		for key, entry := range dict.Entries() {
			texts = append(texts, nodeName(key)+"="+flagText(entry))
		}
	case flag.Name == "wall" && isList:
		return plainTexts(list)
	case isLink(value) && (flag.Name == "teleport" || flag.Name == "belt"):
		return []string{flagText(value)}
	default:
		for _, one := range oneOrMany(value) {
			texts = append(texts, flagText(one))
		}
	}
	return texts
}

// isLink reports whether a value is two cells, perhaps with a cost.
func isLink(value starlark.Value) bool {
	parts, _ := asList(value)
	if len(parts) != 2 && len(parts) != 3 {
		return false
	}
	_, _, from := asCell(parts[0])
	_, _, to := asCell(parts[1])
	return from && to
}

func flagText(value starlark.Value) string {
	if !isLink(value) {
		return strings.Replace(optionText(value), "∞", "inf", 1)
	}
	parts, _ := asList(value)
	text := nodeName(parts[0]) + ":" + nodeName(parts[1])
	if len(parts) == 3 {
		text += "=" + plainText(parts[2])
	}
	return text
}

// inKeywords rewords an error that speaks of flags, as in "--wall 0", for a cell's wall="0".
func inKeywords(err error) error {
	reworded := diag.Error{Message: err.Error()}
	if located, ok := errors.AsType[*diag.Error](err); ok && located.Error() == err.Error() {
		reworded = *located
	}
	words := strings.NewReplacer("--cost SYMBOL=N", `cost={"SYMBOL": N}`, "--wall SYMBOL", `wall="SYMBOL"`,
		"--wall 0", `wall="0"`, "--wall 1", `wall="1"`, "--wall none", `wall="none"`, "--from", "start", "--to", "goal")
	reworded.Message, reworded.Hint = words.Replace(reworded.Message), words.Replace(reworded.Hint)
	return &reworded
}

// apply returns a world with keyword arguments laid over it.
func (c *call) apply(w *world, kwargs []starlark.Tuple) (*world, error) {
	if len(kwargs) == 0 {
		return w, nil
	}
	o, err := c.readOptions(kwargs, false)
	if err != nil {
		return nil, err
	}
	problem, err := o.flags.Apply(w.problem)
	if err != nil {
		return nil, inKeywords(err)
	}
	if o.heuristic == nil && problem.Heuristic != nil {
		o.heuristic = w.heuristic
	}
	return c.withHeuristic(problem, o.heuristic)
}

// withHeuristic makes a world whose h is a cell's function or dict, if that is
// not nil. It asks for every node's h now: a trace needs them all, and no
// Starlark then runs inside a search or after its cell has ended.
func (c *call) withHeuristic(problem pathfind.Problem, heuristic starlark.Value) (*world, error) {
	w := c.newWorld(problem)
	if heuristic == nil {
		return w, nil
	}
	estimates := make([]pathfind.Cost, problem.World.Size())
	for _, node := range w.openNodes() {
		var err error
		if estimates[node], err = c.estimate(w, heuristic, node); err != nil {
			return nil, err
		}
	}
	w.heuristic, w.problem.Heuristic = heuristic, func(n pathfind.Node) pathfind.Cost { return estimates[n] }
	return w, nil
}

// estimate asks a dict, h(node), or h(node, goal) of the nearest goal.
func (c *call) estimate(w *world, heuristic starlark.Value, node pathfind.Node) (pathfind.Cost, error) {
	asCost := func(value starlark.Value, err error) (pathfind.Cost, error) {
		var h costArg
		if err == nil {
			if err = h.Unpack(value); err != nil {
				err = fmt.Errorf("the heuristic at %s: %w", w.value(node), err)
			}
		}
		return min(pathfind.Cost(h), pathfind.MaxCost), err
	}
	if dict, ok := heuristic.(*starlark.Dict); ok {
		if value, found, _ := dict.Get(w.value(node)); found {
			return asCost(value, nil)
		}
		return 0, nil
	}
	if f, ok := heuristic.(*starlark.Function); !ok || f.NumParams() < 2 || f.ParamDefault(1) != nil {
		return asCost(c.invoke(heuristic, w.value(node)))
	}
	var least pathfind.Cost
	for i, goal := range w.problem.Goals {
		h, err := asCost(c.invoke(heuristic, w.value(node), w.value(goal)))
		if err != nil {
			return 0, err
		}
		if i == 0 || h < least {
			least = h
		}
	}
	return least, nil
}
