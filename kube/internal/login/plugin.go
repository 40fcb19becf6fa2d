// Package login runs exec credential plugins. client-go's own runner cannot be used under a dashboard:
// it gives the plugin the terminal whenever a token expires, and never stops one that hangs.
package login

import (
	"context"
	"crypto/tls"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

const (
	// backgroundLimit is how long a plugin may take with nobody to talk to.
	backgroundLimit = 15 * time.Second
	// respite keeps a plugin that fails, or whose token is refused, from being run for every request.
	respite = 10 * time.Second
)

// Plugin holds the credentials that one plugin gave, and renews them.
type Plugin struct {
	config  *rest.Config
	limit   time.Duration
	running chan struct{} // holds a value while the plugin runs

	mu      sync.Mutex
	current *credentials
	err     error // of the last run
	ran     time.Time
	refused time.Time // when credentials were last dropped because the server refused them
}

// New returns the plugin that config calls for, or nil. As with kubectl, other credentials take precedence.
func New(config *rest.Config) *Plugin {
	hasCertificate := config.CertFile != "" || len(config.CertData) > 0
	if config.ExecProvider == nil || config.BearerToken != "" || config.BearerTokenFile != "" || config.Username != "" || hasCertificate {
		return nil
	}
	return &Plugin{config: config, limit: backgroundLimit, running: make(chan struct{}, 1)}
}

// NeedsLogin reports whether the plugin has yet to run, or failed without a terminal.
func (p *Plugin) NeedsLogin() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ran.IsZero() || p.err != nil
}

// Login runs the plugin on the terminal, for as long as the user takes.
func (p *Plugin) Login(ctx context.Context) error {
	if err := p.takeTurn(ctx); err != nil {
		return err
	}
	defer func() { <-p.running }()
	_, err := p.keep(runOnTerminal(ctx, p.config))
	return err
}

// Token is the bearer token, which is empty for a plugin that gives a certificate.
// It runs the plugin if need be, away from the terminal.
func (p *Plugin) Token(ctx context.Context) (string, error) {
	if token, known, err := p.cached(); known {
		return token, err
	}
	if err := p.takeTurn(ctx); err != nil {
		return "", err
	}
	defer func() { <-p.running }()
	if token, known, err := p.cached(); known {
		return token, err
	}
	fresh, err := runDetached(ctx, p.config, p.limit)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return p.keep(fresh, err)
}

func (p *Plugin) takeTurn(ctx context.Context) error {
	select {
	case p.running <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (p *Plugin) cached() (token string, known bool, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == nil {
		return "", p.err != nil && time.Since(p.ran) < respite, p.err
	}
	// Credentials that arrive expired, as they do when our clock is ahead, are still worth trying.
	expiry := p.current.expiry
	usable := expiry.IsZero() || time.Now().Before(expiry) || (expiry.Before(p.ran) && time.Since(p.ran) < respite)
	return p.current.token, usable, nil
}

func (p *Plugin) keep(fresh *credentials, err error) (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current, p.err, p.ran = fresh, err, time.Now(); err != nil {
		return "", err
	}
	return fresh.token, nil
}

// Certificate is the client certificate that came with the last Token, if any.
func (p *Plugin) Certificate() (*tls.Certificate, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == nil {
		return nil, nil
	}
	return p.current.certificate, nil
}

// Refused drops the credentials that the server would not take, and reports whether they held a certificate.
func (p *Plugin) Refused(token string) (certificate bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == nil || p.current.token != token || time.Since(p.refused) < respite {
		return false
	}
	certificate = p.current.certificate != nil
	p.current, p.refused = nil, time.Now()
	return certificate
}
