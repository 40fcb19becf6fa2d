package ruletest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubewalk/kubewalk/kube"
)

// Ready is the status of a Pod that has long been well.
const Ready = `phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: ago(9m)}],
  containerStatuses: [{name: app, ready: true, started: true, state: {running: {startedAt: ago(9m)}}}]`

// Creating is the status of a Pod that has a node and nothing more.
const Creating = `phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]`

// Unready is the status of a Pod whose container started some time ago, such as "5m".
func Unready(age string) string {
	return fmt.Sprintf(`phase: Running, containerStatuses: [{name: app, state: {running: {startedAt: ago(%s)}}}]`, age)
}

// Waiting is the status of a Pod whose container cannot be created.
func Waiting(reason, message string) string {
	return fmt.Sprintf(`phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: %s, message: %q}}}]`, reason, message)
}

// Crashing is the status of a Pod in CrashLoopBackOff, whose last run took 30 s and ended as in "exitCode: 1".
func Crashing(exit string) string {
	return fmt.Sprintf(`phase: Running, containerStatuses: [{name: app, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}},
  lastState: {terminated: {startedAt: ago(35s), finishedAt: ago(5s), %s}}}]`, exit)
}

// Unschedulable is the status of a Pod that the scheduler turned down.
func Unschedulable(message string) string {
	return fmt.Sprintf(`phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: %q}]`, message)
}

// Event is a recent warning about the object with this UID, as "Reason: message".
func Event(uid, text string) string {
	reason, message, _ := strings.Cut(text, ": ")
	return fmt.Sprintf(`Event {metadata: {name: %s.%s.%d}, involvedObject: {kind: Pod, name: %[1]s, uid: %[1]s, fieldPath: "spec.containers{app}"},
  type: Warning, reason: %[2]s, message: %[4]q, count: 5, lastTimestamp: ago(6s)}`, uid, reason, len(message), message)
}

// Owned is the metadata of an object that a controller made.
func Owned(kind kube.Kind, name string) string {
	return fmt.Sprintf(`ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %[3]s, controller: true}]`, kind.APIVersion(), kind, name)
}

func fields(parts ...string) string {
	return "{" + strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ") + "}"
}

func (c Case) podSpec(more string) string {
	containers, policy := "", "restartPolicy: Always"
	if !strings.Contains(" "+c.Spec, " containers:") {
		containers = "containers: [" + fields("name: app", fmt.Sprintf("image: %q", cmp.Or(c.Image, "shop/web:2")), c.Container) + "]"
	}
	if c.Kind == kube.Job || c.Kind == kube.CronJob {
		policy = "restartPolicy: Never"
	}
	return fields(containers, policy, c.Spec, more)
}

func (c Case) workload() string {
	template, state := "template: {metadata: {labels: {app: web}}, spec: "+c.podSpec("")+"}", c.State
	spec := fields("selector: {matchLabels: {app: web}}", template, c.Workload)
	switch c.Kind {
	case kube.CronJob:
		spec = fields("jobTemplate: {spec: {"+template+"}}", c.Workload)
	case kube.DaemonSet:
		state = cmp.Or(state, "desiredNumberScheduled: 1")
	}
	return fmt.Sprintf("%s {metadata: {name: web}, spec: %s, status: {%s}}", c.Kind, spec, state)
}

func (c Case) pod() string {
	owner, node := Owned(c.Kind, "web"), "nodeName: worker"
	if c.Kind == kube.Pod {
		owner = ""
	}
	if strings.Contains(c.Status, "Unschedulable") || c.Status == "phase: Pending" || strings.Contains(c.Spec, "nodeName") {
		node = ""
	}
	meta := fields("name: web-0", "labels: {app: web, controller-revision-hash: new}", "creationTimestamp: ago("+cmp.Or(c.Age, "10m")+")", owner, c.Meta)
	return fmt.Sprintf("Pod {metadata: %s, spec: %s, status: {%s}}", meta, c.podSpec(node), c.Status)
}

func (c Case) documents(t testing.TB) string {
	objects, about := slices.Clone(c.Objects), "web"
	if c.Kind != kube.Pod {
		objects = append(objects, c.workload())
	}
	if c.Status != "" {
		objects, about = append(objects, c.pod()), "web-0"
	}
	for _, text := range c.Events {
		objects = append(objects, Event(about, text))
	}
	for i, object := range objects {
		kind, flow, _ := strings.Cut(object, " ")
		data, err := yaml.YAMLToJSON([]byte(flow))
		if err == nil {
			data, err = yaml.JSONToYAML(data)
		}
		if err != nil {
			t.Fatalf("%v in %s", err, object)
		}
		objects[i] = "kind: " + kind + "\n" + string(data)
	}
	return strings.Join(objects, "\n---\n")
}
