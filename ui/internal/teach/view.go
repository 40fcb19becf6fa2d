package teach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/look"
	"github.com/kubewalk/kubewalk/ui/internal/pager"
	"github.com/kubewalk/kubewalk/ui/internal/section"
)

// View draws the stages revealed so far, and the present step.
func (s *Screen) View(width, height int) []string {
	top, _ := section.Banner(s.headline(width-1), width, height)
	rows := s.checklist(width)
	height -= len(top) + len(rows) + 1
	lines := s.body(width, height)
	// What a stage shows is the lesson, so the other stages' rows give way to it.
	if s.step > stepStory && s.step <= lastStage && len(lines) > height {
		rows, height = rows[s.step-1:s.step], height+len(rows)-1
		lines = s.body(width, height)
	}
	top = append(top, rows...)
	s.detail.SetLines(pager.Styled(lines))
	body := s.detail.View(width, height)
	more := ""
	if s.detail.More() {
		more = look.Dim.Render("↓ for more")
	}
	rule := look.Rule(look.Dim.Render(fmt.Sprintf("step %d of %d", s.step+1, stepRepair+1)), more, width)
	return slices.Concat(top, []string{rule}, body)
}

func (s *Screen) headline(width int) []string {
	switch {
	case s.Told() || s.report.Err != nil:
		return section.Headline(s.report, 0, width)
	case s.step == stepGuess:
		return section.Tagged(look.Accent, "YOUR TURN", "Is anything wrong, and which stage holds the cause?", width)
	case s.step == stepStory:
		return section.Tagged(look.Accent, "LESSON", cmp.Or(s.script.Title, "How is "+s.report.Target+"?"), width)
	}
	return section.Tagged(look.Accent, fmt.Sprintf("STAGE %d", s.step), general[s.stage().ID].question, width)
}

func (s *Screen) stage() diag.Stage { return section.Stages(s.report)[s.step-1] }

func (s *Screen) checklist(width int) []string {
	stages := slices.Clone(section.Stages(s.report))
	if s.Told() {
		return section.Checklist(stages, -1, width)
	}
	for i := range stages {
		stages[i].Part = ""
	}
	cursor := s.step - 1
	if s.step == stepGuess {
		cursor = s.guess - 1
	}
	rows := section.Checklist(stages[:min(s.step, len(stages))], cursor, width)
	for i := len(rows); i < len(stages); i++ {
		rows = append(rows, section.StageName(i, stages[i], false)+look.Dim.Render(general[stages[i].ID].question))
	}
	return rows
}

func (s *Screen) body(width, height int) []string {
	switch s.step {
	case stepStory:
		return look.Hang(" ", look.Wrap(cmp.Or(s.script.Story, generalStory), width-2))
	case stepGuess:
		return look.Hang(" ", look.Wrap("The first red stage is usually a symptom. Which finding would explain all the others?\n\n"+
			"Press 1 to 5 for the room's guess, then space for the answer.", width-2))
	case stepCause:
		return s.answer(width, height)
	case stepRepair:
		return s.ending(width)
	}
	return s.reveal(s.stage(), width, height)
}

// reveal keeps the command and the reason on screen, and gives what the stage shows the rows that are left.
func (s *Screen) reveal(stage diag.Stage, width, height int) []string {
	run := section.Labelled("Run", section.Commands(stage.Commands[:min(len(stage.Commands), 2)], section.Room(width)))
	why := section.Prose("Why", cmp.Or(s.script.Notes[stage.ID], general[stage.ID].why), width)
	shows := section.Short(stage.Details, section.Room(width))
	if len(shows) == 0 {
		shows = look.Wrap(stage.Summary, section.Room(width))
	}
	shows = section.Labelled("Shows", shows)
	switch spare := height - len(run) - len(shows) - len(why); {
	case spare >= 2 || len(shows) <= 3:
		return look.Stack(run, shows, why)
	case spare >= 0:
		return slices.Concat(run, shows, why)
	}
	return look.Stack(append(run, why...), shows)
}

func (s *Screen) answer(width, height int) []string {
	guess := section.Prose("Guess", s.judge(), width)
	findings := slices.Concat(s.report.Causes, s.report.Warnings)
	if len(findings) == 0 {
		return look.Stack(guess, []string{" No stage holds a cause, so there is nothing to repair."})
	}
	return append(guess, section.Brief(findings[0], width, height-len(guess))...)
}

func (s *Screen) judge() string {
	if s.guess == 0 {
		return ""
	}
	stage := section.Stages(s.report)[s.guess-1]
	switch {
	case slices.ContainsFunc(s.report.Causes, func(f diag.Finding) bool { return f.Stage == stage.ID }):
		return stage.Title + ": right, the cause is there."
	case stage.Part == diag.HoldsSymptom:
		return stage.Title + ": it fails, but only as a symptom."
	}
	return stage.Title + ": the cause is not there."
}

func (s *Screen) ending(width int) []string {
	switch working := s.report.Verdict == diag.Pass || s.report.Verdict == diag.Warn; {
	case working && s.script.Moral != "":
		return section.Prose("Moral", s.script.Moral, width)
	case working:
		return section.Prose("Now", "It works.", width)
	case s.report.Origin == kube.FromRecording:
		return section.Prose("Now", "The rest of the recording plays. Watch the order in which the stages change.", width)
	}
	return section.Prose("Now", "Apply the fix in another terminal (c copies it), and watch the stages change.", width)
}
