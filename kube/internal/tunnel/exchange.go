package tunnel

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/kubewalk/kubewalk/kube/internal/api"
	"github.com/miekg/dns"
	corev1 "k8s.io/api/core/v1"
)

var errClosed = errors.New("the port-forward closed before the reply")

type traffic struct{ requests, replies atomic.Int64 }

// exchange gives each query a forwarded connection of its own. That costs no round trip, and a DNS server
// answers one connection's queries in turn, so a slow outside name would hold up the rest.
func (t *tunnel) exchange(ctx context.Context, port int32, query *dns.Msg) (*dns.Msg, error) {
	select {
	case t.slots <- struct{}{}:
		defer func() { <-t.slots }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, replyLimit, api.ErrTimeout)
	defer cancel()
	replies := t.traffic.replies.Load()
	reply, err := t.forward(ctx, port, query)
	if err == nil {
		t.traffic.replies.Add(1)
		return reply, nil
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if silent := errors.Is(err, api.ErrTimeout) && t.traffic.replies.Load() == replies; silent || errors.Is(err, errClosed) {
		t.close()
	}
	return nil, err
}

func (t *tunnel) forward(ctx context.Context, port int32, query *dns.Msg) (*dns.Msg, error) {
	id := strconv.FormatInt(t.traffic.requests.Add(1), 10)
	problems, err := t.open(ctx, corev1.StreamTypeError, port, id)
	if err != nil {
		return nil, errClosed
	}
	problem := make(chan string, 1)
	go func() {
		text, _ := io.ReadAll(io.LimitReader(problems, 4<<10))
		problem <- string(text)
	}()
	data, err := t.open(ctx, corev1.StreamTypeData, port, id)
	if err != nil {
		return nil, errClosed
	}
	reply, err := roundTrip(data, query)
	if !errors.Is(err, errClosed) {
		return reply, err
	}
	switch text := <-problem; {
	case strings.Contains(text, "connection refused"):
		return nil, fmt.Errorf("connection refused on TCP port %d", port)
	case text != "":
		return nil, errors.New(text)
	}
	return nil, err
}

// open starts a stream that lasts as long as ctx.
func (t *tunnel) open(ctx context.Context, streamType string, port int32, id string) (*api.Stream, error) {
	header := http.Header{}
	header.Set(corev1.StreamType, streamType)
	header.Set(corev1.PortHeader, strconv.Itoa(int(port)))
	header.Set(corev1.PortForwardRequestIDHeader, id)
	return t.streams.Open(ctx, header)
}

func roundTrip(conn io.ReadWriter, query *dns.Msg) (*dns.Msg, error) {
	packed, err := query.Pack()
	if err != nil {
		return nil, err
	}
	size := uint16(len(packed)) // One question is a few hundred bytes at most.
	if _, err := conn.Write(append(binary.BigEndian.AppendUint16(nil, size), packed...)); err != nil {
		return nil, errClosed
	}
	if err := binary.Read(conn, binary.BigEndian, &size); err != nil {
		return nil, errClosed
	}
	packed = make([]byte, size)
	if _, err := io.ReadFull(conn, packed); err != nil {
		return nil, errClosed
	}
	var reply dns.Msg
	if reply.Unpack(packed) != nil || reply.Id != query.Id {
		return nil, errors.New("the reply is not DNS")
	}
	return &reply, nil
}
