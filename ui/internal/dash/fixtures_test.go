package dash

import (
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
)

// These reports are written out, so that the screens do not change with the rules' wording.

var (
	now  = time.Date(2026, 3, 1, 2, 30, 0, 0, time.UTC)
	up   = kube.Link{Heard: now.Add(-time.Second)}
	etcd = kube.Ref{Kind: kube.StatefulSet, Namespace: "db", Name: "etcd"}
)

const lookupFailed = "failed to resolve etcd-0.etcd:2380 (lookup etcd-0.etcd on 10.96.0.10:53: no such host)"

func meta(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: "db", Name: name} }

func statefulSet(serviceName, image string) *appsv1.StatefulSet {
	set := &appsv1.StatefulSet{ObjectMeta: meta("etcd")}
	set.Spec.ServiceName = serviceName
	set.Spec.Template.Spec.Containers = []corev1.Container{{Name: "etcd", Image: image}}
	return set
}

func container(ordinal int) kube.Container {
	return kube.Container{Namespace: "db", Pod: fmt.Sprint("etcd-", ordinal), Name: "etcd"}
}

func dnsTable(answer func(ip string) diag.Cell) diag.Section {
	table := &diag.Table{Header: []string{"NAME", "POD IP", "COREDNS 1", "COREDNS 2"}}
	for i, ip := range []string{"10.244.0.4", "10.244.0.12", "10.244.0.14"} {
		table.Rows = append(table.Rows, []diag.Cell{{Text: fmt.Sprintf("etcd-%d.etcd", i)}, {Text: ip}, answer(ip), answer(ip)})
	}
	return diag.Section{Table: table}
}

func healthy() diag.Report {
	return diag.Report{
		Context: "prod", Namespace: "db", Target: "StatefulSet/etcd", Ref: etcd, Verdict: diag.Pass, Origin: kube.FromCluster, Now: now, Link: up,
		Stages: []diag.Stage{
			{ID: diag.StageWorkload, Title: "StatefulSet", Status: diag.Pass, Summary: "3 of 3 Pods created, serviceName etcd",
				Commands: []string{"kubectl --context prod -n db describe statefulset etcd"}},
			{ID: diag.StagePods, Title: "Pods", Status: diag.Pass, Summary: "3 Pods ready"},
			{ID: diag.StageLogs, Title: "Logs", Status: diag.Pass, Summary: "no recent errors"},
			{ID: diag.StageService, Title: "Service", Status: diag.Pass, Summary: "etcd is headless, with 3 endpoints"},
			{ID: diag.StageDNS, Title: "DNS", Status: diag.Pass, Summary: "3 of 3 Pod names resolve",
				Details: []diag.Section{dnsTable(func(ip string) diag.Cell { return diag.Cell{Text: ip, Status: diag.Pass} })}},
		},
		Containers: []kube.Container{container(0), container(1)},
		Objects: []kube.Object{
			statefulSet("etcd", "etcd:v3.5.9"),
			&corev1.Service{ObjectMeta: meta("etcd"), Spec: corev1.ServiceSpec{ClusterIP: "None"}},
		},
		Pods: []kube.Object{&corev1.Pod{ObjectMeta: meta("etcd-0")}},
	}
}

