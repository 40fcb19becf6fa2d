package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ErrTimeout means that a time limit passed.
var ErrTimeout = errors.New("timed out")

// ConnectionError is a connection that could not be made, or broke.
type ConnectionError struct{ Cause error }

func (e *ConnectionError) Error() string { return e.Cause.Error() }
func (e *ConnectionError) Unwrap() error { return e.Cause }

func broken(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return &ConnectionError{err}
}

// StatusError is a reply that is not a success.
type StatusError struct {
	Code    int
	Message string
	// Status is nil when the reply is not the API server's own, but a proxy's or a kubelet's.
	Status     *metav1.Status
	retryAfter time.Duration
}

func (e *StatusError) Error() string { return e.Message }

func statusError(status *metav1.Status) *StatusError {
	return &StatusError{Code: int(status.Code), Message: status.Message, Status: status}
}

// HasCode reports whether err is a reply with that HTTP status.
func HasCode(err error, code int) bool {
	refusal, refused := errors.AsType[*StatusError](err)
	return refused && refusal.Code == code
}

// IsAbsent reports whether the API server itself says that a named object does not exist.
// Any web server can say 404, and so does the API server for a kind that it does not serve.
func IsAbsent(err error) bool {
	refusal, refused := errors.AsType[*StatusError](err)
	return refused && refusal.Code == http.StatusNotFound && refusal.Status != nil &&
		refusal.Status.Details != nil && refusal.Status.Details.Name != ""
}

func readStatus(response *http.Response) *StatusError {
	data, _ := io.ReadAll(io.LimitReader(response.Body, 16<<10))
	var status metav1.Status
	if decode(data, &status) == nil && status.Status == metav1.StatusFailure {
		status.Code = int32(response.StatusCode) // An HTTP status has three digits.
		return statusError(&status)
	}
	message := fmt.Sprintf("HTTP %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	if text := strings.TrimSpace(string(data)); text != "" && !strings.HasPrefix(text, "<") {
		message += ": " + text
	}
	return &StatusError{Code: response.StatusCode, Message: message}
}
