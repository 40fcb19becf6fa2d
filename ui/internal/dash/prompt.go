package dash

import (
	"context"
	"time"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// prompt is a question in the footer.
type prompt struct {
	label, hint string
	input       textinput.Model
	changed     func(typed string) // may be nil; told of each edit, and given "" on esc
	done        func(typed string)
	// yesOrNo is answered by one key, and done is called only for y.
	yesOrNo bool
}

func (m *Model) ask(p prompt, initial string) {
	p.input = textinput.New()
	p.input.Prompt, p.input.CharLimit = "", 300
	p.input.Cursor.SetMode(cursor.CursorStatic)
	p.input.SetValue(initial)
	p.input.Focus()
	m.prompt = &p
}

func (m *Model) search(s searcher) {
	m.ask(prompt{label: "/", hint: "enter keeps it, esc clears it", changed: s.Search, done: func(string) {}}, s.Query())
}

func (m *Model) answer(key tea.KeyMsg) {
	p := m.prompt
	typed := p.input.Value()
	switch {
	case p.yesOrNo:
		if m.prompt = nil; key.String() == "y" {
			p.done("")
		}
		return
	case key.Type == tea.KeyEnter:
		m.prompt = nil
		p.done(typed)
		return
	case key.Type == tea.KeyEsc, key.Type == tea.KeyBackspace && typed == "":
		m.prompt = nil
		p.input.Reset()
	case p.changed != nil && (key.Type == tea.KeyUp || key.Type == tea.KeyDown):
		m.prompt = nil // Moving among the matches keeps the filter.
		m.press(key)
		return
	default:
		p.input, _ = p.input.Update(key)
	}
	if p.changed != nil && p.input.Value() != typed {
		p.changed(p.input.Value())
	}
}

func (p *prompt) view(width int) []string {
	if p.yesOrNo {
		return look.Hang(" ", look.Paint(look.Wary.Bold(true).Render, look.Wrap(p.label+" [y/N]", width-2)))
	}
	label, hint := " "+look.Label.Render(p.label), look.Dim.Render(p.hint)
	if room := width - look.Width(label) - 2; look.Width(p.input.Value()) > room-look.Width(hint)-3 {
		p.input.Width, hint = room, ""
		p.input.SetCursor(p.input.Position()) // Scrolls to the cursor.
	} else {
		p.input.Width = 0
	}
	return []string{look.Spread(label+p.input.View(), hint, width)}
}

// flash is a message in the footer, until the next key or for a few seconds.
type flash struct {
	text   string
	style  lipgloss.Style
	cancel context.CancelFunc
}

const flashTime = 6 * time.Second

func (m *Model) say(untrusted string) { m.showFlash(untrusted, look.Label) }

func (m *Model) complain(err error) { m.showFlash(err.Error(), look.Bad.Bold(true)) }

func (m *Model) showFlash(untrusted string, style lipgloss.Style) {
	m.unsay()
	ctx, cancel := context.WithCancel(m.ctx)
	m.flash = &flash{untrusted, style, cancel}
	m.after(ctx, flashTime, m.unsay)
}

func (m *Model) unsay() {
	if m.flash != nil {
		m.flash.cancel()
		m.flash = nil
	}
}

func (f *flash) view(width int) []string {
	return look.Clip(look.Hang(" ", look.Paint(f.style.Render, look.Wrap(f.text, width-2))), 3, width)
}
