package diag

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/walktest"
	"github.com/kubewalk/kubewalk/kube"
)

// eager answers each question as soon as it is wanted, and remembers them all.
type eager struct {
	cluster walktest.Cluster
	mu      sync.Mutex
	answers map[kube.Question]kube.Answer
	asked   []kube.Question
	changed chan struct{}
}

func newEager(t *testing.T, cluster walktest.Cluster) *eager {
	return &eager{cluster: cluster, answers: cluster.Lists(t), changed: make(chan struct{}, 1)}
}

func (e *eager) Snapshot() *kube.Snapshot {
	e.mu.Lock()
	defer e.mu.Unlock()
	return kube.NewSnapshot(kube.FromCluster, "prod", walktest.Now, maps.Clone(e.answers))
}

func (e *eager) Subscribe() kube.Subscription { return e }
func (e *eager) Changed() <-chan struct{}     { return e.changed }
func (e *eager) Close()                       {}

func (e *eager) Want(questions []kube.Question) {
	snapshot := e.Snapshot()
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, q := range questions {
		if _, answered := snapshot.Answer(q); !answered {
			e.answers[q], e.asked = e.cluster.Answer(q), append(e.asked, q)
			select {
			case e.changed <- struct{}{}:
			default:
			}
		}
	}
}

func shop() walktest.Cluster {
	cluster := walktest.Cluster{Lookup: zone(map[string]string{"kube-dns.kube-system.svc.cluster.local": "10.96.0.10"}), Logs: map[string]string{}}
	for i, name := range []string{"a", "b", "quiet"} {
		client := calls("http://db")
		if client.name, client.host = name, i+1; name != "quiet" {
			cluster.Logs[client.podName()+"/app"] = strings.Repeat(noHost("db")+"\n", 40)
		}
		cluster.YAML += client.String()
	}
	cluster.YAML += front("orphan", "clusterIP: 10.96.0.8, selector: {tier: zzz}, ports: [{port: 80}]", 80) + clusterDNS("kubernetes cluster.local")
	return cluster
}

func TestSurveyGroupsRowsUnderTheirCause(t *testing.T) {
	source := newEager(t, shop())
	var got []string
	for _, row := range NewSurvey(source, Scope{Namespace: walktest.Namespace}).Check(t.Context()).Rows {
		object, _, _ := strings.Cut(row.Group, ":")
		got = append(got, fmt.Sprint(row.Target, " ", row.Verdict, " ", object))
	}
	want := []string{"Deployment/a fail Service/db", "Deployment/b fail Service/db", "Service/orphan fail ", "Deployment/quiet pass "}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, q := range source.asked {
		if _, is := q.(kube.Exec); is {
			t.Errorf("the overview ran %+v", q)
		}
	}
}

func TestSurveyDoesNotPassARowBeforeItsLogsAreRead(t *testing.T) {
	for overview := range NewSurvey(newEager(t, shop()), Scope{Namespace: walktest.Namespace, Labels: "app=a"}).Follow(t.Context()) {
		if overview.Pending {
			continue
		}
		if len(overview.Rows) != 1 || !overview.Rows[0].ObjectsOnly || overview.Rows[0].Summary != "no fault in objects" {
			t.Errorf("got %+v", overview.Rows)
		}
		return
	}
}

func TestSurveyNamesWhatItMayNotList(t *testing.T) {
	cluster := shop()
	cluster.Denied = []kube.Kind{kube.Ingress}
	overview := NewSurvey(newEager(t, cluster), Scope{}).Check(t.Context())
	if overview.Err != nil || len(overview.Notes) != 1 || !strings.Contains(overview.Notes[0], "ingress") {
		t.Errorf("notes %q, error %v", overview.Notes, overview.Err)
	}
	cluster.Denied = []kube.Kind{kube.Ingress, kube.Service, kube.Pod, kube.Job, kube.CronJob, kube.Deployment, kube.StatefulSet, kube.DaemonSet}
	if overview := NewSurvey(newEager(t, cluster), Scope{}).Check(t.Context()); overview.Err == nil {
		t.Error("no rights at all passed for an empty cluster")
	}
}
