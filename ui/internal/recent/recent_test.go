package recent

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheLatestComeFirst(t *testing.T) {
	file := File(filepath.Join(t.TempDir(), "new", "recent"))
	for i := range 2 * most {
		file.Add(fmt.Sprint(i))
	}
	for _, name := range []string{"a", "with a space", "a"} {
		file.Add(name)
	}
	if got := file.Names(); len(got) != most || !slices.Equal(got[:3], []string{"a", "with a space", fmt.Sprint(2*most - 1)}) {
		t.Errorf("remembered %q", got)
	}
}
