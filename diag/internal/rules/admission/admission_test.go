package admission_test

import (
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/rules/admission"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/diag/internal/walktest"
	"github.com/kubewalk/kubewalk/kube"
)

func TestRules(t *testing.T) {
	refused := func(name, message, want, says string, objects ...string) ruletest.Case {
		return ruletest.Case{Name: name, Kind: kube.StatefulSet, Events: []string{"FailedCreate: " + message}, Objects: objects, Want: want, Says: says}
	}
	const (
		overQuota = "exceeded quota: team, requested: pods=1, used: pods=3, limited: pods=3"
		noAnswer  = `failed calling webhook "policy.example": failed to call webhook: Post "https://x": no endpoints available`
		limits    = "LimitRange {metadata: {name: sizes}}"
	)
	quota := func(hard string) string {
		return "ResourceQuota {metadata: {name: team}, spec: {hard: {pods: " + hard + "}}, status: {used: {pods: 3}}}"
	}
	restricted := refused("webhook, unreadable", noAnswer, "fail webhook-unreachable StatefulSet/web", "policy.example")
	restricted.Denied = []kube.Kind{kube.ValidatingWebhookConfiguration}
	ruletest.Run(t, admission.Rules[1:], []ruletest.Case{
		refused("account", `serviceaccount "robot" not found`, "fail service-account-missing ServiceAccount/robot", ""),
		refused("account made since", `serviceaccount "robot" not found`, "settling", "", "ServiceAccount {metadata: {name: robot}}"),
		refused("no limits", "failed quota: team: must specify limits.cpu for: app", "fail quota-needs-resources StatefulSet/web", "limits.cpu.*container app", quota("3")),
		refused("quota", overQuota, "fail quota-exceeded ResourceQuota/team", "pods=3", quota("3")),
		refused("quota raised since", overQuota, "settling", "", quota("9")),
		{Name: "quota held by a Pod that is stopping", Kind: kube.StatefulSet, Status: ruletest.Ready, Meta: "deletionTimestamp: ago(1s)",
			Objects: []string{ruletest.Event("web", "FailedCreate: "+overQuota), quota("3")}, Want: "settling"},
		refused("defaults given since", "failed quota: team: must specify limits.cpu for: app", "settling", "", quota("3"), "LimitRange {metadata: {name: sizes, creationTimestamp: ago(1s)}}"),
		refused("maximum", "maximum memory usage per Container is 1Gi, but limit is 2Gi", "fail limit-range StatefulSet/web", "sizes.*1Gi.*2Gi", limits),
		refused("default limit", `Invalid value: "700m": must be less than or equal to cpu limit of 500m`, "fail limit-range StatefulSet/web", "700m.*default.*500m", limits),
		refused("security", `violates PodSecurity "baseline:latest": hostPath volumes`, "fail pod-security StatefulSet/web", "baseline.*hostPath"),
		refused("webhook", noAnswer, "fail webhook-unreachable MutatingWebhookConfiguration/policy", "policy/hook does not exist",
			"MutatingWebhookConfiguration {metadata: {name: policy}, webhooks: [{name: policy.example, clientConfig: {service: {namespace: policy, name: hook}}}]}"),
		refused("webhook removed since", noAnswer, "settling", ""),
		refused("webhook back since", noAnswer, "settling", "", "Service {metadata: {name: hook}}",
			"EndpointSlice {metadata: {name: hook, labels: {kubernetes.io/service-name: hook}}, endpoints: [{addresses: [10.0.0.9]}]}",
			"MutatingWebhookConfiguration {metadata: {name: policy}, webhooks: [{name: policy.example, clientConfig: {service: {namespace: shop, name: hook}}}]}"),
		restricted,
		refused("policy", "ValidatingAdmissionPolicy 'tags' with binding 'b' denied request: no latest tag", "fail admission-denied StatefulSet/web", "tags.*no latest tag"),
		refused("priority", "no PriorityClass with name gold was found", "fail pod-class-missing StatefulSet/web", "gold, which priorityClassName"),
		refused("priority misspelt", "no PriorityClass with name critcal was found", "fail pod-class-missing StatefulSet/web", "the nearest is critical",
			"PriorityClass {metadata: {name: critical}}"),
		refused("priority made since", "no PriorityClass with name gold was found", "settling", "", "PriorityClass {metadata: {name: gold}}"),
		refused("anything else", `pods "web-0" is forbidden: namespace is being terminated`, "fail pod-rejected StatefulSet/web", "being terminated"),
		{Name: "an old refusal", Kind: kube.StatefulSet, Status: ruletest.Ready, Objects: []string{ruletest.Event("web", "FailedCreate: "+overQuota), quota("3")}, Want: "pass"},
		{Name: "undeclared volume", Kind: kube.StatefulSet, Workload: "volumeClaimTemplates: [{metadata: {name: store}}]", Container: "volumeMounts: [{name: data, mountPath: /data}]",
			Events: []string{`FailedCreate: volumeMounts[0].name: Not found: "data"`}, Want: "fail volume-undeclared StatefulSet/web", Fix: `"store"`},
	})
}

func TestNameLength(t *testing.T) {
	for length, want := range map[int]report.Status{52: report.Pass, 53: report.Fail} {
		name := strings.Repeat("a", length)
		cluster := walktest.Cluster{Static: true, YAML: "kind: StatefulSet\nmetadata: {name: " + name + "}"}
		if r := cluster.Walk(t, ruletest.Book, "statefulset/"+name); r.Verdict != want {
			t.Errorf("%d characters: %s, want %s", length, r.Verdict, want)
		}
	}
}
