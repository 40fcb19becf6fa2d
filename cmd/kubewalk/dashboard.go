package main

import (
	"github.com/spf13/cobra"
)

func newDashboard(a *app) *cobra.Command {
	c := &check{app: a}
	cmd := &cobra.Command{
		Use:   "kubewalk [TARGET]",
		Short: "Find out why a Kubernetes workload is not working",
		Long: `kubewalk walks a workload through five stages (controller, Pods, logs, Service, DNS), live,
and names the root cause with its evidence and its fix. It never applies a fix.

` + targetHelp + `
When not on a terminal, this is ` + "`kubewalk check`.",
		Example: `  kubewalk demo                      learn it, with no cluster
  kubewalk -n db                     every workload in a namespace, the worst first
  kubewalk statefulset/etcd -n db    one workload`,
		Args: cobra.ArbitraryArgs,
		RunE: c.run,
	}
	c.addFlags(cmd)
	for _, name := range reportFlags {
		cmd.Flags().Lookup(name).Hidden = true
	}
	return cmd
}
