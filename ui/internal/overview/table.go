// Package overview lists every workload with its verdict, the worst first.
package overview

import (
	"fmt"
	"strings"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/look"
)

// Table is an overview made ready to filter and draw. Making one takes time in proportion to its rows,
// so do it away from the goroutine that answers keys.
type Table struct {
	diag.Overview
	haystacks            []string
	index                map[kube.Ref]int
	groups               map[string]int
	nameWidth, nameSpace int
	tally                string
}

// Prepare indexes an overview.
func Prepare(o diag.Overview) *Table {
	t := &Table{Overview: o, haystacks: make([]string, len(o.Rows)), index: make(map[kube.Ref]int, len(o.Rows)), groups: map[string]int{}}
	counts, silenced := map[diag.Status]int{}, 0
	for i := range o.Rows {
		row := &o.Rows[i]
		t.index[row.Ref] = i
		t.groups[row.Group]++
		t.haystacks[i] = strings.ToLower(strings.Join([]string{
			string(status(row)), row.Ref.Namespace, row.Ref.String(), summary(row), row.Group}, " "))
		t.nameWidth = max(t.nameWidth, len(row.Ref.String()))
		t.nameSpace = max(t.nameSpace, len(row.Ref.Namespace))
		counts[status(row)]++
		silenced += row.Silenced
	}
	t.tally = tally(counts, silenced)
	return t
}

// open stands for a row that has no verdict yet, or whose logs may still show a fault that its objects do not.
const open diag.Status = "checking"

func status(row *diag.Row) diag.Status {
	if row.ObjectsOnly && row.Verdict == diag.Pass || row.Pending && row.Verdict != diag.Fail {
		return open
	}
	return row.Verdict
}

func summary(row *diag.Row) string {
	switch {
	case row.ObjectsOnly && row.Verdict == diag.Pass:
		return "no fault in objects"
	case status(row) == open:
		return ""
	}
	return row.Summary
}

func tally(counts map[diag.Status]int, silenced int) string {
	var parts []string
	for _, s := range []diag.Status{diag.Fail, diag.Settling, diag.Unknown, diag.Warn, diag.Pass} {
		if counts[s] > 0 {
			parts = append(parts, look.Of(s).Render(fmt.Sprintf("%d %s", counts[s], s)))
		}
	}
	if counts[open] > 0 {
		parts = append(parts, look.Dim.Render(fmt.Sprintf("%d to check", counts[open])))
	}
	if silenced > 0 {
		parts = append(parts, look.Dim.Render(look.Count(silenced, "warning")+" silenced"))
	}
	return strings.Join(parts, look.Dim.Render(" · "))
}

// matching lists the rows that hold every word of the query. A word that starts with ! must be absent.
func (t *Table) matching(query string, faultsOnly bool) []int {
	words := strings.Fields(strings.ToLower(query))
	matches := make([]int, 0, len(t.Rows))
rows:
	for i, haystack := range t.haystacks {
		if faultsOnly && t.Rows[i].Verdict == diag.Pass {
			continue
		}
		for _, word := range words {
			if word, negated := strings.CutPrefix(word, "!"); word != "" && strings.Contains(haystack, word) == negated {
				continue rows
			}
		}
		matches = append(matches, i)
	}
	return matches
}
