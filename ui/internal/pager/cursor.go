package pager

import (
	"math"

	"github.com/kubewalk/kubewalk/ui/internal/keys"
)

// Cursor is a selection in a list, and the window of rows around it.
type Cursor struct {
	At          int
	top, height int
}

// Move moves the selection within a list of count rows.
func (c *Cursor) Move(by, count int) { c.At = max(min(c.At+by, count-1), 0) }

// Window is the range of rows to draw. It scrolls only as far as the selection needs.
func (c *Cursor) Window(count, height int) (from, to int) {
	c.height = height
	c.top = max(min(c.top, c.At, count-height), c.At-height+1, 0)
	return min(c.top, count), min(c.top+height, count)
}

// Actions are the keys that move through a list, by calling move.
func (c *Cursor) Actions(move func(by int)) []keys.Action { return motions(c.height, move) }

// Far is further than any list is long.
const Far = math.MaxInt32 / 2

func motions(page int, move func(by int)) []keys.Action {
	by := func(rows int) func() { return func() { move(rows) } }
	page = max(page-1, 1)
	return []keys.Action{
		keys.On(keys.Up, by(-1)), keys.On(keys.Down, by(1)),
		keys.On(keys.PageUp, by(-page)), keys.On(keys.PageDown, by(page)),
		keys.On(keys.Top, by(-Far)), keys.On(keys.Bottom, by(Far)),
	}
}
