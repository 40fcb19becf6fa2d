package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubewalk/kubewalk/cmd/kubewalk/internal/capture"
	"github.com/kubewalk/kubewalk/cmd/kubewalk/internal/lessons"
	"github.com/kubewalk/kubewalk/kube"
)

// save writes the incident, and its healthy end once more as the other context.
func (t take) save(moments []capture.Moment) error {
	moments = highlights(moments)
	err := cmp.Or(t.write(lessons.Context, moments), t.write(lessons.OtherContext, moments[len(moments)-1:]))
	if err == nil {
		log.Printf("%s: saved %d moments", t.Name, len(moments))
	}
	return err
}

func (t take) write(context string, moments []capture.Moment) error {
	var file bytes.Buffer
	recorder := kube.NewRecorder(&file, t.target().Ref)
	for _, moment := range moments {
		if err := recorder.Add(t.published(context, moment)); err != nil {
			return err
		}
	}
	if err := recorder.Close(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(lessonsPackage, t.RecordingPath(context)), file.Bytes(), 0o644)
}

// published is a moment under the demo's context, with nothing that tells which machine recorded it.
func (t take) published(context string, moment capture.Moment) *kube.Snapshot {
	answers := map[kube.Question]kube.Answer{}
	for _, q := range slices.Concat(moment.Report.Questions, t.surroundings()) {
		answer, answered := moment.Facts.Answer(q)
		if answered {
			answer.Objects = anonymous(answer.Objects)
			answers[q] = answer
		}
	}
	return kube.NewSnapshot(kube.FromRecording, context, moment.Facts.Now, answers)
}

func anonymous(objects []kube.Object) []kube.Object {
	objects = slices.Clone(objects)
	for i, object := range objects {
		if node, is := object.(*corev1.Node); is {
			node = node.DeepCopy()
			info := &node.Status.NodeInfo
			info.MachineID, info.SystemUUID, info.BootID, info.KernelVersion, node.Status.Images = "", "", "", "", nil
			objects[i] = node
		}
	}
	return objects
}

// counters match what changes on the screen though nothing happens: ages, and counts of log lines.
var counters = regexp.MustCompile(`\d+[smh]\b|\d+[smh]\d+[sm]\b|×\d+|\d+ (lines|times)`)

// highlights are the first and last moments, and each between them in which the checklist reads differently.
// There is no report while the target is being created again, so those moments are left out.
func highlights(moments []capture.Moment) []capture.Moment {
	last := moments[len(moments)-1]
	moments = slices.DeleteFunc(slices.Clone(moments[:len(moments)-1]), func(m capture.Moment) bool { return m.Report.Err != nil })
	return append(slices.CompactFunc(moments, func(a, b capture.Moment) bool { return checklist(a) == checklist(b) }), last)
}

func checklist(moment capture.Moment) string {
	text := string(moment.Report.Verdict)
	for _, stage := range moment.Report.Stages {
		text += fmt.Sprintln(stage.Status, stage.Summary)
	}
	return counters.ReplaceAllString(text, "")
}
