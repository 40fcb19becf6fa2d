package login

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/term"
	authv1 "k8s.io/client-go/pkg/apis/clientauthentication/v1"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/yaml"
)

// Error is a plugin that gave no credentials.
type Error struct{ command, problem string }

func (e *Error) Error() string { return "credential plugin " + e.command + " " + e.problem }

func failed(config *rest.Config, format string, args ...any) error {
	return &Error{filepath.Base(config.ExecProvider.Command), fmt.Sprintf(format, args...)}
}

type credentials struct {
	token       string
	certificate *tls.Certificate
	expiry      time.Time
}

func runOnTerminal(ctx context.Context, config *rest.Config) (*credentials, error) {
	interactive := config.ExecProvider.InteractiveMode != clientcmdapi.NeverExecInteractiveMode && term.IsTerminal(int(os.Stdin.Fd()))
	cmd, err := command(ctx, config, interactive)
	if err != nil {
		return nil, err
	}
	if cmd.Stderr = os.Stderr; interactive {
		cmd.Stdin = os.Stdin
	}
	return run(cmd, config)
}

func runDetached(ctx context.Context, config *rest.Config, limit time.Duration) (*credentials, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd, err := command(ctx, config, false)
	if err != nil {
		return nil, err
	}
	detach(cmd)
	fresh, err := run(cmd, config)
	if err != nil && ctx.Err() != nil {
		return nil, failed(config, "did not finish in %s; it may be waiting for a login", limit)
	}
	return fresh, err
}

func command(ctx context.Context, config *rest.Config, interactive bool) (*exec.Cmd, error) {
	plugin := config.ExecProvider
	if plugin.InteractiveMode == clientcmdapi.AlwaysExecInteractiveMode && !interactive {
		return nil, failed(config, "needs a terminal to log in")
	}
	info, err := execInfo(config, interactive)
	if err != nil {
		return nil, failed(config, "cannot be given the cluster's details: %v", err)
	}
	cmd := exec.CommandContext(ctx, plugin.Command, plugin.Args...) // The user's kubeconfig names it.
	cmd.WaitDelay = time.Second                                     // A browser that it started may keep its output open.
	cmd.Env = os.Environ()
	for _, variable := range plugin.Env {
		cmd.Env = append(cmd.Env, variable.Name+"="+variable.Value)
	}
	cmd.Env = append(cmd.Env, "KUBERNETES_EXEC_INFO="+string(info))
	return cmd, nil
}

// execInfo serves v1beta1 too, whose fields are the same.
func execInfo(config *rest.Config, interactive bool) ([]byte, error) {
	info := authv1.ExecCredential{Spec: authv1.ExecCredentialSpec{Interactive: interactive}}
	info.Kind, info.APIVersion = "ExecCredential", config.ExecProvider.APIVersion
	if config.ExecProvider.ProvideClusterInfo {
		cluster, err := rest.ConfigToExecCluster(config)
		if err != nil {
			return nil, err
		}
		info.Spec.Cluster = &authv1.Cluster{}
		if err := authv1.Convert_clientauthentication_Cluster_To_v1_Cluster(cluster, info.Spec.Cluster, nil); err != nil {
			return nil, err
		}
	}
	return json.Marshal(info)
}

func run(cmd *exec.Cmd, config *rest.Config) (*credentials, error) {
	output, err := cmd.Output()
	if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		if said := bytes.TrimSpace(exit.Stderr); len(said) > 0 {
			return nil, failed(config, "failed: %s", said[bytes.LastIndexByte(said, '\n')+1:])
		}
	}
	switch {
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, os.ErrNotExist):
		return nil, failed(config, "%s", strings.TrimSuffix("is not installed: "+config.ExecProvider.InstallHint, ": "))
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return nil, failed(config, "failed: %v", err)
	}
	return parse(output, config)
}

func parse(output []byte, config *rest.Config) (*credentials, error) {
	var reply authv1.ExecCredential
	if yaml.Unmarshal(output, &reply) != nil || reply.Status == nil || reply.Status.Token+reply.Status.ClientKeyData == "" {
		return nil, failed(config, "printed no token or certificate")
	}
	status := reply.Status
	fresh := &credentials{token: status.Token}
	if status.ExpirationTimestamp != nil {
		fresh.expiry = status.ExpirationTimestamp.Time
	}
	if status.ClientKeyData != "" {
		certificate, err := tls.X509KeyPair([]byte(status.ClientCertificateData), []byte(status.ClientKeyData))
		if err != nil {
			return nil, failed(config, "printed a bad certificate: %v", err)
		}
		fresh.certificate = &certificate
	}
	return fresh, nil
}
