package picture

import (
	"bytes"

	"github.com/bep/imagemeta"
)

// orientation says how stored pixels are turned to be seen upright: first the axes are swapped, then each is mirrored.
type orientation struct{ swap, mirrorX, mirrorY bool }

var upright orientation

// orientations are by the value of the EXIF tag.
var orientations = map[uint16]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {swap: true, mirrorX: true},
	7: {swap: true, mirrorX: true, mirrorY: true},
	8: {swap: true, mirrorY: true},
}

var metadataFormats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

// orientationOf reads a file's EXIF tag. Without a readable one, the picture is upright, as it is to a browser.
func orientationOf(file []byte, format string) orientation {
	var value uint16
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: metadataFormats[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			value, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientations[value]
}
