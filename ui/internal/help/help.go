// Package help draws the key bindings: all of them on a page, and the active ones in the footer.
package help

import (
	"slices"
	"strings"

	"github.com/kubewalk/kubewalk/ui/internal/keys"
	"github.com/kubewalk/kubewalk/ui/internal/look"
	"github.com/kubewalk/kubewalk/ui/internal/pager"
)

const (
	labelWidth  = 13
	columnWidth = 52
)

// New is the help screen.
func New() *pager.Page {
	page := &pager.Page{}
	page.Show(look.Bold.Render("Keys"), layout)
	return page
}

func layout(width int) []string {
	blocks, total := make([][]string, len(keys.Groups)), 0
	for i, group := range keys.Groups {
		blocks[i] = []string{" " + look.Bold.Render(group.Title)}
		for _, binding := range group.Bindings {
			blocks[i] = append(blocks[i], "   "+look.Fit(look.Accent.Render(binding.Help().Key), labelWidth)+binding.Help().Desc)
		}
		total += len(blocks[i]) + 1
	}
	columns := make([][]string, max(width/columnWidth, 1))
	filled := 0
	for _, block := range blocks {
		at := filled * len(columns) / total
		columns[at] = look.Stack(columns[at], block)
		filled += len(block) + 1
	}
	rows := make([]string, len(slices.MaxFunc(columns, func(a, b []string) int { return len(a) - len(b) })))
	for at, column := range columns {
		for i, line := range column {
			rows[i] = look.Fit(rows[i], at*columnWidth) + line
		}
	}
	return rows
}

// Footer lists as many of the shown actions as fit, in order, and always the last ones.
func Footer(actions, last []keys.Action, width int) string {
	tail, footer := hints(last), ""
	var listed []string
	for _, action := range actions {
		hint := hints([]keys.Action{action})
		if hint != "" && !slices.Contains(listed, action.Label) && look.Width(footer+hint+tail) <= width {
			footer, listed = footer+hint, append(listed, action.Label)
		}
	}
	return strings.TrimPrefix(footer+tail, " ")
}

func hints(actions []keys.Action) (row string) {
	for _, action := range actions {
		if action.Hint != "" {
			row += "  " + look.Accent.Render(action.Label) + " " + look.Dim.Render(action.Hint)
		}
	}
	return row
}
