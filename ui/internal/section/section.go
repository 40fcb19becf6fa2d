// Package section draws the parts of a report: paths, tables, findings and commands.
package section

import (
	"slices"
	"strings"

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
	return All(slices.DeleteFunc(slices.Clone(sections), func(s diag.Section) bool { return s.Long }), width)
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
		first := look.Break(line, width)[0]
		rows = append(rows, first)
		if rest := strings.TrimLeft(line[len(first):], " "); rest != "" {
			rows = append(rows, look.Hang("  ", look.Break(rest, width-2))...)
		}
	}
	return rows
}

const brokenMark = " ◀ breaks here"

// path draws one hop to a row, and marks the last that fails: NXDOMAIN follows from the missing Service behind it.
func path(hops []diag.Hop, width int) []string {
	nameWidth, broken := 0, -1
	for i, hop := range hops {
		if hop.Status == diag.Fail {
			broken = i
		}
		nameWidth = max(nameWidth, min(look.Width(look.Line(hop.Name)), width/3))
	}
	var rows []string
	for i, hop := range hops {
		label := look.Dim.Render(joint(i, len(hops))) + look.Symbol(hop.Status) + " " + look.Fit(look.Line(hop.Name), nameWidth) + "  "
		room := width - look.Width(label)
		lines := look.Wrap(hop.Text, room)
		switch {
		case i == broken:
			lines = look.Paint(look.Bad.Render, look.Wrap(hop.Text, room-look.Width(brokenMark)))
			lines[0] += look.Bad.Bold(true).Render(brokenMark)
		case hop.Status == diag.Skipped:
			lines = look.Paint(look.Dim.Render, lines)
		}
		for _, line := range lines {
			rows = append(rows, label+line)
			label = look.Fit(look.Dim.Render(stem(i, len(hops))), look.Width(label))
		}
	}
	return rows
}

func stem(i, count int) string {
	if i == count-1 {
		return ""
	}
	return "│"
}

func joint(i, count int) string {
	switch i {
	case count - 1:
		return "└ "
	case 0:
		return "┌ "
	}
	return "├ "
}

// Commands draws shell commands. Long lines are folded, so the copy key is the way to take them.
func Commands(commands []string, width int) []string {
	var rows []string
	for _, command := range commands {
		rows = append(rows, look.Paint(look.Accent.Render, hanging(command, width))...)
	}
	return rows
}
