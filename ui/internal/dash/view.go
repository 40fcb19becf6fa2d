package dash

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"github.com/kubewalk/kubewalk/ui/internal/help"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

const (
	narrowest = 60
	shortest  = 16
)

func (m *Model) draw() string {
	if m.width == 0 || m.height == 0 {
		return ""
	}
	var rows []string
	if m.width < narrowest || m.height < shortest {
		rows = look.Box(look.Wrap(fmt.Sprintf("The window is %d×%d. Make it at least %d×%d, or press q and run kubewalk check.",
			m.width, m.height, narrowest, shortest), m.width), m.height)
	} else {
		// A message of several rows covers the foot of the screen, which stays as it was laid out.
		footer := m.footer()
		body := look.Box(m.top().screen.View(m.width, m.height-3), m.height-2-len(footer))
		rows = slices.Concat([]string{m.header()}, body, []string{m.rule()}, footer)
	}
	for i, row := range rows {
		rows[i] = look.Cut(row, m.width)
	}
	return strings.Join(rows, "\n")
}

// header shortens the longest crumb first, so that a long context name leaves room for the target.
func (m *Model) header() string {
	crumbs, freshness := m.crumbs(), m.freshness()
	const separator = " › "
	for over := look.Width(strings.Join(crumbs, separator)+freshness) + 6 - m.width; over > 0; {
		longest := slices.Index(crumbs, slices.MaxFunc(crumbs, func(a, b string) int { return look.Width(a) - look.Width(b) }))
		cut := max(min(over, look.Width(crumbs[longest])/4), 1)
		crumbs[longest], over = look.CutMiddle(crumbs[longest], look.Width(crumbs[longest])-cut), over-cut
	}
	last := len(crumbs) - 1
	crumbs[last] = look.Bold.Render(crumbs[last])
	if m.session != nil && m.session.Color != "" {
		crumbs[0] = look.Tag(look.Plain.Foreground(lipgloss.Color(m.session.Color)), crumbs[0])
	} else {
		crumbs[0] = look.Label.Render(crumbs[0])
	}
	return look.Spread(" "+strings.Join(crumbs, look.Dim.Render(separator)), freshness, m.width)
}

func (m *Model) crumbs() []string {
	crumbs, pages := []string{"kubewalk"}, m.pages
	if m.session != nil {
		crumbs, pages = []string{m.session.title(), m.namespace()}, pages[m.floor():]
		if crumbs[1] == "" {
			crumbs[1] = "all namespaces"
		}
	}
	for _, p := range pages {
		if p.crumb != "" {
			crumbs = append(crumbs, p.crumb)
		}
	}
	for i, crumb := range crumbs {
		crumbs[i] = look.Line(crumb)
	}
	return crumbs
}

func (m *Model) freshness() string {
	switch {
	case m.session == nil:
		return ""
	case m.session.Player != nil:
		at := m.session.Timeline[m.session.Player.Position()].At
		return look.Accent.Render("recording") + look.Dim.Render(at.UTC().Format(" · "+time.TimeOnly+"Z"))
	case m.link.Lost != nil && m.link.Heard.IsZero():
		return look.Tag(look.Bad, "NO CONNECTION")
	case m.link.Lost != nil:
		return look.Tag(look.Bad, "STALE") + look.Bad.Render(" "+look.Age(m.now.Sub(m.link.Heard))+" old")
	case m.link.Heard.IsZero():
		return look.Dim.Render("connecting…")
	}
	return look.Good.Render("live") + look.Dim.Render(" · "+look.Age(m.now.Sub(m.link.Heard))+" ago")
}

// rule is the line above the footer. It carries the timeline, or the reason that the data is stale.
func (m *Model) rule() string {
	switch s := m.session; {
	case s != nil && s.Player != nil && len(s.Timeline) > 1 && !m.isSealed():
		return s.Timeline.View(s.Player.Position(), s.Player.Playing(), m.width)
	case m.link.Lost != nil:
		advice := staleAdvice(m.link.Lost)
		return look.Rule(look.Bad.Render(look.CutMiddle(look.Line(m.link.Lost.Message), m.width-len(advice)-9)), advice, m.width)
	}
	return look.Rule("", "", m.width)
}

func (m *Model) footer() []string {
	switch {
	case m.prompt != nil:
		return m.prompt.view(m.width)
	case m.flash != nil:
		return m.flash.view(m.width)
	}
	return []string{help.Footer(m.actions(), m.always(), m.width)}
}
