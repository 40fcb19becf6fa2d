// Package walk draws the diagnosis of one target: the verdict, the five stages, and what to do.
package walk

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui/internal/keys"
	"github.com/kubewalk/kubewalk/ui/internal/pager"
	"github.com/kubewalk/kubewalk/ui/internal/section"
)

// Screen is the walk. Until the reader moves, its cursor stays on the root cause.
type Screen struct {
	// Moral is shown in place of the details of a walk that has no cause, until the reader moves.
	Moral string

	report  diag.Report
	cursor  int
	finding int // the index in findings of the one selected
	width   int
	moved   bool
	// inspecting shows what the stage saw even where it holds a finding.
	inspecting bool
	detail     pager.Pager
}

// Report is what is on show.
func (s *Screen) Report() diag.Report { return s.report }

// SetReport keeps the reader's place: a refresh must not move them.
func (s *Screen) SetReport(r diag.Report) {
	before, had := s.Finding()
	s.report = r
	if s.moved {
		s.finding = max(slices.IndexFunc(s.findings(), func(f diag.Finding) bool { return had && same(f, before) }), 0)
		s.preferStage()
		return
	}
	s.finding = 0
	if now, has := s.Finding(); has {
		s.cursor = s.stageOf(now)
		if !same(now, before) {
			s.detail.Rewind()
		}
	} else if i := slices.IndexFunc(r.Stages, func(st diag.Stage) bool { return st.Status == r.Verdict }); i >= 0 && !r.Pending && r.Verdict != diag.Pass {
		s.cursor = i
	}
}

func same(a, b diag.Finding) bool {
	return a.Code == b.Code && a.Object == b.Object && a.Field == b.Field
}

func (s *Screen) findings() []diag.Finding { return slices.Concat(s.report.Causes, s.report.Warnings) }

// Finding is the selected cause or warning. On a stage that has none, it is the one selected last.
func (s *Screen) Finding() (diag.Finding, bool) {
	if findings := s.findings(); s.finding < len(findings) {
		return findings[s.finding], true
	}
	return diag.Finding{}, false
}

// Stage is the stage at the cursor.
func (s *Screen) Stage() diag.Stage { return section.Stages(s.report)[s.cursor] }

func (s *Screen) stageOf(f diag.Finding) int {
	return max(slices.IndexFunc(s.report.Stages, func(st diag.Stage) bool { return st.ID == f.Stage }), 0)
}

// preferStage selects the first finding of the stage at the cursor, unless the selected one is already there.
// Elsewhere it falls back from a warning to the root cause, whose fix is what the copy key should take.
func (s *Screen) preferStage() {
	if f, has := s.Finding(); has && f.Stage == s.Stage().ID {
		return
	}
	if i := slices.IndexFunc(s.findings(), func(f diag.Finding) bool { return f.Stage == s.Stage().ID }); i >= 0 {
		s.finding = i
	} else if s.finding >= len(s.report.Causes) {
		s.finding = 0
	}
}

// Select moves the cursor to a stage.
func (s *Screen) Select(stage int) {
	s.cursor, s.moved = max(min(stage, len(section.Stages(s.report))-1), 0), true
	s.inspecting = false
	s.preferStage()
	s.detail.Rewind()
}

// Inspect moves to a stage, and shows what it saw rather than what it found.
func (s *Screen) Inspect(id diag.StageID) {
	s.Select(slices.IndexFunc(section.Stages(s.report), func(st diag.Stage) bool { return st.ID == id }))
	s.inspecting = true
}

func (s *Screen) cycle(by int) {
	findings := s.findings()
	if s.stageOf(findings[s.finding]) == s.cursor {
		s.finding = (s.finding + by + len(findings)) % len(findings)
	}
	s.Select(s.stageOf(findings[s.finding]))
}

// Actions are the keys that move about the walk.
func (s *Screen) Actions() []keys.Action {
	if s.report.Err != nil {
		return nil
	}
	actions := []keys.Action{
		keys.On(keys.Up, func() { s.Select(s.cursor - 1) }).ShownAs("↑↓", "stage"),
		keys.On(keys.Down, func() { s.Select(s.cursor + 1) }),
		keys.OnNth(keys.Stage, s.Select),
	}
	if len(s.findings()) > 0 {
		actions = append(actions, keys.On(keys.Next, func() { s.cycle(1) }), keys.On(keys.Prior, func() { s.cycle(-1) }))
	}
	return append(actions, s.detail.Actions()...)
}
