// Package livetest sets things up on the disposable cluster that KUBEWALK_TEST_KUBECONFIG names.
package livetest

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"
)

// Namespace is one test's own, and is removed after it.
type Namespace struct {
	Name   string
	t      testing.TB
	admin  *rest.Config
	client *http.Client
}

// New makes a namespace that enforces the restricted Pod Security level, or skips the test if there is no cluster.
func New(t testing.TB) *Namespace {
	t.Helper()
	path := os.Getenv("KUBEWALK_TEST_KUBECONFIG")
	if path == "" {
		t.Skip("KUBEWALK_TEST_KUBECONFIG is not set")
	}
	n := &Namespace{Name: "kubewalk-test-" + rand.String(6), t: t}
	var err error
	n.admin, err = clientcmd.BuildConfigFromFlags("", path)
	n.must(err)
	n.client, err = rest.HTTPClientFor(n.admin)
	n.must(err)
	n.Do(http.MethodPost, "/api/v1/namespaces", `{metadata: {name: $NS, labels: {pod-security.kubernetes.io/enforce: restricted}}}`)
	t.Cleanup(func() { n.Do(http.MethodDelete, "/api/v1/namespaces/$NS", "{}") })
	return n
}

func (n *Namespace) must(err error) {
	n.t.Helper()
	if err != nil {
		n.t.Fatal(err)
	}
}

// Admin is the kubeconfig's own user.
func (n *Namespace) Admin() *rest.Config { return rest.CopyConfig(n.admin) }

// Do sends a request whose body is given as YAML. $NS in the path or the body is the namespace.
func (n *Namespace) Do(method, path, manifest string) []byte {
	n.t.Helper()
	expand := strings.NewReplacer("$NS", n.Name, "\t", " ").Replace
	body, err := yaml.YAMLToJSON([]byte(expand(manifest)))
	n.must(err)
	request, err := http.NewRequest(method, n.admin.Host+expand(path), bytes.NewReader(body))
	n.must(err)
	request.Header.Set("Content-Type", "application/json")
	response, err := n.client.Do(request)
	n.must(err)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if n.must(err); response.StatusCode >= http.StatusMultipleChoices {
		n.t.Fatalf("%s %s: %s", method, path, reply)
	}
	return reply
}

// Create adds an object of the core group.
func (n *Namespace) Create(resource, manifest string) []byte {
	n.t.Helper()
	return n.Do(http.MethodPost, "/api/v1/namespaces/$NS/"+resource, manifest)
}

// User is a service account named after a cluster role, which it has in this namespace only.
func (n *Namespace) User(role string) *rest.Config {
	n.t.Helper()
	n.Create("serviceaccounts", `{metadata: {name: `+role+`}}`)
	n.Do(http.MethodPost, "/apis/rbac.authorization.k8s.io/v1/namespaces/$NS/rolebindings", `{metadata: {name: `+role+`},
		roleRef: {kind: ClusterRole, name: `+role+`}, subjects: [{kind: ServiceAccount, namespace: $NS, name: `+role+`}]}`)
	var token authenticationv1.TokenRequest
	n.must(yaml.Unmarshal(n.Create("serviceaccounts/"+role+"/token", "{}"), &token))
	user := rest.AnonymousClientConfig(n.admin)
	user.BearerToken = token.Status.Token
	return user
}
