package trace

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/diag/internal/fix"
	"github.com/kubewalk/kubewalk/diag/internal/needs"
	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/rules/triage"
	"github.com/kubewalk/kubewalk/diag/internal/say"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
	"github.com/kubewalk/kubewalk/kube"
)

var serviceCameLate = &walk.Rule{
	Code: "service-variable-stale", Stage: report.StagePods, Title: "A container started before the Service whose variables it reads",
	Explain: `The kubelet sets NAME_SERVICE_HOST when a container starts, for the Services that exist then. One that is created, or
created again, later is missing or has its old address. A DNS name has no such order.`,
}

// lateService finds a Service that the container knows only by a variable, and that is younger than the container, or is nil.
func (t *trace) lateService() *walk.Finding {
	c := t.need.Client
	if !c.Running() {
		return nil
	}
	services, _ := walk.List[*corev1.Service](t.w.Optional(), c.Pod.Namespace)
	for _, svc := range services {
		variable, started := needs.LinkPrefix(svc.Name)+"_SERVICE_HOST", c.Status.State.Running.StartedAt.Time
		reads := func(s *needs.Setting) bool {
			return slices.ContainsFunc([]string{"$", "${", "$("}, func(opening string) bool { return strings.Contains(s.Raw, opening+variable) })
		}
		if !svc.CreationTimestamp.After(started) || !slices.ContainsFunc(c.Settings, reads) {
			continue
		}
		f := &walk.Finding{
			Rule: serviceCameLate, Brief: "started before Service " + svc.Name + " existed", Link: variable + " stale",
			Summary: fmt.Sprintf("%s reads %s, but started %s before Service %s was created, so the variable is unset or old",
				triage.Who(c.Container), variable, say.Span(svc.CreationTimestamp.Sub(started)), svc.Name),
			Fix: report.Fix{Summary: "Restart it; to last, use the name " + svc.Name + " instead", Risk: fix.Restarts, Commands: restart(t.w)},
		}
		f.Saw("Service "+svc.Name+" was created "+say.Ago(t.w.Now, svc.CreationTimestamp.Time), t.w.Show(kube.RefOf(svc)))
		return f
	}
	return nil
}
