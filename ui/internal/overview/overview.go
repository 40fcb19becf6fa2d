package overview

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/keys"
	"github.com/kubewalk/kubewalk/ui/internal/pager"
)

// Screen is the overview.
type Screen struct {
	scope      diag.Scope
	table      *Table
	query      string
	faultsOnly bool

	shown   []int // indexes of the rows that pass the filter
	cursor  pager.Cursor
	old     bool // the survey has stopped, and the rows may be out of date
	pinned  bool // the selection follows its workload; until a failure is known or ruled out, it stays on the worst
	top     int
	visible []kube.Ref
}

// New is an overview that is waiting for its rows.
func New(scope diag.Scope) *Screen {
	return &Screen{scope: scope, table: Prepare(diag.Overview{Pending: true})}
}

// SetTable keeps the selection on the same workload, wherever its row has moved.
func (s *Screen) SetTable(t *Table) {
	if s.old && t.Pending && len(t.Rows) < len(s.table.Rows) && t.Err == nil {
		return // A survey that starts again has nothing better yet.
	}
	s.old = false
	selected, _ := s.Selected()
	s.table = t
	s.filter(selected.Ref)
	s.pinned = s.pinned || !t.Pending && len(t.Rows) > 0 && (t.Rows[0].Verdict == diag.Fail || t.Done == len(t.Rows))
}

// Outdate labels the rows as old until the next table.
func (s *Screen) Outdate() { s.old = true }

func (s *Screen) filter(keep kube.Ref) {
	s.shown = s.table.matching(s.query, s.faultsOnly)
	if row, exists := s.table.index[keep]; exists && s.pinned {
		s.cursor.At, _ = slices.BinarySearch(s.shown, row)
	}
	s.cursor.Move(0, len(s.shown))
}

// Selected is the row at the cursor.
func (s *Screen) Selected() (diag.Row, bool) {
	if len(s.shown) == 0 {
		return diag.Row{}, false
	}
	return s.table.Rows[s.shown[s.cursor.At]], true
}

// Visible are the workloads that were last drawn.
func (s *Screen) Visible() []kube.Ref { return s.visible }

// Query is the filter.
func (s *Screen) Query() string { return s.query }

// Search filters the rows, and selects the worst match. Clearing the filter keeps the selection.
func (s *Screen) Search(query string) {
	selected, _ := s.Selected()
	s.query, s.pinned = query, true
	s.filter(selected.Ref)
	if query != "" {
		s.cursor.At = 0
	}
}

// Actions are the keys that move and filter.
func (s *Screen) Actions() []keys.Action {
	hint := "faults only"
	if s.faultsOnly {
		hint = "show all"
	}
	moves := s.cursor.Actions(func(by int) {
		s.pinned = true
		s.cursor.Move(by, len(s.shown))
	})
	return append(moves, keys.On(keys.Faults, func() {
		selected, _ := s.Selected()
		s.faultsOnly = !s.faultsOnly
		s.filter(selected.Ref)
	}).Shown(hint))
}
