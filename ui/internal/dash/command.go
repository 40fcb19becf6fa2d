package dash

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubewalk/kubewalk/kube"
)

func (m *Model) command() {
	m.ask(prompt{label: ":", hint: "ctx · ns · TYPE/NAME · q", done: func(typed string) {
		word, argument, _ := strings.Cut(strings.TrimSpace(typed), " ")
		if err := m.run(word, strings.TrimSpace(argument)); err != nil {
			m.complain(err)
		}
	}}, "")
}

func (m *Model) run(word, argument string) error {
	switch word {
	case "":
	case "q", "q!", "quit":
		m.quit()
	case "help":
		m.toggleHelp()
	case "ctx", "context", "contexts":
		m.pickContext("context", argument, m.moveTo)
	case "ns", "namespace", "namespaces":
		return m.chooseNamespace(argument)
	default:
		return m.goTo(word, argument)
	}
	return nil
}

// goTo takes TYPE/NAME, TYPE NAME or a bare name. A type alone lists that type, as in k9s.
func (m *Model) goTo(word, name string) error {
	if name == "" {
		word, name, _ = strings.Cut(word, "/")
	}
	kind, isKind := kube.ParseKind(word)
	switch {
	case isKind && name == "":
		return m.listKind(kind)
	case name == "":
		name = word
	case !isKind:
		return fmt.Errorf("%q is neither a command nor a type; try ctx, ns or deploy/NAME", word)
	}
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return fmt.Errorf("%q is not the name of an object", name)
	}
	if m.namespace() == "" {
		return errors.New("choose a namespace first with :ns, or filter this list with /")
	}
	m.walkTo(kube.Ref{Kind: kind, Namespace: m.namespace(), Name: name})
	return nil
}

var errRecording = errors.New("a recording holds one target, in one namespace")

func (m *Model) listKind(kind kube.Kind) error {
	if m.session.Live == nil {
		return errRecording
	}
	m.overviewOf(m.scope.Namespace)
	if list, is := m.top().screen.(searcher); is && kind != kube.Pod { // Pods are listed under their workloads.
		list.Search(kind.Word() + "/")
	}
	return nil
}

// namespace is the one in the header.
func (m *Model) namespace() string {
	if m.walk != nil {
		return m.walk.target.Namespace
	}
	return m.scope.Namespace
}
