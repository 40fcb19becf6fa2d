package triage

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/diag/internal/logscan"
)

// Exit codes above 128 are deaths by a signal.
const (
	Killed     = 137
	Terminated = 143
)

var exitMeanings = map[int32]string{
	126: "not executable", 127: "command not found", 132: "SIGILL", 134: "SIGABRT", 135: "SIGBUS",
	Killed: "SIGKILL", 139: "SIGSEGV", Terminated: "SIGTERM",
}

// ExitText is "exit code 1" or "exit code 137 (OOMKilled)".
func ExitText(exit *corev1.ContainerStateTerminated) string {
	meaning := exit.Reason
	if meaning == "Error" || meaning == "Completed" || meaning == "" {
		meaning = exitMeanings[exit.ExitCode]
	}
	if meaning == "" {
		return fmt.Sprintf("exit code %d", exit.ExitCode)
	}
	return fmt.Sprintf("exit code %d (%s)", exit.ExitCode, meaning)
}

// Deciding is the error that best explains a log, which may be nil.
func Deciding(log *logscan.Log) *logscan.Entry {
	if log == nil {
		return nil
	}
	return log.Deciding()
}

// Telling is a log's deciding error, or failing that its last line.
func Telling(log *logscan.Log) *logscan.Entry {
	if entry := Deciding(log); entry != nil || log == nil {
		return entry
	}
	return log.Last()
}
