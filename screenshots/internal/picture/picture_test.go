package picture

import (
	"bytes"
	"image"
	"image/gif"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
)

func paint(t *testing.T, theme Theme, text string) *image.RGBA {
	t.Helper()
	painter, err := NewPainter(theme)
	if err != nil {
		t.Fatal(err)
	}
	screen := vt.NewEmulator(4, 1)
	if _, err := screen.WriteString(text); err != nil {
		t.Fatal(err)
	}
	return painter.Paint(screen)
}

func TestEachSymbolHasItsOwnGlyph(t *testing.T) {
	missing := paint(t, Dark, "\U0010fffd")
	for _, symbol := range "✓✗›◀▶→←↑↓─━│…×·●⠋" {
		for _, weight := range []string{"", "\x1b[1m"} {
			if bytes.Equal(paint(t, Dark, weight+string(symbol)).Pix, missing.Pix) {
				t.Errorf("%q is drawn as a missing glyph", weight+string(symbol))
			}
		}
	}
}

func TestColoursFollowTheTheme(t *testing.T) {
	for _, theme := range []Theme{Dark, Light} {
		still := paint(t, theme, "\x1b[41m \x1b[0;7m ")
		for column, want := range []any{rgb(theme.basic[1]), theme.Foreground, theme.Background} {
			if got := still.RGBAAt(margin+column*cellWidth+1, margin+1); got != want {
				t.Errorf("%s, column %d: got %v, want %v", theme.Name, column, got, want)
			}
		}
	}
}

func TestAnimationHoldsOnlyWhatChanges(t *testing.T) {
	red, green := paint(t, Dark, "a\x1b[41m "), paint(t, Dark, "a\x1b[42m ")
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, Animate([]Frame{{red, time.Second}, {green, time.Second}, {green, time.Second}})); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	patch := animation.Image[1]
	if size := patch.Rect.Size(); size != image.Pt(cellWidth, cellHeight) || patch.At(patch.Rect.Min.X, patch.Rect.Min.Y) != rgb(Dark.basic[2]) {
		t.Errorf("the second frame is %v, not one green cell", size)
	}
}
