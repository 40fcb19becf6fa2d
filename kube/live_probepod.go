package kube

import (
	"errors"
	"strings"

	"github.com/kubewalk/kubewalk/kube/internal/probepod"
)

func (t *task) probePod(q ProbePod) Answer {
	hosts := strings.Fields(q.Hosts)
	if len(hosts) == 0 || len(hosts) > probepod.MaxHosts {
		return Answer{Failure: failuref(Failed, "a probe Pod looks up from 1 to %d names, not %d", probepod.MaxHosts, len(hosts))}
	}
	for _, host := range hosts {
		if failure := checkHost(host); failure != nil {
			return Answer{Failure: failure}
		}
	}
	result, err := probepod.Run(t.ctx, t.cluster.client, probepod.Probe{
		Namespace: q.Namespace, Like: q.Like, Hosts: hosts, Image: t.cluster.probeImage, Label: ProbeLabel,
	})
	if denied, is := errors.AsType[*probepod.RequestError](err); is {
		return t.failed(action{denied.Verb, denied.Resource, q.Namespace}, denied.Cause)
	}
	switch {
	case errors.Is(err, probepod.ErrUnfinished):
		return Answer{Failure: failuref(TimedOut, "%v", err)}
	case errors.Is(err, probepod.ErrImage):
		return Answer{Failure: failuref(NoTool, "%v; choose another with --probe-image", err)}
	case err != nil:
		return Answer{Failure: failuref(Failed, "%v", err)}
	}
	return outputAnswer(result)
}
