// Package pager scrolls through lists and long texts. The cost of a frame follows the screen, not the text.
package pager

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"github.com/kubewalk/kubewalk/ui/internal/keys"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// Line is one line of text, already safe to draw.
type Line struct {
	Lead   string // a dim column before the text, such as a timestamp
	Text   string // may be styled only in a pager that does not wrap
	Style  *lipgloss.Style
	Marked bool
}

// Styled makes lines of rows that are already laid out.
func Styled(rows []string) []Line {
	lines := make([]Line, len(rows))
	for i, row := range rows {
		lines[i].Text = row
	}
	return lines
}

// position is a row of the screen: a line, and how many of its wrapped rows come before.
type position struct{ line, row int }

func (p position) before(q position) bool {
	return p.line < q.line || p.line == q.line && p.row < q.row
}

// Pager is a window on lines of text, with search.
type Pager struct {
	Wrap bool
	// Gutter keeps a column for marks.
	Gutter bool
	// Tail makes the window stay at the end whenever it has been scrolled there.
	Tail bool

	lines         []Line
	wrapped       map[int][]string // of the lines that have been on screen at this width
	top           position
	left          int
	away          bool // from the end
	width, height int
	query         string
	pattern       *regexp.Regexp
	found         int // the line of the latest jump, counted from one
}

// SetLines replaces the text and keeps the position.
func (p *Pager) SetLines(lines []Line) { p.lines, p.wrapped = lines, nil }

// Rewind returns to the start, or to the end of a tail.
func (p *Pager) Rewind() { p.top, p.left, p.away, p.found = position{}, 0, false, 0 }

// Following reports whether the window is held at the end.
func (p *Pager) Following() bool { return p.Tail && !p.away }

// Actions are the keys that scroll and jump.
func (p *Pager) Actions() []keys.Action {
	actions := append(motions(p.height, p.Scroll),
		keys.On(keys.NextMatch, func() { p.Jump(1) }),
		keys.On(keys.PriorMatch, func() { p.Jump(-1) }))
	if p.query != "" {
		actions[len(actions)-2] = actions[len(actions)-2].Shown("next match")
	}
	if p.Gutter && !p.Wrap {
		actions = append(actions,
			keys.On(keys.Left, func() { p.left = max(p.left-p.width/2, 0) }),
			keys.On(keys.Right, func() { p.left += p.width / 2 }))
	}
	return actions
}

// Scroll moves the window by a number of rows.
func (p *Pager) Scroll(by int) {
	end := p.end()
	switch by {
	case Far:
		p.top = end
	case -Far:
		p.top = position{}
	default:
		p.top = p.step(p.top, by)
	}
	if p.away = p.top.before(end); !p.away {
		p.top = end
	}
}

func (p *Pager) step(at position, by int) position {
	for ; by > 0 && at.line < len(p.lines); by-- {
		if at.row++; at.row >= len(p.rows(at.line)) {
			at = position{line: at.line + 1}
		}
	}
	for ; by < 0 && at != (position{}); by++ {
		if at.row--; at.row < 0 {
			at.line = min(at.line, len(p.lines)) - 1
			if at.line < 0 {
				return position{}
			}
			at.row = len(p.rows(at.line)) - 1
		}
	}
	return at
}

// end is the top of the last screenful.
func (p *Pager) end() position { return p.step(position{line: len(p.lines)}, -p.height) }

func (p *Pager) room(line Line) int {
	if p.Gutter {
		return p.width - 4 - look.Width(line.Lead)
	}
	return p.width
}

func (p *Pager) rows(i int) []string {
	line := p.lines[i]
	if !p.Wrap {
		return []string{line.Text}
	}
	if p.wrapped == nil {
		p.wrapped = map[int][]string{}
	}
	if p.wrapped[i] == nil {
		p.wrapped[i] = look.Hanging(line.Text, p.room(line))
	}
	return p.wrapped[i]
}

// Resize sets the size of the window.
func (p *Pager) Resize(width, height int) {
	if width != p.width {
		p.wrapped = nil
	}
	p.width, p.height = width, height
}

// View draws exactly height rows.
func (p *Pager) View(width, height int) []string {
	p.Resize(width, height)
	if end := p.end(); p.Following() || end.before(p.top) {
		p.top = end
	}
	var view []string
	for i, skip := p.top.line, p.top.row; i < len(p.lines) && len(view) < height; i, skip = i+1, 0 {
		rows := p.rows(i)
		for n := min(skip, len(rows)-1); n < len(rows) && len(view) < height; n++ {
			view = append(view, p.draw(i, rows[n], n == 0))
		}
	}
	return look.Box(view, height)
}

func (p *Pager) draw(i int, row string, first bool) string {
	line := p.lines[i]
	if p.left > 0 && !p.Wrap {
		row = ansi.TruncateLeft(row, p.left, "")
	}
	row = p.highlight(look.Cut(row, p.room(line)), line.Style)
	if !p.Gutter {
		return row
	}
	gutter, lead := look.Pointer(first && p.query != "" && i == p.found-1), line.Lead
	if line.Marked {
		gutter = look.Bad.Render(" ▶ ")
	}
	if !first {
		lead = strings.Repeat(" ", look.Width(lead))
	}
	return gutter + look.Dim.Render(lead) + row
}

// Place says which lines are on screen, and is empty when all of them are.
func (p *Pager) Place() string {
	if p.end() == (position{}) {
		return ""
	}
	last := p.step(p.top, p.height-1).line
	return fmt.Sprintf("%d-%d of %d", p.top.line+1, min(last+1, len(p.lines)), len(p.lines))
}

// More reports whether there is text below the window.
func (p *Pager) More() bool { return p.top.before(p.end()) }
