package login

import (
	"os/exec"
	"syscall"
)

// detach gives the plugin a hidden console of its own.
func detach(cmd *exec.Cmd) {
	const createNoWindow = 0x08000000
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
