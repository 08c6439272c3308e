package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// marked is a white JPEG whose top left quarter is black.
func marked(t testing.TB, width, height int) []byte {
	t.Helper()
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(canvas, canvas.Bounds(), image.White, image.Point{}, draw.Src)
	draw.Draw(canvas, image.Rect(0, 0, width/2, height/2), image.Black, image.Point{}, draw.Src)
	var file bytes.Buffer
	testbed.Must(t, jpeg.Encode(&file, canvas, nil))
	return file.Bytes()
}

// withEXIF adds an orientation, and a secret beside it.
func withEXIF(file []byte, value byte) []byte {
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(value)) + "\x00\x00\x00\x00\x00\x00secret"
	return slices.Concat(file[:2], []byte{markerPrefix, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:])
}

// claiming gives a small JPEG another kind of frame and another size.
func claiming(t testing.TB, frame byte, width, height uint16) []byte {
	t.Helper()
	file := marked(t, 16, 16)
	at := bytes.Index(file, []byte{markerPrefix, baselineFrame})
	file[at+1] = frame
	binary.BigEndian.PutUint16(file[at+5:], height)
	binary.BigEndian.PutUint16(file[at+7:], width)
	return file
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	testbed.Must(t, err)
	return decoded
}

// quarters gives "#" for each dark quarter and "." for each light one, in reading order.
func quarters(picture image.Image) (marks string) {
	size := picture.Bounds().Size()
	for _, at := range []image.Point{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		if color.GrayModel.Convert(picture.At(size.X*at.X/4, size.Y*at.Y/4)).(color.Gray).Y < 200 {
			marks += "#"
		} else {
			marks += "."
		}
	}
	return marks
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	t.Parallel()
	for i, want := range []string{"#...", ".#..", "...#", "..#.", "#...", ".#..", "...#", "..#."} {
		sizes, err := Convert(withEXIF(marked(t, 80, 40), byte(i+1)))
		testbed.Must(t, err)
		for _, file := range [][]byte{sizes.Full, sizes.Small} {
			got := decode(t, file)
			if quarters(got) != want || (got.Bounds().Dx() == 40) != (i >= 4) {
				t.Errorf("orientation %d: got %s in %v, want %s", i+1, quarters(got), got.Bounds(), want)
			}
			if bytes.Contains(file, []byte("secret")) || bytes.Contains(file, []byte("Exif")) {
				t.Errorf("orientation %d: the metadata is kept", i+1)
			}
		}
	}
}

func TestALargePhotoIsMadeSmaller(t *testing.T) {
	t.Parallel()
	sizes, err := Convert(marked(t, 4000, 250))
	testbed.Must(t, err)
	testbed.Same(t, "full", decode(t, sizes.Full).Bounds().Size(), image.Pt(1600, 100))
	testbed.Same(t, "small", decode(t, sizes.Small).Bounds().Size(), image.Pt(640, 40))
	testbed.Same(t, "quarters", quarters(decode(t, sizes.Small)), "#...")
}

func TestTransparencyBecomesWhite(t *testing.T) {
	t.Parallel()
	canvas := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(canvas, image.Rect(0, 0, 32, 32), image.Black, image.Point{}, draw.Src)
	var asPNG bytes.Buffer
	testbed.Must(t, png.Encode(&asPNG, canvas))
	asWebP, err := os.ReadFile("testdata/quarter.webp")
	testbed.Must(t, err)
	for format, file := range map[string][]byte{"PNG": asPNG.Bytes(), "WebP": asWebP} {
		sizes, err := Convert(file)
		testbed.Must(t, err)
		testbed.Same(t, format, quarters(decode(t, sizes.Full)), "#...")
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	t.Parallel()
	whole := marked(t, 80, 40)
	for file, want := range map[string]error{
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00": ErrHEIC,
		"<svg></svg>":                 ErrFormat,
		"":                            ErrFormat,
		string(whole[:len(whole)-40]): ErrDamaged,
	} {
		_, err := Convert([]byte(file))
		testbed.Fails(t, err, want)
	}
}

func TestPixelsAreCountedBeforeDecoding(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		frame         byte
		width, height uint16
		limit         int // zero where the file is accepted
	}{
		{baselineFrame, 9248, 6936, 0},
		{baselineFrame, 16320, 12240, MaxMegapixels},
		{progressiveFrame, 4032, 3024, 0},
		{progressiveFrame, 8064, 6048, maxCostlyMegapixels},
	} {
		_, err := check(withEXIF(claiming(t, c.frame, c.width, c.height), 1))
		tooLarge, is := errors.AsType[*TooLargeError](err)
		if c.limit == 0 && err != nil || c.limit > 0 && (!is || tooLarge.Limit != c.limit) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func FuzzHeaders(f *testing.F) {
	f.Add(withEXIF(marked(f, 16, 16), 6))
	f.Add(claiming(f, progressiveFrame, 16, 16))
	f.Fuzz(func(t *testing.T, file []byte) {
		format, err := check(file)
		if err != nil {
			return
		}
		orientationOf(file, format)
		config, _, err := image.DecodeConfig(bytes.NewReader(file))
		if err != nil || config.Width*config.Height > MaxMegapixels*1_000_000 {
			t.Errorf("accepted %d by %d: %v", config.Width, config.Height, err)
		}
	})
}
