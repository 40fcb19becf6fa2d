package picker

import (
	"fmt"
	"slices"

	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// View draws the list, and the selected item in full.
func (s *Screen) View(width, height int) []string {
	selected, has := s.Selected()
	position := ""
	if has {
		position = look.Dim.Render(fmt.Sprintf("%d of %d", s.cursor.At+1, len(s.shown)))
	}
	top := []string{look.Rule(look.Bold.Render(s.Title)+s.typed(), position, width)}
	if s.Remark != "" {
		top = append(top, look.Hang(" ", look.Paint(look.Dim.Render, look.Wrap(s.Remark, width-2)))...)
	}
	height -= len(top)
	switch {
	case !has && len(s.items) == 0:
		return append(top, look.Notice(s.Empty, "Press esc to go back.", width)...)
	case !has:
		return append(top, look.Notice("Nothing matches "+s.query, "Press esc to clear it.", width)...)
	case s.DetailRows == 0:
		return append(top, s.list(width, height)...)
	}
	detailRows := min(s.DetailRows, height/3)
	listRows := min(height-detailRows-1, len(s.items))
	return slices.Concat(top, look.Box(s.list(width, listRows), listRows), []string{look.Rule("", "", width)},
		look.Clip(look.Hang(" ", look.Wrap(selected.Detail, width-2)), height-listRows-1, width-1))
}

func (s *Screen) typed() string {
	if s.query == "" {
		return ""
	}
	return look.Dim.Render(" matching ") + look.Accent.Render(look.Line(s.query))
}

func (s *Screen) list(width, height int) []string {
	from, to := s.cursor.Window(len(s.shown), height)
	labelWidth, asideWidth, noteWidth := 0, 0, 0
	for _, item := range s.shown {
		labelWidth = max(labelWidth, look.Width(item.label()))
		if item.Aside != "" {
			asideWidth = max(asideWidth, min(look.Width(item.Aside)+2, width/5))
		}
		noteWidth = max(noteWidth, look.Width(item.Note.Text))
	}
	labelWidth = min(labelWidth, max(width-asideWidth-noteWidth-6, width/2))
	var rows []string
	for i := from; i < to; i++ {
		item, selected := s.shown[i], i == s.cursor.At
		label := look.Chosen(selected).Render(look.CutMiddle(item.label(), labelWidth))
		note := look.Of(item.Note.Status).Render(look.Line(item.Note.Text))
		aside := look.Fit(look.Dim.Render(look.Cut(look.Line(item.Aside), asideWidth-2)), asideWidth)
		rows = append(rows, look.Cut(look.Pointer(selected)+look.Fit(label, labelWidth)+"  "+aside+note, width-1))
	}
	return rows
}
