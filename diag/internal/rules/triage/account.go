package triage

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/diag/internal/fix"
	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
	"github.com/kubewalk/kubewalk/kube"
)

// Account is the Pod's ServiceAccount, which is nil if it is absent or cannot be read.
func (c Case) Account(w *walk.Walk) (name string, account *corev1.ServiceAccount) {
	name = cmp.Or(c.Pod.Spec.ServiceAccountName, "default")
	account, _ = walk.Get[*corev1.ServiceAccount](w.Optional(), c.Pod.Namespace, name)
	return name, account
}

// CreateAgain is the fix for what a Pod gets from its account only as it is created. A bare Pod gets no command: nothing would replace it.
func (c Case) CreateAgain(w *walk.Walk, toGet string) report.Fix {
	remedy := report.Fix{Summary: "Create the Pods again, so that they get " + toGet}
	if w.Subject.Kind != kube.Pod {
		remedy.Risk, remedy.Commands = fix.Restarts, []string{fix.Chain(fix.DeletePods(w, c.Pods)...)}
	}
	return remedy
}
