package walk

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/say"
)

// Unexplained is the honest end: something is visibly wrong, and no rule knows why.
var Unexplained = &Rule{
	Code: "unexplained", Stage: report.StagePods, Title: "Something is wrong, and no known cause fits",
	Explain: `The workload is visibly unwell, but none of the known causes fits what could be read. The report quotes the
deciding log line or event, and lists what was ruled out and what could not be checked. Start from the quoted line.`,
}

// admitUnexplained makes a cause of each subject's first unexplained symptom. Beside a known cause, only a
// Pod that is down is worth a second one: other loose ends are most often the first cause seen from afar.
func (w *Walk) admitUnexplained(nodes, symptoms []*node) []*node {
	var causes []*node
	for _, n := range symptoms {
		known := slices.ContainsFunc(nodes, func(other *node) bool { return other.cause })
		told := slices.ContainsFunc(causes, func(cause *node) bool { return cause.subject == n.subject || cause.overlaps(n) })
		if told || known && (n.Stage != report.StagePods || !n.subject.Own) {
			continue
		}
		cause := *n
		cause.Rule, cause.Role, cause.Likely, cause.cause = Unexplained, LastResort, true, true
		cause.Evidence = append(slices.Clone(n.Evidence), w.ruledOut(n, nodes)...)
		if cause.Fix.Summary == "" {
			cause.Fix.Summary = "No known cause fits: start from the quoted evidence"
		}
		causes = append(causes, &cause)
	}
	return causes
}

func (n *node) overlaps(other *node) bool {
	for reached := range other.reach {
		if n.reach[reached] {
			return true
		}
	}
	return false
}

func (w *Walk) ruledOut(symptom *node, nodes []*node) []report.Evidence {
	var clean []string
	var evidence []report.Evidence
	for _, id := range report.Order {
		troubled := slices.ContainsFunc(nodes, func(n *node) bool { return n.Stage == id && n.troubled() })
		if !troubled && w.blindSpots(id) == nil && w.Request.Reach == Everything {
			clean = append(clean, string(id))
		}
	}
	if clean != nil {
		evidence = append(evidence, report.Evidence{Stage: symptom.Stage, Text: "ruled out: no fault found in the " + say.List(clean) + " " + say.Either(len(clean), "stage", "stages")})
	}
	for _, spot := range w.blind {
		unread := report.Evidence{Stage: spot.stage, Text: "not checked: " + spot.failure.Message}
		if !slices.Contains(evidence, unread) && len(evidence) < 4 {
			evidence = append(evidence, unread)
		}
	}
	return evidence
}
