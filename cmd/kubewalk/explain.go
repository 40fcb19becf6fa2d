package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/agnivade/levenshtein"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/kubewalk/kubewalk/diag"
)

func newExplain() *cobra.Command {
	return &cobra.Command{
		Use:     "explain [CODE]",
		Short:   "Explain the code of a cause or a warning, or list them all",
		Example: "  kubewalk explain service-missing",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listCauses(cmd.OutOrStdout())
			}
			return explain(cmd.OutOrStdout(), args[0])
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			var codes []string
			if len(args) == 0 {
				for _, cause := range diag.Catalogue() {
					codes = append(codes, cobra.CompletionWithDesc(cause.Code, cause.Title))
				}
			}
			return offering(codes, typed)
		},
	}
}

func listCauses(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "STAGE\tCODE\tMEANING")
	for _, cause := range diag.Catalogue() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", cause.Stage, cause.Code, cause.Title)
	}
	return table.Flush()
}

func explain(w io.Writer, typed string) error {
	code := strings.ToLower(strings.Trim(typed, "[]")) // Reports show it in brackets.
	var near []string
	for _, cause := range diag.Catalogue() {
		if cause.Code == code {
			_, err := fmt.Fprintf(w, "%s (stage %s)\n%s\n\n%s\n", cause.Code, cause.Stage, cause.Title, refill(cause.Explain))
			return err
		}
		if strings.Contains(cause.Code, code) || levenshtein.ComputeDistance(cause.Code, code) <= 3 {
			near = append(near, cause.Code)
		}
	}
	if len(near) > 0 {
		return fmt.Errorf("no code %q; did you mean %s?", typed, strings.Join(near[:min(len(near), 4)], " or "))
	}
	return fmt.Errorf("no code %q; with no argument, explain lists them all", typed)
}

// refill fits paragraphs to a narrow terminal.
func refill(text string) string {
	paragraphs := strings.Split(strings.TrimSpace(text), "\n\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = ansi.Wordwrap(strings.Join(strings.Fields(paragraph), " "), 79, "")
	}
	return strings.Join(paragraphs, "\n\n")
}
