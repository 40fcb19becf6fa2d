package walk

import (
	"slices"
	"time"

	"al.essio.dev/pkg/shellescape"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/kube"
)

// Reach is how much a walk may read.
type Reach int

// The reaches.
const (
	Everything  Reach = iota
	ObjectsOnly       // the overview's first pass
	WithLogs          // the overview's second pass: lookups only for a symptom, and no exec
)

// Request is what to walk.
type Request struct {
	kube.Ref
	Host   string // a name of the user's own to trace
	Inside bool   // the user asked to look from inside a Pod
	Reach  Reach
	Final  bool // time is up: an open question counts as timed out
}

// Walk is a rule's window on the snapshot, turned to one subject and one stage.
type Walk struct {
	*run
	Subject *Subject

	stage    report.StageID
	optional bool
}

// run is the state of one diagnosis.
type run struct {
	Request Request
	Now     time.Time
	Context string
	// Static is true for manifests: no Pod, status, event or log exists, and what is absent may be in the cluster.
	Static bool

	snapshot   *kube.Snapshot
	subjects   []*Subject
	asked      map[kube.Question]bool
	questions  []kube.Question
	open       map[report.StageID]bool
	blind      []blindSpot
	traced     []kube.Object
	memos      map[memoKey]any
	offerPod   bool
	firstError time.Time
}

// blindSpot is a fact that a stage needed and could not read.
type blindSpot struct {
	subject *Subject
	stage   report.StageID
	failure *kube.Failure
}

// Optional is this walk, but a read that fails leaves the stage as it is: for facts that only add detail.
func (w *Walk) Optional() *Walk {
	view := *w
	view.optional = true
	return &view
}

// For is this walk, with its reads counted towards another stage.
func (w *Walk) For(stage report.StageID) *Walk {
	view := *w
	view.stage, view.optional = stage, false
	return &view
}

// About is this walk, turned to another subject.
func (w *Walk) About(subject *Subject) *Walk {
	view := *w
	view.Subject = subject
	return &view
}

// Unknown says that the stage could not be checked, and why.
func (w *Walk) Unknown(failure *kube.Failure) {
	w.blind = append(w.blind, blindSpot{w.Subject, w.stage, failure})
}

// Trace notes an object that the walk passed through, for the YAML view, comparison and "what changed".
func (w *Walk) Trace(object kube.Object) {
	if !slices.Contains(w.traced, object) {
		w.traced = append(w.traced, object)
	}
}

// Kubectl is a command that carries the context and, unless it is empty, the namespace. Arguments are quoted.
func (w *Walk) Kubectl(namespace string, args ...string) string {
	command := []string{"kubectl"}
	if w.Context != "" {
		command = append(command, "--context", w.Context)
	}
	if namespace != "" {
		command = append(command, "-n", namespace)
	}
	return shellescape.QuoteCommand(append(command, args...))
}

// Show is the command that prints an object.
func (w *Walk) Show(ref kube.Ref) string {
	return w.Kubectl(ref.Namespace, "get", ref.Kind.Word(), ref.Name, "-o", "yaml")
}

// Describe is the command that describes an object, with its events.
func (w *Walk) Describe(ref kube.Ref) string {
	return w.Kubectl(ref.Namespace, "describe", ref.Kind.Word(), ref.Name)
}

// Memo is an analysis that several rules share. It runs once for each subject of a diagnosis.
type Memo[T any] struct {
	Stage   report.StageID // which its reads count towards
	Compute func(*Walk) T
}

type memoKey struct {
	memo    any
	subject *Subject
}

// Of is the analysis of the walk's subject.
func (m *Memo[T]) Of(w *Walk) T {
	key := memoKey{m, w.Subject}
	value, done := w.memos[key].(T)
	if !done {
		value = m.Compute(w.For(m.Stage))
		w.memos[key] = value
	}
	return value
}
