package section

import (
	"slices"
	"strings"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

const gap = "  "

// Table draws aligned columns. Cells that do not fit wrap between words. Rather than break a name,
// the last columns move to a line of their own under each row.
func Table(t diag.Table, width int) []string {
	header := make([]diag.Cell, len(t.Header))
	for i, title := range t.Header {
		header[i] = diag.Cell{Text: title, Status: diag.Skipped}
	}
	widths := columnWidths(append([][]diag.Cell{header}, t.Rows...), width)
	lines := tableRow(header[:min(len(header), len(widths))], widths)
	for _, row := range t.Rows {
		lines = append(lines, tableRow(row[:min(len(row), len(widths))], widths)...)
		lines = append(lines, overflow(t.Header, row, len(widths), width)...)
	}
	return lines
}

// columnWidths has a width for each column that fits.
func columnWidths(rows [][]diag.Cell, width int) []int {
	const readable = 16
	var widths, least []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths, least = append(widths, 0), append(least, 0)
			}
			text := look.Line(cell.Text)
			widths[i] = max(widths[i], min(look.Width(text), width))
			least[i] = max(least[i], min(widths[i], readable))
			for word := range strings.FieldsSeq(text) {
				least[i] = max(least[i], min(look.Width(word), width))
			}
		}
	}
	for len(least) > 1 && total(least) > width {
		widths, least = widths[:len(least)-1], least[:len(least)-1]
	}
	for total(widths) > width {
		slack := make([]int, len(widths))
		for i := range slack {
			slack[i] = widths[i] - least[i]
		}
		widths[slices.Index(slack, slices.Max(slack))]--
	}
	return widths
}

func total(widths []int) int {
	sum := len(gap) * (len(widths) - 1)
	for _, w := range widths {
		sum += w
	}
	return sum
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

// overflow draws a row's cells from one column on, each after its title.
func overflow(header []string, row []diag.Cell, from, width int) (lines []string) {
	for i := from; i < len(row); i++ {
		if row[i].Text == "" {
			continue
		}
		label := gap
		if i < len(header) {
			label += look.Dim.Render(look.Cut(look.Line(header[i]), width/3)) + " "
		}
		cell := look.Hang(label, look.Paint(look.Of(row[i].Status).Render, look.Break(look.Line(row[i].Text), width-look.Width(label))))
		if last := len(lines) - 1; last >= 0 && len(cell) == 1 && look.Width(lines[last]+cell[0]) <= width {
			lines[last] += cell[0]
		} else {
			lines = append(lines, cell...)
		}
	}
	return lines
}
