// Package workload holds the rules of the first stage: did the controller create and roll what was asked for?
package workload

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/rules/admission"
	"github.com/kubewalk/kubewalk/diag/internal/rules/job"
	"github.com/kubewalk/kubewalk/diag/internal/rules/scheduling"
	"github.com/kubewalk/kubewalk/diag/internal/rules/storage"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

// Rules are in order of importance.
var Rules = slices.Concat(
	[]*walk.Rule{beingDeleted, scaledToZero, scheduling.NoNodes, storage.InManifests},
	admission.Rules,
	[]*walk.Rule{podOutdated, updateWithheld, paused},
	job.Rules,
	[]*walk.Rule{rollout},
)
