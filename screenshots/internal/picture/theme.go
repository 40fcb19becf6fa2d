package picture

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
)

// Theme is a terminal's colours.
type Theme struct {
	Name                   string
	Foreground, Background color.RGBA
	basic                  [16]uint32
}

// The themes.
var (
	Dark = Theme{"dark", rgb(0xdde1e6), rgb(0x16181d), [16]uint32{
		0x2b2f36, 0xf26d6d, 0x5fcf80, 0xe5b454, 0x6aa9f4, 0xc792ea, 0x56c5d0, 0xc3c8cf,
		0x7d8590, 0xff8f8f, 0x82e39d, 0xf5cd79, 0x8fc0ff, 0xdab0f5, 0x7fdde6, 0xffffff,
	}}
	Light = Theme{"light", rgb(0x22262b), rgb(0xffffff), [16]uint32{
		0x22262b, 0xc62828, 0x1b7a35, 0x8f6200, 0x1560c0, 0x7b3fb8, 0x0f7580, 0xb9bec5,
		0x6a727c, 0xdb3b3b, 0x238f42, 0xa87400, 0x2a76dc, 0x9255d1, 0x178a97, 0xffffff,
	}}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// resolve is how this theme shows a cell's colour, which is nil for the default.
func (t Theme) resolve(c color.Color, byDefault color.RGBA) color.RGBA {
	switch c := c.(type) {
	case nil:
		return byDefault
	case ansi.BasicColor:
		return rgb(t.basic[c])
	case ansi.IndexedColor:
		if int(c) < len(t.basic) {
			return rgb(t.basic[c])
		}
	}
	return color.RGBAModel.Convert(c).(color.RGBA)
}

// faint is ink that has partly faded into the paper.
func faint(ink, paper color.RGBA) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((3*int(a) + 2*int(b)) / 5) }
	return color.RGBA{R: mix(ink.R, paper.R), G: mix(ink.G, paper.G), B: mix(ink.B, paper.B), A: 0xff}
}
