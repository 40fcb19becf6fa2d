package dash

import (
	"context"
	"time"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/keys"
)

func (m *Model) watchRecording() {
	m.home()
	if m.session.Player.Recording().Cut {
		m.say("This recording was cut off; it plays up to its last whole moment")
	}
}

// lessonLength is about as long as a lesson takes to play, however long its repair took.
const lessonLength = 10 * time.Second

// play runs a recording at the player's own pace, and hurries a lesson along.
func (m *Model) play() {
	player, step := m.session.Player, max(lessonLength/time.Duration(len(m.session.Timeline)), readRest)
	if player.Play(); m.lesson == nil || m.walk == nil {
		return
	}
	m.unhurry()
	ctx, cancel := context.WithCancel(m.walk.page.ctx)
	m.unhurry = cancel
	var hurry func()
	hurry = func() {
		if player.Playing() {
			player.Seek(player.Position() + 1)
			m.after(ctx, step, hurry)
		}
	}
	m.after(ctx, step, hurry)
}

// playerActions start with the one that plays.
func (m *Model) playerActions() []keys.Action {
	player, moments := m.session.Player, m.session.Timeline
	at, last := player.Position(), len(moments)-1
	seek := func(to int) func() {
		return func() {
			player.Pause()
			player.Seek(to)
		}
	}
	play := keys.On(keys.Play, m.play)
	switch {
	case player.Playing():
		play = keys.On(keys.Play, player.Pause).Shown("pause")
	case last == 0:
	case at == last:
		play = play.Shown("play again")
	case m.lesson != nil && moments[at].Verdict == diag.Fail:
		play = play.Shown("play the repair")
	default:
		play = play.Shown("play")
	}
	return []keys.Action{
		play,
		keys.On(keys.StepBack, seek(at-1)), keys.On(keys.StepForward, seek(at+1)),
		keys.On(keys.JumpBack, seek(moments.Change(at, -1))), keys.On(keys.JumpForward, seek(moments.Change(at, 1))),
	}
}
