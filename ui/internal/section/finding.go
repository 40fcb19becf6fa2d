package section

import (
	"strings"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// Margin is the width of the labels before a finding's parts.
const Margin = 7

// Labelled puts a label in the margin of a block.
func Labelled(label string, lines []string) []string {
	return look.Hang(look.Fit(" "+look.Label.Render(label), Margin), lines)
}

// Room is the width that a labelled block may take.
func Room(width int) int { return width - Margin - 1 }

// Prose is a labelled paragraph, and nothing for an empty text.
func Prose(label, untrusted string, width int) []string {
	if untrusted == "" {
		return nil
	}
	return Labelled(label, look.Wrap(untrusted, Room(width)))
}

// Why draws the chain from a cause to its last symptom.
func Why(f diag.Finding, width int) []string {
	if len(f.Why) < 2 {
		return nil
	}
	return Prose("Why", strings.Join(f.Why, " → "), width)
}

// At draws where the fault is.
func At(f diag.Finding, namespace string, width int) []string {
	place := strings.TrimSpace(f.Object + " " + f.Field)
	if f.Namespace != "" && f.Namespace != namespace {
		place += " in namespace " + f.Namespace
	}
	return Prose("At", place+"  ["+f.Code+"]", width)
}

// Saw draws a finding's evidence, with or without the commands that show it.
func Saw(f diag.Finding, commands bool, width int) []string {
	var rows []string
	for _, seen := range f.Evidence {
		rows = append(rows, hanging(seen.Text, Room(width))...)
		if commands && seen.Command != "" {
			rows = append(rows, look.Hang(look.Dim.Render("  $ "), Commands([]string{seen.Command}, Room(width)-4))...)
		}
	}
	return Labelled("Saw", rows)
}

// Advice draws what to do and what it risks, which always comes before the commands.
func Advice(fix diag.Fix, width int) []string {
	rows := Prose("Fix", fix.Summary, width)
	if fix.Risk == "" {
		return rows
	}
	risk := look.Paint(look.Wary.Render, look.Wrap(fix.Risk, Room(width)))
	return append(rows, look.Hang(look.Fit(" "+look.Wary.Bold(true).Render("Risk"), Margin), risk)...)
}

// Fix draws a fix in full.
func Fix(fix diag.Fix, width int) []string {
	return append(Advice(fix, width), Labelled("", Commands(fix.Commands, Room(width)))...)
}

// Brief draws a finding for a pane of the given height. The evidence gives way, so that the fix starts on screen.
func Brief(f diag.Finding, width, height int) []string {
	why, fix := Why(f, width), Fix(f.Fix, width)
	room := height - len(look.Stack(why, []string{""}, fix[:min(len(fix), len(Advice(f.Fix, width))+2)])) + 1
	return look.Stack(why, look.Clip(Saw(f, false, width), max(room, 0), width-1), fix)
}

// Full draws all of a finding but its summary.
func Full(f diag.Finding, namespace string, width int) []string {
	return look.Stack(append(At(f, namespace, width), Why(f, width)...), Saw(f, true, width), Fix(f.Fix, width))
}
