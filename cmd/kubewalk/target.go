package main

import (
	"errors"
	"fmt"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
)

const targetHelp = `TARGET is TYPE/NAME, TYPE NAME or a bare name, where TYPE is statefulset, deployment, daemonset,
replicaset, job, cronjob, pod, service or ingress, in any of kubectl's spellings.`

// targetKinds are the kinds that can be walked.
var targetKinds = []kube.Kind{
	kube.StatefulSet, kube.Deployment, kube.DaemonSet, kube.CronJob, kube.Job, kube.ReplicaSet, kube.Pod, kube.Service, kube.Ingress,
}

// target reads TARGET and the flags of addWalkFlags. The namespace is left to the caller, and no arguments give no name.
func (a *app) target(cmd *cobra.Command, args []string) (diag.Target, error) {
	target := diag.Target{Host: a.host, Inside: a.options.Probe == kube.ProbeWithPod}
	if a.host != "" && !validHost(a.host) {
		return target, fmt.Errorf("--host %q is not NAME or NAME:PORT, such as db.prod:5432", a.host)
	}
	if len(args) == 0 {
		return target, nil
	}
	var err error
	if target.Ref, err = parseRef(args); err != nil && len(args) > 1 {
		cmd.SuggestionsMinimumDistance = 2
		if commands := cmd.SuggestionsFor(args[0]); len(commands) > 0 {
			err = fmt.Errorf("unknown command %q; did you mean %s?", args[0], commands[0])
		}
	}
	return target, err
}

func parseRef(args []string) (kube.Ref, error) {
	words := args
	if len(args) == 1 {
		words = strings.Split(args[0], "/")
	}
	if len(words) > 2 || strings.Contains(strings.Join(words, ""), "/") {
		return kube.Ref{}, fmt.Errorf("%q is not one target: use TYPE/NAME, with -n for its namespace or -f for a file", strings.Join(args, " "))
	}
	ref := kube.Ref{Name: words[len(words)-1]}
	if len(words) == 2 {
		if ref.Kind, _ = kube.ParseKind(words[0]); !slices.Contains(targetKinds, ref.Kind) {
			return ref, fmt.Errorf("cannot walk type %q: use statefulset, deployment, daemonset, replicaset, job, cronjob, pod, service or ingress", words[0])
		}
	}
	if ref.Name == "" {
		return ref, errors.New("the target has no name: use TYPE/NAME, or no target for the whole namespace")
	}
	if len(validation.IsDNS1123Subdomain(ref.Name)) > 0 {
		return ref, fmt.Errorf("%q cannot be a name: names have only lower-case letters, digits, dashes and dots", ref.Name)
	}
	return ref, nil
}

// hostName allows the underscores of SRV names, and a final dot.
var hostName = regexp.MustCompile(`^(\w[\w-]{0,62}\.)*\w[\w-]{0,62}\.?$`)

func validHost(host string) bool {
	if name, port, err := net.SplitHostPort(host); err == nil {
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
			return false
		}
		host = name
	}
	return len(host) <= 254 && hostName.MatchString(host) || net.ParseIP(host) != nil
}
