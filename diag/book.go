package diag

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/report"
	"github.com/kubewalk/kubewalk/diag/internal/rules/manifest"
	"github.com/kubewalk/kubewalk/diag/internal/rules/pods"
	"github.com/kubewalk/kubewalk/diag/internal/rules/workload"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

// book lists the rules. Of two independent causes, the one whose rule comes first is reported first.
var book = walk.Book{
	Rules: slices.Concat(
		workload.Rules,
		pods.Rules,
		manifest.Rules,
		[]*walk.Rule{walk.Unexplained},
	),
	Views: map[report.StageID]func(*walk.Walk) walk.View{
		StageWorkload: workload.View,
		StagePods:     pods.View,
	},
}

// Cause describes one code that a cause or a warning can carry.
type Cause struct {
	Code    string
	Stage   StageID
	Title   string
	Explain string
}

// Catalogue lists every code, by stage.
func Catalogue() []Cause {
	var causes []Cause
	for _, stage := range report.Order {
		for _, rule := range book.Rules {
			if rule.Code != "" && rule.Stage == stage {
				causes = append(causes, Cause{Code: rule.Code, Stage: stage, Title: rule.Title, Explain: rule.Explain})
			}
		}
	}
	return causes
}
