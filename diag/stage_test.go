package diag

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kubewalk/kubewalk/diag/internal/walktest"
	"github.com/kubewalk/kubewalk/kube"
)

// app is a workload with one Pod, written out as the controllers would have it.
type app struct {
	name, namespace string
	stateful        string // a StatefulSet's extra fields; empty for a Deployment
	pod, container  string // extra fields
	subdomain       string
	host            int // the last part of its Pod's address
	unready         bool
}

func (a app) podName() string {
	if a.stateful != "" {
		return a.name + "-0"
	}
	return a.name + "-5d-x"
}

func (a app) String() string {
	namespace, ready := cmp.Or(a.namespace, walktest.Namespace), !a.unready
	kind, owner, status := "Deployment", "kind: ReplicaSet, name: "+a.name+"-5d", "availableReplicas: 1"
	if a.stateful != "" {
		kind, owner, status = "StatefulSet", "kind: StatefulSet, name: "+a.name, "currentRevision: 5d, updateRevision: 5d"
	}
	spec := fmt.Sprintf("restartPolicy: Always, containers: [{name: app, image: app, %s}], %s", a.container, a.pod)
	return fmt.Sprintf(`
---
kind: %[1]s
metadata: {name: %[2]s, namespace: %[3]s}
spec: {replicas: 1, selector: {matchLabels: {app: %[2]s}}, template: {metadata: {labels: {app: %[2]s, part: shop}}, spec: {%[4]s}}, %[5]s}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, %[6]s}
---
kind: Pod
metadata:
  {name: %[7]s, namespace: %[3]s, labels: {app: %[2]s, part: shop, pod-template-hash: 5d, controller-revision-hash: 5d},
   ownerReferences: [{apiVersion: apps/v1, %[8]s, uid: %[2]s, controller: true}]}
spec: {nodeName: n1, subdomain: "%[9]s", %[4]s}
status:
  phase: Running
  podIP: 10.244.0.%[10]d
  hostIP: 172.18.0.2
  conditions: [{type: Ready, status: "%[11]s", lastTransitionTime: ago(50m)}]
  containerStatuses: [{name: app, ready: %[12]t, started: true, state: {running: {startedAt: ago(55m)}}}]`,
		kind, a.name, namespace, spec, a.stateful, status, a.podName(), owner, a.subdomain, a.host, map[bool]string{true: "True", false: "False"}[ready], ready)
}

// front is a Service before some apps, with the EndpointSlice that it would have.
func front(name, spec string, port int, behind ...app) string {
	namespace := walktest.Namespace
	var endpoints []string
	for _, a := range behind {
		namespace = cmp.Or(a.namespace, namespace)
		hostname := ""
		if a.subdomain == name {
			hostname = "hostname: " + a.podName()
		}
		endpoints = append(endpoints, fmt.Sprintf("{addresses: [10.244.0.%d], nodeName: n2, conditions: {ready: %t}, targetRef: {name: %s}, %s}", a.host, !a.unready, a.podName(), hostname))
	}
	return fmt.Sprintf(`
---
kind: Service
metadata: {name: %[1]s, namespace: %[2]s}
spec: {%[3]s}
---
kind: EndpointSlice
metadata: {name: %[1]s-1, namespace: %[2]s, labels: {kubernetes.io/service-name: %[1]s}}
addressType: IPv4
ports: [{name: "", port: %[4]d}, {name: dns, port: %[4]d, protocol: UDP}]
endpoints: [%[5]s]`, name, namespace, spec, port, strings.Join(endpoints, ", "))
}

var coreDNS = app{name: "coredns", namespace: "kube-system", host: 53, pod: "volumes: [{name: c, configMap: {name: coredns}}]", container: "ports: [{containerPort: 53, protocol: UDP}]"}

func clusterDNS(corefile string) string {
	return coreDNS.String() + front("kube-dns", "clusterIP: 10.96.0.10, selector: {app: coredns}, ports: [{name: dns, port: 53, protocol: UDP}]", 53, coreDNS) +
		fmt.Sprintf("\n---\nkind: ConfigMap\nmetadata: {name: coredns, namespace: kube-system}\ndata: {Corefile: %q}", corefile)
}

// zone answers lookups from a map of names to an address or a reply code. The rest is NXDOMAIN.
func zone(records map[string]string) func(kube.Lookup) kube.Answer {
	return func(q kube.Lookup) kube.Answer {
		data, found := records[strings.TrimSuffix(q.Name, ".shop.svc.cluster.local")]
		switch {
		case q.Type == kube.PTR:
			data = "kube-dns.kube-system.svc.cluster.local"
		case !found || !strings.Contains(q.Name, "."):
			return kube.Answer{Reply: &kube.Reply{Code: "NXDOMAIN"}}
		case data == "SERVFAIL":
			return kube.Answer{Reply: &kube.Reply{Code: data}}
		}
		return kube.Answer{Reply: &kube.Reply{Code: "NOERROR", Records: []kube.Record{{Name: q.Name, Type: q.Type, Data: data}}}}
	}
}

// tools answers execs from a map. The image lacks the rest.
func tools(outputs map[kube.Tool]string) func(kube.Exec) kube.Answer {
	return func(q kube.Exec) kube.Answer {
		if text, found := outputs[q.Tool]; found {
			return kube.Answer{Output: &kube.Output{Text: text}}
		}
		return walktest.Failure(kube.NoTool, "the image has no such tool")
	}
}

func listening(address string) map[kube.Tool]string {
	return map[kube.Tool]string{kube.Sockets: "sl local_address rem_address st\n0: " + address + " 00000000:0000 0A\n"}
}
