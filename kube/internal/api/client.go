// Package api talks to one Kubernetes API server: reads, watches, streams and upgrades, each with a time limit.
// It uses client-go for credentials and TLS, but owns its connections, so that it can tell a silent one and drop it.
package api

import (
	"cmp"
	"context"
	"crypto/tls"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/kubewalk/kubewalk/kube/internal/login"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"
)

const (
	defaultPatience = 10 * time.Second
	// maxReads bounds the requests that wait for a reply. There is no rate limit: it would only slow a check.
	maxReads = 24
)

// Client is a connection to one API server.
type Client struct {
	base      *url.URL
	transport http.RoundTripper
	wire      *wire
	plugin    *login.Plugin
	patience  time.Duration // how long a request may make no progress
	reads     chan struct{}
	link      link

	firstDial sync.Once
	dialled   chan struct{}
}

// New prepares a client, without using the network. The plugin, which may be nil, replaces config.ExecProvider.
func New(config *rest.Config, plugin *login.Plugin) (*Client, error) {
	config = rest.CopyConfig(config)
	config.ExecProvider = nil
	config.AuthConfigPersister = inMemory{}
	base, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	settings, err := config.TransportConfig()
	if err != nil {
		return nil, err
	}
	secure, err := tlsConfig(settings, plugin)
	if err != nil {
		return nil, err
	}
	c := &Client{
		base:     base,
		wire:     newWire(config, secure),
		plugin:   plugin,
		patience: cmp.Or(config.Timeout, defaultPatience),
		reads:    make(chan struct{}, maxReads),
		dialled:  make(chan struct{}),
	}
	if c.transport, err = transport.HTTPWrappersForConfig(settings, c.wire); config.AuthProvider != nil {
		c.transport = abandonable{c.transport}
	}
	return c, err
}

func tlsConfig(settings *transport.Config, plugin *login.Plugin) (*tls.Config, error) {
	if plugin != nil {
		settings.TLS.GetCertHolder = &transport.GetCertHolder{GetCert: plugin.Certificate}
	}
	secure, err := transport.TLSConfigFor(settings)
	return cmp.Or(secure, &tls.Config{MinVersion: tls.VersionTLS12}), err
}

// Server is the API server's address, for messages.
func (c *Client) Server() string { return c.base.Host }

// Close ends every request and stream.
func (c *Client) Close() { c.wire.close() }

// inMemory keeps refreshed OIDC tokens out of the kubeconfig.
type inMemory struct{}

func (inMemory) Persist(map[string]string) error { return nil }

// abandonable returns when the request is cancelled, which client-go's OIDC refresh does not.
type abandonable struct{ http.RoundTripper }

func (a abandonable) RoundTrip(request *http.Request) (*http.Response, error) {
	type result struct {
		response *http.Response
		err      error
	}
	done := make(chan result)
	go func() {
		response, err := a.RoundTripper.RoundTrip(request)
		select {
		case done <- result{response, err}:
		case <-request.Context().Done():
			if err == nil {
				_ = response.Body.Close()
			}
		}
	}()
	select {
	case r := <-done:
		return r.response, r.err
	case <-request.Context().Done():
		return nil, context.Cause(request.Context())
	}
}
