package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/kubewalk/kubewalk/diag"
)

const causesIntroduction = `# Causes

Every cause and warning carries one of these codes, and a code keeps its meaning.
` + "`kubewalk explain CODE`" + ` prints the same text. This page is generated from the rules by
` + "`go test ./cmd/kubewalk -run TestCausesPage -update`" + `.
`

func causesPage() string {
	var index, entries strings.Builder
	var stage diag.StageID
	prose := strings.NewReplacer("<", `\<`, "*", `\*`, "|", `\|`)
	for _, cause := range diag.Catalogue() {
		if cause.Stage != stage {
			stage = cause.Stage
			fmt.Fprintf(&entries, "\n## Stage `%s`\n", stage)
		}
		fmt.Fprintf(&index, "| %s | [`%s`](#%[2]s) | %s |\n", stage, cause.Code, prose.Replace(cause.Title))
		fmt.Fprintf(&entries, "\n### %s\n\n%s.\n\n%s\n", cause.Code, prose.Replace(cause.Title), prose.Replace(strings.TrimSpace(cause.Explain)))
	}
	return causesIntroduction + "\n| Stage | Code | Meaning |\n| --- | --- | --- |\n" + index.String() + entries.String()
}

func TestCausesPage(t *testing.T) {
	const path = "../../docs/causes.md"
	if *update {
		if err := os.WriteFile(path, []byte(causesPage()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(page), "\r\n", "\n") != causesPage() {
		t.Errorf("docs/causes.md is out of date: run go test ./cmd/kubewalk -run TestCausesPage -update (%v)", err)
	}
}
