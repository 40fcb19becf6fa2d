package scheduling_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/diag/internal/rules/scheduling"
	"github.com/kubewalk/kubewalk/kube"
)

func node(name, labels, taint string) string {
	return fmt.Sprintf(`Node {metadata: {name: %s, labels: {%s}}, spec: {taints: [%s]}, status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}}}`, name, labels, taint)
}

func TestRules(t *testing.T) {
	const anti = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}"
	master := node("master", "zone: b", "{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}")
	nodes, refused := []string{master, node("worker", "zone: a, kubernetes.io/os: linux", "")}, ruletest.Unschedulable
	with := func(objects ...string) []string { return slices.Concat(nodes, objects) }
	const neighbour = `Pod {metadata: {name: big, namespace: other}, spec: {nodeName: worker, containers: [{name: a, ports: [{hostPort: 80}], resources: {requests: {cpu: 1800m}}}]}}`
	ruletest.Run(t, append(slices.Clone(scheduling.Rules), scheduling.NoNodes), []ruletest.Case{
		{Name: "gate", Spec: "schedulingGates: [{name: queue}]", Status: "phase: Pending", Want: "fail scheduling-gated Deployment/web", Says: "queue"},
		{Name: "other scheduler", Spec: "schedulerName: volcano", Status: "phase: Pending", Want: "fail scheduler-absent Deployment/web", Fix: "default-scheduler"},
		{Name: "just created", Status: "phase: Pending", Age: "1s", Want: "settling"},
		{Name: "renamed label", Spec: "nodeSelector: {beta.kubernetes.io/os: linux}", Status: refused("x"), Objects: nodes,
			Want: "fail node-selector-unmatched Deployment/web", Fix: `{"kubernetes.io/os":"linux"}`},
		{Name: "selector, with nodes unreadable", Spec: "nodeSelector: {disk: ssd}", Status: refused("1 node(s) didn't match Pod's node affinity/selector"), Denied: []kube.Kind{kube.Node},
			Want: "fail node-selector-unmatched Deployment/web", Says: "disk=ssd"},
		{Name: "a node is on its way", Spec: "nodeSelector: {disk: ssd}", Status: refused("x"), Age: "3m", Objects: nodes, Events: []string{"TriggeredScaleUp: 0->1"}, Want: "settling"},
		{Name: "selects only a tainted node", Spec: "nodeSelector: {zone: b}", Status: refused("x"), Objects: nodes,
			Want: "fail taint-not-tolerated Deployment/web", Says: "control-plane.*nodeSelector zone=b rules out worker", Fix: "^$"},
		{Name: "toleration with another effect", Spec: "tolerations: [{key: team, value: db, effect: NoExecute}]", Status: refused("x"),
			Objects: []string{master, node("worker", "", "{key: team, value: db, effect: NoSchedule}")}, Want: "fail taint-not-tolerated Deployment/web", Says: "team=db:NoExecute"},
		{Name: "affinity", Spec: "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [c]}]}]}}}",
			Status: refused("x"), Objects: nodes, Want: "fail node-affinity-unmatched Deployment/web", Says: "zone a and b"},
		{Name: "affinity to a renamed label", Spec: "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: In, values: [linux]}]}]}}}",
			Status: refused("x"), Objects: nodes, Want: "fail node-affinity-unmatched Deployment/web", Fix: `"key":"kubernetes.io/os"`},
		{Name: "volume in a zone that is gone", Spec: "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]", Status: refused("x"), Objects: with(
			"PersistentVolumeClaim {metadata: {name: data}, spec: {volumeName: disk}, status: {phase: Bound}}",
			"PersistentVolume {metadata: {name: disk}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [c]}]}]}}}}"),
			Want: "fail volume-node-conflict PersistentVolume/disk"},
		{Name: "cordoned", Status: refused("x"), Objects: []string{master, node("worker", "", "{key: node.kubernetes.io/unschedulable, effect: NoSchedule}")},
			Want: "fail node-unavailable Node/worker", Fix: "uncordon worker"},
		{Name: "larger than any node", Container: "resources: {requests: {memory: 64Gi}}", Status: refused("1 Insufficient memory."), Age: "1s", Objects: nodes,
			Want: "fail insufficient-resources Deployment/web", Says: "64Gi.*4096Mi"},
		{Name: "node is full", Container: "resources: {requests: {cpu: 1}}", Status: refused("1 Insufficient cpu."), Objects: with(neighbour),
			Want: "fail insufficient-resources Deployment/web", Says: "200m of 2 left.*other/big"},
		{Name: "host port", Container: "ports: [{containerPort: 80, hostPort: 80}]", Status: refused("didn't have free ports"), Objects: with(neighbour),
			Want: "fail host-port-taken Deployment/web", Says: "80/TCP.*other/big"},
		{Name: "exclusive claim", Status: refused("ReadWriteOncePod access mode"), Objects: nodes, Want: "fail claim-in-use Deployment/web"},
		{Name: "spread over a closed zone", Spec: "topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]", Status: refused("pod topology spread constraints"),
			Objects: nodes, Want: "fail topology-spread Deployment/web", Says: "b counts as empty", Fix: "ScheduleAnyway"},
		{Name: "nothing to be near", Spec: "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}",
			Status: refused("didn't match pod affinity rules"), Objects: nodes, Want: "fail pod-affinity Deployment/web", Says: "no Pod in namespace shop"},
		{Name: "anti-affinity", Spec: anti, Status: refused("didn't match pod anti-affinity rules"), Objects: nodes, Want: "fail pod-anti-affinity Deployment/web", Says: "1 usable node"},
		{Name: "more replicas than nodes fails at once", Workload: "replicas: 2", Spec: anti, Age: "1s", Status: refused("didn't match pod anti-affinity rules"), Objects: nodes,
			Want: "fail pod-anti-affinity Deployment/web"},
		{Name: "more host ports than nodes fails at once", Workload: "replicas: 2", Container: "ports: [{containerPort: 80, hostPort: 80}]", Age: "1s",
			Status: refused("didn't have free ports"), Objects: nodes, Want: "fail host-port-taken Deployment/web"},
		{Name: "two taints", Status: refused("x"), Objects: []string{master, node("worker", "", "{key: team, effect: NoSchedule}, {key: spot, effect: NoExecute}")},
			Want: "fail taint-not-tolerated Deployment/web", Fix: "team.*spot"},
		{Name: "an unknown reason", Status: refused("1 node(s) exceed max volume count"), Objects: nodes, Want: "fail unschedulable Deployment/web", Says: "max volume count"},
		{Name: "daemons for hardware that is not there", Kind: kube.DaemonSet, State: "desiredNumberScheduled: 0", Spec: "nodeSelector: {gpu: a100}", Objects: nodes,
			Want: "warn daemonset-no-nodes DaemonSet/web"},
		{Name: "daemons with a misspelt selector", Kind: kube.DaemonSet, State: "desiredNumberScheduled: 0", Spec: "nodeSelector: {kubernetes.io/os: Linux}", Objects: nodes,
			Want: "fail daemonset-no-nodes DaemonSet/web"},
	})
}
