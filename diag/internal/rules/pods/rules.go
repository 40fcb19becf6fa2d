// Package pods holds the rules of the second stage: are the Pods scheduled, started, ready, and staying up?
package pods

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/rules/config"
	"github.com/kubewalk/kubewalk/diag/internal/rules/container"
	"github.com/kubewalk/kubewalk/diag/internal/rules/image"
	"github.com/kubewalk/kubewalk/diag/internal/rules/job"
	"github.com/kubewalk/kubewalk/diag/internal/rules/probe"
	"github.com/kubewalk/kubewalk/diag/internal/rules/scheduling"
	"github.com/kubewalk/kubewalk/diag/internal/rules/storage"
	"github.com/kubewalk/kubewalk/diag/internal/walk"
)

// Rules are in order of importance.
var Rules = slices.Concat(
	[]*walk.Rule{nodeDown, stuckTerminating, evicted, overStorageLimit, recreated, refusedAndRecreated},
	scheduling.Rules,
	storage.Rules,
	image.Rules,
	config.Rules,
	container.Rules,
	probe.Rules,
	container.Fallbacks,
	[]*walk.Rule{sandboxFails, gateClosed, job.SidecarKeepsRunning, symptoms},
)
