// Package probepod looks names up from a short-lived Pod that has another Pod's DNS settings.
package probepod

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
)

const (
	// MaxHosts is how many names one Pod looks up.
	MaxHosts = 32
	// deadline covers scheduling, pulling the image and the lookups.
	deadline  = 60 * time.Second
	container = "probe"
	// script is fixed: the names reach it only as arguments.
	script = `command -v nslookup >/dev/null || exit 127; status=0; for name; do nslookup "$name" 2>&1 || status=1; done; exit $status`
	// noTool is the exit code of the script, and of any shell, for a missing command.
	noTool = 127
)

// Probe is what to look up, and from where.
type Probe struct {
	Namespace, Like string
	Hosts           []string
	Image           string
	Label           string // the only label: any of the other Pod's could put this one into a Service or a ReplicaSet
}

func (p Probe) pod(like *corev1.Pod) *corev1.Pod {
	resources := corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("32Mi")}
	return &corev1.Pod{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{
			// The name is ours to choose, so that the Pod can be removed even if the reply to its creation is lost.
			Name: "kubewalk-probe-" + rand.String(8), Namespace: p.Namespace, Labels: map[string]string{p.Label: "true"},
			// A mesh's sidecar would keep the Pod from ending.
			Annotations: map[string]string{"sidecar.istio.io/inject": "false", "linkerd.io/inject": "disabled"},
		},
		Spec: corev1.PodSpec{
			DNSPolicy: dnsPolicy(like), DNSConfig: like.Spec.DNSConfig, HostAliases: like.Spec.HostAliases,
			NodeSelector: like.Spec.NodeSelector, Tolerations: like.Spec.Tolerations, ImagePullSecrets: like.Spec.ImagePullSecrets,
			RestartPolicy:                 corev1.RestartPolicyNever,
			ActiveDeadlineSeconds:         new(int64(deadline.Seconds())),
			TerminationGracePeriodSeconds: new(int64(1)),
			AutomountServiceAccountToken:  new(false),
			EnableServiceLinks:            new(false),
			SecurityContext: &corev1.PodSecurityContext{
				RunAsNonRoot: new(true), RunAsUser: new(user(like)),
				SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
			Containers: []corev1.Container{{
				Name: container, Image: p.Image, Command: append([]string{"sh", "-c", script, "probe"}, p.Hosts...),
				Resources: corev1.ResourceRequirements{Requests: resources, Limits: resources},
				SecurityContext: &corev1.SecurityContext{
					AllowPrivilegeEscalation: new(false), ReadOnlyRootFilesystem: new(true),
					Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
				},
			}},
		},
	}
}

// dnsPolicy gives the same resolver without the host's network, which the restricted level forbids.
func dnsPolicy(like *corev1.Pod) corev1.DNSPolicy {
	if like.Spec.HostNetwork && like.Spec.DNSPolicy == corev1.DNSClusterFirst {
		return corev1.DNSDefault
	}
	return like.Spec.DNSPolicy
}

// user prefers the other Pod's, as OpenShift admits only a namespace's own range.
func user(like *corev1.Pod) int64 {
	for _, c := range like.Spec.Containers {
		if s := c.SecurityContext; s != nil && s.RunAsUser != nil && *s.RunAsUser != 0 {
			return *s.RunAsUser
		}
	}
	const nobody = 65534
	return nobody
}
