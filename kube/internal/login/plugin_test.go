//go:build unix

package login

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
)

// scripted is a plugin that runs a shell script, and counts its runs.
func scripted(t *testing.T, script string) (p *Plugin, runs func() int) {
	tally := filepath.Join(t.TempDir(), "runs")
	p = New(&rest.Config{Host: "https://prod.invalid", ExecProvider: &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: clientcmdapi.IfAvailableExecInteractiveMode, ProvideClusterInfo: true,
		Command: "sh", Args: []string{"-c", `echo >>"$TALLY"; ` + script}, Env: []clientcmdapi.ExecEnvVar{{Name: "TALLY", Value: tally}},
	}})
	return p, func() int { lines, _ := os.ReadFile(tally); return len(lines) }
}

func TestPluginRunsOnceUntilItsTokenExpires(t *testing.T) {
	p, runs := scripted(t, `case "$KUBERNETES_EXEC_INFO" in *prod.invalid*'"interactive":false'*)
		echo '{"status":{"token":"t","expirationTimestamp":"2999-01-01T00:00:00Z"}}'; esac`)
	var requests sync.WaitGroup
	for range 10 {
		requests.Go(func() {
			if token, err := p.Token(t.Context()); token != "t" {
				t.Errorf("got %q, %v", token, err)
			}
		})
	}
	requests.Wait()
	p.current.expiry = time.Now()
	if _, err := p.Token(t.Context()); err != nil || runs() != 2 || p.NeedsLogin() {
		t.Errorf("%d runs, %v", runs(), err)
	}
}

func TestFailingPluginIsExplainedAndRested(t *testing.T) {
	for script, want := range map[string]string{
		`echo noise >&2; echo "the SSO session has expired" >&2; exit 1`: "credential plugin sh failed: the SSO session has expired",
		`exit 3`:      "credential plugin sh failed: exit status 3",
		`echo s3cret`: "credential plugin sh printed no token or certificate",
	} {
		p, runs := scripted(t, script)
		for range 3 {
			if _, err := p.Token(t.Context()); err == nil || err.Error() != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
		if runs() != 1 || !p.NeedsLogin() {
			t.Errorf("%d runs; needs a login: %v", runs(), p.NeedsLogin())
		}
	}
}

func TestHangingPluginIsStopped(t *testing.T) {
	p, _ := scripted(t, `sleep 600 & wait`)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := p.Token(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("cancelled: %v", err)
	}
	p.limit = 20 * time.Millisecond
	if _, err := p.Token(t.Context()); err == nil || !strings.Contains(err.Error(), "did not finish") {
		t.Errorf("at its limit: %v", err)
	}
}

func TestOnlyLoginUsesTheTerminal(t *testing.T) {
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Skip(err)
	}
	defer func(in, out *os.File) { os.Stdin, os.Stderr = in, out; terminal.Close(); keyboard.Close() }(os.Stdin, os.Stderr)
	os.Stdin, os.Stderr = terminal, terminal
	if _, err := keyboard.WriteString("123456\n"); err != nil {
		t.Fatal(err)
	}
	p, _ := scripted(t, `echo "Code:" >&2; read code && echo "{\"status\":{\"token\":\"$code\"}}"`)
	if _, err := p.Token(t.Context()); err == nil || !strings.HasSuffix(err.Error(), "failed: Code:") {
		t.Fatalf("in the background: %v", err)
	}
	if err := p.Login(t.Context()); err != nil {
		t.Fatal(err)
	}
	if token, err := p.Token(t.Context()); token != "123456" || p.NeedsLogin() {
		t.Errorf("after the login: %q, %v", token, err)
	}
}

func TestPluginThatAlwaysPromptsIsNotRunInTheBackground(t *testing.T) {
	p, runs := scripted(t, "")
	p.config.ExecProvider.InteractiveMode = clientcmdapi.AlwaysExecInteractiveMode
	if _, err := p.Token(t.Context()); err == nil || !strings.Contains(err.Error(), "needs a terminal") || runs() != 0 {
		t.Errorf("%d runs, %v", runs(), err)
	}
}

func TestPluginMayGiveACertificate(t *testing.T) {
	certificate, key, err := certutil.GenerateSelfSignedCertKey("ana", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	status, _ := json.Marshal(map[string]string{"clientCertificateData": string(certificate), "clientKeyData": string(key)})
	p, _ := scripted(t, `printf %s '{"status":`+string(status)+`}'`)
	token, err := p.Token(t.Context())
	if got, _ := p.Certificate(); token != "" || got == nil || !p.Refused(token) {
		t.Errorf("token %q, certificate %v, %v", token, got, err)
	}
}
