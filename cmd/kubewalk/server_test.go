package main

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

const smallKubeconfig = `current-context: shop
clusters:
- {name: small, cluster: {server: %q, insecure-skip-tls-verify: true}}
- {name: down, cluster: {server: %q}}
users:
- {name: me, user: {token: right}}
- {name: sso, user: {exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: touch, args: [%q]}}}
contexts:
- {name: shop, context: {cluster: small, user: me, namespace: shop}}
- {name: shop-sso, context: {cluster: small, user: sso, namespace: shop}}
- {name: down, context: {cluster: down, user: me}}
`

const idleDeployment = `{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "idle", "namespace": "shop"}, "spec": {"replicas": 0,
	"selector": {"matchLabels": {"app": "idle"}}, "template": {"metadata": {"labels": {"app": "idle"}}, "spec": {"containers": [{"name": "app"}]}}}}`

// serveSmallCluster gives a script $SMALL, the kubeconfig of a server that has one Deployment.
// It is enough for flags and exit statuses; the live tests have a real one.
func serveSmallCluster(env *testscript.Env) error {
	server, down := httptest.NewUnstartedServer(http.HandlerFunc(smallCluster)), httptest.NewServer(nil)
	server.Config.ErrorLog = log.New(io.Discard, "", 0) // A check that ends leaves handshakes unfinished.
	server.StartTLS()
	env.Defer(server.Close)
	env.Defer(down.Close)
	file := filepath.Join(env.WorkDir, "small.kubeconfig")
	env.Setenv("SMALL", file)
	// The second server stands for one that is broken: it does not speak TLS.
	return os.WriteFile(file, fmt.Appendf(nil, smallKubeconfig, server.URL, strings.Replace(down.URL, "http", "https", 1), filepath.Join(env.WorkDir, "logged-in")), 0o600)
}

func smallCluster(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	list := func(item string) {
		fmt.Fprintf(w, `{"kind": "List", "metadata": {"resourceVersion": "1"}, "items": [%s]}`, item)
	}
	refuse := func(code int, reason string) {
		w.WriteHeader(code)
		fmt.Fprintf(w, `{"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": %d, "reason": %q, "details": {"name": %q}}`, code, reason, path.Base(r.URL.Path))
	}
	switch last := path.Base(r.URL.Path); {
	case r.Header.Get("Authorization") != "Bearer right":
		refuse(http.StatusUnauthorized, "Unauthorized")
	case r.URL.Query().Has("watch"), strings.Contains(r.URL.Path, "/namespaces/silent"):
		<-r.Context().Done()
	case strings.HasSuffix(r.URL.Path, "/shop/deployments/idle"):
		fmt.Fprint(w, idleDeployment)
	case strings.HasSuffix(r.URL.Path, "/shop/deployments") && !r.URL.Query().Has("labelSelector") && !strings.Contains(r.URL.RawQuery, "absent"):
		list(idleDeployment)
	case last == "namespaces":
		list(`{"metadata": {"name": "shop"}}`)
	case last == "shop":
		fmt.Fprint(w, `{"metadata": {"name": "shop"}}`)
	case strings.HasSuffix(last, "s") || last == "version":
		list("")
	default:
		refuse(http.StatusNotFound, "NotFound")
	}
}
