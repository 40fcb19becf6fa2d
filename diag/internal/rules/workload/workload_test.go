package workload_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/diag/internal/walktest"
	"github.com/kubewalk/kubewalk/kube"
)

func replicaSet(number int, hash, image string) string {
	return fmt.Sprintf(`ReplicaSet {metadata: {name: web-%s, labels: {app: web, pod-template-hash: %[1]s}, annotations: {deployment.kubernetes.io/revision: "%d"}, %s},
  spec: {template: {spec: {restartPolicy: Always, containers: [{name: app, image: %q}]}}}}`, hash, number, ruletest.Owned(kube.Deployment, "web"), image)
}

// oldPod runs shop/web:1, where the template has shop/web:2.
func oldPod(owner kube.Kind, status string) string {
	return fmt.Sprintf(`Pod {metadata: {name: web-1, labels: {app: web, controller-revision-hash: old}, %s},
  spec: {nodeName: worker, restartPolicy: Always, containers: [{name: app, image: "shop/web:1"}]}, status: {%s}}`, ruletest.Owned(owner, "web"), status)
}

func TestRules(t *testing.T) {
	const (
		rolling   = "replicas: 2, updatedReplicas: 1"
		updating  = "updateRevision: new"
		partition = "replicas: 2, updateStrategy: {rollingUpdate: {partition: 2}}"
	)
	noImage := ruletest.Waiting("ErrImagePull", "not found")
	rollout := func(old string) []string {
		return []string{replicaSet(1, "old", "shop/web:1"), replicaSet(2, "new", "shop/web:2"), oldPod(kube.Deployment, old)}
	}
	ruletest.Run(t, nil, []ruletest.Case{
		{Name: "zero", Workload: "replicas: 0", Want: "warn scaled-to-zero Deployment/web", Says: "0 replicas", Fix: "scale deployment/web --replicas 1"},
		{Name: "rolling", State: rolling, Status: ruletest.Creating, Age: "5s", Objects: rollout(ruletest.Ready), Want: "settling"},
		{Name: "rolling away from a broken revision", State: rolling, Status: ruletest.Creating, Age: "5s", Objects: rollout(noImage), Want: "settling"},
		{Name: "rolling into a broken revision", State: rolling, Status: noImage, Objects: rollout(ruletest.Ready), Want: "fail image-not-found Deployment/web", Fix: "undo deployment/web --to-revision 1"},
		{Name: "no room for the surge", Workload: "strategy: {rollingUpdate: {maxUnavailable: 25%}}", State: rolling, Status: ruletest.Unschedulable("ReadWriteOncePod"), Objects: rollout(ruletest.Ready),
			Want: "fail claim-in-use Deployment/web", Says: "maxUnavailable 25%", Fix: `maxUnavailable","value":1`},
		{Name: "no Pods, and no reason", Want: "fail unexplained Deployment/web", Says: "0 of 1 Pod created"},
		{Name: "Pods unreadable", State: "replicas: 1, updatedReplicas: 1, readyReplicas: 1", Denied: []kube.Kind{kube.Pod}, Want: "unknown"},
		{Name: "paused", Workload: "paused: true", Objects: []string{replicaSet(1, "old", "shop/web:1"), oldPod(kube.Deployment, ruletest.Ready)},
			Want: "warn rollout-paused Deployment/web", Says: "shop/web:1 → shop/web:2"},
		{Name: "paused before the repair", Workload: "paused: true", Objects: []string{replicaSet(1, "old", "shop/web:1"), oldPod(kube.Deployment, noImage)},
			Want: "fail rollout-paused Deployment/web", Fix: "rollout resume"},
		{Name: "rolled back", Kind: kube.StatefulSet, Workload: "replicas: 2", State: updating, Status: ruletest.Ready, Objects: []string{oldPod(kube.StatefulSet, noImage)},
			Want: "fail pod-outdated Pod/web-1", Fix: "delete pod web-1"},
		{Name: "restarted, with the same fault", Kind: kube.StatefulSet, Image: "shop/web:1", Workload: "replicas: 2", State: updating, Status: ruletest.Ready,
			Objects: []string{oldPod(kube.StatefulSet, noImage)}, Want: "fail image-not-found StatefulSet/web"},
		{Name: "canary", Kind: kube.StatefulSet, Workload: partition, State: updating, Status: ruletest.Ready, Objects: []string{oldPod(kube.StatefulSet, ruletest.Ready)},
			Want: "warn update-withheld StatefulSet/web"},
		{Name: "partition keeps a broken Pod", Kind: kube.StatefulSet, Workload: partition, State: updating, Status: ruletest.Ready, Objects: []string{oldPod(kube.StatefulSet, noImage)},
			Want: "fail update-withheld StatefulSet/web", Fix: `(?s)partition","value":0.*delete pod web-1`},
		{Name: "OnDelete", Kind: kube.StatefulSet, Workload: "updateStrategy: {type: OnDelete}", State: updating, Objects: []string{oldPod(kube.StatefulSet, ruletest.Ready)},
			Want: "warn update-withheld StatefulSet/web", Says: "OnDelete"},
	})
}

func TestBeingDeleted(t *testing.T) {
	cluster := walktest.Cluster{YAML: "kind: Deployment\nmetadata: {name: web, deletionTimestamp: ago(5m), finalizers: [audit.example/hold]}"}
	r := cluster.Walk(t, ruletest.Book, "deployment/web")
	if len(r.Causes) != 1 || !strings.Contains(r.Causes[0].Summary, "finalizer audit.example/hold") {
		t.Errorf("causes: %+v", r.Causes)
	}
}
