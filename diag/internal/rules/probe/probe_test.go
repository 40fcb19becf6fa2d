package probe_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/probe"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/kube"
)

func TestRules(t *testing.T) {
	const (
		refused = " probe failed: dial tcp 10.0.0.5:8080: connect: connection refused"
		header  = "sl local_address rem_address st\n"
	)
	on := func(kind, handler string) string {
		return fmt.Sprintf("ports: [{name: http, containerPort: 8080}], %sProbe: {%s, periodSeconds: 10, failureThreshold: 3, timeoutSeconds: 1}", kind, handler)
	}
	get, unready, killed := "httpGet: {path: /health, port: http}", ruletest.Unready("5m"), ruletest.Crashing("exitCode: 137")
	readiness := func(said string) []string { return []string{"Unhealthy: Readiness probe failed: " + said} }
	twoProbes := on("liveness", "tcpSocket: {port: 9090}") + ", readinessProbe: {tcpSocket: {port: 9090}}"
	replica := fmt.Sprintf("Pod {metadata: {name: web-1, labels: {app: web}, %s}, spec: {nodeName: worker, containers: [{name: app, %s}]}, status: {%s}}",
		ruletest.Owned(kube.Deployment, "web"), twoProbes, killed)
	betweenKills := func(up string) string {
		return fmt.Sprintf(`phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: app, ready: true, restartCount: 2,
  state: {running: {startedAt: ago(%s)}}, lastState: {terminated: {exitCode: 0, startedAt: ago(141s), finishedAt: ago(81s)}}}]`, up)
	}
	ruletest.Run(t, probe.Rules, []ruletest.Case{
		{Name: "unknown name", Container: on("readiness", "tcpSocket: {port: web}"), Status: ruletest.Unready("5s"), Want: "fail probe-port-name-unknown Deployment/web", Fix: `"http"`},
		{Name: "new, Ready, and about to be killed", Container: on("liveness", get), Status: strings.ReplaceAll(ruletest.Ready, "9m", "20s"), Events: []string{"Unhealthy: Liveness" + refused}, Want: "settling"},
		{Name: "new, and alive", Container: on("liveness", get), Status: strings.ReplaceAll(ruletest.Ready, "9m", "20s"), Want: "pass"},
		{Name: "unknown name in manifests", Static: true, Container: on("readiness", "tcpSocket: {port: web}"), Want: "fail probe-port-name-unknown Deployment/web"},
		{Name: "liveness that never runs", Container: on("liveness", "tcpSocket: {port: web}"), Status: ruletest.Ready, Want: "warn probe-port-name-unknown Deployment/web"},
		{Name: "listens elsewhere", Container: on("readiness", get), Status: unready, Events: []string{"Unhealthy: Readiness" + refused}, Sockets: header + "0: 00000000:0050 00000000:0000 0A",
			Want: "fail probe-wrong-port Deployment/web", Says: "8080.* 80,", Fix: `containerPort","value":80}\]`},
		{Name: "undeclared port, with no exec", Container: on("liveness", "tcpSocket: {port: 9090}"), Status: killed, Events: []string{"Unhealthy: Liveness" + refused},
			Want: "fail probe-wrong-port Deployment/web", Fix: `port","value":8080`},
		{Name: "killed on cue, and events are lost", Container: on("startup", "tcpSocket: {port: 9090}"), Status: killed, Want: "fail probe-wrong-port Deployment/web", Says: "9090"},
		{Name: "an undeclared port that passes", Container: on("readiness", "tcpSocket: {port: 9090}"), Status: ruletest.Ready, Want: "pass"},
		{Name: "loopback", Container: on("readiness", get), Status: unready, Events: []string{"Unhealthy: Readiness" + refused}, Sockets: header + "0: 0100007F:1F90 00000000:0000 0A",
			Want: "fail probe-port-on-loopback Deployment/web"},
		{Name: "no such path", Container: on("liveness", get), Status: ruletest.Crashing("exitCode: 0"), Log: "[error] open() failed", Events: []string{"Unhealthy: Liveness probe failed: statuscode: 404"},
			Want: "fail probe-misconfigured Deployment/web", Says: "/health.*404"},
		{Name: "wrong scheme", Container: on("readiness", get), Status: unready, Events: readiness("server gave HTTP response to HTTPS client"), Want: "fail probe-misconfigured Deployment/web", Fix: `"HTTP"`},
		{Name: "wrong scheme in two probes", Container: on("readiness", get) + ", livenessProbe: {httpGet: {path: /live, port: 8080}}", Status: unready,
			Events: readiness("server gave HTTP response to HTTPS client"), Want: "fail probe-misconfigured Deployment/web", Fix: "livenessProbe.*readinessProbe"},
		{Name: "plain HTTP to a TLS port", Container: on("readiness", "httpGet: {port: 8443}"), Status: unready, Events: readiness("statuscode: 400"),
			Want: "fail probe-misconfigured Deployment/web", Fix: `"HTTPS"`},
		{Name: "ready between graceful kills", Container: on("liveness", get), Status: betweenKills("40s"), Events: []string{"Unhealthy: Liveness probe failed: statuscode: 404"},
			Want: "fail probe-misconfigured Deployment/web"},
		{Name: "has outlived the kills", Container: on("liveness", get), Status: betweenKills("80s"), Events: []string{"Unhealthy: Liveness probe failed: statuscode: 404"}, Want: "pass"},
		{Name: "one replica is killed while another is unready", Container: twoProbes, Status: unready, Events: []string{"Unhealthy: Readiness" + refused},
			Objects: []string{replica, ruletest.Event("web-1", "Unhealthy: Liveness"+refused)}, Want: "fail probe-wrong-port Deployment/web"},
		{Name: "no such command", Container: on("readiness", "exec: {command: [curl]}"), Status: unready, Events: readiness(`exec: "curl": executable file not found`),
			Want: "fail probe-misconfigured Deployment/web", Says: "curl"},
		{Name: "killed while starting", Container: on("liveness", get), Status: killed, Events: []string{"Unhealthy: Liveness" + refused}, Want: "fail probe-too-impatient Deployment/web", Fix: "startupProbe"},
		{Name: "slow answer", Container: on("readiness", get), Status: unready, Events: readiness("context deadline exceeded"), Want: "fail probe-too-impatient Deployment/web", Fix: "timeoutSeconds"},
		{Name: "unwell by its own word", Container: on("readiness", get), Status: unready, Events: readiness("statuscode: 503"), Log: "ERROR cache is cold",
			Want: "fail probe-fails Deployment/web", Says: "503.*cache is cold"},
		{Name: "events unreadable", Container: on("readiness", get), Status: unready, Denied: []kube.Kind{kube.Event}, Want: "fail probe-fails Deployment/web"},
		{Name: "within the startup probe's allowance", Container: "startupProbe: {tcpSocket: {port: 80}, periodSeconds: 10, failureThreshold: 60}", Status: unready,
			Events: []string{"Unhealthy: Startup" + refused}, Want: "settling"},
		{Name: "its own exit, not the probe's", Container: on("liveness", get), Status: ruletest.Crashing("exitCode: 1"), Log: "FATAL bad licence", Events: []string{"Unhealthy: Liveness" + refused},
			Want: "fail app-error Deployment/web"},
	})
}
