package kube

import (
	"reflect"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Object is a typed Kubernetes object, such as *corev1.Pod. Objects in answers are shared: never modify one.
type Object interface {
	metav1.Object
	runtime.Object
}

// Kind is a kind of object, spelt as in manifests.
type Kind string

// The kinds that kubewalk reads.
const (
	StatefulSet                    Kind = "StatefulSet"
	Deployment                     Kind = "Deployment"
	DaemonSet                      Kind = "DaemonSet"
	ReplicaSet                     Kind = "ReplicaSet"
	ControllerRevision             Kind = "ControllerRevision"
	Job                            Kind = "Job"
	CronJob                        Kind = "CronJob"
	Pod                            Kind = "Pod"
	Service                        Kind = "Service"
	EndpointSlice                  Kind = "EndpointSlice"
	Ingress                        Kind = "Ingress"
	IngressClass                   Kind = "IngressClass"
	NetworkPolicy                  Kind = "NetworkPolicy"
	Event                          Kind = "Event"
	ConfigMap                      Kind = "ConfigMap"
	Secret                         Kind = "Secret"
	ServiceAccount                 Kind = "ServiceAccount"
	ClusterRoleBinding             Kind = "ClusterRoleBinding"
	ResourceQuota                  Kind = "ResourceQuota"
	LimitRange                     Kind = "LimitRange"
	Namespace                      Kind = "Namespace"
	Node                           Kind = "Node"
	PersistentVolumeClaim          Kind = "PersistentVolumeClaim"
	PersistentVolume               Kind = "PersistentVolume"
	StorageClass                   Kind = "StorageClass"
	PriorityClass                  Kind = "PriorityClass"
	RuntimeClass                   Kind = "RuntimeClass"
	ValidatingWebhookConfiguration Kind = "ValidatingWebhookConfiguration"
	MutatingWebhookConfiguration   Kind = "MutatingWebhookConfiguration"
)

// kindInfo is what discovery would tell; a table saves its round trips.
type kindInfo struct {
	version    schema.GroupVersion
	resource   string
	short      string
	namespaced bool
	goType     reflect.Type
}

const (
	inNamespace = true
	clusterWide = false
)

var kinds = map[Kind]kindInfo{
	StatefulSet:                    {appsv1.SchemeGroupVersion, "statefulsets", "sts", inNamespace, reflect.TypeFor[appsv1.StatefulSet]()},
	Deployment:                     {appsv1.SchemeGroupVersion, "deployments", "deploy", inNamespace, reflect.TypeFor[appsv1.Deployment]()},
	DaemonSet:                      {appsv1.SchemeGroupVersion, "daemonsets", "ds", inNamespace, reflect.TypeFor[appsv1.DaemonSet]()},
	ReplicaSet:                     {appsv1.SchemeGroupVersion, "replicasets", "rs", inNamespace, reflect.TypeFor[appsv1.ReplicaSet]()},
	ControllerRevision:             {appsv1.SchemeGroupVersion, "controllerrevisions", "", inNamespace, reflect.TypeFor[appsv1.ControllerRevision]()},
	Job:                            {batchv1.SchemeGroupVersion, "jobs", "", inNamespace, reflect.TypeFor[batchv1.Job]()},
	CronJob:                        {batchv1.SchemeGroupVersion, "cronjobs", "cj", inNamespace, reflect.TypeFor[batchv1.CronJob]()},
	Pod:                            {corev1.SchemeGroupVersion, "pods", "po", inNamespace, reflect.TypeFor[corev1.Pod]()},
	Service:                        {corev1.SchemeGroupVersion, "services", "svc", inNamespace, reflect.TypeFor[corev1.Service]()},
	EndpointSlice:                  {discoveryv1.SchemeGroupVersion, "endpointslices", "", inNamespace, reflect.TypeFor[discoveryv1.EndpointSlice]()},
	Ingress:                        {networkingv1.SchemeGroupVersion, "ingresses", "ing", inNamespace, reflect.TypeFor[networkingv1.Ingress]()},
	IngressClass:                   {networkingv1.SchemeGroupVersion, "ingressclasses", "", clusterWide, reflect.TypeFor[networkingv1.IngressClass]()},
	NetworkPolicy:                  {networkingv1.SchemeGroupVersion, "networkpolicies", "netpol", inNamespace, reflect.TypeFor[networkingv1.NetworkPolicy]()},
	Event:                          {corev1.SchemeGroupVersion, "events", "ev", inNamespace, reflect.TypeFor[corev1.Event]()},
	ConfigMap:                      {corev1.SchemeGroupVersion, "configmaps", "cm", inNamespace, reflect.TypeFor[corev1.ConfigMap]()},
	Secret:                         {corev1.SchemeGroupVersion, "secrets", "", inNamespace, reflect.TypeFor[corev1.Secret]()},
	ServiceAccount:                 {corev1.SchemeGroupVersion, "serviceaccounts", "sa", inNamespace, reflect.TypeFor[corev1.ServiceAccount]()},
	ClusterRoleBinding:             {rbacv1.SchemeGroupVersion, "clusterrolebindings", "", clusterWide, reflect.TypeFor[rbacv1.ClusterRoleBinding]()},
	ResourceQuota:                  {corev1.SchemeGroupVersion, "resourcequotas", "quota", inNamespace, reflect.TypeFor[corev1.ResourceQuota]()},
	LimitRange:                     {corev1.SchemeGroupVersion, "limitranges", "limits", inNamespace, reflect.TypeFor[corev1.LimitRange]()},
	Namespace:                      {corev1.SchemeGroupVersion, "namespaces", "ns", clusterWide, reflect.TypeFor[corev1.Namespace]()},
	Node:                           {corev1.SchemeGroupVersion, "nodes", "no", clusterWide, reflect.TypeFor[corev1.Node]()},
	PersistentVolumeClaim:          {corev1.SchemeGroupVersion, "persistentvolumeclaims", "pvc", inNamespace, reflect.TypeFor[corev1.PersistentVolumeClaim]()},
	PersistentVolume:               {corev1.SchemeGroupVersion, "persistentvolumes", "pv", clusterWide, reflect.TypeFor[corev1.PersistentVolume]()},
	StorageClass:                   {storagev1.SchemeGroupVersion, "storageclasses", "sc", clusterWide, reflect.TypeFor[storagev1.StorageClass]()},
	PriorityClass:                  {schedulingv1.SchemeGroupVersion, "priorityclasses", "pc", clusterWide, reflect.TypeFor[schedulingv1.PriorityClass]()},
	RuntimeClass:                   {nodev1.SchemeGroupVersion, "runtimeclasses", "", clusterWide, reflect.TypeFor[nodev1.RuntimeClass]()},
	ValidatingWebhookConfiguration: {admissionv1.SchemeGroupVersion, "validatingwebhookconfigurations", "", clusterWide, reflect.TypeFor[admissionv1.ValidatingWebhookConfiguration]()},
	MutatingWebhookConfiguration:   {admissionv1.SchemeGroupVersion, "mutatingwebhookconfigurations", "", clusterWide, reflect.TypeFor[admissionv1.MutatingWebhookConfiguration]()},
}

var kindsByType = func() map[reflect.Type]Kind {
	byType := make(map[reflect.Type]Kind, len(kinds))
	for kind, info := range kinds {
		byType[reflect.PointerTo(info.goType)] = kind
	}
	return byType
}()

// KindOf is the kind of an object, which may be a nil pointer. Decoded objects carry no TypeMeta.
func KindOf(object Object) Kind { return kindsByType[reflect.TypeOf(object)] }

// ParseKind reads a type as kubectl does: singular, plural or short, with or without its API group.
func ParseKind(word string) (Kind, bool) {
	word, group, qualified := strings.Cut(strings.ToLower(word), ".")
	for kind, info := range kinds {
		names := []string{kind.Word(), info.resource, info.short}
		groups := []string{info.version.Group, info.version.Version + "." + info.version.Group}
		if word != "" && slices.Contains(names, word) && (!qualified || slices.Contains(groups, group)) {
			return kind, true
		}
	}
	return "", false
}

// Word is the kind as typed in a kubectl command.
func (k Kind) Word() string { return strings.ToLower(string(k)) }

// Namespaced reports whether objects of this kind live in a namespace.
func (k Kind) Namespaced() bool { return kinds[k].namespaced }

// APIVersion is the apiVersion that a manifest of this kind carries.
func (k Kind) APIVersion() string { return kinds[k].version.String() }

// newObject is an empty object of this kind, or nil for a kind that kubewalk does not read.
func (k Kind) newObject() Object {
	info, known := kinds[k]
	if !known {
		return nil
	}
	object, _ := reflect.New(info.goType).Interface().(Object)
	return object
}

// Ref names an object, which need not exist.
type Ref struct {
	Kind      Kind
	Namespace string
	Name      string
}

// RefOf names an existing object.
func RefOf(object Object) Ref {
	return Ref{Kind: KindOf(object), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// String is Kind/name.
func (r Ref) String() string { return string(r.Kind) + "/" + r.Name }
