package teach

import "github.com/kubewalk/kubewalk/diag"

const generalStory = "We take the five steps of the checklist in order. " +
	"Each step has a command, and rules something in or out. Keep your guess until all five are shown."

// general is what can be said of each stage whatever the incident.
var general = map[diag.StageID]struct{ question, why string }{
	diag.StageWorkload: {
		"Did the controller create what was asked for?",
		"The controller turns the manifest into Pods. If it could not create or roll them, there is nothing further down to look at.",
	},
	diag.StagePods: {
		"Are they scheduled, ready, and staying up?",
		"Running is not the same as working. Restarts, exit codes and events tell whether Kubernetes or the application gave up.",
	},
	diag.StageLogs: {
		"What does the application say, and about whom?",
		"The application often names the host that it cannot reach. A log line is only a lead: it may be old, so test it against the present.",
	},
	diag.StageService: {
		"Does the Service exist, and select these Pods?",
		"A Service finds Pods by their labels. Its endpoints are what both traffic and DNS records are made from.",
	},
	diag.StageDNS: {
		"Does each name resolve to the right address?",
		"Peers find each other by name. Asking cluster DNS tests all of the steps before this one at once.",
	},
}
