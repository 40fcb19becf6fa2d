package look

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/kubewalk/kubewalk/ui/internal/text"
)

// Line makes untrusted text into one safe line.
func Line(untrusted string) string { return text.Line(untrusted) }

// Lines makes untrusted text into safe lines.
func Lines(untrusted string) []string {
	return strings.Split(strings.TrimRight(text.Clean(untrusted), "\n"), "\n")
}

// Wrap makes untrusted text into safe lines of at most width cells, broken between words where it can.
func Wrap(untrusted string, width int) []string {
	var rows []string
	for _, line := range Lines(untrusted) {
		rows = append(rows, Break(line, width)...)
	}
	return rows
}

// Break splits a safe, unstyled line at spaces. ansi.Wrap would also split at the hyphens in names and flags.
func Break(line string, width int) []string {
	var rows []string
	for {
		head := firstRow(line, width)
		rows = append(rows, head)
		if line = strings.TrimLeft(line[len(head):], " "); line == "" {
			return rows
		}
	}
}

// Hanging is Break with the rows that run over indented.
func Hanging(line string, width int) []string {
	first := firstRow(line, width)
	if rest := strings.TrimLeft(line[len(first):], " "); rest != "" {
		return append([]string{first}, Hang("  ", Break(rest, width-2))...)
	}
	return []string{first}
}

func firstRow(line string, width int) string {
	head := prefix(line, width)
	if len(head) == len(line) {
		return line
	}
	if space := strings.LastIndexByte(line[:len(head)+1], ' '); space > len(head)/3 {
		return line[:space]
	}
	return head
}

// prefix is as much of an unstyled line as fits, and at least a character. It reads no further than that.
func prefix(line string, width int) string {
	end := 0
	for end < len(line) {
		cluster, cells := ansi.FirstGraphemeCluster(line[end:], ansi.GraphemeWidth)
		if width -= cells; width < 0 && end > 0 {
			break
		}
		end += len(cluster)
	}
	return line[:end]
}
