package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// Request is one call to the API server.
type Request struct {
	Method string // GET if empty
	Path   string
	Query  url.Values
	Header http.Header
	Body   []byte
	// Stream lifts the time limit once the reply has begun: a watch or a followed log may be quiet for long.
	Stream bool
}

// Open sends a request and returns a successful reply, whose body the caller closes.
// A read that meets a busy or failing server is tried three times.
func (c *Client) Open(ctx context.Context, r Request) (*http.Response, error) {
	for attempt := 1; ; attempt++ {
		response, err := c.queue(ctx, r)
		pause, again := c.retryAfter(err, attempt)
		if !again || r.Method != "" {
			return response, err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, err
		}
	}
}

func (c *Client) retryAfter(err error, attempt int) (pause time.Duration, again bool) {
	const attempts, longestPause = 3, 2 * time.Second
	refusal, refused := errors.AsType[*StatusError](err)
	switch {
	case !refused || attempt == attempts:
		return 0, false
	case refusal.Code == http.StatusUnauthorized:
		return 0, c.plugin != nil && attempt == 1 // The plugin may have a newer token.
	case refusal.Code == http.StatusTooManyRequests, refusal.Code >= http.StatusInternalServerError:
		pause = max(refusal.retryAfter, time.Duration(attempt)*100*time.Millisecond)
		return pause, pause <= longestPause
	}
	return 0, false
}

// queue sends a request when one of the slots is free. The wait counts against the time limit only while
// the server is silent, so a long queue is served in full but a dead server fails all of it at once.
func (c *Client) queue(ctx context.Context, r Request) (*http.Response, error) {
	token, err := c.token(ctx)
	if err != nil {
		return nil, err
	}
	queued := time.Now()
	select {
	case c.reads <- struct{}{}:
		defer func() { <-c.reads }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	patience := c.patience - min(time.Since(queued), c.link.silence())
	return c.send(ctx, r, token, max(patience, c.patience/10))
}

func (c *Client) token(ctx context.Context) (string, error) {
	if c.plugin == nil {
		return "", nil
	}
	return c.plugin.Token(ctx)
}

// send makes one attempt, and gives up when the server makes no progress for as long as patience.
func (c *Client) send(ctx context.Context, r Request, token string, patience time.Duration) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	stalled := time.AfterFunc(patience, func() { cancel(ErrTimeout) })
	stop := func() { stalled.Stop(); cancel(nil) }

	sent := time.Now()
	response, err := c.roundTrip(ctx, r, token)
	if err != nil {
		defer stop()
		return nil, broken(ctx, err)
	}
	healthy := response.StatusCode < http.StatusInternalServerError // A 5xx may be a load balancer's.
	if healthy {
		c.link.hear()
		c.link.clock.observe(response.Header.Get("Date"), sent, time.Now())
	}
	switch {
	case response.StatusCode == http.StatusSwitchingProtocols:
		stop() // The connection has left the transport, and no longer follows the context.
		return response, nil
	case response.StatusCode >= http.StatusMultipleChoices:
		defer stop()
		return nil, c.refusal(response, token)
	}
	progress := func() { c.link.hear(); stalled.Reset(c.patience) }
	if r.Stream {
		stalled.Stop()
		progress = c.link.hear
	}
	response.Body = &body{ReadCloser: response.Body, ctx: ctx, progress: progress, stop: stop}
	return response, nil
}

func (c *Client) roundTrip(ctx context.Context, r Request, token string) (*http.Response, error) {
	ctx, done := c.shareFirstDial(ctx)
	defer done()
	address := c.base.JoinPath(r.Path)
	address.RawQuery = r.Query.Encode()
	request, err := http.NewRequestWithContext(ctx, r.Method, address.String(), bytes.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	if r.Header != nil {
		request.Header = r.Header.Clone()
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return c.transport.RoundTrip(request)
}

func (c *Client) refusal(response *http.Response, token string) error {
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode == http.StatusUnauthorized && c.plugin != nil && c.plugin.Refused(token) {
		c.wire.hangUp() // A client certificate is shown only when a connection is made.
	}
	refusal := readStatus(response)
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	refusal.retryAfter = time.Duration(seconds) * time.Second
	return refusal
}

// body reports progress as it is read.
type body struct {
	io.ReadCloser
	ctx            context.Context
	progress, stop func()
}

func (b *body) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if n > 0 {
		b.progress()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = broken(b.ctx, err)
	}
	return n, err
}

func (b *body) Close() error {
	defer b.stop()
	return b.ReadCloser.Close()
}
