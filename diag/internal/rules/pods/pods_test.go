package pods_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/pods"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/kube"
)

func evicted(name, age, message string) string {
	return fmt.Sprintf(`Pod {metadata: {name: %s, labels: {app: web}, creationTimestamp: ago(%s), %s}, spec: {nodeName: worker},
  status: {phase: Failed, reason: Evicted, message: %q}}`, name, age, ruletest.Owned(kube.Deployment, "web"), message)
}

func TestRules(t *testing.T) {
	const (
		held     = "phase: Running, containerStatuses: [{name: app, ready: true, state: {running: {startedAt: ago(9m)}}}]"
		overfull = `Usage of EmptyDir volume "cache" exceeds the limit "1Mi". `
		cache    = "volumes: [{name: cache, emptyDir: {sizeLimit: 1Mi}}]"
		deleted  = "deletionTimestamp: ago(5m), finalizers: [backup.example/hold]"
	)
	restarted := func(ready string) string {
		return fmt.Sprintf(`phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: app, ready: true, restartCount: 3,
  state: {running: {startedAt: ago(%s)}}, lastState: {terminated: {exitCode: 1, startedAt: ago(70s), finishedAt: ago(69s)}}}]`, ready)
	}
	ruletest.Run(t, pods.Rules[:5], []ruletest.Case{
		{Name: "node lost", Status: held, Objects: []string{"Node {metadata: {name: worker}, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting}]}}"},
			Want: "fail node-not-ready Node/worker", Says: "stopped posting"},
		{Name: "pinned to no node", Spec: "nodeName: gone", Status: "phase: Pending", Want: "fail node-not-ready Deployment/web", Says: "nodeName"},
		{Name: "finalizer blocks a StatefulSet", Kind: kube.StatefulSet, Status: ruletest.Ready, Meta: deleted, Want: "fail pod-stuck-terminating Pod/web-0", Says: "backup.example/hold"},
		{Name: "within its grace period", Kind: kube.Pod, Status: ruletest.Ready, Meta: "deletionTimestamp: ago(1s)", Want: "settling"},
		{Name: "an evicted leftover", Status: ruletest.Ready, Objects: []string{evicted("web-a", "20m", "The node was low on resource: memory")}, Want: "warn pod-evicted Deployment/web"},
		{Name: "evicted again and again", Spec: cache, Status: ruletest.Ready, Objects: []string{evicted("web-a", "2m", overfull), evicted("web-b", "1m", overfull)},
			Want: "fail storage-limit-exceeded Deployment/web", Says: "cache.*1Mi"},
		{Name: "evicted and recreated", Kind: kube.StatefulSet, Spec: cache, Status: ruletest.Ready, Age: "5s", Events: []string{"Evicted: " + overfull},
			Objects: []string{ruletest.Event("web-1", "Evicted: "+overfull)}, Want: "fail storage-limit-exceeded StatefulSet/web"},
		{Name: "a bare Pod refused", Kind: kube.Pod, Status: "phase: Failed, reason: OutOfcpu, message: no room", Want: "fail pod-evicted Pod/web-0", Says: "OutOfcpu"},
		{Name: "a bare Pod that completed", Kind: kube.Pod, Status: "phase: Succeeded", Want: "pass"},
		{Name: "no address", Status: ruletest.Creating, Events: []string{"FailedCreatePodSandBox: failed to setup network: no IP addresses available"}, Want: "fail sandbox-fails Node/worker"},
		{Name: "no such runtime fails at once", Spec: "runtimeClassName: gvisor", Status: ruletest.Creating, Age: "8s",
			Events: []string{`FailedCreatePodSandBox: no runtime for "runsc" is configured`}, Want: "fail sandbox-fails Deployment/web", Says: "runsc"},
		{Name: "gate", Spec: "readinessGates: [{conditionType: lb.example/ready}]", Status: held, Want: "fail readiness-gate Deployment/web", Says: "lb.example/ready"},
		{Name: "recovering", Status: restarted("10s"), Log: "ERROR lock held", Want: "settling"},
		{Name: "recovered", Status: restarted("40s"), Log: "ERROR lock held", Want: "pass"},
		{Name: "slow, but moving", Status: ruletest.Creating, Age: "3m", Want: "settling",
			Objects: []string{strings.Replace(ruletest.Event("web-0", "Created: Created container"), "count: 5", "count: 1", 1)}},
		{Name: "unexplained", Status: ruletest.Creating, Events: []string{"Odd: something new"}, Want: "fail unexplained Deployment/web", Says: "something new"},
	})
}

func TestHealthyWorkloadAsksLittle(t *testing.T) {
	r := ruletest.Case{Container: "envFrom: [{configMapRef: {name: settings}}]", Status: ruletest.Ready}.Report(t)
	for _, q := range r.Questions {
		if objects, is := q.(kube.Objects); is && !slices.Contains([]kube.Kind{kube.Deployment, kube.ReplicaSet, kube.Pod}, objects.Kind) {
			t.Errorf("asked for %+v", objects)
		}
	}
}

func TestFailingPodsShareANode(t *testing.T) {
	pod := func(name, node, status string) string {
		return fmt.Sprintf(`Pod {metadata: {name: %s, labels: {app: web}, %s}, spec: {nodeName: %s, containers: [{name: app}]}, status: {%s}}`,
			name, ruletest.Owned(kube.Deployment, "web"), node, status)
	}
	crashing := ruletest.Crashing("exitCode: 1")
	r := ruletest.Case{Objects: []string{pod("a", "bad", crashing), pod("b", "bad", crashing), pod("c", "good", ruletest.Ready)}}.Report(t)
	if evidence := fmt.Sprint(r.Causes[0].Evidence); !strings.Contains(evidence, "all 2 failing Pods are on node bad") {
		t.Errorf("evidence: %s", evidence)
	}
}

func TestFixForAPodPatchesItsWorkload(t *testing.T) {
	r := ruletest.Case{
		Kind: kube.Pod, Meta: ruletest.Owned(kube.Deployment, "web"), Image: "Web", Status: ruletest.Waiting("InvalidImageName", "not lowercase"),
		Objects: []string{"Deployment {metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: Web}]}}}}"},
	}.Report(t)
	want := `patch deployment web --type json -p '[{"op":"add","path":"/spec/template/spec/containers/0/image","value":"web"}]'`
	if commands := fmt.Sprint(r.Causes[0].Fix.Commands); !strings.Contains(commands, want) {
		t.Errorf("commands: %s", commands)
	}
}
