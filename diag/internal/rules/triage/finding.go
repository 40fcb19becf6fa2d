package triage

import (
	fmt "fmt"
	slices "slices"
	strconv "strconv"
	strings "strings"
	time "time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/diag/internal/fix"
	"github.com/kubewalk/kubewalk/diag/internal/podstate"
	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/rules/revision"
	"github.com/kubewalk/kubewalk/diag/internal/say"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
	"github.com/kubewalk/kubewalk/kube"
)

// Each makes a rule's Check of a function that looks at one case. What it finds explains that case.
func Each(check func(*walk.Walk, Case) *walk.Finding, states ...State) func(*walk.Walk) []walk.Finding {
	return func(w *walk.Walk) (found []walk.Finding) {
		for _, c := range In(w, states...) {
			if f := check(w, c); f != nil {
				f.Explains = append(f.Explains, c.Down()...)
				f.Evidence = append(f.Evidence, SharedPlace(w, c)...)
				OfferRollback(w, f)
				found = append(found, *f)
			}
		}
		return found
	}
}

// OfferRollback says so when the field at fault came with the latest revision, and offers the way back where there is no better fix.
func OfferRollback(w *walk.Walk, f *walk.Finding) {
	s := w.Subject
	field, inSpec := strings.CutPrefix(f.Field, s.SpecPath+".")
	if !inSpec || f.Object != (kube.Ref{}) && f.Object != s.Ref {
		return
	}
	earlier := revision.LastGood(w)
	if earlier == nil {
		return
	}
	i := slices.IndexFunc(earlier.Changes, func(c revision.Change) bool { return c.Touches(field) })
	if i < 0 {
		return
	}
	target := s.Kind.Word() + "/" + s.Name
	f.Evidence = append(f.Evidence, report.Evidence{
		Stage: report.StageWorkload, Text: fmt.Sprintf("changed since %s: %s", earlier.Name(), earlier.Changes[i]),
		Command: w.Kubectl(s.Namespace, "rollout", "history", target),
	})
	if len(f.Fix.Commands) == 0 {
		undo := w.Kubectl(s.Namespace, "rollout", "undo", target, "--to-revision", strconv.FormatInt(earlier.Number, 10))
		f.Fix.Summary += "; or roll back to " + earlier.Name()
		f.Fix.Risk = "Rolling back undoes every change to the template since then. " + fix.Restarts
		f.Fix.Commands = []string{fix.Chain(append([]string{undo}, fix.Unstick(w)...)...)}
	}
}

// Spec is the path of a field of the subject's Pod spec.
func Spec(w *walk.Walk, field string) string { return w.Subject.SpecPath + "." + field }

// Field is the path in the subject of a container's field, or of the container if field is empty.
// It is empty for a container that admission injected.
func Field(w *walk.Walk, c podstate.Container, field string) string {
	if own, is := InTemplate(w, c); is {
		return strings.TrimSuffix(Spec(w, own.Path+"."+field), ".")
	}
	return ""
}

// InTemplate finds a Pod's container in the subject's template, where admission has not changed it.
func InTemplate(w *walk.Walk, c podstate.Container) (podstate.Container, bool) {
	for _, own := range podstate.Containers(w.Subject.Model()) {
		if own.Name == c.Name {
			return own, true
		}
	}
	return podstate.Container{}, false
}

// Set is the fix that gives one field of the template a value. With no field it only says what to do.
func Set[T any](w *walk.Walk, summary, field string, value T) report.Fix {
	if field == "" {
		return report.Fix{Summary: summary}
	}
	return fix.Template(w, summary, fix.Set(field, value))
}

// Event is an object's newest event with one of the reasons, or nil. Events only add to what objects say, so
// failing to read them leaves the stage as it is.
func Event(w *walk.Walk, object kube.Object, reasons ...string) *corev1.Event {
	return EventWhere(w, object, func(e *corev1.Event) bool { return slices.Contains(reasons, e.Reason) })
}

// EventWhere is an object's newest event that matches, or nil.
func EventWhere(w *walk.Walk, object kube.Object, matches func(*corev1.Event) bool) *corev1.Event {
	events, _ := w.Optional().Events(object)
	if i := slices.IndexFunc(events, matches); i >= 0 {
		return events[i]
	}
	return nil
}

// Concerns reports whether an event is about one container.
func Concerns(event *corev1.Event, c podstate.Container) bool {
	return strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+c.Name+"}")
}

// Message is an event's message without the prefix that the recorder gives to repeats.
func Message(event *corev1.Event) string {
	return strings.TrimSpace(strings.TrimPrefix(event.Message, "(combined from similar events): "))
}

// Cite adds an event, which may be nil, to a finding's evidence.
func Cite(w *walk.Walk, f *walk.Finding, event *corev1.Event) {
	if event != nil {
		about := kube.Ref{Kind: kube.Kind(event.InvolvedObject.Kind), Namespace: event.InvolvedObject.Namespace, Name: event.InvolvedObject.Name}
		f.Saw(fmt.Sprintf("%s: %s: %s", about.Name, event.Reason, say.Line(Message(event), 400)), w.Describe(about))
	}
}

// CiteStatus adds something that the Pod's status says to a finding's evidence.
func CiteStatus(w *walk.Walk, f *walk.Finding, pod *corev1.Pod, text string) {
	f.Saw(pod.Name+": "+say.Line(text, 400), w.Describe(kube.RefOf(pod)))
}

// Innermost drops the layers of context that the kubelet and the runtime wrap an error in.
func Innermost(message string) string {
	for _, layer := range []string{"desc = ", "during container init: ", "unable to start container process: ", "is forbidden: "} {
		if i := strings.LastIndex(message, layer); i >= 0 {
			message = message[i+len(layer):]
		}
	}
	return say.Line(strings.TrimSuffix(message, ": unknown"), 240)
}

// EventSection lists an object's newest events, if it has any.
func EventSection(w *walk.Walk, object kube.Object) []report.Section {
	const most = 8
	events, _ := w.Optional().Events(object)
	if len(events) == 0 {
		return nil
	}
	table := &report.Table{Header: []string{"WHEN", "REASON", "MESSAGE"}}
	for _, event := range events[:min(len(events), most)] {
		row := report.Plain(say.Ago(w.Now, walk.EventTime(event)), event.Reason, say.Line(Message(event), 300))
		if event.Type == corev1.EventTypeWarning {
			row[1].Status = report.Warn
		}
		table.Rows = append(table.Rows, row)
	}
	return []report.Section{{Title: "Events of " + object.GetName(), Table: table, Long: true}}
}

// SetAll is Set for several fields.
func SetAll[T any](w *walk.Walk, summary string, fields []string, value T) report.Fix {
	ops := make([]fix.Op, len(fields))
	for i, field := range fields {
		ops[i] = fix.Set(field, value)
	}
	return fix.Template(w, summary, ops...)
}

// Retrying is a reason to wait: what was wrong has been mended in an object, and Kubernetes is still backing off.
func Retrying(w *walk.Walk, mended kube.Object, summary string) []walk.Finding {
	const longestBackOff = 3 * time.Minute
	if at, _ := walk.Changed(mended); w.Now.Sub(at) > longestBackOff {
		return nil
	}
	return []walk.Finding{{Status: report.Settling, Object: kube.RefOf(mended), Summary: summary}}
}
