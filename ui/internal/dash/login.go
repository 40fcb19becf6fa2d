package dash

import (
	"context"
	"fmt"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// resumed is what to do once the dashboard has the terminal back.
type resumed func()

// login lends the terminal to a credential plugin, which may prompt.
type login struct {
	ctx     context.Context
	session *Session
	out     io.Writer
}

func (l *login) Run() error {
	_, _ = fmt.Fprintf(l.out, "Logging in to %s…\n", look.Line(l.session.title()))
	return l.session.Live.Login(l.ctx)
}

func (l *login) SetStdout(out io.Writer) { l.out = out }
func (*login) SetStdin(io.Reader)        {}
func (*login) SetStderr(io.Writer)       {}

// ensureLogin carries on even if the login fails: the screen then says why, and how to try again.
func (m *Model) ensureLogin(ctx context.Context, s *Session, then func()) {
	if s.Live == nil || !s.Live.NeedsLogin() {
		then()
		return
	}
	m.queued = append(m.queued, tea.Exec(&login{ctx: ctx, session: s}, func(err error) tea.Msg {
		return resumed(func() {
			if ctx.Err() == nil {
				then()
			}
			if err != nil {
				m.complain(err)
			}
		})
	}))
}

func (m *Model) refresh() {
	s := m.session
	m.ensureLogin(m.top().ctx, s, func() {
		s.Live.Refresh()
		m.say("Reading everything again")
	})
}

func staleAdvice(lost *kube.Failure) string {
	if lost.Reason == kube.Unauthorized {
		return "ctrl+r logs in"
	}
	return "retrying"
}
