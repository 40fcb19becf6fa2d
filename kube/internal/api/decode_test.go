package api

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
)

// encodedPods is a list as Kubernetes' own encoder writes it.
func encodedPods(t testing.TB, count int) []byte {
	list := &corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}, ListMeta: metav1.ListMeta{ResourceVersion: "7"}}
	for i := range count {
		list.Items = append(list.Items, corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("pod-", i)}})
	}
	var data bytes.Buffer
	if err := protobuf.NewSerializer(nil, nil).Encode(list, &data); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func decodeNames(data []byte) (names []string, version string, err error) {
	meta, err := decodeProtobufList(bytes.NewReader(data), func(decodeInto func(message) error) error {
		var pod corev1.Pod
		err := decodeInto(&pod)
		names = append(names, pod.Name)
		return err
	})
	return names, meta.ResourceVersion, err
}

func TestListIsWholeOrAnError(t *testing.T) {
	data := encodedPods(t, 3)
	for size := range len(data) + 1 {
		names, version, err := decodeNames(data[:size])
		if whole := slices.Equal(names, []string{"pod-0", "pod-1", "pod-2"}) && version == "7"; !whole && err == nil || size == len(data) && err != nil {
			t.Errorf("%d of %d bytes gave %v and %v", size, len(data), names, err)
		}
	}
}

func BenchmarkDecodeTenThousandPods(b *testing.B) {
	data := encodedPods(b, 10_000)
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := decodeNames(data); err != nil {
			b.Fatal(err)
		}
	}
}
