package api

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"

	"github.com/gorilla/websocket"
)

const (
	webSocket = "websocket"
	spdy      = "SPDY/3.1"
)

// Upgrade asks for a two-way connection, and names the subprotocols for either way of getting one.
type Upgrade struct {
	Path            string
	Query           url.Values
	SPDY, WebSocket []string
}

// Upgraded is a connection of one sort or the other.
type Upgraded struct {
	SPDY      net.Conn
	WebSocket *websocket.Conn
}

// Upgrade tries SPDY, which every server speaks, then WebSocket, which is all that some gateways pass.
// What worked is tried first from then on.
func (c *Client) Upgrade(ctx context.Context, u Upgrade) (Upgraded, error) {
	first, second := c.upgradeSPDY, c.upgradeWebSocket
	if c.wire.spdyBlocked.Load() {
		first, second = second, first
	}
	conn, err := first(ctx, u)
	if err == nil || ctx.Err() != nil || isFinal(err) {
		return conn, err
	}
	conn, secondErr := second(ctx, u)
	if secondErr == nil {
		c.wire.spdyBlocked.Store(conn.WebSocket != nil)
	} else if !isFinal(secondErr) && !HasCode(secondErr, http.StatusInternalServerError) {
		return conn, err
	}
	return conn, secondErr
}

// isFinal tells the API server's own refusal from a gateway's dislike of the protocol.
func isFinal(err error) bool {
	refusal, refused := errors.AsType[*StatusError](err)
	return refused && refusal.Status != nil &&
		(refusal.Code == http.StatusUnauthorized || refusal.Code == http.StatusForbidden || refusal.Code == http.StatusNotFound)
}

func (c *Client) switchProtocols(ctx context.Context, r Request) (io.ReadCloser, error) {
	response, err := c.queue(ctx, r)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusSwitchingProtocols {
		_ = response.Body.Close()
		return nil, errors.New("the server did not upgrade the connection")
	}
	return response.Body, nil
}

func (c *Client) upgradeSPDY(ctx context.Context, u Upgrade) (Upgraded, error) {
	var conn net.Conn
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { conn = got.Conn }})
	header := http.Header{"Connection": {"Upgrade"}, "Upgrade": {spdy}, "X-Stream-Protocol-Version": u.SPDY}
	body, err := c.switchProtocols(ctx, Request{Method: http.MethodPost, Path: u.Path, Query: u.Query, Header: header})
	if err != nil {
		return Upgraded{}, err
	}
	return Upgraded{SPDY: switchedConn{conn, body}}, nil
}

// switchedConn reads through the reply's body, which holds any bytes that came with the header.
type switchedConn struct {
	net.Conn
	body io.Reader
}

func (c switchedConn) Read(p []byte) (int, error) { return c.body.Read(p) }

func (c *Client) upgradeWebSocket(ctx context.Context, u Upgrade) (Upgraded, error) {
	header := http.Header{"Upgrade": {webSocket}, subprotocols: u.WebSocket}
	body, err := c.switchProtocols(ctx, Request{Path: u.Path, Query: u.Query, Header: header})
	socket, _ := body.(webSocketBody)
	return Upgraded{WebSocket: socket.Conn}, err
}

const subprotocols = "Sec-Websocket-Protocol"

// webSocketBody carries a connection up through client-go's wrappers, which pass only replies.
type webSocketBody struct{ *websocket.Conn }

func (webSocketBody) Read([]byte) (int, error) { return 0, io.EOF }

func (w *wire) dialWebSocket(request *http.Request) (*http.Response, error) {
	dialer, header, address := w.websockets, request.Header.Clone(), *request.URL
	dialer.Subprotocols = header[subprotocols]
	header.Del(subprotocols)
	header.Del("Upgrade")
	if address.Scheme = "wss"; request.URL.Scheme == "http" {
		address.Scheme = "ws"
	}
	// The handshake heeds a deadline, but not a cancellation.
	stop := func() bool { return true }
	dialer.NetDialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := w.dial(ctx, network, address)
		if err == nil {
			stop = context.AfterFunc(request.Context(), func() { _ = conn.Close() })
		}
		return conn, err
	}
	conn, response, err := dialer.DialContext(request.Context(), address.String(), header)
	stop()
	if err == nil {
		response.Body = webSocketBody{conn}
	} else if response == nil || response.StatusCode == http.StatusSwitchingProtocols {
		return nil, err
	}
	return response, nil
}
