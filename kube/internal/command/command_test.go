package command

import (
	"errors"
	"testing"
)

func TestResultTellsAMissingCommandFromAFailingOne(t *testing.T) {
	const exit2 = `{"status":"Failure","details":{"causes":[{"reason":"ExitCode","message":"2"}]}}`
	for runtime, c := range map[string]struct {
		status, printed string
		want            Result
		err             error
	}{
		"exit code":  {exit2, "no such name", Result{"no such name", 2}, nil},
		"containerd": {`{"status":"Failure","message":"exec: \"getent\": executable file not found in $PATH"}`, "", Result{}, ErrNoTool},
		"CRI-O":      {exit2, "executable file `getent` not found in $PATH: No such file or directory", Result{}, ErrNoTool},
	} {
		out := output{stderr: head{[]byte(c.printed)}, status: head{[]byte(c.status)}}
		if got, err := out.result(); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %v, %v", runtime, got, err)
		}
	}
	if got, err := (&output{stdout: head{[]byte("half")}}).result(); err == nil {
		t.Errorf("output without an end passed for a result: %v", got)
	}
}

func TestOutputIsBounded(t *testing.T) {
	var h head
	for range 3 {
		if n, err := h.Write(make([]byte, maxOutput-1)); n != maxOutput-1 || err != nil || len(h.data) > maxOutput {
			t.Fatalf("wrote %d and holds %d: %v", n, len(h.data), err)
		}
	}
}
