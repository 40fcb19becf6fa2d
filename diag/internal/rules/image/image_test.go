package image_test

import (
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/image"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/kube"
)

func TestRules(t *testing.T) {
	pull := func(message string) string { return ruletest.Waiting("ErrImagePull", message) }
	const node = `Node {metadata: {name: worker}, status: {nodeInfo: {architecture: amd64}, images: [{names: ["docker.io/library/web:latest"]}]}}`
	ruletest.Run(t, image.Rules, []ruletest.Case{
		{Name: "capitals", Image: "Shop/Web:V2", Status: ruletest.Waiting("InvalidImageName", "must be lowercase"),
			Want: "fail image-name-invalid Deployment/web", Fix: `"shop/web:V2"`},
		{Name: "placeholder", Image: "web:${TAG}", Status: ruletest.Waiting("InvalidImageName", "invalid reference format"),
			Want: "fail image-name-invalid Deployment/web", Says: "placeholder", Fix: "^$"},
		{Name: "never pulled", Status: ruletest.Waiting("ErrImageNeverPull", "not present"), Want: "fail image-not-loaded Deployment/web", Says: "worker"},
		{Name: "no platform in the index", Status: pull("no match for platform in manifest: not found"), Objects: []string{node},
			Want: "fail image-wrong-platform Deployment/web", Says: "amd64"},
		{Name: "exec format error", Status: ruletest.Crashing("exitCode: 255"), Log: "exec /web: exec format error", Want: "fail image-wrong-platform Deployment/web"},
		{Name: "pull secret absent", Spec: "imagePullSecrets: [{name: login}]", Status: pull("401 Unauthorized"),
			Want: "fail image-unauthorized Deployment/web", Says: "login, which does not exist"},
		{Name: "pull secret unreadable", Spec: "imagePullSecrets: [{name: login}]", Status: pull("401 Unauthorized"), Denied: []kube.Kind{kube.Secret},
			Want: "fail image-unauthorized Deployment/web", Says: "in spite of pull Secret login"},
		{Name: "an image named like an error", Image: "access-denied:401", Status: pull("docker.io/library/access-denied:401: not found"),
			Want: "fail image-not-found Deployment/web"},
		{Name: "reason only in an event", Status: ruletest.Waiting("ImagePullBackOff", "Back-off pulling image"),
			Events: []string{"Failed: Failed to pull image: manifest unknown"}, Want: "fail image-not-found Deployment/web"},
		{Name: "loaded, but always pulled", Image: "web", Container: "imagePullPolicy: Always", Status: pull("not found"), Objects: []string{node},
			Want: "fail image-not-found Deployment/web", Says: "has a copy", Fix: "IfNotPresent"},
		{Name: "no such registry", Image: "hub.example/web:2", Status: pull("dial tcp: lookup hub.example: no such host"),
			Want: "fail registry-unreachable Deployment/web", Says: "hub.example.*no such host"},
		{Name: "the kubelet paces its pulls", Status: pull("pull QPS exceeded"), Age: "5s", Want: "settling"},
		{Name: "one image in two containers", Spec: "containers: [{name: app, image: Web}, {name: jobs, image: Web}]",
			Status: "phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: InvalidImageName}}}, {name: jobs, state: {waiting: {reason: InvalidImageName}}}]",
			Want:   "fail image-name-invalid Deployment/web", Fix: "containers/0/image.*containers/1/image"},
		{Name: "pull secret misspelt", Spec: "imagePullSecrets: [{name: registy}]", Status: pull("401 Unauthorized"), Objects: []string{"Secret {metadata: {name: registry}}"},
			Want: "fail image-unauthorized Deployment/web", Fix: `imagePullSecrets/0/name","value":"registry"`},
		{Name: "pull secret given to the account too late", Status: pull("401 Unauthorized"), Objects: []string{"ServiceAccount {metadata: {name: default}, imagePullSecrets: [{name: login}]}"},
			Want: "fail image-unauthorized Deployment/web", Says: "login after", Fix: "delete pod web-0"},
		{Name: "rate limit", Status: pull("429 Too Many Requests"), Want: "fail image-pull-fails Deployment/web", Says: "rate limit"},
		{Name: "a long pull is progress", Status: ruletest.Creating, Age: "3m", Events: []string{"Pulling: Pulling image"}, Want: "settling"},
	})
}
