package dash

import (
	"fmt"
	"net"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubewalk/kubewalk/diag"
)

func (m *Model) askHost() {
	m.ask(prompt{label: "Trace to host: ", hint: "NAME[:PORT]; empty for none", done: func(typed string) {
		target := m.walk.target
		if target.Host = strings.TrimSpace(typed); target.Host != "" && !isHost(target.Host) {
			m.complain(fmt.Errorf("%q is not NAME or NAME:PORT, such as db.prod:5432", target.Host))
			return
		}
		m.retarget(target)
		m.walk.screen.Inspect(diag.StageDNS)
	}}, m.walk.target.Host)
}

func isHost(typed string) bool {
	if name, port, err := net.SplitHostPort(typed); err == nil {
		number, _ := strconv.Atoi(port)
		return len(validation.IsValidPortNum(number)) == 0 && isHost(name)
	}
	name := strings.TrimSuffix(strings.ToLower(typed), ".")
	return len(validation.IsDNS1123SubdomainWithUnderscore(name)) == 0 || net.ParseIP(typed) != nil
}

func (m *Model) lookInside() {
	if err := m.session.Live.RefusesExec(); err != nil {
		m.complain(err)
		return
	}
	target := m.walk.target
	if target.Inside = !target.Inside; target.Inside {
		m.walk.screen.Inspect(diag.StageDNS)
		m.say("Running read-only commands inside the Pod; i again stops it")
	}
	m.retarget(target)
}

func (m *Model) offerProbePod() {
	live, r := m.session.Live, m.walk.screen.Report()
	if err := live.RefusesProbePod(); err != nil {
		m.complain(err)
	} else if !r.OfferProbePod {
		m.say("A probe Pod would tell nothing more here")
	} else {
		where := r.Namespace + " of " + m.session.title()
		m.ask(prompt{label: "Create a short-lived probe Pod in namespace " + where + ", to look names up?", yesOrNo: true, done: func(string) {
			live.AllowProbePod(true)
			m.say("Starting a probe Pod; it is removed when it has answered")
		}}, "")
	}
}
