package probe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
	"github.com/kubewalk/kubewalk/kube"
)

// listening looks inside the container for its listening TCP ports. An exec is not free, so it waits until the
// container has failed, or the probe asks a port that it does not declare.
func listening(w *walk.Walk, p failure, asked int32) (open, loopback []int32, known bool) {
	exit := p.LastExit()
	suspect := p.Verdict == report.Fail || !slices.Contains(declaredPorts(p.Container), asked) && p.event != nil && p.event.Count >= 3
	if !suspect || !p.Running() || exit != nil && exit.Reason == "OOMKilled" {
		return nil, nil, false
	}
	answer, known := w.Optional().Ask(kube.Exec{Container: p.Run(), Tool: kube.Sockets})
	if !known || !strings.Contains(answer.Output.Text, "local_address") {
		return nil, nil, false
	}
	const listen = "0A"
	for line := range strings.Lines(answer.Output.Text) {
		columns := strings.Fields(line)
		if len(columns) < 4 || columns[3] != listen {
			continue
		}
		host, digits, _ := strings.Cut(columns[1], ":")
		port, _ := strconv.ParseUint(digits, 16, 16)
		if strings.HasSuffix(host, "7F") && (len(host) == 8 || strings.Contains(host, "FFFF0000")) || host == "00000000000000000000000001000000" {
			loopback = append(loopback, int32(port))
		} else {
			open = append(open, int32(port))
		}
	}
	slices.Sort(open)
	return slices.Compact(open), loopback, true
}
