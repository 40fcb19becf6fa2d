package main

import (
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/vt"

	"github.com/kubewalk/kubewalk/screenshots/internal/picture"
)

// drawCapture draws lines of text with colour sequences, as `tmux capture-pane -e -p` prints them.
func drawCapture(capture io.Reader, theme picture.Theme, path string) error {
	raw, err := io.ReadAll(capture)
	if err != nil {
		return err
	}
	painter, err := picture.NewPainter(theme)
	if err != nil {
		return err
	}
	text := strings.TrimSuffix(string(raw), "\n")
	screen := vt.NewEmulator(max(lipgloss.Width(text), 80), lipgloss.Height(text))
	if _, err := screen.WriteString(strings.ReplaceAll(text, "\n", "\r\n")); err != nil {
		return err
	}
	return savePNG(path, painter.Paint(screen))
}

func savePNG(path string, still image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, still), file.Close())
}
