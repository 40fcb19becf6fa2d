package look

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/kubewalk/kubewalk/kube"
)

// Count is a number with its noun, as in "1 cause" and "2 causes".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Age is a duration as kubectl writes it.
func Age(d time.Duration) string { return duration.HumanDuration(max(d, 0)) }

// Name is an object as typed in a kubectl command, safe to draw.
func Name(ref kube.Ref) string {
	if ref.Kind == "" {
		return Line(ref.Name)
	}
	return Line(ref.Kind.Word() + "/" + ref.Name)
}
