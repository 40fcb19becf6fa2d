package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestClean(t *testing.T) {
	for in, want := range map[string]string{
		"plain 日本語 ✓":                "plain 日本語 ✓",
		"\x1b[31mred\x1b[0m":         "red",
		"a\x1b]52;c;ZXZpbA==\x07b":   "ab",
		"one\r\ntwo\tthree":          "one\ntwo    three",
		"bell\a and \u202eoverride":  "bell\ufffd and \ufffdoverride",
		"bad \xff byte, C1 \u009b2J": "bad \ufffd byte, C1 \ufffd2J",
	} {
		if got := Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestLineAndCode(t *testing.T) {
	const in = "a\n\tb\x1b[2J"
	if got, want := Line(in), "a     b"; got != want {
		t.Errorf("Line = %q, want %q", got, want)
	}
	if got, want := Code(in), "a\n\tb"; got != want {
		t.Errorf("Code = %q, want %q", got, want)
	}
}

func FuzzLine(f *testing.F) {
	f.Add("\x1b[\x1b[31m31m\x9b\x00\n")
	f.Fuzz(func(t *testing.T, in string) {
		if got := Line(in); !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) {
			t.Errorf("Line(%q) = %q", in, got)
		}
	})
}
