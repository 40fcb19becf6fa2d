package dash

import (
	"fmt"
	"testing"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
)

func TestLogs(t *testing.T) {
	u, c := walkOf(t, broken())
	u.press("l").golden("logs-waiting").await("giving up").golden("logs")
	u.press("z").await("giving up").misses("×2")
	u.press("a", "t").await("waiting for peers", "02:30:00").golden("logs-merged")
	u.press("w", "right").misses("failed to resolve").sees("no such host")
	u.press("a", "p").await("the run before").sees("previous run")

	c.answer(kube.Logs{Container: container(1), Previous: true}, kube.Answer{Failure: denied("get pods/log in namespace db")})
	u.press("tab").await("no permission").golden("logs-denied")
	c.answer(kube.Logs{Container: container(1)}, logOf(now))
	u.press("p").await("empty").golden("logs-empty")
	c.reports.set(diag.Report{Stages: healthy().Stages, Ref: etcd, Now: now, Link: up})
	u.await("No container").golden("logs-none")
}

func numbered(count int) kube.Answer {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprintf("line %d.", i)
	}
	return logOf(now, lines...)
}

func TestLogsFollowUnlessTheReaderHasScrolled(t *testing.T) {
	u, c := walkOf(t, broken())
	grow := func(count int) { c.answer(kube.Logs{Container: container(0)}, numbered(count)) }
	grow(100)
	u.press("l", "z").await("line 99.")
	grow(101)
	u.await("line 100.").press("/LINE 42", "enter").sees("line 42.", "held")
	grow(200)
	u.next().sees("line 42.")
	u.press("G").sees("line 199.").misses("held")
	u.press("esc", "/absent").sees("no match for absent")
}

func TestLogsStayWithAContainerThatRestarts(t *testing.T) {
	u, c := walkOf(t, broken())
	u.press("l", "tab").await("waiting for peers")
	r := broken()
	r.Containers = []kube.Container{container(1), container(0)}
	r.Containers[0].Restarts = 1
	c.answer(kube.Logs{Container: r.Containers[0]}, logOf(now, "the next run"))
	c.reports.set(r)
	u.await("the next run").sees("etcd-1/etcd")
}

func TestEvents(t *testing.T) {
	u, c := walkOf(t, broken())
	u.press("e").golden("events-waiting").await("BackOff").goldens("events")
	c.answer(eventsInDB, kube.Answer{})
	u.await("No events").golden("events-empty")
	c.answer(eventsInDB, kube.Answer{Failure: denied("list events in namespace db")})
	u.await("no permission").golden("events-denied")
}

func TestYAMLMarksTheGuiltyField(t *testing.T) {
	u, c := walkOf(t, manyFindings())
	u.press("tab", "y").golden("yaml").sees("▶       - image: etcd:v3.5.0")
	u.press("tab").sees("pod/etcd-0").misses("▶")
	r := manyFindings()
	r.Pods = nil
	c.reports.set(r)
	u.next().golden("yaml-gone")
}

func BenchmarkKeyInALongLog(b *testing.B) {
	u, c := walkOf(b, broken())
	c.answer(kube.Logs{Container: container(0)}, numbered(5000))
	u.resize(160, 48).press("l", "z").await("line 4999.").press("/absent")
	for i := 0; b.Loop(); i++ {
		u.press([]string{"x", "backspace"}[i%2])
	}
}
