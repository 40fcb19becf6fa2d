package container

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/rules/triage"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

const tokenPath = "/var/run/secrets/kubernetes.io/serviceaccount"

var tokenNotMounted = &walk.Rule{
	Code: "token-not-mounted", Stage: report.StagePods, Title: "The program needs a service account token that is not mounted",
	Explain: `With automountServiceAccountToken false, on the Pod or on its ServiceAccount, no token is mounted, and a client of the
Kubernetes API cannot start. The Pod's own setting overrides the ServiceAccount's.`,
	Check: triage.Each(func(w *walk.Walk, c triage.Case) *walk.Finding {
		entry := c.Log(w).Deciding()
		mounted := slices.ContainsFunc(c.VolumeMounts, func(m corev1.VolumeMount) bool { return m.MountPath == tokenPath })
		if entry == nil || mounted || !ownExit(w, c) || !strings.Contains(entry.Message, tokenPath) {
			return nil
		}
		where, field := "the Pod", triage.Spec(w, "automountServiceAccountToken")
		if c.Pod.Spec.AutomountServiceAccountToken == nil {
			where = "ServiceAccount " + c.Pod.Spec.ServiceAccountName
		}
		f := &walk.Finding{
			Status: c.Verdict, Field: field, Brief: "no service account token is mounted", Link: "no token", Evidence: []report.Evidence{c.Quote(w, entry)},
			Summary: fmt.Sprintf("%s needs its service account token, but %s has automountServiceAccountToken false: %s", capital(c), where, triage.Quoted(entry)),
			Fix:     triage.Set(w, "Set automountServiceAccountToken to true", field, true),
		}
		f.Fix.Risk = strings.TrimSpace("The Pod gets all of its ServiceAccount's rights. " + f.Fix.Risk)
		return f
	}, triage.Exiting),
}
