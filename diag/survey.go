package diag

import (
	"context"
	"iter"
	"time"

	"github.com/kubewalk/kubewalk/kube"
)

// Scope is what an overview covers.
type Scope struct {
	Namespace string // empty: all namespaces
	Labels    string // a label selector
}

// Overview is every workload in a scope, and its broken Services and Ingresses.
type Overview struct {
	Rows    []Row // the worst first, and rows that share a cause together
	Err     error // nothing could be listed
	Pending bool  // the first pass is not complete
	Done    int   // rows whose logs have been read
	Notes   []string
	Now     time.Time
	Link    kube.Link
}

// Row is one line of an overview.
type Row struct {
	Report
	// ObjectsOnly is true until the row's logs have been read. Such a row has not passed: some broken workloads are Ready.
	ObjectsOnly bool
	Summary     string
	Group       string // the cause that it shares with other rows, if any
}

// Survey keeps an overview current.
type Survey struct {
	source kube.Source
	scope  Scope
}

// NewSurvey prepares an overview of a scope.
func NewSurvey(source kube.Source, scope Scope) *Survey { return &Survey{source: source, scope: scope} }

// Follow yields each better overview until ctx ends.
func (s *Survey) Follow(ctx context.Context) iter.Seq[Overview] { return func(func(Overview) bool) {} }

// Prioritize has these rows' logs read first.
func (s *Survey) Prioritize(visible []kube.Ref) {}

// Check returns the overview once every row's logs are read, or as it stands when ctx ends.
func (s *Survey) Check(ctx context.Context) Overview { return Overview{} }
