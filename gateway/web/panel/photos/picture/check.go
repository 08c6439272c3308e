package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// The most megapixels of each kind of file. Each limit keeps the decoder under 200 MB.
const (
	// MaxMegapixels is for a JPEG as cameras write it, which takes 3 bytes a pixel.
	MaxMegapixels = 65
	// maxOtherMegapixels is for PNG, WebP, and JPEG in RGB or CMYK, which take up to 8.
	maxOtherMegapixels = 25
	// maxCostlyMegapixels is for progressive JPEG and 16-bit PNG, which take up to 15.
	maxCostlyMegapixels = 13
	// maxCostliestMegapixels is for progressive JPEG in RGB or CMYK, which takes up to 24.
	maxCostliestMegapixels = 8
)

const (
	// maxSide is the longest that JPEG allows. It bounds the rows that decoders keep beside the picture.
	maxSide = 65535
	// maxScans bounds the time for a progressive JPEG, each scan of which is a pass over the picture. Editors write about ten.
	maxScans = 500
)

// TooLargeError refuses a picture for its number of pixels.
type TooLargeError struct {
	// Limit is the most megapixels for its kind of file.
	Limit int
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the picture has over %d megapixels", e.Limit)
}

// check returns the format of a file that is safe to decode. It decodes no pixel.
func check(file []byte) (format string, err error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case isHEIF(file):
		return "", ErrHEIC
	case errors.Is(err, image.ErrFormat), !slices.Contains([]string{"jpeg", "png", "webp"}, format):
		return "", ErrFormat
	case err != nil, min(config.Width, config.Height) < 1, max(config.Width, config.Height) > maxSide:
		return "", ErrDamaged
	}
	progressive := format == "jpeg" && !isSequential(file)
	if progressive && bytes.Count(file, []byte{markerPrefix, startOfScan}) > maxScans {
		return "", ErrDamaged
	}
	limit := megapixelLimit(format, config.ColorModel, progressive)
	if config.Width*config.Height > limit*1_000_000 {
		return "", &TooLargeError{limit}
	}
	return format, nil
}

func megapixelLimit(format string, model color.Model, progressive bool) int {
	isCameraJPEG := format == "jpeg" && (model == color.YCbCrModel || model == color.GrayModel)
	switch {
	case progressive && !isCameraJPEG:
		return maxCostliestMegapixels
	case progressive, model == color.RGBA64Model, model == color.NRGBA64Model, model == color.Gray16Model:
		return maxCostlyMegapixels
	case isCameraJPEG:
		return MaxMegapixels
	}
	return maxOtherMegapixels
}

func isHEIF(file []byte) bool {
	return len(file) >= 12 && slices.Contains([]string{"ftypheic", "ftypheix", "ftyphevc", "ftypmif1", "ftypmsf1"}, string(file[4:12]))
}

// The markers of a JPEG's segments.
const (
	markerPrefix     = 0xff
	baselineFrame    = 0xc0
	extendedFrame    = 0xc1
	progressiveFrame = 0xc2
	firstRestart     = 0xd0
	startOfScan      = 0xda
)

// isSequential reports whether a JPEG is plainly not progressive, which the standard library does not tell.
func isSequential(file []byte) bool {
	for at := 2; at+4 <= len(file) && file[at] == markerPrefix; {
		switch marker := file[at+1]; {
		case marker == baselineFrame, marker == extendedFrame:
			return true
		case marker == markerPrefix: // padding
			at++
		case marker == progressiveFrame, marker == 0, marker >= firstRestart && marker <= startOfScan:
			return false
		default:
			at += 2 + int(binary.BigEndian.Uint16(file[at+2:]))
		}
	}
	return false
}
