package section

import (
	"slices"
	"strings"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

const (
	gap       = "  "
	narrowest = 6
)

// Table draws aligned columns. Where they do not fit, the widest are narrowed and their cells wrap.
func Table(t diag.Table, width int) []string {
	rows := t.Rows
	if len(t.Header) > 0 {
		header := make([]diag.Cell, len(t.Header))
		for i, title := range t.Header {
			header[i] = diag.Cell{Text: title, Status: diag.Skipped}
		}
		rows = append([][]diag.Cell{header}, rows...)
	}
	widths := columnWidths(rows, width)
	var lines []string
	for _, row := range rows {
		lines = append(lines, tableRow(row, widths)...)
	}
	return lines
}

func columnWidths(rows [][]diag.Cell, width int) []int {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(look.Width(look.Line(cell.Text)), width))
		}
	}
	over := len(gap)*(len(widths)-1) - width
	for _, w := range widths {
		over += w
	}
	for ; over > 0 && slices.Max(widths) > narrowest; over-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

func tableRow(row []diag.Cell, widths []int) []string {
	cells, height := make([][]string, len(row)), 0
	for i, cell := range row {
		cells[i] = look.Paint(look.Of(cell.Status).Render, look.Break(look.Line(cell.Text), widths[i]))
		height = max(height, len(cells[i]))
	}
	lines := make([]string, height)
	for i, cell := range cells {
		for n, piece := range look.Box(cell, height) {
			lines[n] += look.Fit(piece, widths[i]) + gap
		}
	}
	for n, line := range lines {
		lines[n] = strings.TrimRight(line, " ")
	}
	return lines
}
