// Package workload holds the rules of the first stage: did the controller create and roll what was asked for?
package workload

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/rules/job"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

// Rules are in order of importance.
var Rules = slices.Concat([]*walk.Rule{scaledToZero, rollout}, job.Rules)
