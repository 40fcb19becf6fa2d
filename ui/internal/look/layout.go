package look

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Wide is the width from which screens have two panes.
const Wide = 130

// Width is the number of cells that a styled line takes.
func Width(line string) int { return ansi.StringWidth(line) }

// Cut shortens a line to width cells.
func Cut(line string, width int) string { return ansi.Truncate(line, max(width, 0), "…") }

// CutMiddle shortens a name whose end tells it from its neighbours, such as an ARN or a Pod's name.
func CutMiddle(name string, width int) string {
	over := Width(name) - width
	if over <= 0 || width < 4 {
		return Cut(name, width)
	}
	head := width / 3
	return Cut(ansi.Truncate(name, head, "")+"…"+ansi.TruncateLeft(name, head+over+1, ""), width)
}

// Fit shortens or pads a line to exactly width cells.
func Fit(line string, width int) string {
	line = Cut(line, width)
	return line + strings.Repeat(" ", max(width-Width(line), 0))
}

// Spread puts two texts at the ends of a row, a cell short of the edge. The left one gives way.
func Spread(left, right string, width int) string {
	if Width(right) == 0 {
		return Cut(left, width-1)
	}
	return Fit(left, width-Width(right)-3) + "  " + right
}

// Rule is a horizontal line, which may carry a note at each end.
func Rule(left, right string, width int) string {
	if Width(left) > 0 {
		left = Dim.Render("─ ") + Cut(left, width-6) + " "
	}
	if Width(right) > 0 {
		right = " " + right + Dim.Render(" ─")
	}
	if Width(left)+Width(right) > width-2 {
		right = ""
	}
	return " " + left + Dim.Render(strings.Repeat("─", max(width-2-Width(left)-Width(right), 0))) + right
}

// Paint styles each line.
func Paint(render func(...string) string, lines []string) []string {
	painted := make([]string, len(lines))
	for i, line := range lines {
		painted[i] = render(line)
	}
	return painted
}

// Hang puts a label before the first line, and indents the rest to match.
func Hang(label string, lines []string) []string {
	hung := make([]string, len(lines))
	for i, line := range lines {
		hung[i] = label + line
		if i == 0 {
			label = strings.Repeat(" ", Width(label))
		}
	}
	return hung
}

// Stack joins blocks with a blank line between them, and leaves empty ones out.
func Stack(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if len(block) > 0 && len(lines) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
}

// Box cuts or pads lines to exactly height rows.
func Box(lines []string, height int) []string {
	box := make([]string, max(height, 0))
	copy(box, lines)
	return box
}

// Clip cuts lines to at most height rows, and ends the last with an ellipsis if some are lost.
func Clip(lines []string, height, width int) []string {
	if len(lines) <= height {
		return lines
	}
	clipped := Box(lines, height)
	if height > 0 {
		// Whole words go: "nginx:1.2 …" would misquote nginx:1.27.
		last := clipped[height-1]
		clipped[height-1] = ansi.Truncate(last, Width(firstRow(ansi.Strip(last), width-2)), "") + Dim.Render(" …")
	}
	return clipped
}

// Panes puts two panes side by side, with a one-cell divider after leftWidth cells.
func Panes(left, right []string, leftWidth, height int) []string {
	left, right = Box(left, height), Box(right, height)
	for i := range left {
		left[i] = Fit(left[i], leftWidth) + Dim.Render("│") + right[i]
	}
	return left
}

// Notice fills an empty screen: what is the matter, and what happens next.
func Notice(headline, next string, width int) []string {
	return Hang("   ", Stack(
		append([]string{""}, Paint(Bold.Render, Wrap(headline, width-6))...),
		Paint(Dim.Render, Wrap(next, width-6)),
	))
}