func broken() diag.Report {
	r := healthy()
	r.Verdict, r.Objects = diag.Fail, []kube.Object{statefulSet("etcd", "etcd:v3.5.0")}
	for i, summary := range []string{"3 Pods restarting, 12 times in 6m", "lookup etcd-0.etcd: no such host  ×184", "no Service named etcd", "0 of 3 Pod names resolve"} {
		stage := &r.Stages[i+1]
		stage.Status, stage.Summary, stage.Part = diag.Fail, summary, diag.HoldsSymptom
	}
	r.Stages[3].Part, r.Stages[3].Commands = diag.HoldsCause, []string{"kubectl --context prod -n db get service etcd -o yaml"}
	r.Stages[2].Details = []diag.Section{{Title: "etcd-0/etcd", Lines: []diag.Cell{
		{Text: "starting"}, {Text: "name = etcd-0"}, {Text: "heartbeat = 100ms"}, {Text: "election = 1000ms"}, {Text: lookupFailed, Status: diag.Fail},
	}}}
	r.Stages[4].Commands = []string{"kubectl --context prod -n db exec etcd-0 -- nslookup etcd-1.etcd.db.svc.cluster.local"}
	r.Stages[4].Details = []diag.Section{
		{Title: "etcd-0 → etcd-1.etcd:2380", Path: []diag.Hop{
			{Name: "resolver", Status: diag.Pass, Text: "ClusterFirst, ndots 5"},
			{Name: "cluster DNS", Status: diag.Fail, Text: "etcd-1.etcd.db.svc.cluster.local: NXDOMAIN from 2 replicas"},
			{Name: "Service", Status: diag.Fail, Text: "no Service named etcd"},
			{Name: "endpoints", Status: diag.Skipped, Text: "not reached"},
			{Name: "Pod", Status: diag.Skipped, Text: "not reached"},
		}},
		dnsTable(func(string) diag.Cell { return diag.Cell{Text: "NXDOMAIN", Status: diag.Fail} }),
		{Title: "Answers", Long: true, Lines: []diag.Cell{{Text: ";; etcd-0.etcd.db.svc.cluster.local. IN A: NXDOMAIN"}}},
	}
	r.Causes = []diag.Finding{{
		Code: "service-missing", Stage: diag.StageService, Object: "Service/etcd", Namespace: "db", Confidence: diag.Confirmed,
		Ref:     kube.Ref{Kind: kube.Service, Namespace: "db", Name: "etcd"},
		Summary: "Service etcd does not exist, so the Pods have no DNS names",
		Why:     []string{"Service etcd missing", "NXDOMAIN", `"no such host"`, "restarts"},
		Evidence: []diag.Evidence{
			{Stage: diag.StageDNS, Text: "etcd-1.etcd.db.svc.cluster.local: NXDOMAIN"},
			{Stage: diag.StageLogs, Text: "etcd-0 logs: no such host", Command: "kubectl --context prod -n db logs etcd-0", LogLine: lookupFailed},
		},
		Fix: diag.Fix{Summary: "Create the headless Service", Commands: []string{
			"kubectl --context prod -n db apply -f - <<'EOF'\napiVersion: v1\nkind: Service\nmetadata:\n  name: etcd\nspec:\n  clusterIP: None\n  selector:\n    app: etcd\nEOF"}},
	}}
	return r
}

// manyFindings has two causes and two warnings.
func manyFindings() diag.Report {
	r := broken()
	r.Stages[1].Part, r.Silenced = diag.HoldsCause, 1
	r.Causes = append(r.Causes, diag.Finding{
		Code: "image-missing", Stage: diag.StagePods, Object: "StatefulSet/etcd", Ref: etcd, Confidence: diag.Likely,
		Field: "spec.template.spec.containers[0].image", Summary: "Image etcd:v3.5.0 is not in the registry",
		Fix: diag.Fix{Summary: "Roll back", Risk: "Restarts each Pod. Helm release etcd will undo this.", Commands: []string{"kubectl rollout undo statefulset/etcd"}},
	})
	r.Warnings = []diag.Finding{
		{Code: "no-probe", Stage: diag.StagePods, Object: "StatefulSet/etcd", Summary: "Container etcd has no readiness probe", Fix: diag.Fix{Summary: "Choose a probe"}},
		{Code: "one-dns", Stage: diag.StageDNS, Object: "Deployment/coredns", Summary: "Cluster DNS has one replica",
			Ref: kube.Ref{Kind: kube.Deployment, Namespace: "kube-system", Name: "coredns"}},
	}
	return r
}

