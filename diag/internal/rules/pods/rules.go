// Package pods holds the rules of the second stage: are the Pods scheduled, started, ready, and staying up?
package pods

import "github.com/kubewalk/kubewalk/diag/internal/walk"

// Rules are in order of importance.
var Rules = []*walk.Rule{symptoms}
