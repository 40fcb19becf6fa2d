package report

// Section is one block of a stage's details. It holds a path, a table or lines.
type Section struct {
	Title string
	Path  []Hop
	Table *Table
	Lines []Cell
	// Long marks reference material, such as raw DNS answers, that belongs only on the stage's own page.
	Long bool
}

// Hop is one step on the way from a client to a listening port.
type Hop struct {
	Name   string // "resolver", "cluster DNS", "Service", "endpoints", "policy", "Pod", "port"
	Status Status // Skipped where the trace did not get this far, or the hop was not evaluated
	Text   string
}

// Table is rows of cells under a header.
type Table struct {
	Header []string
	Rows   [][]Cell
}

// Cell is a piece of text. Its Status, which may be empty, only reinforces what the text says.
type Cell struct {
	Text   string
	Status Status
}

// Plain turns texts into cells with no status.
func Plain(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}
