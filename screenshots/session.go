package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/kubewalk/kubewalk/screenshots/internal/picture"
)

const (
	// stillFor is how long the screen must stay the same before it counts as drawn.
	stillFor = 400 * time.Millisecond
	patience = 20 * time.Second
)

// session is kubewalk running in a pseudo-terminal, with no kubeconfig and no config file.
type session struct {
	program *exec.Cmd
	tty     *os.File
	painter *picture.Painter

	mu     sync.Mutex
	screen *vt.Emulator
}

func startSession(binary string, s shot, theme picture.Theme) (*session, error) {
	painter, err := picture.NewPainter(theme)
	if err != nil {
		return nil, err
	}
	program := exec.Command(binary, s.args...)
	program.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor", "TZ=UTC", "HOME=" + filepath.Dir(binary)}
	tty, err := pty.StartWithSize(program, &pty.Winsize{Cols: s.size.columns, Rows: s.size.rows})
	if err != nil {
		return nil, err
	}
	screen := vt.NewEmulator(int(s.size.columns), int(s.size.rows))
	screen.SetBackgroundColor(theme.Background)
	running := &session{program: program, tty: tty, painter: painter, screen: screen}
	go func() { _, _ = io.Copy(running, tty) }()
	go func() { _, _ = io.Copy(tty, screen) }() // The terminal's replies, such as its background colour.
	return running, nil
}

// Write takes the program's output.
func (s *session) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.Write(p)
}

func (s *session) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.String()
}

func (s *session) still() *image.RGBA {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.painter.Paint(s.screen)
}

// press types keys, and waits until the screen shows a text and has come to rest.
func (s *session) press(keys, await string) error {
	if _, err := s.tty.WriteString(keys); err != nil {
		return err
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		before := s.text()
		time.Sleep(stillFor)
		if before == s.text() && strings.Contains(before, await) {
			return nil
		}
	}
	return fmt.Errorf("after %q, the screen did not come to rest with %q on it:\n%s", keys, await, s.text())
}

func (s *session) close() error {
	err := s.program.Process.Kill()
	_ = s.program.Wait() // It reports the kill.
	return errors.Join(err, s.tty.Close())
}
