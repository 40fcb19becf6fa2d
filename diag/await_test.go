package diag

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubewalk/kubewalk/kube"
)

// lateSource is a cluster in which a Deployment appears at a given time, and Pods cannot be read for a given reason.
type lateSource struct {
	appears time.Time
	reason  kube.Reason
	wanted  []kube.Question
}

func (s *lateSource) Snapshot() *kube.Snapshot {
	answers := map[kube.Question]kube.Answer{}
	for _, q := range s.wanted {
		var answer kube.Answer
		switch objects, _ := q.(kube.Objects); {
		case objects.Kind == kube.Pod:
			answer.Failure = &kube.Failure{Reason: s.reason, Message: string(s.reason)}
		case objects.Kind == kube.Deployment && !time.Now().Before(s.appears):
			answer.Objects = []kube.Object{&appsv1.Deployment{
				ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "web"},
				Spec:       appsv1.DeploymentSpec{Replicas: new(int32(0)), Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}},
			}}
		}
		answers[q] = answer
	}
	return kube.NewSnapshot(kube.FromCluster, "test", time.Now(), answers)
}

func (s *lateSource) Subscribe() kube.Subscription   { return s }
func (s *lateSource) Want(questions []kube.Question) { s.wanted = append(s.wanted, questions...) }
func (s *lateSource) Changed() <-chan struct{}       { return nil }
func (s *lateSource) Close()                         {}

func TestAwaitEndsOnceWaitingTellsNoMore(t *testing.T) {
	const limit = 5 * time.Minute
	for name, c := range map[string]struct {
		appears, ends time.Duration
		reason        kube.Reason
	}{
		"a late target, and a right that is missing": {time.Minute, time.Minute, kube.Forbidden},
		"a read that may yet work":                   {0, limit, kube.TimedOut},
		"a target that never comes":                  {time.Hour, limit, kube.Forbidden},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			defer cancel()
			source := &lateSource{appears: began.Add(c.appears), reason: c.reason}
			r := Await(ctx, source, Target{Ref: kube.Ref{Kind: kube.Deployment, Namespace: "shop", Name: "web"}})
			if took := time.Since(began); took < c.ends || took > c.ends+20*time.Second {
				t.Errorf("%s: ended after %s, want %s", name, took, c.ends)
			}
			if r.Verdict != Unknown || errors.Is(r.Err, ErrNotFound) != (c.appears > limit) {
				t.Errorf("%s: got %s, %v", name, r.Verdict, r.Err)
			}
		})
	}
}
