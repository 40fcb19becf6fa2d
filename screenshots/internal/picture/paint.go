// Package picture draws an emulated terminal's screen, as a still or as an animation.
package picture

import (
	"image"
	"image/color"
	"image/draw"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/dejavu/dejavusansmonobold"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// In pixels. At this size the font's box-drawing characters meet their neighbours.
const (
	fontSize   = 20
	cellWidth  = 12
	cellHeight = 24
	baseline   = 19
	margin     = 14
)

// Painter draws screens in one theme.
type Painter struct {
	theme                  Theme
	regular, bold, symbols font.Face
}

// NewPainter loads the fonts.
func NewPainter(theme Theme) (*Painter, error) {
	p := &Painter{theme: theme}
	for face, file := range map[*font.Face][]byte{&p.regular: dejavusansmono.TTF, &p.bold: dejavusansmonobold.TTF, &p.symbols: dejavusans.TTF} {
		parsed, err := opentype.Parse(file)
		if err != nil {
			return nil, err
		}
		if *face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Paint draws what the screen shows now.
func (p *Painter) Paint(screen *vt.Emulator) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, screen.Width()*cellWidth+2*margin, screen.Height()*cellHeight+2*margin))
	fill(canvas, canvas.Bounds(), p.theme.Background)
	for y := range screen.Height() {
		for x := range screen.Width() {
			if cell := screen.CellAt(x, y); cell != nil && cell.Width > 0 {
				box := image.Rect(x*cellWidth, y*cellHeight, (x+cell.Width)*cellWidth, (y+1)*cellHeight)
				p.paintCell(canvas, box.Add(image.Pt(margin, margin)), cell)
			}
		}
	}
	return canvas
}

func (p *Painter) paintCell(canvas draw.Image, box image.Rectangle, cell *uv.Cell) {
	ink, paper := p.colours(cell.Style)
	if paper != p.theme.Background {
		fill(canvas, box, paper)
	}
	pen := font.Drawer{Dst: canvas, Src: image.NewUniform(ink), Face: p.face(cell), Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
	pen.DrawString(cell.Content)
	if cell.Style.Underline != uv.UnderlineNone {
		fill(canvas, image.Rect(box.Min.X, box.Max.Y-3, box.Max.X, box.Max.Y-2), ink)
	}
}

func (p *Painter) colours(style uv.Style) (ink, paper color.RGBA) {
	ink, paper = p.theme.resolve(style.Fg, p.theme.Foreground), p.theme.resolve(style.Bg, p.theme.Background)
	if style.Attrs&uv.AttrReverse != 0 {
		ink, paper = paper, ink
	}
	if style.Attrs&uv.AttrFaint != 0 {
		ink = faint(ink, paper)
	}
	return ink, paper
}

// face takes symbols that the monospaced font lacks, such as a spinner's dots, from its larger sibling.
func (p *Painter) face(cell *uv.Cell) font.Face {
	face := p.regular
	if cell.Style.Attrs&uv.AttrBold != 0 {
		face = p.bold
	}
	first, _ := utf8.DecodeRuneInString(cell.Content)
	if _, found := face.GlyphAdvance(first); !found {
		return p.symbols
	}
	return face
}

func fill(canvas draw.Image, box image.Rectangle, c color.RGBA) {
	draw.Draw(canvas, box, image.NewUniform(c), image.Point{}, draw.Src)
}
