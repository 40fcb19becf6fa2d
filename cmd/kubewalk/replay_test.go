package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// incidentFile is a real recording, which begins broken and ends healthy.
func incidentFile(t *testing.T) string {
	t.Helper()
	path, err := filepath.Abs("internal/lessons/content/03-service-missing/prod.kwalk")
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func outcome(t *testing.T, command *exec.Cmd) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	command.Stdout, command.Stderr = &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return command.ProcessState.ExitCode(), out.String(), errs.String()
}

func TestReplayReportsAMomentWithChecksExitStatus(t *testing.T) {
	for args, want := range map[string]struct {
		status int
		says   string
	}{
		"":                       {0, "statefulset/etcd"},
		"--at first -o json":     {1, `"code": "service-missing"`},
		"--at 1 -o junit":        {1, "<failure"},
		"--at 0s -o markdown":    {1, "service-missing"},
		"--at 1h":                {2, "is not in the recording"},
		"--host other.example:1": {3, "not in the recording"},
	} {
		status, stdout, stderr := outcome(t, program(t, nil, append([]string{"replay", incidentFile(t)}, strings.Fields(args)...)...))
		if status != want.status || !strings.Contains(stdout+stderr, want.says) {
			t.Errorf("replay %s: status %d, want %d and %q in:\n%s%s", args, status, want.status, want.says, stdout, stderr)
		}
	}
}

func TestReplaySaysThatAFileWasCut(t *testing.T) {
	whole, err := os.ReadFile(incidentFile(t))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "cut.kwalk")
	if err := os.WriteFile(path, whole[:len(whole)-100], 0o600); err != nil {
		t.Fatal(err)
	}
	status, _, stderr := outcome(t, program(t, nil, "replay", path, "--at", "first"))
	if status != int(exitBroken) || !strings.Contains(stderr, "was cut off") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
}

func TestMomentAt(t *testing.T) {
	start := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	moments := []time.Time{start, start.Add(10 * time.Second), start.Add(59700 * time.Millisecond)}
	const refused = -1
	for at, want := range map[string]int{
		"first": 0, "last": 2, "1": 0, "3": 2, "0": 0, "9s": 0, "10s": 1, "1m": 2,
		"4": refused, "-1": refused, "61s": refused, "-1s": refused, "": refused,
	} {
		got, err := momentAt(moments, at)
		if err != nil {
			got = refused
		}
		if got != want {
			t.Errorf("--at %q: got %d, want %d", at, got, want)
		}
	}
}
