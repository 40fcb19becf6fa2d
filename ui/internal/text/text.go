// Package text keeps what a cluster wrote from acting on the terminal that shows it.
package text

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Clean makes text safe for a terminal. It drops escape sequences, turns tabs into spaces and shows
// other control characters as U+FFFD. Line breaks stay.
func Clean(s string) string {
	return strings.ReplaceAll(Code(s), "\t", "    ")
}

// Line is Clean on one line, so that text cannot forge the rows around it.
func Line(s string) string {
	return strings.ReplaceAll(Clean(s), "\n", " ")
}

// Code is Clean for a command that will be pasted: its tabs stay.
func Code(s string) string {
	return strings.Map(harmless, ansi.Strip(strings.ToValidUTF8(s, string(unicode.ReplacementChar))))
}

func harmless(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return r
	case r == '\r':
		return -1
	case unicode.IsControl(r), r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
		return unicode.ReplacementChar
	}
	return r
}
