package probe

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// maxOutput is the most that one run may print.
const maxOutput = 16 << 20

// execution is how one run of the program went.
type execution struct {
	// output has both streams, in the order in which a terminal would show them.
	output []byte
	took   time.Duration
	// ending is empty after a clean exit, and otherwise says how the program ended.
	ending        string
	status        int
	hung, flooded bool
}

// execute runs a command, with no shell, and ends it and all that it started when it is over or out of bounds.
func execute(ctx context.Context, command []string, input string, timeout time.Duration) (execution, error) {
	limited, stop := context.WithTimeout(ctx, timeout)
	defer stop()
	output := &capped{full: stop}
	cmd := exec.CommandContext(limited, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), output, output
	cmd.WaitDelay = 200 * time.Millisecond // a child that outlives the program may hold its pipe open
	inOwnGroup(cmd)
	cmd.Cancel = func() error { return endGroup(cmd.Process) }

	began := time.Now()
	if err := cmd.Start(); err != nil && ctx.Err() == nil {
		return execution{}, fmt.Errorf("cannot run %q: %w; give the command as you would type it, after --", command[0], err)
	}
	err := cmd.Wait()
	endLeftovers(cmd.Process)
	run := execution{output: output.bytes, took: time.Since(began), flooded: output.overflowed}
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		run.ending, run.status = exit.String(), exit.ExitCode()
		run.hung = !run.flooded && limited.Err() != nil
	}
	if ctx.Err() != nil {
		return run, errors.New("the probe was interrupted")
	}
	return run, nil
}

// capped keeps the first maxOutput bytes, and calls full if there are more.
type capped struct {
	bytes      []byte
	overflowed bool
	full       func()
}

func (c *capped) Write(data []byte) (int, error) {
	room := maxOutput - len(c.bytes)
	c.bytes = append(c.bytes, data[:min(len(data), room)]...)
	if len(data) > room {
		c.overflowed = true
		c.full()
	}
	return len(data), nil
}
