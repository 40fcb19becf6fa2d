package diag

import (
	"context"
	"errors"
	"slices"

	"github.com/kubewalk/kubewalk/kube"
)

// Await is Check for a deploy gate: it waits while the target does not exist, is settling, or is hidden by a
// fault that may pass. If ctx ends first, it returns the last complete report.
func Await(ctx context.Context, source kube.Source, target Target) Report {
	var last *Report
	for r := range Follow(ctx, source, target) {
		if r.Pending {
			continue
		}
		// A server that has never answered is more likely the wrong one than a busy one.
		if certain(r, source.Snapshot()) || last == nil && r.Err != nil && !errors.Is(r.Err, ErrNotFound) {
			return r
		}
		last = &r
	}
	if last == nil {
		return Check(ctx, source, target)
	}
	return *last
}

// Await is Check for a deploy gate: it waits until there are rows, and one has failed or all are certain.
func (s *Survey) Await(ctx context.Context) Overview {
	var last *Overview
	for overview := range s.Follow(ctx) {
		if overview.Pending && overview.Err == nil {
			continue
		}
		refused := last == nil && overview.Err != nil && !errors.Is(overview.Err, ErrNotFound)
		if refused || overview.certain(s.source.Snapshot()) {
			return overview
		}
		last = &overview
	}
	if last == nil {
		return s.Check(ctx)
	}
	return *last
}

func (o Overview) certain(snapshot *kube.Snapshot) bool {
	all := len(o.Rows) > 0
	for _, row := range o.Rows {
		decided := !row.Pending && certain(row.Report, snapshot)
		if decided && row.Verdict == Fail {
			return true
		}
		all = all && decided && !row.ObjectsOnly
	}
	return all
}

// certain reports whether waiting would tell no more.
func certain(r Report, snapshot *kube.Snapshot) bool {
	if r.Err != nil || r.Link.Lost != nil || r.Verdict == Settling {
		return false
	}
	return r.Verdict != Unknown || !slices.ContainsFunc(r.Questions, func(q kube.Question) bool {
		answer, answered := snapshot.Answer(q)
		return !answered || answer.Failure != nil && !slices.Contains(lasting, answer.Failure.Reason)
	})
}

// lasting are the reasons that asking again does not change.
var lasting = []kube.Reason{kube.Forbidden, kube.Withheld, kube.NoTool, kube.NotRecorded}
