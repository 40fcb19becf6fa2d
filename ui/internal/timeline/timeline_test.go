package timeline

import (
	"testing"

	"github.com/kubewalk/kubewalk/diag"
)

func TestTelling(t *testing.T) {
	settling, pass := Moment{Verdict: diag.Settling}, Moment{Verdict: diag.Pass}
	fail := func(evidence int) Moment { return Moment{Verdict: diag.Fail, Evidence: evidence} }
	for want, moments := range []Timeline{
		{pass, settling, pass},
		{settling, pass, pass},
		{settling, fail(1), fail(4), fail(4), fail(2), pass},
	} {
		if got := moments.Telling(); got != want {
			t.Errorf("%v is told by moment %d, want %d", moments, got, want)
		}
	}
}
