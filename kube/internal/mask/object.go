package mask

import (
	"encoding/json"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Object masks a typed object in place, and drops what holds values that nothing needs:
// a Secret's data and annotations, last-applied-configuration, and most field sets of managedFields.
func Object(object metav1.Object) {
	metadata(object)
	if template := templateOf(object); template != nil {
		podTemplate(template)
	}
	switch o := object.(type) {
	case *corev1.Pod:
		podSpec(&o.Spec)
		podStatus(&o.Status)
	case *corev1.Secret:
		o.Data, o.StringData, o.Annotations = nil, nil, nil
	case *corev1.ConfigMap:
		values(o.Data)
		for key := range o.BinaryData {
			o.BinaryData[key] = nil
		}
	case *corev1.Event:
		o.Message = Text(o.Message)
	case *appsv1.ControllerRevision:
		o.Data = revision(o.Data.Raw)
	case *corev1.PersistentVolume:
		persistentVolume(&o.Spec)
	case *storagev1.StorageClass:
		values(o.Parameters)
		arguments(o.MountOptions)
	case *admissionv1.ValidatingWebhookConfiguration:
		for _, webhook := range o.Webhooks {
			optional(webhook.ClientConfig.URL)
		}
	case *admissionv1.MutatingWebhookConfiguration:
		for _, webhook := range o.Webhooks {
			optional(webhook.ClientConfig.URL)
		}
	}
	conditions(object)
}

func templateOf(object metav1.Object) *corev1.PodTemplateSpec {
	switch o := object.(type) {
	case *appsv1.StatefulSet:
		for i := range o.Spec.VolumeClaimTemplates {
			metadata(&o.Spec.VolumeClaimTemplates[i])
		}
		return &o.Spec.Template
	case *appsv1.Deployment:
		return &o.Spec.Template
	case *appsv1.DaemonSet:
		return &o.Spec.Template
	case *appsv1.ReplicaSet:
		return &o.Spec.Template
	case *batchv1.Job:
		return &o.Spec.Template
	case *batchv1.CronJob:
		metadata(&o.Spec.JobTemplate)
		return &o.Spec.JobTemplate.Spec.Template
	}
	return nil
}

// conditions masks the messages in which controllers quote a rejected Pod.
func conditions(object metav1.Object) {
	switch o := object.(type) {
	case *appsv1.Deployment:
		for i := range o.Status.Conditions {
			optional(&o.Status.Conditions[i].Message)
		}
	case *appsv1.ReplicaSet:
		for i := range o.Status.Conditions {
			optional(&o.Status.Conditions[i].Message)
		}
	case *batchv1.Job:
		for i := range o.Status.Conditions {
			optional(&o.Status.Conditions[i].Message)
		}
	}
}

func metadata(object metav1.Object) {
	annotations := object.GetAnnotations()
	for key, value := range annotations {
		switch {
		case strings.HasSuffix(key, "/last-applied-configuration"), strings.HasSuffix(key, "/last-applied"),
			key == "kapp.k14s.io/original", key == "objectset.rio.cattle.io/applied":
			delete(annotations, key)
		case strings.HasPrefix(key, "checksum/"), strings.HasSuffix(key, "-secret") && strings.Contains(key, "kubernetes.io/"):
			// A hash that rolls the Pods, or the name of a Secret.
		default:
			annotations[key] = named(key, value)
		}
	}
	managed := object.GetManagedFields()
	for i, entry := range managed {
		managed[i] = metav1.ManagedFieldsEntry{Manager: entry.Manager, Operation: entry.Operation, Time: entry.Time, Subresource: entry.Subresource}
		switch object.(type) {
		case *corev1.ConfigMap, *corev1.Secret: // Which keys a write touched tells whether a Pod's copy is stale.
			managed[i].FieldsType, managed[i].FieldsV1 = entry.FieldsType, entry.FieldsV1
		}
	}
}

// revision keeps the Pod template that StatefulSets and DaemonSets store. Other controllers' data could hold anything.
func revision(raw []byte) runtime.RawExtension {
	var data struct {
		Spec struct {
			Template *struct {
				Patch string `json:"$patch,omitempty"`
				corev1.PodTemplateSpec
			} `json:"template"`
		} `json:"spec"`
	}
	if json.Unmarshal(raw, &data) != nil || data.Spec.Template == nil {
		return runtime.RawExtension{}
	}
	podTemplate(&data.Spec.Template.PodTemplateSpec)
	raw, _ = json.Marshal(data)
	return runtime.RawExtension{Raw: raw}
}

func persistentVolume(spec *corev1.PersistentVolumeSpec) {
	arguments(spec.MountOptions)
	if spec.CSI != nil {
		values(spec.CSI.VolumeAttributes)
	}
	if spec.FlexVolume != nil {
		values(spec.FlexVolume.Options)
	}
}

func values(byName map[string]string) {
	for name, value := range byName {
		byName[name] = named(name, value)
	}
}

// named masks all of a value whose name says that it is a credential.
func named(name, value string) string {
	if (mayBeSecretName(name) && isSecretName(name) || isQualifiedPassword(name)) && !isHarmless(strings.TrimSpace(value)) {
		return Placeholder
	}
	return Text(value)
}

func optional(text *string) {
	if text != nil {
		*text = Text(*text)
	}
}
