// Package quiet keeps Bubble Tea from asking the terminal for its background colour as the program loads.
// The question costs a round trip over SSH, swallows keys typed ahead, and waits five seconds on a
// terminal that does not reply. The dashboard's colours suit any background, so the answer is of no use.
//
// Dumb terminals are never asked. Go initialises ready packages in the order of their import paths, so
// this one, which must import only os, runs before github.com/muesli/termenv and all that depends on it.
package quiet

import "os"

var term, hadTerm = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") }

// Restore puts TERM back. Call it from the init function of a package that imports Bubble Tea.
func Restore() {
	if hadTerm {
		_ = os.Setenv("TERM", term)
	} else {
		_ = os.Unsetenv("TERM")
	}
}
