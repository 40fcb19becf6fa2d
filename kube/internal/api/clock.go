package api

import (
	"net/http"
	"sync"
	"time"
)

// clock tells the server's time, so that a laptop with a wrong clock still sees true ages.
type clock struct {
	mu sync.Mutex
	// server is what the server's clock read at local. It is zero until the first reply.
	server, local time.Time
	latest        time.Time
}

// observe takes a Date header, written between sent and received and rounded down to the second.
func (c *clock) observe(header string, sent, received time.Time) {
	date, err := http.ParseTime(header)
	if err != nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.local.IsZero() {
		c.server, c.local = received.UTC(), received
	}
	const tolerance = time.Second
	behind := c.read(received).Before(date.Add(-tolerance))
	ahead := c.read(sent).After(date.Add(time.Second + tolerance))
	if behind || ahead {
		c.server, c.local = date.Add(time.Second/2), received
	}
}

func (c *clock) read(local time.Time) time.Time { return c.server.Add(local.Sub(c.local)) }

// now waits out a small step back. It follows a large one, as standing still would freeze every age.
func (c *clock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.local.IsZero() {
		return time.Now().UTC()
	}
	if now := c.read(time.Now()); now.After(c.latest) || c.latest.Sub(now) > time.Minute {
		c.latest = now
	}
	return c.latest
}
