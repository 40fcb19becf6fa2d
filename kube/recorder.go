package kube

import (
	"errors"
	"io"

	"github.com/kubewalk/kubewalk/kube/internal/recfile"
)

var errNothingRecorded = errors.New("there is no complete moment to record yet")

// Recorder writes snapshots as a recording. Whenever it stops, what it has written can be opened.
type Recorder struct {
	out     io.Writer
	target  Ref
	file    *recfile.Writer // nil before the first moment, which names the context
	encoder *momentEncoder
	kept    *Snapshot
	skipped *Snapshot // newer than kept, and different only in time
	err     error
}

// NewRecorder records what is known about target.
func NewRecorder(w io.Writer, target Ref) *Recorder {
	return &Recorder{out: w, target: target, encoder: newMomentEncoder()}
}

// Add records all of a snapshot's answers as a moment. Pass only snapshots whose report is complete:
// in a replay, an open question is unknown. While only time passes, a moment is kept every five seconds.
// After an error, nothing more is added.
func (r *Recorder) Add(s *Snapshot) error {
	if r.err != nil {
		return r.err
	}
	if worthKeeping(r.kept, s) {
		r.err = r.write(s)
	} else {
		r.skipped = s
	}
	return r.err
}

func (r *Recorder) write(s *Snapshot) error {
	moment, err := r.encoder.encode(s)
	if err != nil {
		return err
	}
	if r.file == nil {
		target := recfile.Target{Kind: string(r.target.Kind), Namespace: r.target.Namespace, Name: r.target.Name}
		if r.file, err = recfile.NewWriter(r.out, recfile.Header{Context: s.Context, Target: target}); err != nil {
			return err
		}
	}
	r.kept, r.skipped = s, nil
	return r.file.Write(moment)
}

// Close ends the recording with the last snapshot added, and returns the first error met.
// It does not close the writer.
func (r *Recorder) Close() error {
	if r.err == nil && r.skipped != nil {
		r.err = r.write(r.skipped)
	}
	err := errNothingRecorded
	if r.file != nil {
		err = r.file.Close()
	}
	if r.err != nil {
		return r.err
	}
	return err
}
