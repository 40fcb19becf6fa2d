package kube

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubewalk/kubewalk/kube/internal/recfile"
)

// This file translates between the package's types, which may change, and the file's, which may not.

func questionToFile(q Question) (questionType string, terms recfile.Terms) {
	switch q := q.(type) {
	case Objects:
		return recfile.TypeObjects, recfile.Terms{Kind: string(q.Kind), Namespace: q.Namespace, Name: q.Name, Labels: q.Labels, Fields: q.Fields}
	case Logs:
		terms = containerToFile(q.Container)
		terms.Previous, terms.Follow = q.Previous, q.Follow
		return recfile.TypeLogs, terms
	case Lookup:
		s := q.Server
		return recfile.TypeLookup, recfile.Terms{Namespace: s.Namespace, Pod: s.Pod, UID: string(s.UID), Port: s.Port, Host: q.Name, Record: string(q.Type)}
	case Exec:
		terms = containerToFile(q.Container)
		terms.Tool, terms.Host = string(q.Tool), q.Host
		return recfile.TypeExec, terms
	case ProbePod:
		return recfile.TypeProbePod, recfile.Terms{Namespace: q.Namespace, Pod: q.Like, Hosts: q.Hosts}
	}
	return "", terms
}

func containerToFile(c Container) recfile.Terms {
	return recfile.Terms{Namespace: c.Namespace, Pod: c.Pod, UID: string(c.UID), Container: c.Name, Restarts: c.Restarts}
}

// questionFromFile is nil for a question that only a later release asks.
func questionFromFile(stored recfile.Question) (Question, error) {
	var t recfile.Terms
	err := json.Unmarshal(stored.Ask, &t)
	container := Container{Namespace: t.Namespace, Pod: t.Pod, UID: types.UID(t.UID), Name: t.Container, Restarts: t.Restarts}
	switch stored.Type {
	case recfile.TypeObjects:
		if _, known := kinds[Kind(t.Kind)]; !known {
			return nil, err
		}
		return Objects{Kind: Kind(t.Kind), Namespace: t.Namespace, Name: t.Name, Labels: t.Labels, Fields: t.Fields}, err
	case recfile.TypeLogs:
		return Logs{Container: container, Previous: t.Previous, Follow: t.Follow}, err
	case recfile.TypeLookup:
		server := DNSServer{Namespace: t.Namespace, Pod: t.Pod, UID: types.UID(t.UID), Port: t.Port}
		return Lookup{Server: server, Name: t.Host, Type: RecordType(t.Record)}, err
	case recfile.TypeExec:
		return Exec{Container: container, Tool: Tool(t.Tool), Host: t.Host}, err
	case recfile.TypeProbePod:
		return ProbePod{Namespace: t.Namespace, Like: t.Pod, Hosts: t.Hosts}, err
	}
	return nil, nil
}

func failureToFile(f *Failure) *recfile.Failure {
	if f == nil {
		return nil
	}
	return &recfile.Failure{Reason: string(f.Reason), Message: f.Message}
}

func failureFromFile(f *recfile.Failure) *Failure {
	if f == nil {
		return nil
	}
	return &Failure{Reason: Reason(f.Reason), Message: f.Message}
}

func replyToFile(reply *Reply) *recfile.Reply {
	stored := &recfile.Reply{Code: reply.Code}
	for _, r := range reply.Records {
		stored.Records = append(stored.Records, recfile.Record{Name: r.Name, Type: string(r.Type), TTL: r.TTL, Data: r.Data})
	}
	return stored
}

func replyFromFile(stored *recfile.Reply) *Reply {
	reply := &Reply{Code: stored.Code}
	for _, r := range stored.Records {
		reply.Records = append(reply.Records, Record{Name: r.Name, Type: RecordType(r.Type), TTL: r.TTL, Data: r.Data})
	}
	return reply
}

// logToFile leaves out the lines that the previous answer, which may be nil, ends with.
func logToFile(previous, log *Log) *recfile.Log {
	stored := &recfile.Log{}
	if previous != nil {
		stored.Keep = sharedLines(previous.Lines, log.Lines)
	}
	for _, line := range log.Lines[stored.Keep:] {
		stored.Lines = append(stored.Lines, recfile.Line{At: line.At.UTC(), Text: line.Text})
	}
	return stored
}

// sharedLines counts the lines that end older and begin newer.
func sharedLines(older, newer []Line) int {
	for n := min(len(older), len(newer)); n > 0; n-- {
		if sameLines(older[len(older)-n:], newer[:n]) {
			return n
		}
	}
	return 0
}
