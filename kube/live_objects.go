package kube

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/kubewalk/kubewalk/kube/internal/api"
	"github.com/kubewalk/kubewalk/kube/internal/mask"
	"k8s.io/apimachinery/pkg/fields"
)

// pollPeriod keeps an answer fresh where it cannot be watched.
const pollPeriod = 15 * time.Second

func (c *Cluster) collection(q Objects) api.Collection[Object] {
	info := kinds[q.Kind]
	collection := api.Collection[Object]{
		Client: c.client, Resource: info.version.WithResource(info.resource), Labels: q.Labels, Fields: q.Fields,
		MetadataOnly: q.Kind == Secret, New: q.Kind.newObject, Arrived: func(object Object) { mask.Object(object) },
	}
	if info.namespaced {
		collection.Namespace = q.Namespace
	}
	if q.Name != "" {
		collection.Fields = strings.TrimSuffix("metadata.name="+fields.EscapeValue(q.Name)+","+q.Fields, ",")
	}
	return collection
}

func (t *task) keepObjects(q Objects) {
	if _, known := kinds[q.Kind]; !known {
		t.publish(Answer{Failure: failuref(Failed, "kubewalk does not read objects of kind %q", q.Kind)})
		return
	}
	if !isPathSegment(q.Name) || !isPathSegment(q.Namespace) {
		t.publish(Answer{}) // Nothing can have such a name.
		return
	}
	for watchable, from := t.cluster.watch, t.firstVersion(); ; from = api.Latest {
		answer, version := t.readObjects(q, from)
		t.publish(answer)
		pause := pollPeriod
		if answer.Failure != nil {
			pause = t.backoff(answer.Failure)
		} else if watchable {
			pause, watchable = t.followObjects(q, answer.Objects, version)
		}
		if !t.pause(pause, pause) {
			return
		}
	}
}

// isPathSegment keeps a name that came from a log or a user from steering a request elsewhere.
func isPathSegment(name string) bool {
	return name != "." && name != ".." && !strings.ContainsAny(name, "/%")
}

// firstVersion allows the server's cache only while there is no answer that it could be older than.
func (t *task) firstVersion() string {
	t.cluster.mu.Lock()
	defer t.cluster.mu.Unlock()
	if _, answered := t.cluster.answers[t.question]; answered {
		return api.Latest
	}
	return api.Cached
}

// readObjects also returns the version to watch from, which a get does not give.
func (t *task) readObjects(q Objects, from string) (answer Answer, version string) {
	collection := t.cluster.collection(q)
	if q.Name != "" && (q.Namespace != "" || !q.Kind.Namespaced()) {
		return t.getObject(q, collection), ""
	}
	masked, listed := collection.Arrived, siblings{}
	collection.Arrived = func(object Object) { masked(object); listed.share(object) }
	objects, version, err := collection.List(t.ctx, from)
	if err != nil {
		return t.failed(action{"list", collection.Resource.Resource, collection.Namespace}, err), ""
	}
	slices.SortFunc(objects, byNamespaceAndName)
	return Answer{Objects: objects}, version
}

func (t *task) getObject(q Objects, collection api.Collection[Object]) Answer {
	object, err := collection.Get(t.ctx, q.Name)
	if api.IsAbsent(err) {
		return Answer{}
	}
	var matched []Object
	if q.Namespace = collection.Namespace; err == nil {
		matched, err = newObjectIndex([]Object{object}).match(q)
	}
	if err != nil {
		return t.failed(action{"get", collection.Resource.Resource, collection.Namespace}, err)
	}
	return Answer{Objects: matched}
}

// followObjects watches for as long as it can, and says when to read again and whether watching is allowed.
func (t *task) followObjects(q Objects, objects []Object, version string) (pause time.Duration, allowed bool) {
	collection, start := t.cluster.collection(q), time.Now()
	var err error
	if version == "" { // Only a list tells from when an object has been absent, or unchanged.
		var listed []Object
		if listed, version, err = collection.List(t.ctx, api.Latest); err == nil && len(changedObjects(objects, listed)) > 0 {
			objects = listed
			t.publish(Answer{Objects: objects})
		}
	}
	if err == nil {
		err = t.watchObjects(collection, objects, version)
	}
	switch {
	case api.HasCode(err, http.StatusForbidden):
		return pollPeriod, false
	case time.Since(start) > pollPeriod:
		return 0, true
	case api.HasCode(err, http.StatusGone):
		return time.Second / 2, true
	}
	return pollPeriod / 3, true // Something on the way breaks watches.
}

func byNamespaceAndName(a, b Object) int {
	return cmp.Or(strings.Compare(a.GetNamespace(), b.GetNamespace()), strings.Compare(a.GetName(), b.GetName()))
}
