package compare

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/look"
	"github.com/kubewalk/kubewalk/ui/internal/pager"
	"github.com/kubewalk/kubewalk/ui/internal/section"
)

// The sides.
const (
	Here  = 0
	There = 1
)

// Screen is two walks, and the fields that differ between them.
type Screen struct {
	pager.Page
	contexts    [2]string
	sides       [2]diag.Report
	compared    []kube.Object
	differences []difference
}

// New compares two contexts, which are given as they should be shown.
func New(here, there string) *Screen {
	s := &Screen{contexts: [2]string{here, there}}
	s.SetReport(Here, diag.Report{})
	return s
}

// SetReport updates one side.
func (s *Screen) SetReport(side int, r diag.Report) {
	s.sides[side] = r
	s.Show(look.Bold.Render("Compare"), s.layout)
}

func (s *Screen) layout(width int) []string {
	half := (width - 1) / 2
	var top [2][]string
	for i := range top {
		top[i] = s.verdict(i, half)
	}
	rows := look.Panes(top[Here], top[There], half, max(len(top[Here]), len(top[There])))
	return look.Stack(rows, s.fields(half, width))
}

// verdict puts the stages first, so that those of the two sides are level.
func (s *Screen) verdict(side, width int) []string {
	r := s.sides[side]
	name := " " + look.Bold.Render(look.CutMiddle(look.Line(s.contexts[side]), width*2/3))
	if r.Namespace != "" {
		name += look.Dim.Render(" › " + look.Line(r.Namespace))
	}
	stale := ""
	if r.Link.Lost != nil {
		stale = look.Tag(look.Bad, "STALE")
	}
	rows := []string{look.Spread(name, stale, width)}
	if r.Err == nil {
		rows = append(rows, stages(r, width)...)
	}
	return look.Stack(rows, look.Hang(" ", section.Headline(r, 0, width-1)))
}

func stages(r diag.Report, width int) []string {
	if width >= 60 {
		return section.Checklist(section.Stages(r), -1, width)
	}
	var rows []string
	for i, stage := range section.Stages(r) {
		rows = append(rows, section.StageName(i, stage, false)+section.StageBadge(stage))
	}
	return rows
}

func (s *Screen) fields(half, width int) []string {
	for _, r := range s.sides {
		if r.Err != nil {
			return nil
		}
		if len(r.Objects) == 0 || r.Pending && s.compared == nil {
			return []string{look.Dim.Render(" The fields are compared once both sides have been read.")}
		}
	}
	if objects := slices.Concat(s.sides[Here].Objects, s.sides[There].Objects); !slices.Equal(objects, s.compared) {
		s.compared, s.differences = objects, differences(s.sides)
	}
	if len(s.differences) == 0 {
		return look.Hang(" ", look.Wrap("No field differs, apart from those that each cluster fills in.", width-2))
	}
	rows := []string{look.Rule(look.Bold.Render(look.Count(len(s.differences), "difference")), "", width)}
	for _, d := range s.differences {
		left, right := value(d.values[Here], half), value(d.values[There], half)
		rows = append(rows, look.Hang(" ", look.Paint(look.Accent.Render, look.Wrap(d.object+" "+d.field, width-2)))...)
		rows = append(rows, look.Panes(left, right, half, max(len(left), len(right)))...)
	}
	return rows
}

func value(untrusted string, width int) []string {
	const mostRows = 8
	return look.Clip(look.Hang("   ", look.Wrap(untrusted, width-4)), mostRows, width)
}
