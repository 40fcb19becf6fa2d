package ui

import (
	"github.com/kubewalk/kubewalk/diag"
	"github.com/kubewalk/kubewalk/kube"
	"github.com/kubewalk/kubewalk/ui/internal/settings"
)

// Settings is the optional config file. The zero Settings changes nothing.
type Settings struct{ file settings.File }

// ContextSettings is what the config file says of one context.
type ContextSettings struct {
	Alias string // shown in place of the context's name
	// Color is the header's, as Lip Gloss takes it: an ANSI number or #rrggbb. It is empty for the default.
	Color string
	// MaxProbe is the highest probe level allowed; where the file sets none, the highest there is.
	MaxProbe kube.Probe
}

// LoadSettings reads a config file. With no path it reads the one in the usual place, if that exists.
func LoadSettings(path string) (Settings, error) {
	file, err := settings.Load(path)
	return Settings{file}, err
}

// For is the settings of a context.
func (s Settings) For(context string) ContextSettings {
	return ContextSettings(s.file.For(context))
}

// Apply leaves out the warnings that the file silences.
func (s Settings) Apply(r diag.Report) diag.Report {
	if len(s.file.Silence) == 0 {
		return r
	}
	return diag.Silence(r, func(f diag.Finding) bool { return s.file.Silences(r.Context, f) })
}
