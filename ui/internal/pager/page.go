package pager

import "github.com/kubewalk/kubewalk/ui/internal/look"

// Page is a screen of laid-out text under a title.
type Page struct {
	Pager
	title   string
	layout  func(width int) []string
	laidOut int // the width that the lines were made for
}

// Show replaces the content and keeps the position. The layout runs only when it is next drawn.
func (p *Page) Show(title string, layout func(width int) []string) {
	p.title, p.layout, p.laidOut = title, layout, 0
}

// View draws the page.
func (p *Page) View(width, height int) []string {
	if p.laidOut != width {
		p.SetLines(Styled(p.layout(width)))
		p.laidOut = width
	}
	return p.Titled(p.title, width, height)
}

// Titled draws the window under a rule that holds a title and the position.
func (p *Pager) Titled(title string, width, height int) []string {
	body := p.View(width, height-1)
	status := p.Status()
	return append([]string{look.Rule(look.Cut(title, width-look.Width(status)-10), status, width)}, body...)
}
