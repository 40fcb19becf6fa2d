//go:build unix

package login

import (
	"os/exec"
	"syscall"
)

// detach gives the plugin a session of its own, where /dev/tty does not open, and stops its children with it.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
