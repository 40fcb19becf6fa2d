// Package settings reads the optional config file.
package settings

import (
	"cmp"
	"strings"

	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
)

// File is the config file. The zero File changes nothing.
type File struct {
	Contexts []contextEntry `yaml:"contexts"`
	Silence  []silenceEntry `yaml:"silence"`
}

type contextEntry struct {
	Match    pattern `yaml:"match"`
	Alias    string  `yaml:"alias"`
	Color    color   `yaml:"color"`
	MaxProbe probe   `yaml:"maxProbe"`
}

type silenceEntry struct {
	Code      code    `yaml:"code"`
	Object    object  `yaml:"object"`
	Namespace pattern `yaml:"namespace"`
	Context   pattern `yaml:"context"`
}

// Context is what the file says of one context.
type Context struct {
	Alias    string
	Color    string
	MaxProbe kube.Probe
}

// For merges the entries that match a context. The first alias and colour win, and the lowest probe
// level: an entry that names a cluster never lifts the limit on all of production.
func (f File) For(context string) Context {
	merged := Context{MaxProbe: kube.ProbeWithPod}
	for _, entry := range f.Contexts {
		if !entry.Match.matches(context) {
			continue
		}
		merged.Alias = cmp.Or(merged.Alias, entry.Alias)
		merged.Color = cmp.Or(merged.Color, string(entry.Color))
		if entry.MaxProbe != "" {
			merged.MaxProbe = merged.MaxProbe.AtMost(kube.Probe(entry.MaxProbe))
		}
	}
	return merged
}

// Silences reports whether an entry matches a warning.
func (f File) Silences(context string, warning diag.Finding) bool {
	kind, name, _ := strings.Cut(warning.Object, "/")
	for _, entry := range f.Silence {
		if string(entry.Code) == warning.Code && entry.Context.matches(context) && entry.Namespace.matches(warning.Namespace) &&
			(entry.Object.kind == "" || entry.Object.kind == kube.Kind(kind)) && entry.Object.name.matches(name) {
			return true
		}
	}
	return false
}
