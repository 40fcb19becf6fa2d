//go:build unix

package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const peerSet = `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: peer}
spec:
  serviceName: peer
  replicas: 2
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: peer}}
  template:
    metadata: {labels: {app: peer}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: peer
        image: busybox:1.36
        command: [sh, -c, 'httpd -p 8080; while sleep 2; do nc -w 1 peer-0.peer 8080 </dev/null >/dev/null && echo joined; done']
`

const peerService = `apiVersion: v1
kind: Service
metadata: {name: peer}
spec: {clusterIP: None, selector: {app: peer}, ports: [{port: 8080}]}
`

// The container does not declare this port, so only a look inside it can tell whether it listens.
const frontService = `apiVersion: v1
kind: Service
metadata: {name: front}
spec: {selector: {app: peer}, ports: [{port: 8080}]}
`

// liveNamespace is a namespace of the disposable cluster, removed when the test ends.
type liveNamespace struct {
	t          *testing.T
	name       string
	kubeconfig string
	config     *rest.Config
}

func newLiveNamespace(t *testing.T) *liveNamespace {
	n := &liveNamespace{t: t, name: "kubewalk-" + strings.ToLower(rand.Text()[:8]), kubeconfig: os.Getenv("KUBEWALK_TEST_KUBECONFIG")}
	if n.kubeconfig == "" {
		t.Skip("KUBEWALK_TEST_KUBECONFIG is not set")
	}
	t.Parallel()
	var err error
	if n.config, err = clientcmd.BuildConfigFromFlags("", n.kubeconfig); err != nil {
		t.Fatal(err)
	}
	n.send(http.MethodPost, "/api/v1/namespaces", "metadata: {name: "+n.name+"}")
	t.Cleanup(func() { n.send(http.MethodDelete, "/api/v1/namespaces/"+n.name, "") })
	return n
}

func (n *liveNamespace) createSet() {
	n.send(http.MethodPost, "/apis/apps/v1/namespaces/"+n.name+"/statefulsets", peerSet)
}

func (n *liveNamespace) createService(manifest string) {
	n.send(http.MethodPost, "/api/v1/namespaces/"+n.name+"/services", manifest)
}

func (n *liveNamespace) send(method, path, body string) {
	n.t.Helper()
	client, err := rest.HTTPClientFor(n.config)
	request, badRequest := http.NewRequest(method, n.config.Host+path, strings.NewReader(body))
	if err := errors.Join(err, badRequest); err != nil {
		n.t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/yaml")
	response, err := client.Do(request)
	if err != nil {
		n.t.Fatal(err)
	}
	defer response.Body.Close()
	if reply, _ := io.ReadAll(response.Body); response.StatusCode >= http.StatusMultipleChoices {
		n.t.Fatalf("%s %s: %s", method, path, reply)
	}
}

// recordingProxy is a kubeconfig that leads to the cluster, and a function that lists the requests made with it.
func (n *liveNamespace) recordingProxy() (kubeconfig string, requests func() []string) {
	config := rest.CopyConfig(n.config)
	config.NextProtos = []string{"http/1.1"} // HTTP/2 cannot be upgraded to a stream.
	transport, err := rest.TransportFor(config)
	server, badHost := url.Parse(config.Host)
	if err := errors.Join(err, badHost); err != nil {
		n.t.Fatal(err)
	}
	var mu sync.Mutex
	var seen []string
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{
		Transport: transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(server)
			r.Out.Header.Del("Authorization")
			mu.Lock()
			defer mu.Unlock()
			seen = append(seen, r.In.Method+" "+r.In.URL.Path)
		},
	})
	n.t.Cleanup(proxy.Close)
	kubeconfig = filepath.Join(n.t.TempDir(), "kubeconfig")
	if err := os.WriteFile(kubeconfig, fmt.Appendf(nil, smallKubeconfig, proxy.URL, proxy.URL, ""), 0o600); err != nil {
		n.t.Fatal(err)
	}
	return kubeconfig, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(seen)
	}
}

var stageRow = regexp.MustCompile(`(?m)^\W*[1-5] \w+ +\S+ (pass|warn)\b`)

func TestLiveDashboardTurnsGreenByItself(t *testing.T) {
	n := newLiveNamespace(t)
	n.createSet()
	term := startTerminal(t, []string{"KUBECONFIG=" + n.kubeconfig}, "statefulset/peer", "-n", n.name)
	term.waitFor("ROOT CAUSE", "Service peer does not exist", "bad address")
	n.createService(peerService)
	term.waitUntil("five working stages", func(screen string) bool {
		return len(stageRow.FindAllString(screen, -1)) == 5 && !strings.Contains(screen, "ROOT CAUSE")
	})
	term.press("\x03")
	if status := term.exitStatus(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestLiveGateOnlyReadsForwardsAndExecs(t *testing.T) {
	n := newLiveNamespace(t)
	kubeconfig, requests := n.recordingProxy()
	check := func(args ...string) *exec.Cmd {
		return program(t, []string{"KUBECONFIG=" + kubeconfig}, append([]string{"check", "-n", n.name, "--wait", "4m"}, args...)...)
	}
	var report strings.Builder
	gate := check("statefulset/peer")
	gate.Stdout, gate.Stderr = &report, &report
	if err := gate.Start(); err != nil {
		t.Fatal(err)
	}
	n.createService(peerService)
	n.createSet()
	if err := gate.Wait(); err != nil {
		t.Fatalf("the gate did not open: %v\n%s", err, &report)
	}
	n.createService(frontService)
	if out, err := check("service/front").CombinedOutput(); err != nil {
		t.Errorf("the Service: %v\n%s", err, out)
	}
	if out, err := check().CombinedOutput(); err != nil {
		t.Errorf("the namespace: %v\n%s", err, out)
	}
	allowed := regexp.MustCompile(`^GET |^POST /api/v1/namespaces/[^/]+/pods/[^/]+/(portforward|exec)$`)
	for _, request := range requests() {
		if !allowed.MatchString(request) || strings.Contains(request, "/proxy") || strings.HasSuffix(request, "/attach") {
			t.Errorf("kubewalk sent %s", request)
		}
	}
	for _, stream := range []string{"/log", "/portforward", "/exec"} {
		if !slices.ContainsFunc(requests(), func(request string) bool { return strings.HasSuffix(request, stream) }) {
			t.Errorf("no %s went through the proxy, so it has not seen all that kubewalk does", stream)
		}
	}
}
