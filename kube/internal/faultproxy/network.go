package faultproxy

import (
	"context"
	"net"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"
)

// Network carries the connections to a Proxy, and is its listener.
type Network struct {
	accepted chan net.Conn
	closed   chan struct{}
	close    sync.Once

	mu     sync.Mutex
	delay  time.Duration
	cut    bool
	silent bool
	lines  []*line
}

// line is one connection: the near ends of the client's pipe and of the server's.
type line struct {
	client, server net.Conn
	dead           bool // it swallows everything, for good, as after a change of VPN
}

func newNetwork() *Network {
	return &Network{accepted: make(chan net.Conn), closed: make(chan struct{})}
}

// SetDelay adds that much to each round trip, the one that opens a connection included.
func (n *Network) SetDelay(delay time.Duration) { n.change(func() { n.delay = delay }) }

// Cut closes every connection, and refuses new ones.
func (n *Network) Cut() {
	n.change(func() {
		n.cut = true
		for _, l := range n.lines {
			_, _ = l.client.Close(), l.server.Close()
		}
	})
}

// Silence makes connections carry nothing, without closing them. Those it affects never recover.
func (n *Network) Silence() {
	n.change(func() {
		n.silent = true
		for _, l := range n.lines {
			l.dead = true
		}
	})
}

// Restore lets new connections work.
func (n *Network) Restore() { n.change(func() { n.cut, n.silent = false, false }) }

// Connections is how many have been made.
func (n *Network) Connections() (count int) {
	n.change(func() { count = len(n.lines) })
	return count
}

func (n *Network) change(do func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	do()
}

// Dial connects to the proxy, whatever the address.
func (n *Network) Dial(context.Context, string, string) (net.Conn, error) {
	var delay time.Duration
	n.change(func() { delay = n.delay })
	time.Sleep(delay)
	refused := &net.OpError{Op: "dial", Net: "tcp", Err: os.NewSyscallError("connect", syscall.ECONNREFUSED)}
	n.mu.Lock()
	if n.cut {
		n.mu.Unlock()
		return nil, refused
	}
	client, nearClient := net.Pipe()
	server, nearServer := net.Pipe()
	l := &line{client: nearClient, server: nearServer, dead: n.silent}
	n.lines = append(n.lines, l)
	n.mu.Unlock()
	go n.carry(l, l.client, l.server)
	go n.carry(l, l.server, l.client)
	select {
	case n.accepted <- server:
		return client, nil
	case <-n.closed:
		_, _ = client.Close(), server.Close()
		return nil, refused
	}
}

type packet struct {
	data []byte
	due  time.Time
}

func (n *Network) carry(l *line, from, to net.Conn) {
	packets := make(chan packet, 1<<10)
	defer close(packets)
	go n.deliver(l, packets, to)
	for buffer := make([]byte, 32<<10); ; {
		size, err := from.Read(buffer)
		if err != nil {
			return
		}
		var delay time.Duration
		n.change(func() { delay = n.delay })
		packets <- packet{slices.Clone(buffer[:size]), time.Now().Add(delay / 2)}
	}
}

func (n *Network) deliver(l *line, packets <-chan packet, to net.Conn) {
	alive := func() (alive bool) {
		n.change(func() { alive = !l.dead })
		return alive
	}
	for p := range packets {
		if time.Sleep(time.Until(p.due)); alive() {
			_, _ = to.Write(p.data)
		}
	}
	if alive() {
		_ = to.Close()
	}
}

// Accept is for the proxy's server.
func (n *Network) Accept() (net.Conn, error) {
	select {
	case conn := <-n.accepted:
		return conn, nil
	case <-n.closed:
		return nil, net.ErrClosed
	}
}

// Close is for the proxy's server.
func (n *Network) Close() error {
	n.close.Do(func() { close(n.closed) })
	return nil
}

// Addr is only a name for the server's certificate to match: nothing listens there.
func (n *Network) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 6443} }
