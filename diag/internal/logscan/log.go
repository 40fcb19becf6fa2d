// Package logscan reads a container's log: it folds it into entries, and finds the lines that matter.
package logscan

import (
	"time"

	"github.com/kubewalk/kubewalk/kube"
)

// Level is how bad an entry sounds.
type Level int

// The levels.
const (
	Info Level = iota
	Warning
	Error
	Fatal
)

// Entry is one message, however many lines it takes and however often it is repeated.
type Entry struct {
	First, Last time.Time
	Count       int
	Level       Level
	Text        string // as written, with the lines of its stack trace
	Line        string // the one line of Text that says what went wrong
	Message     string // Line without timestamps and JSON syntax
}

// Log is a parsed log.
type Log struct {
	Entries []*Entry // in order of their last occurrence
}

// Parse reads a log.
func Parse(lines []kube.Line) *Log { return &Log{} }

// Deciding is the entry that best says why a run ended or is unwell, or nil when none sounds like an error.
func (l *Log) Deciding() *Entry { return nil }

// Last is the newest entry, or nil.
func (l *Log) Last() *Entry { return nil }
