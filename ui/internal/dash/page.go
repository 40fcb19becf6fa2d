package dash

import (
	"context"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/keys"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// screen is a sub-model: it is given data and a size, and does no I/O.
type screen interface {
	View(width, height int) []string
	Actions() []keys.Action
}

// searcher is a screen that can be searched or filtered.
type searcher interface {
	Query() string
	Search(query string)
}

// page is a screen on the stack, with the work and the keys that the root adds to it. The functions may be nil.
type page struct {
	crumb  string
	topic  string // the group of keys that its help starts with
	screen screen
	ctx    context.Context
	cancel context.CancelFunc
	// typing sends letters to the screen instead of treating them as keys.
	typing bool
	// sealed keeps off the keys and the timeline that would give a lesson's answer away.
	sealed func() bool

	actions  func() []keys.Action
	reported func(diag.Report) // the walk below has a newer report
	drawn    func()
	covered  func(covered bool)
	closed   func()
}

func (m *Model) top() *page { return m.pages[len(m.pages)-1] }

func (m *Model) push(crumb string, s screen) *page {
	if len(m.pages) > 0 && m.top().covered != nil {
		m.top().covered(true)
	}
	p := &page{crumb: crumb, screen: s}
	p.ctx, p.cancel = context.WithCancel(m.ctx)
	m.pages = append(m.pages, p)
	return p
}

// keep closes all but the lowest pages.
func (m *Model) keep(count int) {
	if len(m.pages) <= count {
		return
	}
	for len(m.pages) > count {
		p := m.top()
		m.pages[len(m.pages)-1], m.pages = nil, m.pages[:len(m.pages)-1]
		p.cancel()
		if p.closed != nil {
			p.closed()
		}
	}
	if count > 0 && m.top().covered != nil {
		m.top().covered(false)
	}
}

func (m *Model) pop() { m.keep(len(m.pages) - 1) }

// floor is the number of pages that belong to no session: the menu of lessons.
func (m *Model) floor() int { return min(len(m.config.Lessons), 1) }

// notice is a screen that only says what is being waited for.
type notice struct{ text string }

func (n *notice) View(width, _ int) []string { return look.Notice(n.text, "", width) }
func (n *notice) Actions() []keys.Action     { return nil }
