//go:build unix

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/cmd/kubewalk/internal/lessons"
	"github.com/kubewalk/kubewalk/diag"
)

// waitForProse waits for the whole of a text, however it is wrapped.
func (term *terminal) waitForProse(text string) {
	term.t.Helper()
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	term.waitUntil(text, func(screen string) bool { return strings.Contains(squeeze(screen), squeeze(text)) })
}

func TestEveryLessonCanBeTaught(t *testing.T) {
	all, err := lessons.All()
	if err != nil {
		t.Fatal(err)
	}
	// Playing a repair is nearly all waiting, so the lessons play side by side whatever -parallel allows.
	playing := make([]*terminal, len(all))
	for i, lesson := range all {
		playing[i] = teachUpToTheRepair(t, lesson)
	}
	for i, term := range playing {
		term.waitFor("the end", "HEALTHY")
		term.waitForProse(all[i].Moral)
		if term.press("q"); term.exitStatus() != 0 {
			t.Errorf("%s: exit status %d", all[i].Name, term.exitStatus())
		}
	}
}

func teachUpToTheRepair(t *testing.T, lesson lessons.Lesson) *terminal {
	term := startTerminal(t, nil, "demo", lesson.Name)
	term.waitFor("recording", lesson.Target)
	term.press("T")
	term.waitForProse(lesson.Story)
	for i, stage := range []diag.StageID{diag.StageWorkload, diag.StagePods, diag.StageLogs, diag.StageService, diag.StageDNS} {
		term.press(" ")
		term.waitFor(fmt.Sprint("STAGE ", i+1))
		term.waitForProse(lesson.Notes[stage])
	}
	term.press(" ")
	if screen := term.waitFor("YOUR TURN"); strings.Contains(screen, "ROOT CAUSE") {
		t.Errorf("%s shows its cause before the guess:\n%s", lesson.Name, screen)
	}
	if term.press(" "); lesson.Repair != "" {
		term.waitFor("CAUSE", "Fix")
	}
	term.waitFor("step 8 of")
	term.press(" ")
	return term
}

func TestReplayOpensOnTheFailureAndPlays(t *testing.T) {
	term := startTerminal(t, nil, "replay", incidentFile(t))
	term.waitFor("ROOT CAUSE", "Service etcd", "paused")
	term.press(">")
	term.waitUntil("the repair", func(screen string) bool { return !strings.Contains(screen, "Service etcd does not exist") })
	term.press(" ")
	term.waitFor("the end")
	if term.press("q"); term.exitStatus() != 0 {
		t.Errorf("exit status %d", term.exitStatus())
	}
}
