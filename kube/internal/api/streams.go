package api

import (
	"context"
	"net"
	"net/http"

	"github.com/moby/spdystream"
)

// Streams is a SPDY session. Unlike client-go's, it does not wait a round trip for each new stream to be
// accepted: the server handles a stream's frames in order, so data may follow at once.
type Streams struct {
	conn    net.Conn
	session *spdystream.Connection
}

// NewStreams starts a session, and takes the connection over.
func NewStreams(conn net.Conn) (*Streams, error) {
	session, err := spdystream.NewConnection(conn, false)
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	go func() {
		session.Serve(func(stream *spdystream.Stream) { _ = stream.Refuse() })
		_ = conn.Close()
	}()
	return &Streams{conn, session}, nil
}

// Stream is one stream of a session. Data that nobody reads stalls the session until the stream is reset.
type Stream = spdystream.Stream

// Open starts a stream, which is reset when ctx ends.
func (s *Streams) Open(ctx context.Context, header http.Header) (*Stream, error) {
	stream, err := s.session.CreateStream(header, nil, false)
	if err != nil {
		return nil, &ConnectionError{err}
	}
	context.AfterFunc(ctx, func() { _ = stream.Reset() })
	return stream, nil
}

// Ended is closed when the session is over.
func (s *Streams) Ended() <-chan bool { return s.session.CloseChan() }

// Close ends the session without a farewell, which a silent peer would never take.
func (s *Streams) Close() { _ = s.conn.Close() }
