package section

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubewalk/kubewalk/diag"
)

func TestANarrowTableKeepsNamesWhole(t *testing.T) {
	table := diag.Table{
		Header: []string{"NAME", "STATUS", "IP", "NODE"},
		Rows:   [][]diag.Cell{{{Text: "carts-7497457bcf-v6dt8"}, {Text: "waiting for its volume claim"}, {Text: "10.244.0.182"}, {Text: "worker"}}},
	}
	for width, want := range map[int]string{
		80: `
NAME                    STATUS                        IP            NODE
carts-7497457bcf-v6dt8  waiting for its volume claim  10.244.0.182  worker`,
		64: `
NAME                    STATUS              IP            NODE
carts-7497457bcf-v6dt8  waiting for its     10.244.0.182  worker
                        volume claim`,
		52: `
NAME                    STATUS
carts-7497457bcf-v6dt8  waiting for its volume claim
  IP 10.244.0.182  NODE worker`,
	} {
		if diff := cmp.Diff(want, "\n"+strings.Join(Table(table, width), "\n")); diff != "" {
			t.Errorf("at %d columns:\n%s", width, diff)
		}
	}
}
