//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// terminal is the real program in a pseudo-terminal, and the screen that a user would see.
type terminal struct {
	t       *testing.T
	command *exec.Cmd
	pty     *os.File
	drawn   chan struct{}
	ended   chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
}

// screenPatience is long because it is only ever used up by a failure.
const screenPatience = 2 * time.Minute

// startTerminal runs kubewalk at 80×24 with an empty home, and so with no kubeconfig unless env names one.
func startTerminal(t *testing.T, env []string, args ...string) *terminal {
	t.Helper()
	const width, height = 80, 24
	term := &terminal{
		t: t, command: program(t, append([]string{"TERM=xterm-256color"}, env...), args...),
		drawn: make(chan struct{}, 1), ended: make(chan struct{}), emulator: vt.NewEmulator(width, height),
	}
	var err error
	if term.pty, err = pty.StartWithSize(term.command, &pty.Winsize{Cols: width, Rows: height}); err != nil {
		t.Fatal(err)
	}
	go term.answerQueries()
	go term.draw()
	t.Cleanup(func() {
		_ = term.command.Process.Kill() // It has usually ended by now.
		<-term.ended
		term.pty.Close()
		term.emulator.InputPipe().(io.Closer).Close()
	})
	return term
}

// answerQueries tells the program about its terminal. The emulator blocks until its answers are read.
func (term *terminal) answerQueries() {
	_, _ = io.Copy(term.pty, term.emulator)
	_, _ = io.Copy(io.Discard, term.emulator)
}

func (term *terminal) draw() {
	defer close(term.ended)
	buffer := make([]byte, 1<<16)
	for {
		n, err := term.pty.Read(buffer)
		if err != nil {
			_ = term.command.Wait() // exitStatus reports it.
			return
		}
		term.mu.Lock()
		_, _ = term.emulator.Write(buffer[:n])
		term.mu.Unlock()
		select {
		case term.drawn <- struct{}{}:
		default:
		}
	}
}

func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

// press types keys: "\r" is Enter, "\x1b" is Esc and "\x03" is Ctrl-C.
func (term *terminal) press(keys string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

// waitFor waits until the screen shows all the texts at once, and returns it.
func (term *terminal) waitFor(texts ...string) string {
	term.t.Helper()
	return term.waitUntil(strings.Join(texts, ", "), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

func (term *terminal) waitUntil(what string, shown func(screen string) bool) string {
	term.t.Helper()
	deadline := time.After(screenPatience)
	for last := false; ; {
		if screen := term.screen(); shown(screen) {
			return screen
		} else if last {
			term.t.Fatalf("the screen never showed %s:\n%s", what, screen)
		}
		select {
		case <-term.drawn:
		case <-term.ended:
			last = true
		case <-deadline:
			last = true
		}
	}
}

// exitStatus waits for the program to end, and checks that it gave the terminal back.
func (term *terminal) exitStatus() int {
	term.t.Helper()
	select {
	case <-term.ended:
	case <-time.After(screenPatience):
		term.t.Fatalf("the program did not end:\n%s", term.screen())
	}
	if term.emulator.IsAltScreen() || term.emulator.CursorHidden() {
		term.t.Error("the terminal was not restored")
	}
	return term.command.ProcessState.ExitCode()
}
