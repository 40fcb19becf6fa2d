// Package pods holds the rules of its stage.
package pods

import "github.com/kubewalk/kubewalk/diag/internal/walk"

// Rules are in order of importance.
var Rules = []*walk.Rule{}

// View describes the stage.
func View(w *walk.Walk) walk.View { return walk.View{} }
