package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubewalk/kubewalk/cmd/kubewalk/internal/lessons"
	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/ui"
)

// demo holds the flags of `demo`.
type demo struct {
	format    ui.Format
	manifests bool
}

func newDemo() *cobra.Command {
	d := &demo{}
	cmd := &cobra.Command{
		Use:   "demo [LESSON]",
		Short: "Learn or teach troubleshooting from recorded incidents, with no cluster",
		Long: `Open the menu of lessons, or one lesson by its name or number. Each is a recording of a real cluster,
diagnosed as you watch. When not on a terminal, this lists the lessons, or prints the report of one.`,
		Example: `  kubewalk demo
  kubewalk demo service-missing
  kubewalk demo service-missing --manifests | kubectl apply -f -    break a practice cluster`,
		ValidArgsFunction: completeLesson,
		RunE:              d.run,
	}
	addFormatFlag(cmd, &d.format)
	cmd.Flags().BoolVar(&d.manifests, "manifests", false, "print the lesson's set-up, to apply to a practice cluster")
	cmd.MarkFlagsMutuallyExclusive("manifests", "output")
	return cmd
}

func (d *demo) run(cmd *cobra.Command, args []string) error {
	all, err := lessons.All()
	printing := d.manifests || cmd.Flags().Changed("output")
	switch {
	case err != nil:
		return err
	case len(args) > 1:
		return errors.New("demo takes one lesson at most")
	case len(args) == 0 && printing:
		return fmt.Errorf("--manifests and -o need a lesson: one of %s", lessons.Names(all))
	case len(args) == 0 && onTerminal():
		return ui.Demo(cmd.Context(), forScreen(all), "")
	case len(args) == 0:
		return listLessons(cmd.OutOrStdout(), all)
	}
	lesson, err := lessons.Find(all, args[0])
	switch {
	case err != nil:
		return err
	case d.manifests:
		return printManifests(cmd, lesson)
	case onTerminal() && !printing:
		return ui.Demo(cmd.Context(), forScreen(all), lesson.Name)
	}
	return d.report(cmd, lesson)
}

// report exits with 0 whatever the verdict: a lesson that is broken has worked.
func (d *demo) report(cmd *cobra.Command, lesson lessons.Lesson) error {
	recording, err := lesson.Recording()
	if err != nil {
		return err
	}
	cmd.PrintErrf("A recording: %s\n", lesson.Title)
	return ui.Write(cmd.OutOrStdout(), d.format, diag.Diagnose(recording.At(0), diag.Target{Ref: recording.Target}))
}

// printManifests sends the instructions to standard error, where they are seen while kubectl reads the rest.
func printManifests(cmd *cobra.Command, lesson lessons.Lesson) error {
	_, err := io.WriteString(cmd.OutOrStdout(), lesson.Manifest)
	cmd.PrintErr(lesson.Instructions(cmd.Root().DisplayName()))
	return err
}

func listLessons(w io.Writer, all []lessons.Lesson) error {
	var list strings.Builder
	for _, lesson := range all {
		fmt.Fprintf(&list, "%2d  %-20s %s\n", lesson.Number, lesson.Name, lesson.Title)
	}
	_, err := io.WriteString(w, list.String())
	return err
}

func forScreen(all []lessons.Lesson) (shown []ui.Lesson) {
	for _, l := range all {
		shown = append(shown, ui.Lesson{
			Name: l.Name, Title: l.Title, Story: l.Story, Notes: l.Notes, Moral: l.Moral,
			Featured: l.Featured, Recording: l.Recording, Other: l.Other,
		})
	}
	return shown
}

func completeLesson(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if all, err := lessons.All(); err == nil && len(args) == 0 {
		for _, lesson := range all {
			names = append(names, cobra.CompletionWithDesc(lesson.Name, lesson.Title))
		}
	}
	return offering(names, typed)
}
