package kube

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"

	"github.com/kubewalk/kubewalk/kube/internal/api"
	"github.com/kubewalk/kubewalk/kube/internal/login"
	"github.com/kubewalk/kubewalk/kube/internal/mask"
)

// action is a request, in the words of RBAC.
type action struct{ verb, resource, namespace string }

func (a action) String() string {
	if a.namespace == "" {
		return a.verb + " " + a.resource + " cluster-wide"
	}
	return a.verb + " " + a.resource + " in namespace " + a.namespace
}

func failuref(reason Reason, format string, args ...any) *Failure {
	const longest = 500
	message := oneLine(mask.Text(fmt.Sprintf(format, args...)))
	if len(message) > longest {
		message = message[:longest] + "…"
	}
	return &Failure{Reason: reason, Message: strings.ToValidUTF8(message, "")}
}

// ofLink reports whether the connection or the credentials are at fault, rather than the question.
func (f *Failure) ofLink() bool {
	return f.Reason == Unreachable || f.Reason == Unauthorized || f.Reason == TimedOut
}

// passing reports whether the same question may well succeed in a moment.
func (f *Failure) passing() bool { return f.ofLink() || f.Reason == Failed }

// failed explains an action's error.
func (t *task) failed(a action, err error) Answer {
	refusal, refused := errors.AsType[*api.StatusError](err)
	_, disconnected := errors.AsType[*api.ConnectionError](err)
	_, loggedOut := errors.AsType[*login.Error](err)
	_, everHeard := t.cluster.client.Silence()
	var failure *Failure
	switch {
	case refused && refusal.Code == http.StatusForbidden && strings.Contains(refusal.Message, "cannot "+a.verb+" resource"):
		failure = failuref(Forbidden, "no permission to %s", a)
	case refused && refusal.Code == http.StatusForbidden: // Admission, impersonation or a proxy.
		failure = failuref(Forbidden, "not allowed to %s: %s", a, refusal.Message)
	case disconnected, loggedOut, api.HasCode(err, http.StatusUnauthorized), errors.Is(err, api.ErrTimeout) && !everHeard:
		failure = linkFailure(t.cluster.client, err)
	case errors.Is(err, api.ErrTimeout), api.HasCode(err, http.StatusGatewayTimeout):
		failure = failuref(TimedOut, "timed out trying to %s", a)
	case api.HasCode(err, http.StatusTooManyRequests):
		failure = failuref(Failed, "the API server is too busy to %s", a)
	default:
		failure = failuref(Failed, "could not %s: %v", a, err)
	}
	return Answer{Failure: failure}
}

// linkFailure explains why the server cannot be used at all.
func linkFailure(client *api.Client, err error) *Failure {
	if _, loggedOut := errors.AsType[*login.Error](err); loggedOut {
		return failuref(Unauthorized, "%v", err)
	}
	text := err.Error()
	switch {
	case api.HasCode(err, http.StatusUnauthorized):
		return failuref(Unauthorized, "the API server at %s refused the credentials; log in again", client.Server())
	case strings.Contains(text, "remote error: tls:") && strings.Contains(text, "certificate"):
		return failuref(Unauthorized, "the API server at %s refused the client certificate (%s)", client.Server(), rootCause(err))
	case strings.Contains(text, "refresh token"), strings.Contains(text, "id-token"), strings.Contains(text, "oidc:"):
		return failuref(Unauthorized, "the OIDC login could not be renewed: %v", err)
	case errors.Is(err, api.ErrTimeout), errors.Is(err, context.DeadlineExceeded):
		return failuref(Unreachable, "no answer from the API server at %s", client.Server())
	}
	return failuref(Unreachable, "cannot reach the API server at %s: %s", client.Server(), rootCause(err))
}

// rootCause leaves out the layers that repeat the address.
func rootCause(err error) string {
	if call, is := errors.AsType[*os.SyscallError](err); is && !strings.Contains(err.Error(), "proxyconnect") {
		return call.Err.Error()
	}
	if lookup, is := errors.AsType[*net.DNSError](err); is {
		return lookup.Err + " " + lookup.Name
	}
	return err.Error()
}
