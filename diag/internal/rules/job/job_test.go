package job_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubewalk/kubewalk/diag/internal/rules/job"
	"github.com/kubewalk/kubewalk/diag/internal/rules/ruletest"
	"github.com/kubewalk/kubewalk/kube"
)

func ended(kind, reason string) string {
	return fmt.Sprintf(`conditions: [{type: %s, status: "True", reason: %s, lastTransitionTime: ago(20s)}]`, kind, reason)
}

func run(name, age, image, status string) string {
	return fmt.Sprintf(`Job {metadata: {name: %s, creationTimestamp: ago(%s), %s}, status: {%s},
  spec: {selector: {matchLabels: {job: %[1]s}}, template: {spec: {restartPolicy: Never, containers: [{name: app, image: %[5]q}]}}}}`,
		name, age, ruletest.Owned(kube.CronJob, "web"), status, image)
}

func TestRules(t *testing.T) {
	const (
		failedPod = "phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1, startedAt: ago(50s), finishedAt: ago(40s)}}}]"
		minutely  = `schedule: "* * * * *"`
		current   = "shop/web:2"
	)
	gaveUp, done := ended("Failed", "BackoffLimitExceeded"), ended("Complete", "Done")
	cron := func(name, spec, state, want string, objects ...string) ruletest.Case {
		return ruletest.Case{Name: name, Kind: kube.CronJob, Workload: spec, State: state, Objects: objects, Want: want}
	}
	stuck := func(name, image, runImage, fix string) ruletest.Case {
		c := cron(name, minutely+", concurrencyPolicy: Forbid", "active: [{name: a}]", "fail image-name-invalid CronJob/web", run("a", "110s", runImage, "active: 1"),
			fmt.Sprintf("Pod {metadata: {name: a-1, labels: {job: a, app: web}, %s}, spec: {nodeName: worker, containers: [{name: app, image: %s}]}, status: {%s}}",
				ruletest.Owned(kube.Job, "a"), runImage, ruletest.Waiting("InvalidImageName", "not lowercase")))
		c.Image, c.Fix = image, fix
		return c
	}
	ruletest.Run(t, append(slices.Clone(job.Rules), job.SidecarKeepsRunning), []ruletest.Case{
		{Name: "failed", Kind: kube.Job, State: gaveUp, Status: failedPod, Log: "ERROR no such table", Want: "fail app-error Job/web", Says: "no such table"},
		{Name: "evicted, as only an event says", Kind: kube.Job, State: gaveUp, Status: failedPod, Age: "2m",
			Events: []string{`Evicted: Usage of EmptyDir volume "tmp" exceeds the limit "4Mi".`}, Want: "fail storage-limit-exceeded Job/web"},
		{Name: "one bad attempt", Kind: kube.Job, State: "failed: 1", Status: failedPod, Want: "settling"},
		{Name: "completed at the second attempt", Kind: kube.Job, State: "failed: 1, succeeded: 1, " + done, Status: failedPod, Want: "pass"},
		{Name: "Pods gone", Kind: kube.Job, State: gaveUp, Want: "fail job-failed Job/web"},
		{Name: "deadline", Kind: kube.Job, Workload: "activeDeadlineSeconds: 30", State: ended("Failed", "DeadlineExceeded"),
			Objects: []string{ruletest.Event("web-abcde", "FailedScheduling: Insufficient cpu")}, Want: "fail job-deadline-exceeded Job/web", Says: "30.*Insufficient cpu"},
		{Name: "suspended Job", Kind: kube.Job, Workload: "suspend: true", Want: "warn suspended Job/web"},
		{Name: "parallelism 0", Kind: kube.Job, Workload: "parallelism: 0", Want: "warn suspended Job/web", Says: "parallelism 0"},
		{Name: "sidecar", Kind: kube.Job, State: "active: 1", Spec: "containers: [{name: app}, {name: tunnel}]", Want: "fail sidecar-outlives-job Job/web",
			Status: "phase: Running, containerStatuses: [{name: app, state: {terminated: {finishedAt: ago(5m)}}}, {name: tunnel, ready: true, state: {running: {}}}]"},
		{Name: "a helper that finishes first", Kind: kube.Job, State: "active: 1", Spec: "containers: [{name: app}, {name: fetch}]", Want: "pass",
			Status: "phase: Running, containerStatuses: [{name: fetch, state: {terminated: {finishedAt: ago(5m)}}}, {name: app, ready: true, state: {running: {}}}]"},
		cron("a success after a failure", minutely, "", "pass", run("old", "2m", current, gaveUp), run("new", "1m", current, done)),
		cron("changed since it failed", minutely, "", "warn cronjob-change-untried CronJob/web", run("old", "1m", "shop/web:1", gaveUp)),
		cron("one run blocked", minutely+", concurrencyPolicy: Forbid", "active: [{name: a}]", "warn cronjob-blocked CronJob/web", run("a", "50s", current, "active: 1")),
		cron("two runs blocked", minutely+", concurrencyPolicy: Forbid", "active: [{name: a}]", "fail cronjob-blocked CronJob/web", run("a", "110s", current, "active: 1")),
		stuck("a stuck run goes with the fix", "Web", "Web", `(?s)patch cronjob.*delete job a`),
		stuck("a stuck run outlives the repair", current, "Web", `^[^\n]*delete job a$`),
		cron("replaced", minutely+", concurrencyPolicy: Replace", "active: [{name: a}]", "fail cronjob-run-replaced CronJob/web",
			run("a", "5s", current, "active: 1"), ruletest.Event("web", "SuccessfulDelete: Deleted job b")),
		cron("failure erased", minutely+", failedJobsHistoryLimit: 0", "lastScheduleTime: ago(30s)", "fail cronjob-failure-erased CronJob/web",
			ruletest.Event("web", "SawCompletedJob: Saw completed job: a, condition: Failed")),
		cron("deadline too tight", minutely+", startingDeadlineSeconds: 0", "", "fail cronjob-not-starting CronJob/web"),
		cron("the 30th of February", `schedule: "0 0 30 2 *"`, "", "warn cronjob-not-starting CronJob/web"),
		cron("not due yet", `schedule: "0 3 * * *"`, "", "pass"),
		cron("a zone and no schedule", `schedule: "TZ=UTC"`, "", "pass"),
	})
}
