// Command record makes the lessons' recordings again: all of them, or those named. From the repository's root:
//
//	KUBEWALK_TEST_KUBECONFIG=FILE go run ./cmd/kubewalk/internal/lessons/record [LESSON...]
//
// It needs kubectl, sh and a disposable cluster with a worker node, and creates only what the manifests hold.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/kubewalk/kubewalk/cmd/kubewalk/internal/lessons"
)

const lessonsPackage = "cmd/kubewalk/internal/lessons"

func main() {
	log.SetFlags(log.Ltime)
	parallel := flag.Int("parallel", 6, "how many lessons run at once")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, flag.Args(), max(*parallel, 1))
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, names []string, parallel int) error {
	kubeconfig := os.Getenv("KUBEWALK_TEST_KUBECONFIG")
	if kubeconfig == "" {
		return errors.New("set KUBEWALK_TEST_KUBECONFIG to the kubeconfig of a disposable cluster")
	}
	if _, err := os.Stat(lessonsPackage); err != nil {
		return fmt.Errorf("run this from the repository's root: %w", err)
	}
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(parallel)
	failures := make([]error, len(chosen))
	for i, lesson := range chosen {
		group.Go(func() error {
			if err := (take{Lesson: lesson, kubeconfig: kubeconfig}).record(ctx); err != nil {
				log.Printf("%s: failed", lesson.Name)
				failures[i] = fmt.Errorf("%s keeps its old recordings: %w", lesson.Name, err)
			}
			return nil
		})
	}
	return errors.Join(group.Wait(), errors.Join(failures...))
}

func choose(names []string) ([]lessons.Lesson, error) {
	all, err := lessons.All()
	if err != nil || len(names) == 0 {
		return all, err
	}
	chosen := make([]lessons.Lesson, len(names))
	for i, name := range names {
		if chosen[i], err = lessons.Find(all, name); err != nil {
			return nil, err
		}
	}
	return chosen, nil
}
