package walk

import (
	"cmp"
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/kube"
)

// Run applies the book to a target, and to all that its rules follow.
func Run(book Book, snapshot *kube.Snapshot, request Request) report.Report {
	w := &Walk{stage: report.StageWorkload, Subject: &Subject{Own: true}, run: &run{
		Request: request, Now: snapshot.Now, Context: snapshot.Context, Static: snapshot.Origin == kube.FromManifests,
		snapshot: snapshot, asked: map[kube.Question]bool{}, open: map[report.StageID]bool{}, memos: map[memoKey]any{},
	}}
	r := report.Report{
		Schema: report.Schema, Context: snapshot.Context, Namespace: request.Namespace, Ref: request.Ref,
		Origin: snapshot.Origin, Now: snapshot.Now, Link: snapshot.Link, Verdict: report.Unknown,
		Causes: []report.Finding{}, Warnings: []report.Finding{},
	}
	object, err := w.findTarget()
	if r.Err = err; object != nil {
		w.Subject = w.newSubject(object)
		w.Subject.Own, r.Ref = true, w.Subject.Ref
		w.conclude(&r, book, w.apply(book))
	} else {
		if err == nil && book.Prefetch != nil {
			book.Prefetch(w.Optional())
		}
		for _, id := range report.Order {
			r.Stages = append(r.Stages, report.Stage{ID: id, Title: title(id, request.Kind), Status: report.Unknown, Pending: err == nil})
		}
	}
	r.Target = r.Ref.String()
	if r.Ref.Kind == "" {
		r.Target = r.Ref.Name
	}
	r.Pending, r.Questions, r.OfferProbePod = len(w.open) > 0, w.questions, w.offerPod
	return r
}

func (w *Walk) apply(book Book) []*node {
	var nodes []*node
	for i := 0; i < len(w.subjects); i++ { // Rules add subjects as they go.
		subject := w.subjects[i]
		for rank, rule := range book.Rules {
			if !rule.appliesTo(subject) {
				continue
			}
			for _, f := range rule.Check(w.About(subject).For(rule.Stage)) {
				n := &node{Finding: f.withDefaults(rule, subject), subject: subject, rank: rank}
				if f.Rule != nil {
					n.rank = slices.Index(book.Rules, f.Rule)
				}
				nodes = append(nodes, n)
			}
		}
	}
	slices.SortStableFunc(nodes, func(a, b *node) int { return cmp.Compare(a.rank, b.rank) })
	return merge(nodes)
}

func (f Finding) withDefaults(rule *Rule, subject *Subject) Finding {
	f.Rule = cmp.Or(f.Rule, rule)
	f.Stage = cmp.Or(f.Stage, f.Rule.Stage)
	f.Status = cmp.Or(f.Status, report.Fail)
	f.Object = cmp.Or(f.Object, subject.Ref)
	f.Brief = cmp.Or(f.Brief, f.Summary)
	f.Link = cmp.Or(f.Link, f.Brief)
	if f.Rule.Code == "" {
		f.Role = Symptom
	}
	f.Evidence = slices.Clone(f.Evidence)
	for i := range f.Evidence {
		f.Evidence[i].Stage = cmp.Or(f.Evidence[i].Stage, f.Stage)
	}
	return f
}

// merge makes one finding of a fault that was seen twice: from two groups of Pods, or along two traces.
func merge(nodes []*node) []*node {
	type fault struct {
		rule   *Rule
		object kube.Ref
		field  string
	}
	first := map[fault]*node{}
	return slices.DeleteFunc(nodes, func(n *node) bool {
		key := fault{n.Rule, n.Object, n.Field}
		kept := first[key]
		if kept == nil || n.Role == Symptom {
			first[key] = n
			return false
		}
		other := *n
		if n.stronger(kept) {
			other, *kept = *kept, *n
		}
		if other.subject.Own {
			kept.subject = other.subject
		}
		kept.About = slices.Concat(kept.About, other.About)
		if other.troubled() {
			kept.Explains, kept.Because = slices.Concat(kept.Explains, other.Explains), slices.Concat(kept.Because, other.Because)
		}
		return true
	})
}

func (n *node) stronger(other *node) bool {
	if n.Status != other.Status {
		return n.Status.Severity() > other.Status.Severity()
	}
	return n.Role < other.Role || n.Role == other.Role && other.IfHarmful && !n.IfHarmful
}
