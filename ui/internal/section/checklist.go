package section

import (
	"fmt"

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

// Checklist draws one row for each stage, with a pointer at the cursor.
func Checklist(stages []diag.Stage, cursor, width int) []string {
	badgeWidth, summaryWidth := 0, 0
	for _, s := range stages {
		badgeWidth = max(badgeWidth, look.Width(StageBadge(s)))
		summaryWidth = max(summaryWidth, look.Width(s.Summary))
	}
	// On a wide screen the marks stay near their rows, and move only in large steps.
	const others, step = 40, 20
	width = min(width, max((others+summaryWidth)/step*step+step, 80))
	rows := make([]string, len(stages))
	for i, s := range stages {
		summary := look.Line(s.Summary)
		if unsettled(s) && s.Status == diag.Unknown {
			summary = "" // The badge says as much.
		} else if s.Status == diag.Pass || s.Status == diag.Skipped || unsettled(s) {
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
