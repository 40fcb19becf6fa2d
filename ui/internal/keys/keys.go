// Package keys declares every key of the dashboard. The help screen and the footer are made from these bindings.
package keys

import "github.com/charmbracelet/bubbles/key"

func bind(label, meaning string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, meaning))
}

// Keys follow k9s where the two overlap. r and ctrl+d stay unbound, as they change things there.
var (
	Up       = bind("↑ k", "move up", "up", "k")
	Down     = bind("↓ j", "move down", "down", "j")
	PageUp   = bind("pgup ctrl+b", "scroll a page up", "pgup", "ctrl+b")
	PageDown = bind("pgdn ctrl+f", "scroll a page down", "pgdown", "ctrl+f")
	Top      = bind("g home", "go to the top", "g", "home")
	Bottom   = bind("G end", "go to the end; in logs, follow", "G", "end")
	Open     = bind("enter", "open the selection", "enter")
	Back     = bind("esc", "clear the search, or go back", "esc")
	Search   = bind("/", "filter a list, or search a page", "/")
	Command  = bind(":", "type a command", ":")
	Earlier  = bind("[", "go back in history", "[")
	Later    = bind("]", "go forward in history", "]")
	Refresh  = bind("ctrl+r", "read again; log in if need be", "ctrl+r")
	Help     = bind("?", "show the keys", "?")
	Quit     = bind("q ctrl+c", "quit", "q", "ctrl+c")

	Faults        = bind("ctrl+z", "show only faults", "ctrl+z")
	AllNamespaces = bind("0", "show all namespaces", "0")

	Stage    = bind("1-5", "select a stage", "1", "2", "3", "4", "5")
	Next     = bind("tab", "next finding, container or object", "tab")
	Prior    = bind("shift+tab", "the one before", "shift+tab")
	Logs     = bind("l", "logs", "l")
	Previous = bind("p", "logs of the previous run", "p")
	Events   = bind("e", "events", "e")
	YAML     = bind("y", "YAML, with the guilty field marked", "y")
	Blamed   = bind("o", "walk the object that is blamed", "o")
	Inside   = bind("i", "look from inside the Pod (exec)", "i")
	Host     = bind("h", "trace a host from this workload", "h")
	ProbePod = bind("P", "ask from a probe Pod, after a yes", "P")
	Compare  = bind("=", "compare with another context", "=")
	Teach    = bind("T", "teach: reveal one stage at a time", "T")

	Copy          = bind("c", "copy the fix, or what is shown", "c")
	CopySummary   = bind("C", "copy a summary for chat", "C")
	SaveReport    = bind("ctrl+s", "save a Markdown report", "ctrl+s")
	SaveRecording = bind("R", "save a recording", "R")

	NextMatch  = bind("n", "next match, or next marked line", "n")
	PriorMatch = bind("N", "the one before", "N")
	Wrap       = bind("w", "wrap long lines", "w")
	Left       = bind("←", "scroll left", "left")
	Right      = bind("→", "scroll right", "right")
	Merge      = bind("a", "merge the logs of all Pods", "a")
	Fold       = bind("z", "fold repeated log lines", "z")
	Timestamps = bind("t", "show timestamps", "t")

	Play        = bind("space", "play or pause", " ")
	StepBack    = bind("← ,", "step back", "left", ",")
	StepForward = bind("→ .", "step forward", "right", ".")
	JumpBack    = bind("<", "previous change of verdict", "<")
	JumpForward = bind(">", "next change of verdict", ">")

	Reveal  = bind("space →", "reveal the next step", " ", "right")
	Conceal = bind("←", "go back a step", "left")
	Guess   = bind("1-5", "guess the stage of the cause", "1", "2", "3", "4", "5")
)

// Commands are typed, so they match no key.
var (
	Context   = bind(":ctx [NAME]", "switch context")
	Namespace = bind(":ns [NAME]", "switch namespace; all for every one")
	Target    = bind(":TYPE/NAME", "walk that object")
)

// Group is the keys that belong to one kind of screen.
type Group struct {
	Title    string
	Bindings []key.Binding
}

// Groups are all the keys, in the order of the help screen.
var Groups = []Group{
	{"Walk", []key.Binding{Stage, Next, Prior, Logs, Previous, Events, YAML, Blamed, Inside, Host, ProbePod, Compare, Teach}},
	{"Hand over", []key.Binding{Copy, CopySummary, SaveReport, SaveRecording}},
	{"Go to", []key.Binding{Command, Context, Namespace, Target, Earlier, Later}},
	{"Everywhere", []key.Binding{Up, Down, PageUp, PageDown, Top, Bottom, Open, Back, Search, Refresh, Help, Quit}},
	{"Overview", []key.Binding{Faults, AllNamespaces}},
	{"Logs and pages", []key.Binding{NextMatch, PriorMatch, Wrap, Left, Right, Merge, Fold, Timestamps}},
	{"Recordings", []key.Binding{Play, StepBack, StepForward, JumpBack, JumpForward}},
	{"Teaching", []key.Binding{Reveal, Conceal, Guess}},
}
