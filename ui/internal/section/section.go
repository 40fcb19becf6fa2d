// Package section draws the parts of a report: paths, tables, findings and commands.
package section

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// All draws a stage's sections.
func All(sections []diag.Section, width int) []string {
	blocks := make([][]string, len(sections))
	for i, s := range sections {
		blocks[i] = draw(s, width)
	}
	return look.Stack(blocks...)
}

// Short draws a stage's sections without the reference material.
func Short(sections []diag.Section, width int) []string {
	var short []diag.Section
	for _, s := range sections {
		if !s.Long {
			s.Lines = withoutLeadUp(s.Lines)
			short = append(short, s)
		}
	}
	return All(short, width)
}

// withoutLeadUp starts a long quotation, such as a log, at its first line that is marked as wrong.
func withoutLeadUp(lines []diag.Cell) []diag.Cell {
	const longest = 3
	first := slices.IndexFunc(lines, func(line diag.Cell) bool { return line.Status == diag.Fail || line.Status == diag.Warn })
	if first <= longest {
		return lines
	}
	return append([]diag.Cell{{Text: "… " + look.Count(first, "earlier line"), Status: diag.Skipped}}, lines[first:]...)
}

func draw(s diag.Section, width int) []string {
	var rows []string
	if s.Title != "" {
		rows = look.Paint(look.Bold.Render, look.Wrap(s.Title, width))
	}
	rows = append(rows, path(s.Path, width)...)
	if s.Table != nil {
		rows = append(rows, Table(*s.Table, width)...)
	}
	for _, line := range s.Lines {
		rows = append(rows, look.Paint(look.Of(line.Status).Render, hanging(line.Text, width))...)
	}
	return rows
}

// hanging wraps each line of a text, and indents what runs over.
func hanging(untrusted string, width int) []string {
	var rows []string
	for _, line := range look.Lines(untrusted) {
		rows = append(rows, look.Hanging(line, width)...)
	}
	return rows
}

// Commands draws shell commands. Long lines are folded, so the copy key is the way to take them.
func Commands(commands []string, width int) []string {
	var rows []string
	for _, command := range commands {
		rows = append(rows, look.Paint(look.Accent.Render, hanging(command, width))...)
	}
	return rows
}
