package report

import "slices"

// Silence leaves out the warnings that match, and counts them. Causes are never silenced.
func Silence(r Report, silenced func(Finding) bool) Report {
	kept := slices.DeleteFunc(slices.Clone(r.Warnings), silenced)
	if len(kept) == len(r.Warnings) {
		return r
	}
	r.Stages = slices.Clone(r.Stages)
	warned := false
	for i, stage := range r.Stages {
		here := func(f Finding) bool { return f.Stage == stage.ID }
		if stage.Status == Warn && slices.ContainsFunc(r.Warnings, here) {
			if j := slices.IndexFunc(kept, here); j >= 0 {
				r.Stages[i].Summary = kept[j].Summary
			} else {
				r.Stages[i].Status, r.Stages[i].Summary = Pass, stage.Clean
			}
		}
		warned = warned || r.Stages[i].Status == Warn || r.Stages[i].Status == Unknown
	}
	if r.Verdict == Warn && !warned {
		r.Verdict = Pass
	}
	r.Silenced, r.Warnings = r.Silenced+len(r.Warnings)-len(kept), kept
	return r
}
