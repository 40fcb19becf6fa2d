package storage_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/diag/internal/rules/storage"
	"github.com/kubewalk/kubewalk/kube"
)

func TestRules(t *testing.T) {
	const (
		uses    = "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]"
		manual  = "StorageClass {metadata: {name: slow}, provisioner: kubernetes.io/no-provisioner}"
		dynamic = "StorageClass {metadata: {name: slow}, provisioner: disks.example}"
	)
	claim := func(meta, spec string) string {
		return fmt.Sprintf("PersistentVolumeClaim {metadata: {name: data, %s}, spec: {storageClassName: slow, resources: {requests: {storage: 2Gi}}, %s}}", meta, spec)
	}
	volume := func(size, spec, phase string) string {
		return fmt.Sprintf("PersistentVolume {metadata: {name: disk}, spec: {storageClassName: slow, capacity: {storage: %s}, %s}, status: {phase: %s}}", size, spec, phase)
	}
	plain, unbound := claim("", ""), ruletest.Unschedulable("pod has unbound immediate PersistentVolumeClaims")
	pending := func(name, want, says string, objects ...string) ruletest.Case {
		return ruletest.Case{Name: name, Spec: uses, Status: unbound, Objects: objects, Want: want, Says: says}
	}
	ruletest.Run(t, append(slices.Clone(storage.Rules), storage.InManifests), []ruletest.Case{
		pending("absent", "fail claim-missing PersistentVolumeClaim/data", "does not exist"),
		pending("near miss", "fail claim-missing Deployment/web", "web-data", "PersistentVolumeClaim {metadata: {name: web-data}}"),
		pending("being deleted", "fail claim-missing PersistentVolumeClaim/data", "Terminating", claim("deletionTimestamp: ago(1m)", "")),
		pending("no class", "fail storage-class-missing PersistentVolumeClaim/data", "slow.*has fast", plain, "StorageClass {metadata: {name: fast}}"),
		pending("no default class", "fail storage-class-missing PersistentVolumeClaim/data", "no default", "PersistentVolumeClaim {metadata: {name: data}}"),
		pending("too small", "fail no-volume-fits PersistentVolumeClaim/data", "2Gi.*1Gi", plain, volume("1Gi", "", "Available")),
		pending("block", "fail no-volume-fits PersistentVolumeClaim/data", "volumeMode Block", claim("", "volumeMode: Block"), volume("2Gi", "", "Available")),
		pending("selector", "fail no-volume-fits PersistentVolumeClaim/data", "tier=gold", claim("", "selector: {matchLabels: {tier: gold}}"), volume("2Gi", "", "Available")),
		pending("released", "fail no-volume-fits PersistentVolume/disk", "Released", plain, volume("2Gi", "claimRef: {namespace: shop, name: data, uid: old}", "Released")),
		pending("all taken", "fail no-volume-fits PersistentVolumeClaim/data", "already bound to claim shop/logs", plain, volume("2Gi", "claimRef: {namespace: shop, name: logs}", "Bound")),
		pending("no volume at all", "fail no-volume-fits PersistentVolumeClaim/data", "provisions nothing", plain, manual),
		pending("provisioner absent", "fail volume-not-provisioned PersistentVolumeClaim/data", "disks.example",
			claim("annotations: {volume.kubernetes.io/storage-provisioner: disks.example}", ""), dynamic),
		{Name: "about to bind", Spec: uses, Status: unbound, Age: "3s", Objects: []string{plain, volume("2Gi", "", "Available")}, Want: "settling"},
		{Name: "waits for its consumer", Spec: uses + ", nodeSelector: {disk: ssd}", Status: ruletest.Unschedulable("x"), Objects: []string{plain, dynamic, "Node {metadata: {name: worker}}"},
			Want: "fail node-selector-unmatched Deployment/web"},
		{Name: "classes unreadable", Spec: uses, Status: unbound, Objects: []string{plain}, Denied: []kube.Kind{kube.StorageClass, kube.PersistentVolume}, Want: "fail unexplained Deployment/web", Says: "unbound"},
		{Name: "host directory", Spec: "volumes: [{name: data, hostPath: {path: /srv, type: Directory}}]", Status: ruletest.Creating,
			Events: []string{`FailedMount: MountVolume.SetUp failed for volume "data" : hostPath type check failed: /srv is not a directory`},
			Want:   "fail host-path-missing Deployment/web", Fix: "DirectoryOrCreate"},
		{Name: "NFS", Status: ruletest.Creating, Objects: []string{volume("2Gi", "nfs: {server: files, path: /a}", "Bound")},
			Events: []string{`FailedMount: MountVolume.SetUp failed for volume "disk" : mount failed: exit status 32 Output: mount.nfs: Failed to resolve server files`},
			Want:   "fail volume-mount-fails PersistentVolume/disk", Says: "files:/a.*resolve"},
		{Name: "a local path that is not there fails at once", Status: ruletest.Creating, Age: "8s", Objects: []string{volume("2Gi", "", "Bound")},
			Events: []string{`FailedMount: MountVolume.NewMounter initialization failed for volume "disk" : path "/mnt/a" does not exist`}, Want: "fail volume-mount-fails PersistentVolume/disk"},
		{Name: "mounted since, and pulling", Status: ruletest.Creating, Want: "settling", Age: "3m",
			Events: []string{`FailedMount: failed for volume "data" : hostPath type check failed: /srv is not a directory`, "Pulling: Pulling image"}},
		{Name: "a claim with another purpose is no near miss", Status: unbound, Want: "fail claim-missing PersistentVolumeClaim/data",
			Spec:    "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: copy, persistentVolumeClaim: {claimName: data-copy}}]",
			Objects: []string{"PersistentVolumeClaim {metadata: {name: data-copy}, status: {phase: Bound}}"}},
		{Name: "manifests", Static: true, Spec: uses, Objects: []string{plain, volume("1Gi", "", "")}, Want: "warn claim-fits-no-volume PersistentVolumeClaim/data"},
		{Name: "manifests with no volume", Static: true, Spec: uses, Objects: []string{plain}, Want: "pass"},
	})
}
