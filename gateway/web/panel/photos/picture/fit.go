package picture

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// fit draws a picture upright on white, with no side longer than side.
func fit(source image.Image, side int, turn orientation) *image.RGBA {
	size := source.Bounds().Size()
	if longer := max(size.X, size.Y); longer > side {
		size = image.Pt(max(size.X*side/longer, 1), max(size.Y*side/longer, 1))
	}
	if turn.swap {
		size.X, size.Y = size.Y, size.X
	}
	// A filter's own Scale would keep 300 MB of rows for a phone's photo, and its Transform is slow over many pixels.
	for max(source.Bounds().Dx(), source.Bounds().Dy()) >= 2*side {
		source = halve(source)
	}
	fitted := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(fitted, fitted.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Transform(fitted, turn.matrix(source.Bounds().Size(), size), source, source.Bounds(), draw.Over, nil)
	return fitted
}

// halve averages each four pixels into one.
func halve(source image.Image) image.Image {
	half := image.NewRGBA(image.Rect(0, 0, (source.Bounds().Dx()+1)/2, (source.Bounds().Dy()+1)/2))
	draw.ApproxBiLinear.Scale(half, half.Bounds(), source, source.Bounds(), draw.Src, nil)
	return half
}

// matrix maps a stored picture of one size onto an upright one of another.
func (o orientation) matrix(from, to image.Point) f64.Aff3 {
	width, height := float64(to.X), float64(to.Y)
	m := f64.Aff3{width / float64(from.X), 0, 0, 0, height / float64(from.Y), 0}
	if o.swap {
		m = f64.Aff3{0, width / float64(from.Y), 0, height / float64(from.X), 0, 0}
	}
	if o.mirrorX {
		m[0], m[1], m[2] = -m[0], -m[1], width
	}
	if o.mirrorY {
		m[3], m[4], m[5] = -m[3], -m[4], height
	}
	return m
}