func denied(what string) *kube.Failure {
	return &kube.Failure{Reason: kube.Forbidden, Message: "no permission to " + what}
}

func logOf(first time.Time, texts ...string) kube.Answer {
	log := &kube.Log{}
	for i, text := range texts {
		log.Lines = append(log.Lines, kube.Line{At: first.Add(time.Duration(2*i) * time.Second), Text: text})
	}
	return kube.Answer{Log: log}
}

func event(pod, kind, reason, message string, age time.Duration, count int32) *corev1.Event {
	return &corev1.Event{
		ObjectMeta: meta(pod + reason), Type: kind, Reason: reason, Message: message, Count: count, LastTimestamp: metav1.NewTime(now.Add(-age)),
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", Namespace: "db", Name: pod},
	}
}

var (
	eventsInDB = kube.Objects{Kind: kube.Event, Namespace: "db"}
	setsInAll  = kube.Objects{Kind: kube.StatefulSet}
)

func incident(name string, r diag.Report) *cluster {
	c := newCluster(name)
	c.reports.set(r)
	c.answer(setsInAll, kube.Answer{Objects: []kube.Object{statefulSet("etcd", "")}})
	c.answer(kube.Logs{Container: container(0)}, logOf(now, "starting", lookupFailed, lookupFailed, "giving up"))
	c.answer(kube.Logs{Container: container(1)}, logOf(now.Add(time.Second), "日本語のログ", "waiting for peers"))
	c.answer(kube.Logs{Container: container(0), Previous: true}, logOf(now, "the run before"))
	c.answer(eventsInDB, kube.Answer{Objects: []kube.Object{
		event("etcd-0", "Normal", "Started", "Started container etcd", 5*time.Minute, 1),
		event("etcd-0", "Warning", "BackOff", "Back-off restarting failed container etcd in pod etcd-0_db(5e1f0c52-6f0b-4c0e-9d0e-0123456789ab)", time.Minute, 12),
		event("unrelated", "Warning", "Failed", "Another workload's trouble", 0, 1),
	}})
	return c
}

func row(kind kube.Kind, namespace, name string, verdict diag.Status, summary string) diag.Row {
	r := healthy()
	if verdict == diag.Fail {
		r = broken()
		r.Causes[0].Summary = summary
	}
	r.Ref, r.Verdict = kube.Ref{Kind: kind, Namespace: namespace, Name: name}, verdict
	return diag.Row{Report: r, Summary: summary}
}

func workloads() diag.Overview {
	rows := []diag.Row{
		row(kube.StatefulSet, "db", "etcd", diag.Fail, "Service etcd does not exist, so the Pods have no DNS names"),
		row(kube.Deployment, "shop", "cart", diag.Fail, "Redis has no replicas"),
		row(kube.Deployment, "shop", "checkout", diag.Fail, "Redis has no replicas"),
		row(kube.Deployment, "shop", "search", diag.Settling, "1 of 2 Pods updated"),
		row(kube.CronJob, "db", "backup", diag.Pass, "last run succeeded"),
		row(kube.Deployment, "shop", "web", diag.Pass, ""),
	}
	rows[1].Group, rows[2].Group, rows[5].ObjectsOnly = "Redis has no replicas", "Redis has no replicas", true
	return diag.Overview{Rows: rows, Done: 5, Now: now, Link: up}
}

func crowd(count int) diag.Overview {
	o := diag.Overview{Done: count, Now: now, Link: up}
	for i := range count {
		o.Rows = append(o.Rows, row(kube.Deployment, fmt.Sprint("team-", i%50), fmt.Sprintf("app-%05d", i), diag.Fail, fmt.Sprint("Image app:", i, " is not in the registry")))
		if i%7 < 3 {
			o.Rows[i].Group = fmt.Sprint("cause ", i/7)
		}
	}
	return o
}

func namespaces(names ...string) (answer kube.Answer) {
	for _, name := range names {
		answer.Objects = append(answer.Objects, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
	}
	return answer
}
