package keys

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheGuideListsTheBindings(t *testing.T) {
	var table strings.Builder
	table.WriteString("| Where | Key | Does |\n| --- | --- | --- |\n")
	for _, group := range Groups {
		for i, binding := range group.Bindings {
			where := ""
			if i == 0 {
				where = group.Title + " "
			}
			label := "`" + binding.Help().Key + "`"
			if len(binding.Keys()) > 0 {
				label = strings.ReplaceAll(label, " ", "` `")
			}
			fmt.Fprintf(&table, "| %s| %s | %s |\n", where, label, binding.Help().Desc)
		}
	}
	guide, err := os.ReadFile("../../../docs/on-call.md")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(guide), "\n"+table.String()+"\n") {
		t.Errorf("docs/on-call.md should hold this table:\n%s", &table)
	}
}

func TestKeysThatChangeThingsInK9sAreUnbound(t *testing.T) {
	for _, group := range Groups {
		for _, binding := range group.Bindings {
			if slices.Contains(binding.Keys(), "r") || slices.Contains(binding.Keys(), "ctrl+d") {
				t.Errorf("%q is bound to %v", binding.Help().Desc, binding.Keys())
			}
		}
	}
}
