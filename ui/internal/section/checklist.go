package section

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// Waiting is the five stages before any fact has arrived.
func Waiting() []diag.Stage {
	return []diag.Stage{
		{ID: diag.StageWorkload, Title: "Workload", Pending: true},
		{ID: diag.StagePods, Title: "Pods", Pending: true},
		{ID: diag.StageLogs, Title: "Logs", Pending: true},
		{ID: diag.StageService, Title: "Service", Pending: true},
		{ID: diag.StageDNS, Title: "DNS", Pending: true},
	}
}

// Stages are a report's five stages, also where it has none yet.
func Stages(r diag.Report) []diag.Stage {
	if len(r.Stages) == 0 {
		return Waiting()
	}
	return r.Stages
}

// unsettled is true of a stage that has found nothing wrong so far, and so cannot yet be said to pass.
func unsettled(s diag.Stage) bool { return s.Pending && s.Status != diag.Fail }

// StageBadge is a stage's status as a symbol and a word.
func StageBadge(s diag.Stage) string {
	if unsettled(s) {
		return look.Dim.Render("… checking")
	}
	return look.Badge(s.Status)
}

// StageName is a stage's number and title, padded to align a list.
func StageName(i int, s diag.Stage, selected bool) string {
	return look.Pointer(selected) + look.Chosen(selected).Render(fmt.Sprintf("%d %s", i+1, look.Fit(look.Line(s.Title), 12))) + " "
}

// widest keeps the marks on the right near enough to their rows.
const widest = look.Wide

// Checklist draws one row for each stage, with a pointer at the cursor.
func Checklist(stages []diag.Stage, cursor, width int) []string {
	badgeWidth := 0
	width = min(width, widest)
	for _, s := range stages {
		badgeWidth = max(badgeWidth, look.Width(StageBadge(s)))
	}
	rows := make([]string, len(stages))
	for i, s := range stages {
		summary := look.Line(s.Summary)
		if s.Status == diag.Pass || s.Status == diag.Skipped || unsettled(s) {
			summary = look.Dim.Render(summary)
		}
		rows[i] = look.Spread(StageName(i, s, i == cursor)+look.Fit(StageBadge(s), badgeWidth)+"  "+summary, part(s), width)
	}
	return rows
}

func part(s diag.Stage) string {
	switch s.Part {
	case diag.HoldsCause:
		return look.Bad.Bold(true).Render("◀ cause")
	case diag.HoldsSymptom:
		return look.Dim.Render("symptom")
	}
	return ""
}

// Headline draws a report's verdict and its reason: the nth cause, where it has any.
func Headline(r diag.Report, nth, width int) []string {
	style, word, reason := verdict(r, nth)
	return Tagged(style, word, reason, width)
}

// Tagged draws a word on a block of colour, and a sentence beside it.
func Tagged(style lipgloss.Style, word, untrusted string, width int) []string {
	tag := look.Tag(style, word) + " "
	return look.Hang(tag, look.Paint(look.Bold.Render, look.Wrap(untrusted, width-look.Width(tag)-1)))
}

func verdict(r diag.Report, nth int) (style lipgloss.Style, word, reason string) {
	switch {
	case r.Err != nil:
		return look.Of(diag.Unknown), "NO REPORT", r.Err.Error()
	case len(r.Causes) > 0:
		return look.Bad, CauseWord(r, nth), r.Causes[nth].Summary
	case r.Pending || len(r.Stages) == 0:
		return look.Dim, "CHECKING", "Walking the five stages…"
	case r.Verdict == diag.Pass:
		return look.Good, "HEALTHY", "No fault was found at any stage"
	case r.Verdict == diag.Warn && len(r.Warnings) > 0:
		return look.Wary, "WARNING", r.Warnings[0].Summary
	case r.Verdict == diag.Warn:
		return look.Wary, "WARNING", "Nothing wrong was found, but " + unchecked(r)
	case r.Verdict == diag.Settling:
		return look.Of(diag.Settling), "SETTLING", cmp.Or(firstWith(r, diag.Settling).Summary, "Nothing is known to be wrong")
	}
	return look.Of(diag.Unknown), "UNKNOWN", "Nothing wrong was found, but " + unchecked(r)
}

// CauseWord labels the nth cause as surely as the evidence allows.
func CauseWord(r diag.Report, nth int) string {
	word := "ROOT CAUSE"
	switch cause := r.Causes[nth]; {
	case cause.Code == "unexplained":
		word = "UNEXPLAINED"
	case cause.Confidence == diag.Likely:
		word = "LIKELY CAUSE"
	}
	if len(r.Causes) > 1 {
		word += fmt.Sprintf(" %d/%d", nth+1, len(r.Causes))
	}
	return word
}

func unchecked(r diag.Report) string {
	s := firstWith(r, diag.Unknown)
	if s.ID == "" {
		return "not everything could be checked"
	}
	return s.Title + " could not be checked: " + s.Summary
}

func firstWith(r diag.Report, status diag.Status) diag.Stage {
	if i := slices.IndexFunc(r.Stages, func(s diag.Stage) bool { return s.Status == status }); i >= 0 {
		return r.Stages[i]
	}
	return diag.Stage{}
}
