package kube

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kubewalk/kubewalk/kube/internal/api"
	"github.com/kubewalk/kubewalk/kube/internal/tail"
)

const (
	logLines      = 200
	followedLines = 2000
	// logLimit is how long the lines may take to come, once the reply has begun.
	logLimit = 5 * time.Second
	// A log is read again every logPeriod, or less often where a reader's logs would come closer than logSpacing.
	logPeriod  = 5 * time.Second
	logSpacing = 2 * time.Second
)

func (t *task) keepLogs(q Logs) {
	for {
		lines := tail.New(q.lines())
		answer := t.readLog(q, lines)
		t.publish(answer)
		var pause time.Duration
		switch {
		case answer.Failure != nil:
			pause = max(t.backoff(answer.Failure), t.logPause())
		case q.Previous: // It changes only with the Pod's status.
			pause = forever
		case q.Follow && t.cluster.watch:
			pause = t.followLog(q, lines)
		default:
			pause = t.logPause()
		}
		if !t.pause(soonest(answer), pause) {
			return
		}
	}
}

func (t *task) logPause() time.Duration {
	t.cluster.mu.Lock()
	defer t.cluster.mu.Unlock()
	return max(logPeriod, time.Duration(t.crowd)*logSpacing)
}

func (q Logs) lines() int {
	if q.Follow {
		return followedLines
	}
	return logLines
}

// request never sets limitBytes: it counts from the oldest line, and so would lose the newest.
func (q Logs) request() api.Request {
	query := url.Values{"container": {q.Name}, "timestamps": {"true"}, "tailLines": {strconv.Itoa(q.lines())}}
	if q.Previous {
		query.Set("previous", "true")
	}
	return api.Request{Path: api.PodPath(q.Namespace, q.Pod, "log"), Query: query}
}

func (t *task) readLog(q Logs, lines *tail.Buffer) Answer {
	ctx, cancel := context.WithCancelCause(t.ctx)
	defer cancel(nil)
	start := t.cluster.client.Now()
	response, err := t.cluster.client.Open(ctx, q.request())
	if err == nil {
		limit := time.AfterFunc(logLimit, func() { cancel(api.ErrTimeout) })
		err = lines.Read(response.Body, nil)
		limit.Stop()
		_ = response.Body.Close()
	}
	// The kubelet reads on until it meets the end of the file, which in a flood it never does.
	flooded := errors.Is(err, tail.ErrFlood) || errors.Is(err, api.ErrTimeout) && lines.Newest().After(start)
	switch {
	case err == nil && lines.Notice() != "":
		return Answer{Failure: failuref(NoLog, "the node no longer has this log: %s", lines.Notice())}
	case err == nil, flooded:
		return logAnswer(lines)
	case isMissingLog(err):
		return Answer{Failure: failuref(NoLog, "%v", err)}
	}
	return t.failed(action{"get", "pods/log", q.Namespace}, err)
}

func isMissingLog(err error) bool {
	wordings := []string{"not found", "is waiting to start", "is not available", "is terminated", "does not have a host assigned"}
	return api.IsAbsent(err) || api.HasCode(err, http.StatusBadRequest) &&
		slices.ContainsFunc(wordings, func(wording string) bool { return strings.Contains(err.Error(), wording) })
}

func logAnswer(buffer *tail.Buffer) Answer {
	lines := buffer.Lines()
	log := &Log{Lines: make([]Line, len(lines))}
	for i, line := range lines {
		log.Lines[i] = Line(line)
	}
	return Answer{Log: log}
}

// followLog publishes new lines until the stream ends, and says how long to wait before reading again.
func (t *task) followLog(q Logs, lines *tail.Buffer) time.Duration {
	request := q.request()
	request.Stream = true
	request.Query.Set("follow", "true")
	if newest := lines.Newest(); !newest.IsZero() {
		request.Query.Set("sinceTime", newest.Format(time.RFC3339))
	}
	response, err := t.cluster.client.Open(t.ctx, request)
	if err != nil {
		return logPeriod
	}
	defer func() { _ = response.Body.Close() }()
	added := make(chan struct{}, 1)
	go func() {
		defer close(added)
		err = lines.Read(response.Body, func() { signal(added) })
	}()
	for range added {
		t.publish(logAnswer(lines))
		select {
		case <-time.After(200 * time.Millisecond):
		case <-t.ctx.Done():
		}
	}
	if errors.Is(err, tail.ErrFlood) {
		return logSpacing
	}
	return logPeriod
}
