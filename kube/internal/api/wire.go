package api

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"

	"github.com/gorilla/websocket"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/connrotation"
)

// wire lies under client-go's credential wrappers, and sends each request on the kind of connection it needs.
type wire struct {
	dialer     *connrotation.Dialer
	closed     atomic.Bool
	shared     *http.Transport // HTTP/2 where the server offers it
	upgrades   *http.Transport // only HTTP/1.1 can switch protocols
	websockets websocket.Dialer
	// spdyBlocked is set once WebSocket has worked where SPDY did not.
	spdyBlocked atomic.Bool
}

func newWire(config *rest.Config, secure *tls.Config) *wire {
	dial, proxy := config.Dial, config.Proxy
	if dial == nil {
		dial = (&net.Dialer{Timeout: 2 * defaultPatience}).DialContext
	}
	if proxy == nil {
		proxy = utilnet.NewProxierWithNoProxyCIDR(http.ProxyFromEnvironment)
	}
	w := &wire{dialer: connrotation.NewDialer(dial)}
	transport := func() *http.Transport {
		return &http.Transport{
			Proxy: proxy, DialContext: w.dial, TLSClientConfig: secure.Clone(), TLSHandshakeTimeout: 2 * defaultPatience,
			MaxIdleConnsPerHost: maxReads, DisableCompression: config.DisableCompression,
		}
	}
	w.shared, w.upgrades = transport(), transport()
	w.shared.ForceAttemptHTTP2 = true
	w.websockets = websocket.Dialer{Proxy: proxy, NetDialContext: w.dial, TLSClientConfig: secure.Clone()}
	return w
}

func (w *wire) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := w.dialer.DialContext(ctx, network, address)
	if err == nil && w.closed.Load() {
		_ = conn.Close()
		return nil, net.ErrClosed
	}
	return conn, err
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	switch upgrade := request.Header.Get("Upgrade"); {
	case upgrade == webSocket:
		return w.dialWebSocket(request)
	case upgrade != "", isSpare(request.Context()):
		return w.upgrades.RoundTrip(request)
	}
	return w.shared.RoundTrip(request)
}

type spareKey struct{}

func isSpare(ctx context.Context) bool { return ctx.Value(spareKey{}) != nil }

// OpenSpare leaves a connection ready for an Upgrade, which then takes one round trip instead of three.
func (c *Client) OpenSpare(ctx context.Context) {
	if token, err := c.token(ctx); err == nil {
		_ = c.version(context.WithValue(ctx, spareKey{}, true), token, c.patience)
	}
}

// hangUp drops every connection. After a sleep or a VPN change they look open, but carry nothing.
func (w *wire) hangUp() {
	w.shared.CloseIdleConnections()
	w.upgrades.CloseIdleConnections()
	w.dialer.CloseAll()
}

func (w *wire) close() {
	w.closed.Store(true)
	w.hangUp()
}

// shareFirstDial holds requests back until the first has its connection: each would otherwise make a
// TLS handshake of its own, only to find that HTTP/2 needs one. The caller calls done when its request returns.
func (c *Client) shareFirstDial(ctx context.Context) (_ context.Context, done func()) {
	if isSpare(ctx) {
		return ctx, func() {}
	}
	first := false
	c.firstDial.Do(func() { first = true })
	if !first {
		select {
		case <-c.dialled:
		case <-ctx.Done():
		}
		return ctx, func() {}
	}
	var released atomic.Bool
	done = func() {
		if !released.Swap(true) {
			close(c.dialled)
		}
	}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { done() }}), done
}
