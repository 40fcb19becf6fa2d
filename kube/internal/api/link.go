package api

import (
	"context"
	"errors"
	"io"
	"math"
	"net/http"
	"sync/atomic"
	"time"
)

// link is what the replies so far tell of the server.
type link struct {
	clock clock
	heard atomic.Pointer[time.Time]
}

func (l *link) hear() { l.heard.Store(new(time.Now())) }

func (l *link) silence() time.Duration {
	if heard := l.heard.Load(); heard != nil {
		return time.Since(*heard)
	}
	return math.MaxInt64
}

// Now is the time on the server's clock, or on ours until the server has answered.
func (c *Client) Now() time.Time { return c.link.clock.now() }

// Silence is how long ago the server last sent anything; ever is false until it has.
func (c *Client) Silence() (silence time.Duration, ever bool) {
	return c.link.silence(), c.link.heard.Load() != nil
}

// Ping asks for something that costs the server nothing. If nothing at all arrives within patience,
// it drops every connection, so that the next request makes a new one.
func (c *Client) Ping(ctx context.Context, patience time.Duration) error {
	token, err := c.token(ctx)
	if err != nil {
		return err
	}
	err = c.version(ctx, token, patience)
	refusal, refused := errors.AsType[*StatusError](err)
	switch {
	case refused && refusal.Code != http.StatusUnauthorized && refusal.Code < http.StatusInternalServerError:
		return nil // Busy or strict, but there.
	case errors.Is(err, ErrTimeout) && c.link.silence() < patience:
		return nil // The reply is stuck behind a large one on a slow line.
	case errors.Is(err, ErrTimeout):
		c.wire.hangUp()
	}
	return err
}

func (c *Client) version(ctx context.Context, token string, patience time.Duration) error {
	response, err := c.send(ctx, Request{Path: "/version"}, token, patience)
	if err != nil {
		return err
	}
	_, _ = io.Copy(io.Discard, io.LimitReader(response.Body, 16<<10))
	return response.Body.Close()
}
