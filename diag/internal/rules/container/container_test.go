package container_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/container"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/kube"
)

func TestRules(t *testing.T) {
	const (
		script       = "command: [/scripts/run.sh], volumeMounts: [{name: files, mountPath: /scripts}]"
		files        = "volumes: [{name: files, configMap: {name: files}}]"
		user         = "securityContext: {runAsUser: 1001}"
		data         = "volumeMounts: [{name: data, mountPath: /data}]"
		initialising = "phase: Pending, initContainerStatuses: [{name: app, state: {running: {startedAt: ago(5m)}}}]"
		noToken      = "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory"
		hook         = "lifecycle: {postStart: {exec: {command: [warm-up]}}}"
	)
	failed := ruletest.Crashing("exitCode: 1")
	unstarted := func(message string) string {
		return ruletest.Crashing(fmt.Sprintf("exitCode: 128, reason: StartError, message: %q", "unable to start container process: "+message))
	}
	between := func(up string) string {
		return strings.NewReplacer("ago(9m)", "ago("+up+")", "name: app,",
			"name: app, restartCount: 3, lastState: {terminated: {exitCode: 0, startedAt: ago(5m), finishedAt: ago(4m)}},").Replace(ruletest.Ready)
	}
	linked := []string{"Service {metadata: {name: web-ui}, spec: {clusterIP: 10.96.0.7}}"}
	account := func(fields string) []string {
		return []string{"ServiceAccount {metadata: {name: default}, " + fields + "}"}
	}
	holds := func(key, text string) []string {
		return []string{fmt.Sprintf("ConfigMap {metadata: {name: files}, data: {%s: %q}}", key, text)}
	}
	ruletest.Run(t, slices.Concat(container.Rules, container.Fallbacks), []ruletest.Case{
		{Name: "root image", Status: ruletest.Waiting("CreateContainerConfigError", "container has runAsNonRoot and image will run as root"), Want: "fail run-as-non-root Deployment/web"},
		{Name: "a whole line as the command", Container: `command: ["web --port 80"]`, Status: unstarted(`exec: "web --port 80": executable file not found in $PATH: unknown`),
			Want: "fail command-cannot-start Deployment/web", Fix: `\["web","--port","80"\]`},
		{Name: "script not executable", Spec: files, Container: script, Status: unstarted(`exec: "/scripts/run.sh": permission denied`),
			Want: "fail command-cannot-start Deployment/web", Says: "0644", Fix: `defaultMode","value":493`},
		{Name: "script with CRLF", Spec: files, Container: script, Status: failed, Log: "exec /scripts/run.sh: no such file or directory", Objects: holds("run.sh", "#!/bin/sh\r\n"),
			Want: "fail command-cannot-start ConfigMap/files", Says: "CRLF"},
		{Name: "subPath names no key", Spec: files, Container: "volumeMounts: [{name: files, mountPath: /etc/web.conf, subPath: web.cfg}]", Objects: holds("web.conf", ""),
			Status: unstarted(`error mounting "/var/lib/x" to rootfs at "/etc/web.conf": not a directory`), Want: "fail container-cannot-be-created Deployment/web", Fix: `subPath","value":"web.conf"`},
		{Name: "a busy kubelet", Status: ruletest.Waiting("CreateContainerConfigError", "failed to sync configmap cache: timed out"), Age: "20s", Want: "settling"},
		{Name: "hook fails", Container: hook, Status: ruletest.Crashing("exitCode: 137"), Events: []string{"FailedPostStartHook: PostStartHook failed"},
			Want: "fail post-start-hook-fails Deployment/web", Says: "warm-up"},
		{Name: "hook fails, and events are lost", Container: hook, Status: ruletest.Crashing("exitCode: 0"), Want: "fail post-start-hook-fails Deployment/web"},
		{Name: "a hook that works", Container: hook, Status: ruletest.Crashing("exitCode: 0"), Events: []string{"BackOff: Back-off"}, Want: "fail container-exits-cleanly Deployment/web"},
		{Name: "hook hangs", Container: hook, Status: ruletest.Creating, Events: []string{"Started: Started container app"}, Want: "fail post-start-hook-fails Deployment/web", Says: "not returned"},
		{Name: "over the limit", Container: "resources: {limits: {memory: 64Mi}}", Status: ruletest.Crashing("exitCode: 137, reason: OOMKilled"), Log: "ERROR slow query",
			Want: "fail oom-killed Deployment/web", Says: "64Mi"},
		{Name: "killed an hour ago", Status: strings.Replace(ruletest.Ready, "name: app,", "name: app, restartCount: 1, lastState: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: ago(1h)}},", 1),
			Want: "warn oom-killed Deployment/web"},
		{Name: "one replica's kill goes unnamed", Status: ruletest.Crashing("exitCode: 137, reason: OOMKilled"), Objects: []string{fmt.Sprintf(
			"Pod {metadata: {name: web-1, labels: {app: web}, %s}, spec: {nodeName: worker, containers: [{name: app}]}, status: {%s}}", ruletest.Owned(kube.Deployment, "web"), ruletest.Crashing("exitCode: 137"))},
			Want: "fail oom-killed Deployment/web"},
		{Name: "137 is not proof of memory", Status: ruletest.Crashing("exitCode: 137"), Want: "fail container-exits Deployment/web", Says: "SIGKILL"},
		{Name: "termination message", Status: ruletest.Crashing("exitCode: 3, message: licence expired"), Want: "fail container-exits Deployment/web", Says: "licence expired"},
		{Name: "port taken on the node", Spec: "hostNetwork: true", Status: failed, Log: "listen tcp :80: bind: address already in use", Want: "fail port-in-use Deployment/web"},
		{Name: "locked root", Container: "securityContext: {readOnlyRootFilesystem: true}", Status: failed, Log: `mkdir "/var/cache/web" failed: Read-only file system`,
			Want: "fail read-only-filesystem Deployment/web", Says: "readOnlyRootFilesystem"},
		{Name: "read-only mount", Spec: "volumes: [{name: data, emptyDir: {}}]", Container: "volumeMounts: [{name: data, mountPath: /data, readOnly: true}]", Status: failed,
			Log: "open /data/db: read-only file system", Want: "fail read-only-filesystem Deployment/web", Fix: `readOnly","value":false`},
		{Name: "no fsGroup", Spec: user + ", volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]", Container: data, Status: failed, Log: "open /data/db: permission denied",
			Want: "fail file-permission-denied Deployment/web", Fix: `fsGroup","value":1001`},
		{Name: "fsGroup is no use on a hostPath", Spec: user + ", volumes: [{name: data, hostPath: {path: /srv}}]", Container: data, Status: failed, Log: "open /data/db: permission denied",
			Want: "fail file-permission-denied Deployment/web", Fix: "^$"},
		{Name: "a database's refusal is not a file's", Spec: user, Status: failed, Log: "ERROR: permission denied for table orders", Want: "fail app-error Deployment/web"},
		{Name: "capabilities dropped", Container: "securityContext: {capabilities: {drop: [ALL]}}", Status: failed,
			Log: `nginx: [emerg] chown("/var/cache/nginx/client_temp", 101) failed (1: Operation not permitted)`, Want: "fail file-permission-denied Deployment/web", Says: "drops CHOWN"},
		{Name: "the Pod's runAsNonRoot stops two containers", Spec: "securityContext: {runAsNonRoot: true}, containers: [{name: app}, {name: jobs}]",
			Status: "phase: Pending, containerStatuses: [{name: app, state: &root {waiting: {reason: CreateContainerConfigError, message: has runAsNonRoot}}}, {name: jobs, state: *root}]",
			Want:   "fail run-as-non-root Deployment/web"},
		{Name: "script on a Secret", Spec: "volumes: [{name: files, secret: {secretName: files}}]", Container: script, Status: unstarted(`exec: "/scripts/run.sh": permission denied`),
			Want: "fail command-cannot-start Deployment/web", Says: "not executable"},
		{Name: "low port", Spec: user, Status: failed, Log: "nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)", Want: "fail privileged-port Deployment/web", Says: "port 80"},
		{Name: "error in a mounted file", Spec: files, Container: "volumeMounts: [{name: files, mountPath: /etc/web}]", Status: failed, Objects: holds("web.conf", "a\nb"),
			Log: "unknown directive in /etc/web/web.conf:2", Want: "fail app-error ConfigMap/files"},
		{Name: "a script only reports the error", Spec: files, Container: script, Status: failed, Objects: holds("run.sh", ""), Log: "/scripts/run.sh: TOKEN is required", Want: "fail app-error Deployment/web"},
		{Name: "a Service's variable", Status: failed, Objects: linked, Log: "ValueError: invalid literal for int() with base 10: 'tcp://10.96.0.7:80'",
			Want: "fail service-link-collision Deployment/web", Says: "WEB_UI_PORT", Fix: `enableServiceLinks","value":false`},
		{Name: "a URL of the user's own", Status: failed, Objects: linked, Container: "env: [{name: DB, value: 'tcp://10.96.0.7:80'}]", Log: "invalid address tcp://10.96.0.7:80", Want: "fail app-error Deployment/web"},
		{Name: "the reason follows the directive", Status: failed, Log: "*** FATAL CONFIG FILE ERROR ***\n>>> 'save 9'\nInvalid save parameters", Want: "fail app-error Deployment/web", Says: "'save 9': Invalid"},
		{Name: "no token", Spec: "automountServiceAccountToken: false", Status: failed, Log: noToken,
			Want: "fail token-not-mounted Deployment/web", Fix: `Token","value":true`},
		{Name: "no token, by the account", Objects: account("automountServiceAccountToken: false"), Status: failed, Log: noToken,
			Want: "fail token-not-mounted Deployment/web", Says: "ServiceAccount default has automountServiceAccountToken false", Fix: `Token","value":true`},
		{Name: "no token, and the account has been mended", Objects: account("automountServiceAccountToken: true"), Status: failed, Log: noToken,
			Want: "fail token-not-mounted Deployment/web", Says: "was created without one", Fix: "delete pod"},
		{Name: "an init container that counts its work", Spec: "initContainers: [{name: app}]", Status: initialising, Log: strings.Repeat("restored 3 of 90 files\n", 60), Want: "settling"},
		{Name: "an init container that counts its tries", Spec: "initContainers: [{name: app}]", Status: initialising, Log: "ERROR once\n" + strings.Repeat("waiting, 3 of 90\n", 35),
			Want: "fail init-never-finishes Deployment/web", Says: "waiting, 3"},
		{Name: "daemonises", Status: ruletest.Crashing("exitCode: 0"), Want: "fail container-exits-cleanly Deployment/web"},
		{Name: "ready between clean exits", Status: between("40s"), Want: "fail container-exits-cleanly Deployment/web"},
		{Name: "has outlived its clean exits", Status: between("3m"), Want: "pass"},
		{Name: "a server as init container", Spec: "initContainers: [{name: proxy, image: proxy}]",
			Status: "phase: Pending, initContainerStatuses: [{name: proxy, state: {running: {startedAt: ago(5m)}}}]", Want: "fail init-never-finishes Deployment/web"},
		{Name: "a native sidecar runs on", Spec: "initContainers: [{name: proxy, image: proxy, restartPolicy: Always}]",
			Status: ruletest.Ready + ", initContainerStatuses: [{name: proxy, ready: true, state: {running: {startedAt: ago(9m)}}}]", Want: "pass"},
	})
}
