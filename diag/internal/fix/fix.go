// Package fix writes commands that work when pasted into a POSIX shell with only kubectl installed.
package fix

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/kubewalk/kubewalk/diag/internal/walk"
	"github.com/kubewalk/kubewalk/kube"
)

// Op is one step of a JSON patch.
type Op struct {
	Op    string          `json:"op"`
	From  string          `json:"from,omitempty"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value,omitempty"`
}

// Set gives a field, written as in "spec.ports[0].targetPort", a value. Its parent must exist.
// A last index of [-] appends, and a key with dots or slashes goes in brackets: selector[app.kubernetes.io/name].
func Set[T any](field string, value T) Op {
	return Op{Op: "add", Path: pointer(field), Value: encode(value)}
}

// Replace gives an existing field or list item a new value.
func Replace[T any](field string, value T) Op {
	return Op{Op: "replace", Path: pointer(field), Value: encode(value)}
}

// Test makes the patch fail unless the field still has the value, so that a stale index changes nothing.
func Test[T any](field string, value T) Op {
	return Op{Op: "test", Path: pointer(field), Value: encode(value)}
}

// Remove deletes a field.
func Remove(field string) Op { return Op{Op: "remove", Path: pointer(field)} }

// Move takes a list item to another place.
func Move(from, to string) Op { return Op{Op: "move", From: pointer(from), Path: pointer(to)} }

var fieldPart = regexp.MustCompile(`\[[^\]]*\]|[^.\[]+`)

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func pointer(field string) string {
	var path strings.Builder
	for _, part := range fieldPart.FindAllString(field, -1) {
		path.WriteString("/" + pointerEscapes.Replace(strings.Trim(part, "[]")))
	}
	return path.String()
}

func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Rules pass API types and plain values, which always encode.
	}
	return data
}

// Patch changes single fields of an object.
func Patch(w *walk.Walk, ref kube.Ref, ops ...Op) string {
	return w.Kubectl(ref.Namespace, "patch", ref.Kind.Word(), ref.Name, "--type", "json", "-p", string(encode(ops)))
}

// Create makes a new object from a here-document.
func Create(w *walk.Walk, object kube.Object) string {
	kind := kube.KindOf(object)
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		panic(err) // API types always convert.
	}
	fields["apiVersion"], fields["kind"] = kind.APIVersion(), kind
	delete(fields, "status")
	unstructured.RemoveNestedField(fields, "metadata", "namespace")
	// No line of this YAML can be the bare word EOF: every value follows a key or is indented.
	text, err := yaml.JSONToYAML(encode(fields))
	if err != nil {
		panic(err)
	}
	return fmt.Sprintf("%s <<'EOF'\n%sEOF", w.Kubectl(object.GetNamespace(), "apply", "-f", "-"), text)
}

// Recreate changes immutable fields: it saves the live object, changes the copy, checks it, deletes and creates.
// A StatefulSet's Pods and claims stay. The steps in then run only if all of that worked.
func Recreate(w *walk.Walk, ref kube.Ref, ops []Op, then ...string) string {
	stem := fmt.Sprintf("%s.%s.%s", ref.Namespace, ref.Kind.Word(), ref.Name)
	before, after := stem+".before.yaml", stem+".after.yaml"
	ops = append(ops, Remove("metadata.resourceVersion"), Remove("metadata.uid"), Remove("status"))
	remove := []string{"delete", ref.Kind.Word(), ref.Name}
	if ref.Kind == kube.StatefulSet {
		remove = append(remove, "--cascade=orphan")
	}
	return Chain(append([]string{
		w.Show(ref) + " > " + shellescape.Quote(before),
		w.Kubectl(ref.Namespace, "patch", "--local", "-f", before, "--type", "json", "-p", string(encode(ops)), "-o", "yaml") + " > " + shellescape.Quote(after),
		w.Kubectl(ref.Namespace, "create", "--dry-run=client", "-f", after),
		w.Kubectl(ref.Namespace, remove...),
		w.Kubectl(ref.Namespace, "create", "-f", after),
	}, then...)...)
}

// Chain joins commands so that each runs only if the one before worked.
func Chain(commands ...string) string { return strings.Join(commands, " &&\n") }

// DeletePods removes Pods one at a time, for their controller to make again.
func DeletePods(w *walk.Walk, pods []*corev1.Pod) []string {
	commands := make([]string, len(pods))
	for i, pod := range pods {
		commands[i] = w.Kubectl(pod.Namespace, "delete", "pod", pod.Name, "--ignore-not-found")
	}
	return commands
}
