package dash

import (
	"slices"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
)

func overviewOf(t testing.TB, namespace string, o diag.Overview) (*user, *cluster) {
	c := incident("prod", broken())
	c.overviews.set(o)
	return onOverview(t, namespace, c).next(), c
}

func TestOverview(t *testing.T) {
	u, _ := overviewOf(t, "", workloads())
	u.goldens("overview")
	u.press("ctrl+z").sees("search").misses("backup", "deployment/web").press("ctrl+z")
	u.press("/shop !cart").golden("overview-filter")
	u.press("enter", "down", "enter").sees("deployment/search").await("ROOT CAUSE")
	u.press("esc").sees("/shop !cart", "› ~ settling")
	u.press("esc").sees("backup", "› ~ settling")
	u.press("/zzz", "enter").golden("overview-no-match")
}

func TestOverviewStates(t *testing.T) {
	onOverview(t, "db", newCluster("prod")).golden("overview-waiting")
	partly := workloads()
	partly.Notes = []string{denied("list cronjobs in namespace db").Message}
	stale := workloads()
	stale.Link.Lost = &kube.Failure{Reason: kube.Unauthorized, Message: "the server refused the credentials"}
	for name, o := range map[string]diag.Overview{
		"empty":         {Now: now, Link: up},
		"denied":        {Err: denied("list workloads in namespace db"), Now: now, Link: up},
		"partly-denied": partly,
		"stale":         stale,
	} {
		if u, _ := overviewOf(t, "db", o); u.golden("overview-"+name).m.err != nil {
			t.Errorf("%s: the dashboard ended with %v", name, u.m.err)
		}
	}
}

func TestSelectionFollowsItsWorkload(t *testing.T) {
	u, c := overviewOf(t, "", workloads())
	u.press("down", "down", "down")
	o := workloads()
	slices.Reverse(o.Rows)
	c.overviews.set(o)
	u.next().press("enter")
	if got := c.target.Load().Name; got != "search" {
		t.Errorf("walking %s, want search", got)
	}
}

func TestAFailureFoundInLogsIsSelectedUnlessTheReaderMoved(t *testing.T) {
	o := workloads()
	o.Rows, o.Done = o.Rows[4:], 1
	o.Rows[0].Pending, o.Rows[0].Verdict = true, diag.Unknown
	u, c := overviewOf(t, "", o)
	u.sees("2 to check").misses("unknown", "pass")
	c.overviews.set(workloads())
	u.next().sees("› ✗ fail")
}

func TestSelectionStaysOnScreenAndVisibleRowsComeFirst(t *testing.T) {
	u, c := overviewOf(t, "", crowd(60))
	for _, key := range slices.Concat(slices.Repeat([]string{"down"}, 30), []string{"G", "pgup", "up", "g", "pgdown"}) {
		u.press(key).sees(" › ✗ fail").fills()
		for _, ref := range *c.visible.Load() {
			u.sees(ref.Name)
		}
		if shown := strings.Count(u.screen(), "✗ fail "); shown != len(*c.visible.Load()) {
			t.Fatalf("%d rows on screen, and %d prioritized", shown, len(*c.visible.Load()))
		}
	}
}

func TestNamespaces(t *testing.T) {
	u, c := overviewOf(t, "db", workloads())
	c.answer(kube.Objects{Kind: kube.Namespace}, kube.Answer{Failure: denied("list namespaces")})
	u.press(":ns", "enter").await("no permission").press("shop").golden("namespaces-denied").press("enter")
	if got := c.scope.Load().Namespace; got != "shop" {
		t.Errorf("in namespace %q, want shop", got)
	}
	c.answer(kube.Objects{Kind: kube.Namespace}, namespaces("db", "kube-system", "shop"))
	u.press(":ns", "enter").await("kube-system").golden("namespaces")
	u.press("ksy", "enter").sees("prod › kube-system")
	u.press("0").sees("prod › all namespaces")
	u.press(":ns Not/A/Name", "enter").sees("is not the name of a namespace")
}

// A key must be answered within 16 ms.
func BenchmarkKeyWith10000Rows(b *testing.B) {
	for name, keys := range map[string][]string{
		"move": {"down"}, "page": {"G", "g"}, "faults": {"ctrl+z"}, "filter": {"7", "backspace"},
	} {
		b.Run(name, func(b *testing.B) {
			u, _ := overviewOf(b, "", crowd(10_000))
			if u.resize(160, 48); name == "filter" {
				u.press("/registry app")
			}
			for i := 0; b.Loop(); i++ {
				u.press(keys[i%len(keys)])
			}
		})
	}
}
