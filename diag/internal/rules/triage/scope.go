package triage

import (
	slices "slices"
	strconv "strconv"
	strings "strings"
	time "time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/diag/internal/podstate"
	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/rules/revision"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
	"github.com/kubewalk/kubewalk/kube"
)

// Overdue reports whether a Pod is still there well after its grace period, at whose end deletionTimestamp lies.
func Overdue(w *walk.Walk, pod *corev1.Pod) bool {
	return pod.DeletionTimestamp != nil && w.Now.Sub(pod.DeletionTimestamp.Time) > Patience
}

// judged picks the Pods of a group whose trouble is the workload's: not those on their way out, nor leftovers.
func judged(w *walk.Walk, group []*corev1.Pod) []*corev1.Pod {
	first := group[0]
	keep := func(counts func(*corev1.Pod) bool) []*corev1.Pod {
		return slices.DeleteFunc(slices.Clone(group), func(pod *corev1.Pod) bool { return !counts(pod) })
	}
	switch kind := w.Subject.Kind; {
	case first.DeletionTimestamp != nil:
		return keep(func(pod *corev1.Pod) bool { return Overdue(w, pod) && BlocksReplacement(w) })
	case podstate.Well(first, w.Now):
		return nil
	case kind == kube.Job || kind == kube.CronJob:
		return keep(func(pod *corev1.Pod) bool { return attemptCounts(w, pod) })
	case podstate.Finished(first) && kind != kube.Pod:
		return nil
	}
	return group
}

// BlocksReplacement reports whether the subject gets no new Pod until an old one is gone.
func BlocksReplacement(w *walk.Walk) bool {
	switch o := w.Subject.Object.(type) {
	case *appsv1.Deployment:
		return o.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType && !slices.ContainsFunc(w.Subject.Pods, podstate.Active)
	case *appsv1.ReplicaSet, *batchv1.Job, *batchv1.CronJob:
		return false
	}
	return true
}

// byRevision sets aside the troubles of Pods from an earlier template. Those that the controller is about to
// replace do not count, and those that it never will are superseded.
func byRevision(w *walk.Walk, all []Case) []Case {
	outdated := func(c Case) bool { return c.State != Terminating && c.State != Held && revision.Outdated(w, c.Pod) }
	if !slices.ContainsFunc(all, outdated) {
		return all
	}
	currentUnwell := slices.ContainsFunc(all, func(c Case) bool { return !outdated(c) })
	var kept []Case
	for _, c := range all {
		if outdated(c) && len(revision.Since(w, c.Pod)) > 0 {
			switch replacementOf(w, c.Pod) {
			case automatic:
				continue
			case manual:
				c.Superseded = !currentUnwell
			}
		}
		kept = append(kept, c)
	}
	return kept
}

// replacement is how an unwell, outdated Pod gets today's template.
type replacement int

const (
	automatic replacement = iota
	manual                // by deleting it
	withheld              // not at all: the rollout is paused or partitioned
)

func replacementOf(w *walk.Walk, pod *corev1.Pod) replacement {
	switch o := w.Subject.Object.(type) {
	case *appsv1.StatefulSet:
		if Partitioned(o, pod) {
			return withheld
		}
		return manual
	case *appsv1.DaemonSet:
		if o.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType {
			return manual
		}
	case *appsv1.Deployment:
		if o.Spec.Paused {
			return withheld
		}
	}
	return automatic
}

// Partition is how many of a StatefulSet's first Pods keep the old revision.
func Partition(set *appsv1.StatefulSet) int32 {
	if rolling := set.Spec.UpdateStrategy.RollingUpdate; rolling != nil && rolling.Partition != nil {
		return *rolling.Partition
	}
	return 0
}

// FirstOrdinal is the number of a StatefulSet's first Pod.
func FirstOrdinal(set *appsv1.StatefulSet) int {
	if set.Spec.Ordinals == nil {
		return 0
	}
	return int(set.Spec.Ordinals.Start)
}

// Partitioned reports whether the partition keeps a Pod at the old revision.
func Partitioned(set *appsv1.StatefulSet, pod *corev1.Pod) bool {
	ordinal, err := strconv.Atoi(strings.TrimPrefix(pod.Name, set.Name+"-"))
	return err == nil && ordinal-FirstOrdinal(set) < int(Partition(set))
}

// Evicted lists the Pods of today's template that their node evicted or refused, the newest first.
func Evicted(w *walk.Walk) (pods []*corev1.Pod) {
	if kind := w.Subject.Kind; kind == kube.Pod || kind == kube.Job || kind == kube.CronJob {
		return nil // Their failed Pods are judged as any other.
	}
	for _, pod := range w.Subject.Pods {
		if podstate.Finished(pod) && pod.DeletionTimestamp == nil && !revision.Outdated(w, pod) && WhyEnded(w, pod) != "" {
			pods = append(pods, pod)
		}
	}
	slices.SortStableFunc(pods, func(a, b *corev1.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	return pods
}

// WhyEnded is the kubelet's reason for ending a Pod, or "". One whose containers exit 0 when evicted
// can be left as Succeeded, with the reason only in an event.
func WhyEnded(w *walk.Walk, pod *corev1.Pod) string {
	if pod.Status.Reason != "" {
		return pod.Status.Reason + ": " + strings.TrimSpace(pod.Status.Message)
	}
	if w.Now.Sub(EndedAt(pod)) < longWork {
		if event := Event(w, pod, "Evicted"); event != nil {
			return "Evicted: " + strings.TrimSpace(event.Message)
		}
	}
	return ""
}

// EndedAt is when a finished Pod stopped.
func EndedAt(pod *corev1.Pod) time.Time {
	return Latest(pod.CreationTimestamp.Time, changedAt(pod, corev1.PodReady))
}

// evictionLoop finds Pods that are ended as fast as they are replaced. Once a replacement has outlived them they are only leftovers.
func evictionLoop(w *walk.Walk) []Case {
	pods := Evicted(w)
	if len(pods) == 0 {
		return nil
	}
	ended := EndedAt(pods[0])
	life := ended.Sub(pods[0].CreationTimestamp.Time)
	own := strings.Contains(WhyEnded(w, pods[0]), "limit") // The Pod's own limit, which its replacement has too.
	c := Case{Container: podstate.Container{Pod: pods[0]}, Pods: pods, State: Ended, Since: ended, Verdict: report.Settling}
	watch := 90 * time.Second // The kubelet measures disk use once a minute.
	if len(pods) > 1 && (own || !slices.ContainsFunc(w.Subject.Pods, podstate.Ready)) {
		c.Verdict, watch = report.Fail, life+watch
	} else if !own {
		return nil
	}
	if w.Now.Sub(ended) > watch {
		return nil
	}
	return []Case{c}
}
