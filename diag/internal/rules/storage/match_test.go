package storage

import (
	"strconv"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

func BenchmarkCandidatesAmongVolumesTooSmall(b *testing.B) {
	claim := &corev1.PersistentVolumeClaim{}
	claim.Spec.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("2Gi")}
	volumes := make([]*corev1.PersistentVolume, 1000)
	for i := range volumes {
		volumes[i] = &corev1.PersistentVolume{}
		volumes[i].Name, volumes[i].Spec.Capacity = strconv.Itoa(i), corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}
	}
	for b.Loop() {
		if near := candidates(claim, volumes); len(near) != len(volumes) {
			b.Fatalf("%d candidates", len(near))
		}
	}
}
