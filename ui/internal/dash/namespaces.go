package dash

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/picker"
)

const allNamespaces = "all"

func (m *Model) chooseNamespace(name string) error {
	switch {
	case m.session.Live == nil:
		return errRecording
	case name == "":
		m.pickNamespace()
	case name == allNamespaces:
		m.overviewOf("")
	case len(validation.IsDNS1123Label(name)) > 0:
		return fmt.Errorf("%q is not the name of a namespace", name)
	default:
		m.overviewOf(name)
	}
	return nil
}

// pickNamespace takes a typed name until the namespaces have been listed, which many users may not do.
func (m *Model) pickNamespace() {
	list := &picker.Screen{Title: "Choose a namespace", Free: true, Remark: "Listing the namespaces…"}
	current, known := m.namespace(), []string{m.session.Namespace}
	if current != "" && current != known[0] {
		known = append(known, current)
	}
	list.SetItems(namespaceItems(known, current))
	p := m.pick("namespace", list, func(name string) {
		if err := m.chooseNamespace(name); err != nil {
			m.complain(err)
		}
	})
	m.read(p.ctx)(request{[]kube.Question{kube.Objects{Kind: kube.Namespace}}, func(answers []*kube.Answer) func() {
		return func() {
			switch answer := answers[0]; {
			case answer == nil:
			case answer.Failure != nil:
				list.Remark = answer.Failure.Message + ". Type the name of one."
			default:
				names := make([]string, len(answer.Objects))
				for i, namespace := range answer.Objects {
					names[i] = namespace.GetName()
				}
				list.Free, list.Remark = false, ""
				list.SetItems(namespaceItems(names, current))
			}
		}
	}})
}

func namespaceItems(names []string, current string) []picker.Item {
	items := []picker.Item{{Name: allNamespaces, Note: diag.Cell{Text: "every namespace", Status: diag.Skipped}}}
	for _, name := range names {
		item := picker.Item{Name: name}
		if name == current {
			item.Note.Text = "current"
		}
		items = append(items, item)
	}
	return items
}
