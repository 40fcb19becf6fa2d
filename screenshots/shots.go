package main

import (
	"errors"
	"fmt"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/kubewalk/kubewalk/screenshots/internal/picture"
)

const (
	folder = "screenshots"
	right  = "\x1b[C"
)

type size struct{ columns, rows uint16 }

var projector = size{80, 24}

// shot is a screen, and the way to it.
type shot struct {
	name  string
	args  []string
	size  size
	steps []step
}

// step is some keys, and a text that the screen then shows.
type step struct{ keys, await string }

func lesson(name string) []string { return []string{"demo", name} }

var opened = step{"", "recording"}

var shots = []shot{
	{"walk", lesson("service-missing"), projector, []step{opened}},
	{"wide", lesson("policy-blocks-dns"), size{150, 34}, []step{opened}},
	{"trace", lesson("wrong-target-port"), projector, []step{opened, {"\r", "details"}, {"G", "shop:80"}}},
	{"service-types", lesson("service-types"), projector, []step{opened, {"5", "DNS"}}},
	{"logs", lesson("service-missing"), projector, []step{opened, {"l", "deciding"}}},
	{"compare", lesson("bad-image"), projector, []step{opened, {"=", "staging"}, {"\r", "nginx:1.27"}}},
	{"lessons", []string{"demo"}, projector, []step{{"", "Lessons"}}},
	{"teaching", lesson("service-missing"), projector, []step{opened, {"T", "LESSON"}, {" ", "STAGE 1"}, {" ", "STAGE 2"}}},
}

// drawAll builds kubewalk, and makes every picture again.
func drawAll() error {
	scratch, err := os.MkdirTemp("", "kubewalk-screenshots")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "kubewalk")
	if output, err := exec.Command("go", "build", "-o", binary, "./cmd/kubewalk").CombinedOutput(); err != nil {
		return fmt.Errorf("building kubewalk from the repository's root: %w\n%s", err, output)
	}
	for _, s := range shots {
		for _, theme := range []picture.Theme{picture.Dark, picture.Light} {
			path := filepath.Join(folder, s.name+"-"+theme.Name+".png")
			if err := s.visit(binary, theme, func(running *session) error { return savePNG(path, running.still()) }); err != nil {
				return err
			}
		}
	}
	return shots[0].visit(binary, picture.Dark, filmRepair)
}

// visit takes a fresh kubewalk to the shot's screen.
func (s shot) visit(binary string, theme picture.Theme, look func(*session) error) (err error) {
	running, err := startSession(binary, s, theme)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, running.close()) }()
	for _, step := range s.steps {
		if err := running.press(step.keys, step.await); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return look(running)
}

// filmRepair steps through a recording, so that the pace does not depend on the machine.
func filmRepair(running *session) error {
	frames := []picture.Frame{{Still: running.still(), Lasts: 4 * time.Second}}
	for !strings.Contains(running.text(), "the end") {
		before := running.text()
		if err := running.press(right, ""); err != nil {
			return err
		}
		if running.text() == before {
			return fmt.Errorf("the recording does not move on from:\n%s", before)
		}
		frames = append(frames, picture.Frame{Still: running.still(), Lasts: 900 * time.Millisecond})
	}
	frames[len(frames)-1].Lasts = 4 * time.Second
	file, err := os.Create(filepath.Join(folder, "red-to-green.gif"))
	if err != nil {
		return err
	}
	return errors.Join(gif.EncodeAll(file, picture.Animate(frames)), file.Close())
}
