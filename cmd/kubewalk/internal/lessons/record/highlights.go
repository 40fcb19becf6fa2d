package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/kubewalk/kubewalk/cmd/kubewalk/internal/capture"
	"github.com/kubewalk/kubewalk/diag"
)

// shortLesson is the number of moments past which only changes of status are kept.
const shortLesson = 12

// counters match what changes on the screen though nothing happens: ages, and counts of log lines.
var counters = regexp.MustCompile(`(\d+[smh])+\b|×\d+|\d+ (lines|times)`)

// highlights are the first and last moments, and each between them in which the checklist reads differently.
func highlights(moments []capture.Moment) []capture.Moment {
	first, last := moments[0], moments[len(moments)-1]
	moments = slices.DeleteFunc(slices.Clone(moments[:len(moments)-1]), func(m capture.Moment) bool { return aside(first.Report, m.Report) })
	moments = slices.CompactFunc(moments, func(a, b capture.Moment) bool { return checklist(a) == checklist(b) })
	if len(moments) > shortLesson {
		moments = slices.CompactFunc(moments, func(a, b capture.Moment) bool {
			return slices.EqualFunc(a.Report.Stages, b.Report.Stages, func(a, b diag.Stage) bool { return a.Status == b.Status })
		})
	}
	return append(moments, last)
}

// aside reports whether a moment is no part of the lesson: its objects are being created again,
// or it shows more trouble than the opening did, as when the cluster is slow. The log still shows these.
func aside(opening, r diag.Report) bool {
	other := func(cause diag.Finding) bool { return len(opening.Causes) == 0 || cause.Code != opening.Causes[0].Code }
	return r.Err != nil || r.Verdict == diag.Unknown || slices.ContainsFunc(r.Causes, other) || failing(r) > failing(opening)
}

func failing(r diag.Report) (stages int) {
	for _, stage := range r.Stages {
		if stage.Status == diag.Fail {
			stages++
		}
	}
	return stages
}

func checklist(moment capture.Moment) string {
	text := string(moment.Report.Verdict)
	for _, stage := range moment.Report.Stages {
		text += fmt.Sprintln(stage.Status, stage.Summary)
	}
	return counters.ReplaceAllString(text, "")
}
