package triage

import (
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/utils/ptr"

	"github.com/kubewalk/kubewalk/diag/internal/podstate"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

// Replicas compares what a long-running workload asks for with what it has.
type Replicas struct {
	Desired, Created, Ready int
	// Stale counts the Pods that the controller has yet to bring up to date; not those that it is told to leave.
	Stale int
}

// Count counts the subject's Pods. It is false for kinds that have no number of replicas.
func Count(w *walk.Walk) (r Replicas, counted bool) {
	switch o := w.Subject.Object.(type) {
	case *appsv1.Deployment:
		if r.Desired = int(ptr.Deref(o.Spec.Replicas, 1)); !o.Spec.Paused {
			r.Stale = int(o.Status.Replicas - o.Status.UpdatedReplicas)
		}
	case *appsv1.ReplicaSet:
		r.Desired = int(ptr.Deref(o.Spec.Replicas, 1))
	case *appsv1.DaemonSet:
		if r.Desired = int(o.Status.DesiredNumberScheduled); o.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType {
			r.Stale = int(o.Status.CurrentNumberScheduled - o.Status.UpdatedNumberScheduled)
		}
	case *appsv1.StatefulSet:
		r.Desired = int(ptr.Deref(o.Spec.Replicas, 1))
		for _, pod := range w.Subject.Pods {
			if o.Spec.UpdateStrategy.Type != appsv1.OnDeleteStatefulSetStrategyType && podstate.Active(pod) &&
				podstate.Revision(pod) != o.Status.UpdateRevision && o.Status.UpdateRevision != "" && !Partitioned(o, pod) {
				r.Stale++
			}
		}
	default:
		return r, false
	}
	for _, pod := range w.Subject.Pods {
		if podstate.Active(pod) {
			if r.Created++; podstate.Ready(pod) {
				r.Ready++
			}
		}
	}
	if !w.Subject.PodsKnown {
		r.Created, r.Ready = fromStatus(w)
	}
	return r, true
}

// fromStatus takes the controller's word where the Pods are unreadable.
func fromStatus(w *walk.Walk) (created, ready int) {
	switch o := w.Subject.Object.(type) {
	case *appsv1.Deployment:
		return int(o.Status.Replicas), int(o.Status.ReadyReplicas)
	case *appsv1.ReplicaSet:
		return int(o.Status.Replicas), int(o.Status.ReadyReplicas)
	case *appsv1.DaemonSet:
		return int(o.Status.CurrentNumberScheduled), int(o.Status.NumberReady)
	case *appsv1.StatefulSet:
		return int(o.Status.Replicas), int(o.Status.ReadyReplicas)
	}
	return 0, 0
}

// Complete reports whether every Pod asked for is there, ready and up to date.
func (r Replicas) Complete() bool { return r.Ready >= r.Desired && r.Stale <= 0 }
