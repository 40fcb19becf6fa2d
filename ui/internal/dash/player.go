package dash

import (
	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/keys"
)

func (m *Model) watchRecording() {
	m.home()
	if m.session.Player.Recording().Cut {
		m.say("This recording was cut off; it plays up to its last whole moment")
	}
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
	play := keys.On(keys.Play, player.Play)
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
