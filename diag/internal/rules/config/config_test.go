package config_test

import (
	"fmt"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/config"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/kube"
)

func edited(owned, data string) string {
	return fmt.Sprintf(`ConfigMap {metadata: {name: settings, managedFields: [{manager: kubectl, time: ago(1m), fieldsV1: {%s}}]}, data: {%s}}`, owned, data)
}

func TestRules(t *testing.T) {
	const (
		fromMap    = "envFrom: [{configMapRef: {name: settings}}]"
		mapKey     = "env: [{name: HOST, valueFrom: {configMapKeyRef: {name: settings, key: DB_HOST}}}]"
		secretKey  = "env: [{name: KEY, valueFrom: {secretKeyRef: {name: login, key: token}}}]"
		mount      = "volumeMounts: [{name: files, mountPath: /etc/web}]"
		hostEdited = `"f:data": {"f:DB_HOST": {}}`
		lookups    = "lookup old-db on 10.96.0.10:53: no such host\nlookup old-db on 10.96.0.10:53: no such host"
	)
	blocked := func(message string) string { return ruletest.Waiting("CreateContainerConfigError", message) }
	ruletest.Run(t, config.Rules, []ruletest.Case{
		{Name: "misspelt name", Container: fromMap, Status: blocked(`configmap "settings" not found`), Objects: []string{"ConfigMap {metadata: {name: setings}}"},
			Want: "fail config-missing Deployment/web", Fix: `envFrom/0/configMapRef/name","value":"setings"`},
		{Name: "a name with another purpose is no near miss", Container: "envFrom: [{configMapRef: {name: settings}}, {configMapRef: {name: settings-mail}}]",
			Status: blocked(`configmap "settings-mail" not found`), Objects: []string{"ConfigMap {metadata: {name: settings}}"}, Want: "fail config-missing ConfigMap/settings-mail", Fix: "^$"},
		{Name: "a misspelt variable", Container: "env: [{name: DATABSE_URL, value: x}]", Status: ruletest.Crashing("exitCode: 1"), Log: "KeyError: 'DATABASE_URL'",
			Want: "fail variable-unset Deployment/web", Fix: `env/0/name","value":"DATABASE_URL"`},
		{Name: "a variable that nothing comes near", Container: "env: [{name: DB_HOST, value: x}]", Status: ruletest.Crashing("exitCode: 1"), Log: "FATAL DB_PORT is required", Want: "fail app-error Deployment/web"},
		{Name: "an optional source that is absent", Container: "envFrom: [{configMapRef: {name: settings, optional: true}}]", Status: ruletest.Crashing("exitCode: 1"), Log: "sh: REGION: is required",
			Want: "fail variable-unset ConfigMap/settings", Says: "without REGION"},
		{Name: "in another namespace", Container: fromMap, Status: blocked(`configmap "settings" not found`),
			Objects: []string{"ConfigMap {metadata: {name: settings, namespace: tools}, data: {A: b}}"}, Want: "fail config-missing ConfigMap/settings", Says: "tools", Fix: "A: b"},
		{Name: "unreadable Secret that the kubelet misses", Container: secretKey, Status: blocked(`secret "login" not found`), Denied: []kube.Kind{kube.Secret},
			Want: "fail config-missing Secret/login"},
		{Name: "unreadable Secret is not missing", Spec: "volumes: [{name: files, secret: {secretName: login}}]", Container: mount, Status: ruletest.Creating, Age: "5s",
			Denied: []kube.Kind{kube.Secret}, Want: "settling"},
		{Name: "optional", Spec: "volumes: [{name: files, configMap: {name: settings, optional: true}}]", Container: mount, Status: ruletest.Creating, Age: "5s", Want: "settling"},
		{Name: "created since", Spec: "volumes: [{name: files, configMap: {name: settings}}]", Container: mount, Status: ruletest.Creating,
			Events:  []string{`FailedMount: MountVolume.SetUp failed for volume "files" : configmap "settings" not found`},
			Objects: []string{"ConfigMap {metadata: {name: settings, creationTimestamp: ago(3s)}}"}, Want: "settling"},
		{Name: "key in another case", Container: mapKey, Status: blocked("couldn't find key"), Objects: []string{"ConfigMap {metadata: {name: settings}, data: {db-host: db}}"},
			Want: "fail config-key-missing Deployment/web", Fix: `"db-host"`},
		{Name: "key of a Secret", Container: secretKey, Status: blocked("couldn't find key token in Secret shop/login"), Objects: []string{"Secret {metadata: {name: login}}"},
			Want: "fail config-key-missing Secret/login", Says: "token"},
		{Name: "manifests lack a key", Static: true, Container: mapKey, Objects: []string{"ConfigMap {metadata: {name: settings}}"}, Want: "fail config-key-missing ConfigMap/settings"},
		{Name: "manifests lack the ConfigMap", Static: true, Container: mapKey, Want: "pass"},
		{Name: "millibytes", Container: "resources: {limits: {memory: 512m}}", Status: ruletest.Crashing("exitCode: 137, reason: OOMKilled"),
			Want: "fail quantity-implausible Deployment/web", Fix: "512Mi"},
		{Name: "a request in bytes harms nothing yet", Container: "resources: {requests: {memory: 64}}", Status: ruletest.Ready, Want: "warn quantity-implausible Deployment/web"},
		{Name: "log names the old host", Container: fromMap, Status: ruletest.Unready("5m"), Log: lookups, Objects: []string{edited(hostEdited, "DB_HOST: db")},
			Want: "fail config-stale Deployment/web", Says: "old-db", Fix: "rollout restart"},
		{Name: "field sets dropped", Container: fromMap, Status: ruletest.Unready("5m"), Log: lookups, Want: "fail config-stale Deployment/web", Says: "DB_HOST.*still names old-db",
			Objects: []string{"ConfigMap {metadata: {name: settings, managedFields: [{manager: helm, time: ago(1m)}]}, data: {DB_HOST: db}}"}},
		{Name: "log names the present host", Container: fromMap, Status: ruletest.Unready("5m"), Log: lookups, Objects: []string{edited(hostEdited, "DB_HOST: old-db")},
			Want: "fail unexplained Deployment/web"},
		{Name: "only a label changed", Container: fromMap, Status: ruletest.Unready("5m"), Log: lookups, Objects: []string{edited(`"f:metadata": {}`, "DB_HOST: db")},
			Want: "fail unexplained Deployment/web"},
		{Name: "another key changed", Container: mapKey, Status: ruletest.Unready("5m"), Log: lookups, Objects: []string{edited(`"f:data": {"f:THEME": {}}`, "DB_HOST: db")},
			Want: "fail unexplained Deployment/web"},
	})
}
