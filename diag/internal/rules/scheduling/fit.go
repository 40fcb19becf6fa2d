package scheduling

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	schedhelper "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/kubewalk/kubewalk/diag/internal/say"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

// refusal is one fixed reason for which a node cannot take a Pod.
type refusal struct {
	rule   *walk.Rule
	text   string
	taint  corev1.Taint
	volume *corev1.PersistentVolume
}

// pins reports whether the refusal is the Pod's own choice of nodes.
func (r refusal) pins() bool {
	return r.rule == selectorUnmatched || r.rule == affinityUnmatched || r.rule == volumeElsewhere
}

// fit is how a node stands towards a Pod.
type fit struct {
	node     *corev1.Node
	refusals []refusal
}

func (f fit) reasons() string {
	texts := make([]string, len(f.refusals))
	for i, r := range f.refusals {
		texts[i] = r.text
	}
	return strings.Join(texts, "; ")
}

// distance is how much would have to change. A node that the Pod does not ask for is far, and so is the control plane.
func (f fit) distance() (d int) {
	for _, r := range f.refusals {
		switch {
		case r.pins():
			d += 100
		case strings.HasPrefix(r.taint.Key, "node-role.kubernetes.io/"):
			d += 10
		default:
			d++
		}
	}
	return d
}

// fitAll tries each node, and lists the nearest first.
func fitAll(w *walk.Walk, pod *corev1.Pod, nodes []*corev1.Node) []fit {
	volumes := boundVolumes(w, pod)
	affinity := nodeaffinity.NewRequiredNodeAffinity(nil, pod.Spec.Affinity)
	fits := make([]fit, len(nodes))
	for i, node := range nodes {
		var refusals []refusal
		if unmatched := unmatchedLabels(pod, node); len(unmatched) > 0 {
			refusals = append(refusals, refusal{rule: selectorUnmatched, text: "nodeSelector " + say.Labels(unmatched)})
		}
		if matches, _ := affinity.Match(node); !matches {
			refusals = append(refusals, refusal{rule: affinityUnmatched, text: "nodeAffinity " + termsText(requiredTerms(pod))})
		}
		for _, volume := range volumes {
			if volumehelper.CheckNodeAffinity(volume, node.Labels) != nil {
				refusals = append(refusals, refusal{rule: volumeElsewhere, text: "the node affinity of volume " + volume.Name, volume: volume})
			}
		}
		fits[i] = fit{node, append(refusals, taintRefusals(pod, node)...)}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return a.distance() - b.distance() })
	return fits
}

func unmatchedLabels(pod *corev1.Pod, node *corev1.Node) map[string]string {
	unmatched := maps.Clone(pod.Spec.NodeSelector)
	maps.DeleteFunc(unmatched, func(key, value string) bool { return labels.Set(node.Labels).Has(key) && node.Labels[key] == value })
	return unmatched
}

func taintRefusals(pod *corev1.Pod, node *corev1.Node) (refusals []refusal) {
	for _, taint := range node.Spec.Taints {
		if taint.Effect == corev1.TaintEffectPreferNoSchedule || schedhelper.TolerationsTolerateTaint(klog.Background(), pod.Spec.Tolerations, &taint, true) {
			continue
		}
		r := refusal{rule: taintNotTolerated, text: "taint " + taint.ToString(), taint: taint}
		if state, is := nodeStates[taint.Key]; is {
			r.rule, r.text = nodeUnavailable, state
		}
		if !slices.ContainsFunc(refusals, func(other refusal) bool { return other.text == r.text }) {
			refusals = append(refusals, r)
		}
	}
	return refusals
}

// nodeStates are the taints by which Kubernetes mirrors a node's state. Tolerating one is not the cure.
var nodeStates = map[string]string{
	corev1.TaintNodeUnschedulable: "cordoned", corev1.TaintNodeNotReady: "not ready", corev1.TaintNodeUnreachable: "not ready (unreachable)",
	corev1.TaintNodeMemoryPressure: "under memory pressure", corev1.TaintNodeDiskPressure: "under disk pressure",
	corev1.TaintNodePIDPressure: "under PID pressure", corev1.TaintNodeNetworkUnavailable: "without a network",
}

func boundVolumes(w *walk.Walk, pod *corev1.Pod) (volumes []*corev1.PersistentVolume) {
	for _, v := range pod.Spec.Volumes {
		if v.PersistentVolumeClaim == nil {
			continue
		}
		if claim, _ := walk.Get[*corev1.PersistentVolumeClaim](w.Optional(), pod.Namespace, v.PersistentVolumeClaim.ClaimName); claim != nil {
			if volume, _ := walk.Get[*corev1.PersistentVolume](w.Optional(), "", claim.Spec.VolumeName); volume != nil {
				volumes = append(volumes, volume)
			}
		}
	}
	return volumes
}

func requiredTerms(pod *corev1.Pod) *corev1.NodeSelector {
	if pod.Spec.Affinity == nil || pod.Spec.Affinity.NodeAffinity == nil {
		return nil
	}
	return pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
}

func termsText(selector *corev1.NodeSelector) string {
	var terms []string
	for _, term := range ptr.Deref(selector, corev1.NodeSelector{}).NodeSelectorTerms {
		var parts []string
		for _, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s %s (%s)", r.Key, r.Operator, strings.Join(r.Values, ", ")), " ()"))
		}
		terms = append(terms, strings.Join(parts, " and "))
	}
	return strings.Join(terms, " or ")
}

// valuesOf lists the values that nodes have for a label.
func valuesOf(nodes []*corev1.Node, key string) []string {
	values := map[string]bool{}
	for _, node := range nodes {
		if value, has := node.Labels[key]; has {
			values[value] = true
		}
	}
	return slices.Sorted(maps.Keys(values))
}
