package share

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"iter"

	"github.com/boombuler/barcode/qr"

	"github.com/intenthub/intenthub/gateway/web/page"
)

const (
	// quietZone is the white margin that readers need, in modules.
	quietZone = 4
	// modulePixels makes a picture of over 1,000 pixels, which is enough for print.
	modulePixels = 32
)

// code is a QR code with one pixel to a module, and without its margin.
type code struct{ image.Image }

// encode chooses a level of correction that survives a scuffed poster.
func encode(link string) (code, error) {
	modules, err := qr.Encode(link, qr.Q, qr.Auto)
	return code{modules}, err
}

// side is the code's width with its margin, in modules.
func (c code) side() int { return c.Bounds().Dx() + 2*quietZone }

// dark yields the column and row of each dark module, counting the margin.
func (c code) dark() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := range c.Bounds().Dy() {
			for x := range c.Bounds().Dx() {
				if red, _, _, _ := c.At(x, y).RGBA(); red == 0 && !yield(x+quietZone, y+quietZone) {
					return
				}
			}
		}
	}
}

func (c code) svg() ([]byte, error) {
	var file bytes.Buffer
	fmt.Fprintf(&file, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, c.side())
	for x, y := range c.dark() {
		fmt.Fprintf(&file, "M%d %dh1v1h-1z", x, y)
	}
	file.WriteString(`"/></svg>`)
	return file.Bytes(), nil
}

func (c code) png() ([]byte, error) {
	side := c.side() * modulePixels
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(color.White), image.Point{}, draw.Src)
	for x, y := range c.dark() {
		module := image.Rect(x*modulePixels, y*modulePixels, (x+1)*modulePixels, (y+1)*modulePixels)
		draw.Draw(picture, module, image.NewUniform(color.Black), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

func (c *request) svg() error { return c.writeCode("image/svg+xml", code.svg) }

func (c *request) png() error { return c.writeCode("image/png", code.png) }

func (c *request) writeCode(contentType string, format func(code) ([]byte, error)) error {
	encoded, err := encode(c.link)
	if err != nil {
		return err
	}
	file, err := format(encoded)
	if err != nil {
		return err
	}
	page.Secure(c.W.Header())
	c.W.Header().Set("Content-Type", contentType)
	_, _ = c.W.Write(file) // fails only if the client has left
	return nil
}
