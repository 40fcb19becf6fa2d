package picture

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"slices"
	"time"
)

// Frame is a still, and how long it is shown.
type Frame struct {
	Still *image.RGBA
	Lasts time.Duration
}

// Animate makes a GIF that loops.
func Animate(frames []Frame) *gif.GIF {
	animation, palette := &gif.GIF{}, commonest(frames)
	var previous *image.RGBA
	for _, frame := range frames {
		box := changed(previous, frame.Still)
		patch := image.NewPaletted(box, palette)
		draw.Draw(patch, box, frame.Still, box.Min, draw.Src)
		animation.Image = append(animation.Image, patch)
		animation.Delay = append(animation.Delay, int(frame.Lasts/(10*time.Millisecond)))
		previous = frame.Still
	}
	return animation
}

// commonest is the palette that keeps flat colours exact, and approximates only the edges of letters.
func commonest(frames []Frame) (palette color.Palette) {
	counts := map[uint32]int{}
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Still.Pix, 4) {
			counts[uint32(pixel[0])<<16|uint32(pixel[1])<<8|uint32(pixel[2])]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for _, hex := range colours[:min(len(colours), 256)] {
		palette = append(palette, rgb(hex))
	}
	return palette
}

// changed is the box in which a still differs from the one before. A GIF's frame may not be empty.
func changed(previous, next *image.RGBA) (box image.Rectangle) {
	if previous == nil {
		return next.Rect
	}
	for y := range next.Rect.Dy() {
		for x := range next.Rect.Dx() {
			if previous.RGBAAt(x, y) != next.RGBAAt(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return cmp.Or(box, image.Rect(0, 0, 1, 1))
}
