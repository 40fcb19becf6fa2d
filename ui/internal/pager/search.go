package pager

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// Query is the text being searched for.
func (p *Pager) Query() string { return p.query }

// Search highlights a text, in any letter case, and goes to its nearest match: in a tail, the newest.
func (p *Pager) Search(query string) {
	p.query, p.pattern, p.found = query, nil, 0
	if query == "" {
		return
	}
	p.pattern = regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(query, "")))
	if p.Tail {
		p.Jump(-1)
	} else {
		p.Jump(1)
	}
}

// Jump goes to the next (1) or previous (-1) match, or with no search, marked line. It wraps round at the ends.
func (p *Pager) Jump(direction int) {
	count, from := len(p.lines), p.found-1
	if p.found == 0 && direction < 0 {
		from = count
	}
	wanted := p.wanted()
	for n := 1; n <= count; n++ {
		if i := ((from+n*direction)%count + count) % count; wanted(p.lines[i]) {
			p.found = i + 1
			p.top = p.step(position{line: i}, -p.height/3)
			p.away = true
			return
		}
	}
}

func (p *Pager) wanted() func(Line) bool {
	if p.query == "" {
		return func(line Line) bool { return line.Marked }
	}
	query := strings.ToLower(p.query)
	return func(line Line) bool {
		if !p.Gutter {
			line.Text = ansi.Strip(line.Text)
		}
		return strings.Contains(strings.ToLower(line.Text), query)
	}
}

// Status is a few words on the search and the position, for a rule.
func (p *Pager) Status() string {
	switch {
	case p.query == "":
		return look.Dim.Render(p.Place())
	case p.found == 0:
		return look.Wary.Render("no match for " + look.Line(p.query))
	}
	return strings.TrimSpace("/" + look.Line(p.query) + " " + look.Dim.Render(p.Place()))
}

func (p *Pager) highlight(row string, style *lipgloss.Style) string {
	if style == nil {
		style = &look.Plain
	}
	if p.pattern == nil {
		return style.Render(row)
	}
	plain := ansi.Strip(row)
	matches := p.pattern.FindAllStringIndex(plain, -1)
	if matches == nil {
		return style.Render(row)
	}
	var drawn strings.Builder
	from := 0
	for _, match := range matches {
		drawn.WriteString(style.Render(plain[from:match[0]]) + look.Match.Render(plain[match[0]:match[1]]))
		from = match[1]
	}
	return drawn.String() + style.Render(plain[from:])
}
