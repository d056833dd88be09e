package probe

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func inOwnGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func endGroup(leader *os.Process) error {
	return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
}

// endLeftovers does nothing: Windows finds children through their parent, whose id may by now be another's.
func endLeftovers(*os.Process) {}
