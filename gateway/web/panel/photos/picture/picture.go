// Package picture turns an uploaded photo into the two JPEG files that the hub serves.
// They are drawn anew, so nothing of the upload but its pixels is in them.
package picture

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	_ "image/png" // for image.Decode

	_ "golang.org/x/image/webp" // for image.Decode
)

const (
	// The longer side of each size, in pixels. A smaller photo is not enlarged.
	fullSide, smallSide = 1600, 640
	quality             = 82
)

// Why a file is refused. See also [TooLargeError].
var (
	ErrHEIC    = errors.New("the file is in the HEIF format")
	ErrFormat  = errors.New("the file is no JPEG, PNG or WebP")
	ErrDamaged = errors.New("the picture cannot be decoded")
)

// Sizes are the JPEG files of one photo.
type Sizes struct{ Full, Small []byte }

// Convert reads a JPEG, PNG or WebP file, turns it upright and puts it on white.
// It may take 300 MB of memory, so the caller limits how many run at once.
func Convert(file []byte) (Sizes, error) {
	format, err := check(file)
	if err != nil {
		return Sizes{}, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return Sizes{}, ErrDamaged
	}
	full := fit(decoded, fullSide, orientationOf(file, format))
	small := fit(full, smallSide, upright)

	var fullFile, smallFile bytes.Buffer
	options := &jpeg.Options{Quality: quality}
	err = errors.Join(jpeg.Encode(&fullFile, full, options), jpeg.Encode(&smallFile, small, options))
	return Sizes{fullFile.Bytes(), smallFile.Bytes()}, err
}
