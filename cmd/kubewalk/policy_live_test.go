//go:build unix

package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"
)

const policyServer = `metadata: {name: server, labels: {app: server}}
spec:
  terminationGracePeriodSeconds: 0
  containers:
  - name: server
    image: busybox:1.36
    ports: [{name: web, containerPort: 8080}, {name: admin, containerPort: 9090}]
    command: [sh, -c, 'httpd -p 9090; httpd -f -p 8080']
`

// Each line of its log says which of the Service's two ports it reached.
const policyClient = `metadata: {name: %s, labels: {app: %[1]s}}
spec:
  terminationGracePeriodSeconds: 0
  containers:
  - name: client
    image: busybox:1.36
    command: [sh, -c, 'try() { timeout 1 nc "ser""ver" $1 </dev/null >/dev/null 2>&1 && echo yes || echo no; }; while sleep 1; do echo $(try 80) $(try 90); done']
`

// The cluster's network plugin must enforce NetworkPolicies.
func TestLivePolicyEvaluatorAgreesWithTheNetwork(t *testing.T) {
	n := newLiveNamespace(t)
	pods, policies := "/api/v1/namespaces/"+n.name+"/pods", "/apis/networking.k8s.io/v1/namespaces/"+n.name+"/networkpolicies"
	n.until("the default ServiceAccount", func() bool {
		return strings.Contains(n.get("/api/v1/namespaces/"+n.name+"/serviceaccounts"), `"default"`)
	})
	n.send(http.MethodPost, pods, policyServer)
	n.send(http.MethodPost, pods, fmt.Sprintf(policyClient, "a"))
	n.send(http.MethodPost, pods, fmt.Sprintf(policyClient, "b"))
	n.send(http.MethodPost, "/api/v1/namespaces/"+n.name+"/services",
		"metadata: {name: server}\nspec: {selector: {app: server}, ports: [{name: web, port: 80, targetPort: web}, {name: admin, port: 90, targetPort: 9090}]}")
	const onServer = "podSelector: {matchLabels: {app: server}}, "
	// Each policy gives another result than the one before, so that an old log line cannot pass for a new one.
	for _, step := range []struct{ spec, want string }{
		{onServer + "ingress: [{}]", "yes yes yes yes"},
		{onServer + "ingress: [{from: [{podSelector: {matchLabels: {app: a}}}], ports: [{port: web}]}]", "yes no no no"},
		{onServer + "ingress: [{ports: [{port: 80}, {port: 9000, endPort: 9100}]}]", "no yes no yes"},
		{onServer + "ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {app: b}}}]}, {ports: [{port: 8080, protocol: UDP}]}]", "no no yes yes"},
		{"podSelector: {matchLabels: {app: b}}, policyTypes: [Egress], egress: [{ports: [{port: 53, protocol: UDP}, {port: 9090}]}]", "yes yes no yes"},
		{"podSelector: {matchLabels: {app: a}}, policyTypes: [Egress], egress: [{ports: [{port: 53}, {port: 8080}]}]", "no no yes yes"},
	} {
		n.send(http.MethodPost, policies, "metadata: {name: guard}\nspec: {"+step.spec+"}")
		n.until("the network to give "+step.want, func() bool {
			return strings.Join(strings.Fields(n.get(pods+"/a/log?tailLines=1")+n.get(pods+"/b/log?tailLines=1")), " ") == step.want
		})
		var evaluated []string
		for _, flow := range [][2]string{{"a", "80"}, {"a", "90"}, {"b", "80"}, {"b", "90"}} {
			report, _ := program(t, []string{"KUBECONFIG=" + n.kubeconfig}, "check", "pod/"+flow[0], "-n", n.name, "--host", "server:"+flow[1], "-o", "json").Output()
			causes, _, _ := strings.Cut(string(report), `"warnings"`)
			evaluated = append(evaluated, map[bool]string{true: "no", false: "yes"}[strings.Contains(causes, `"policy-blocks-`)])
		}
		if got := strings.Join(evaluated, " "); got != step.want {
			t.Errorf("%s\nevaluated as %s, but the network gives %s", step.spec, got, step.want)
		}
		n.send(http.MethodDelete, policies+"/guard", "")
	}
}

// get is the body of a reply, whatever its status.
func (n *liveNamespace) get(path string) string {
	client, err := rest.HTTPClientFor(n.config)
	if err != nil {
		n.t.Fatal(err)
	}
	response, err := client.Get(n.config.Host + path)
	if err != nil {
		n.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func (n *liveNamespace) until(what string, holds func() bool) {
	n.t.Helper()
	for deadline := time.Now().Add(screenPatience); !holds(); time.Sleep(time.Second / 2) {
		if time.Now().After(deadline) {
			n.t.Fatal("timed out waiting for " + what)
		}
	}
}
