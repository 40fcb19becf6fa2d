package kube

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/kubewalk/kubewalk/kube/internal/recfile"
)

// momentDecoder adds a file's moments to a recording. It lets through only answers of the shape that rules rely on.
type momentDecoder struct {
	recording *Recording
	questions map[int]Question // nil for those of a later release
	objects   map[int]Object
	// logs hold each log's lines with their spare capacity, so that a growing log is not copied for every moment.
	logs map[Question][]Line
}

func newMomentDecoder(r *Recording) *momentDecoder {
	return &momentDecoder{recording: r, questions: map[int]Question{}, objects: map[int]Object{}, logs: map[Question][]Line{}}
}

func (d *momentDecoder) decode(moment recfile.Moment) error {
	if moment.Now.IsZero() {
		return errors.New("it has no time")
	}
	if err := d.define(moment); err != nil {
		return err
	}
	for _, stored := range moment.Answers {
		if err := d.addAnswer(stored); err != nil {
			return fmt.Errorf("the answer to question %d %w", stored.Question, err)
		}
	}
	for _, id := range moment.Forget {
		if q := d.questions[id]; q != nil {
			d.recording.revise(q, nil)
			delete(d.logs, q)
		}
	}
	link := Link{Heard: moment.Now, Lost: failureFromFile(moment.Lost)}
	if moment.Heard != nil {
		link.Heard = *moment.Heard
	}
	d.recording.times = append(d.recording.times, moment.Now)
	d.recording.links = append(d.recording.links, link)
	return nil
}

func (d *momentDecoder) define(moment recfile.Moment) (err error) {
	for _, stored := range moment.Questions {
		if d.questions[stored.ID], err = questionFromFile(stored); err != nil {
			return fmt.Errorf("question %d: %w", stored.ID, err)
		}
	}
	for _, stored := range moment.Objects {
		if object := Kind(stored.Kind).newObject(); object != nil {
			if err := json.Unmarshal(stored.Object, object); err != nil {
				return fmt.Errorf("object %d: %w", stored.ID, err)
			}
			d.objects[stored.ID] = object
		}
	}
	return nil
}

func (d *momentDecoder) addAnswer(stored recfile.Answer) (err error) {
	q, defined := d.questions[stored.Question]
	var answer Answer
	switch {
	case !defined:
		return errors.New("comes before the question")
	case q == nil:
		return nil
	case stored.Same:
		previous := d.recording.answerAt(q, len(d.recording.times))
		if previous == nil {
			return errors.New("repeats an answer that is not there")
		}
		answer = *previous
	case stored.Failure != nil:
		answer.Failure = failureFromFile(stored.Failure)
		delete(d.logs, q)
	default:
		answer, err = d.facts(q, stored)
	}
	answer.At = stored.At
	d.recording.revise(q, &answer)
	return err
}

func (d *momentDecoder) facts(q Question, stored recfile.Answer) (Answer, error) {
	switch q := q.(type) {
	case Objects:
		return d.objectsOf(q.Kind, stored.Objects)
	case Logs:
		if stored.Log != nil {
			return d.log(q, stored.Log)
		}
	case Lookup:
		if stored.Reply != nil {
			return Answer{Reply: replyFromFile(stored.Reply)}, nil
		}
	case Exec, ProbePod:
		if stored.Output != nil {
			return Answer{Output: &Output{Text: stored.Output.Text, ExitCode: stored.Output.ExitCode}}, nil
		}
	}
	return Answer{}, errors.New("is empty")
}

func (d *momentDecoder) objectsOf(kind Kind, ids []int) (answer Answer, err error) {
	for _, id := range ids {
		if KindOf(d.objects[id]) != kind {
			return answer, fmt.Errorf("names object %d, which is not a recorded %s", id, kind)
		}
		answer.Objects = append(answer.Objects, d.objects[id])
	}
	return answer, nil
}

func (d *momentDecoder) log(q Question, stored *recfile.Log) (Answer, error) {
	lines := d.logs[q]
	if stored.Keep < 0 || stored.Keep > len(lines) {
		return Answer{}, fmt.Errorf("keeps %d lines of %d", stored.Keep, len(lines))
	}
	lines = lines[len(lines)-stored.Keep:]
	for _, line := range stored.Lines {
		lines = append(lines, Line{At: line.At, Text: line.Text})
	}
	d.logs[q] = lines
	return Answer{Log: &Log{Lines: slices.Clip(lines)}}, nil
}
