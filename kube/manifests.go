package kube

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubewalk/kubewalk/kube/internal/manifest"
)

type (
	// Manifest is one object of a file, with its flaws and the line of each field.
	Manifest = manifest.Item
	// Flaw is a field that the API server would not read as it was meant.
	Flaw = manifest.Flaw
)

// What can be wrong with a field.
const (
	FieldUnknown   = manifest.Unknown
	FieldMisplaced = manifest.Misplaced
	FieldWrongType = manifest.WrongType
	FieldRepeated  = manifest.Repeated
	FieldUnserved  = manifest.Unserved
)

// Manifests are the objects of some files, of the kinds that kubewalk reads.
type Manifests struct {
	// Snapshot is a cluster that holds these objects and nothing else.
	Snapshot *Snapshot
	// All are in the order of the files. Of two with one name, the snapshot has the later, as a cluster would.
	All []*Manifest
	// OtherKinds are in the files too, but kubewalk does not read them.
	OtherKinds []string
}

// ManifestOptions say how to read manifests.
type ManifestOptions struct {
	Stdin     io.Reader // what the path "-" reads
	Namespace string    // for objects that name none; empty is "default"
	Recursive bool      // also read the folders within a folder
}

// ReadManifests reads files and folders as kubectl apply -f does. An error names the file and line.
func ReadManifests(paths []string, o ManifestOptions) (*Manifests, error) {
	reader := manifest.Reader{Types: map[string]manifest.Type{}, Stdin: o.Stdin, Recursive: o.Recursive}
	for kind, info := range kinds {
		if kind != Event { // Two API groups have one.
			reader.Types[string(kind)] = manifest.Type{APIVersion: kind.APIVersion(), Struct: info.goType}
		}
	}
	for _, path := range paths {
		if err := reader.Read(path); err != nil {
			return nil, err
		}
	}
	if len(reader.Items)+len(reader.Others) == 0 { // Often the trace of a command that failed earlier in the pipe.
		return nil, fmt.Errorf("no Kubernetes objects in -f %s", strings.Join(paths, ", "))
	}
	var objects []Object
	for _, item := range reader.Items {
		identify(item, cmp.Or(o.Namespace, metav1.NamespaceDefault))
		objects = append(objects, item.Object)
	}
	slices.Sort(reader.Others)
	return &Manifests{Snapshot: snapshotOfObjects(objects, time.Now()), All: reader.Items, OtherKinds: slices.Compact(reader.Others)}, nil
}

// identify gives an object the namespace and name that creating it would.
func identify(item *Manifest, namespace string) {
	object := item.Object
	if !KindOf(object).Namespaced() {
		object.SetNamespace("")
	} else if object.GetNamespace() == "" {
		object.SetNamespace(namespace)
	}
	if object.GetName() == "" {
		object.SetName(cmp.Or(object.GetGenerateName(), Unnamed))
	}
}

// Unnamed is the name of an object whose manifest gives it none.
const Unnamed = "(unnamed)"

func snapshotOfObjects(objects []Object, now time.Time) *Snapshot {
	lists, seen := map[Kind][]Object{}, map[Ref]bool{}
	for _, object := range slices.Backward(objects) {
		if ref := RefOf(object); !seen[ref] {
			seen[ref] = true
			lists[ref.Kind] = append(lists[ref.Kind], object)
		}
	}
	answers := make(map[Question]Answer, len(kinds))
	for kind := range kinds {
		slices.SortFunc(lists[kind], func(a, b Object) int {
			return cmp.Or(strings.Compare(a.GetNamespace(), b.GetNamespace()), strings.Compare(a.GetName(), b.GetName()))
		})
		answers[Objects{Kind: kind}] = Answer{At: now, Objects: lists[kind]}
	}
	return NewSnapshot(FromManifests, "", now, answers)
}

// Among is the snapshot, with no objects of the given kinds but these. Its cost does not depend on the rest.
func (m *Manifests) Among(narrowed []Kind, objects []Object) *Snapshot {
	whole := m.Snapshot.answers
	snapshot := snapshotOfObjects(objects, m.Snapshot.Now)
	for kind := range kinds {
		if q := (Objects{Kind: kind}); !slices.Contains(narrowed, kind) {
			snapshot.answers.exact[q], snapshot.answers.indexes[q] = whole.exact[q], whole.index(q, whole.exact[q].Objects)
		}
	}
	return snapshot
}
