// Package walk is the engine that rules run in. A rule reads facts through a Walk and returns findings;
// the engine links findings by topic, and calls those that nothing explains the causes.
package walk

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/kube"
)

// Rule is one kind of finding.
type Rule struct {
	// Code is published, and keeps its meaning. Rules that only ever report symptoms have none.
	Code    string
	Stage   report.StageID
	Title   string // one line for the catalogue
	Explain string // how Kubernetes comes to do this, for `kubewalk explain`
	// Kinds are the subjects that Check applies to; none means every workload.
	Kinds []kube.Kind
	// Check is nil where another rule's Check tells several codes apart, and sets Finding.Rule.
	Check func(*Walk) []Finding
}

func (r *Rule) appliesTo(s *Subject) bool {
	return r.Check != nil && (r.Kinds == nil && s.IsWorkload() || slices.Contains(r.Kinds, s.Kind))
}

// Role is how strong a claim a finding has to be a cause.
type Role int

// The roles, the strongest first.
const (
	// Cause is a cause unless another Cause explains it. With status Settling it is a reason to wait:
	// what it explains is settling too, unless a failing cause also explains that.
	Cause Role = iota
	// Fallback is a cause only if no Cause explains it, or all that it explains: the program's own error, a failing probe.
	Fallback
	// LastResort is a Fallback that also yields to every Fallback.
	LastResort
	// Symptom is never a cause. Left unexplained, it is reported under the code "unexplained".
	Symptom
)

// Finding is something a rule saw. Only Summary is required.
type Finding struct {
	Rule   *Rule          // default: the rule that returned it
	Stage  report.StageID // default: the rule's
	Status report.Status  // Fail (the default), Settling or Warn
	Role   Role
	// IfHarmful marks an oddity: it fails, or settles, only as far as a finding that it explains does,
	// and is otherwise a warning.
	IfHarmful bool
	// Quiet drops an IfHarmful finding that harms nothing, instead of warning.
	Quiet bool
	// Relay marks a symptom that is only as bad as what explains it, such as a Service with no endpoints while
	// its Pods start. With nothing to explain it, it keeps its Status. While settling, it is a reason to wait.
	Relay bool
	// Soft marks a symptom that, left unexplained, is a warning under its rule's code and not a failure.
	Soft   bool
	Likely bool // inferred rather than seen

	Object kube.Ref // the thing to change; default: the subject
	Field  string   // in Object, such as spec.ports[0].targetPort
	// Summary stands alone: it names the field and value at fault, or quotes the deciding line.
	Summary string
	// Brief is a few words for the stage's row, and Link fewer still for the Why chain. Each defaults to the one before.
	Brief, Link string
	Evidence    []report.Evidence
	Fix         report.Fix
	Details     []report.Section // shown first among the stage's details

	About    []Topic // what this finding is an instance of
	Explains []Topic // it explains findings about these
	Because  []Topic // findings about these explain it
}

// Saw adds evidence from the finding's own stage. The command may be empty.
func (f *Finding) Saw(text, command string) {
	f.Evidence = append(f.Evidence, report.Evidence{Text: text, Command: command})
}

// View is what a stage shows when it has no finding to show, and its details.
type View struct {
	Summary  string
	Skipped  bool
	Details  []report.Section
	Commands []string
}

// Book is all the rules, in order of importance, and a View for each stage.
type Book struct {
	Rules []*Rule
	Views map[report.StageID]func(*Walk) View
	// Prefetch asks, while the target itself is being read, what any target will need. It saves round trips.
	Prefetch func(*Walk)
}
