// Package recent remembers which contexts were used last. It is a convenience, so losing the file is no error.
package recent

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const most = 20

// File is the path of a list of names, one to a line. The empty File remembers nothing.
type File string

// Default is the user's own list.
func Default() File {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return File(filepath.Join(dir, "kubewalk", "recent-contexts"))
}

// Names are the contexts used, the latest first.
func (f File) Names() []string {
	content, _ := os.ReadFile(string(f))
	return strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
}

// Add puts a context first.
func (f File) Add(name string) {
	if f == "" || name == "" {
		return
	}
	names := append([]string{name}, slices.DeleteFunc(f.Names(), func(old string) bool { return old == name })...)
	if os.MkdirAll(filepath.Dir(string(f)), 0o700) == nil {
		_ = os.WriteFile(string(f), []byte(strings.Join(names[:min(len(names), most)], "\n")+"\n"), 0o600)
	}
}
