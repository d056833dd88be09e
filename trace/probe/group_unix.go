//go:build unix

package probe

import (
	"os"
	"os/exec"
	"syscall"
)

func inOwnGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func endGroup(leader *os.Process) error { return syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// endLeftovers ends what a finished program left running. Usually there is nothing, which is no error.
func endLeftovers(leader *os.Process) { _ = endGroup(leader) }
