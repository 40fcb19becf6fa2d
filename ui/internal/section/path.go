package section

import (
	"strings"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

const brokenMark = " ◀ breaks here"

// path draws one hop to a row, and marks the last that fails: NXDOMAIN follows from the missing Service behind it.
func path(hops []diag.Hop, width int) []string {
	hops = foldUnreached(hops)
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

// foldUnreached makes one row of the hops at the end that were all skipped for the same reason.
func foldUnreached(hops []diag.Hop) []diag.Hop {
	first := len(hops)
	for first > 0 && hops[first-1].Status == diag.Skipped && hops[first-1].Text == hops[len(hops)-1].Text {
		first--
	}
	if len(hops)-first < 2 {
		return hops
	}
	folded, rest := hops[first], make([]string, 0, len(hops))
	for _, hop := range hops[first+1:] {
		rest = append(rest, hop.Name)
	}
	folded.Text += "; likewise " + strings.Join(rest, ", ")
	return append(hops[:first:first], folded)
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
