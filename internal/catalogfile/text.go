package catalogfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

const (
	byteOrderMark = "\ufeff"
	zipSignature  = "PK\x03\x04" // which XLSX and ODS files start with
)

// readText returns a file in UTF-8. An empty encoding is UTF-8 itself.
func readText(in io.Reader, encoding string) ([]byte, error) {
	source, err := io.ReadAll(io.LimitReader(in, MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(source) > MaxFileBytes {
		return nil, fmt.Errorf("is over %d MiB: split it, and import each part", MaxFileBytes>>20)
	}
	if bytes.HasPrefix(source, []byte(zipSignature)) {
		return nil, errors.New("is a workbook or an archive, not text: save the sheet as CSV UTF-8")
	}
	switch known, err := htmlindex.Get(encoding); {
	case encoding == "" || known == unicode.UTF8:
		if line := firstLine(source, isNotUTF8); line > 0 {
			return nil, fmt.Errorf("line %d: is not UTF-8: save the file in that encoding, "+
				"or name its own, as in: intenthub import --encoding windows-1250", line)
		}
	case err != nil:
		return nil, fmt.Errorf("--encoding %q is not known: use a name such as windows-1250, iso-8859-2 or utf-16", encoding)
	case !isNotUTF8(source) && utf8.RuneCount(source) < len(source):
		return nil, fmt.Errorf("is UTF-8, which --encoding %s would garble: leave the flag out", encoding)
	default:
		if source, err = known.NewDecoder().Bytes(source); err != nil {
			return nil, fmt.Errorf("--encoding %s: %w", encoding, err)
		}
		if line := firstLine(source, isUndecoded); line > 0 {
			return nil, fmt.Errorf("line %d: is not %s: give --encoding the one in which the file was saved", line, encoding)
		}
	}
	return bytes.TrimPrefix(source, []byte(byteOrderMark)), nil
}

// firstLine is the number of the first line that is bad, or zero.
func firstLine(source []byte, bad func(line []byte) bool) int {
	count := 0
	for line := range bytes.Lines(source) {
		if count++; bad(line) {
			return count
		}
	}
	return 0
}

func isNotUTF8(text []byte) bool { return !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 }

// isUndecoded spots what a decoder writes for bytes that stand for no text.
func isUndecoded(text []byte) bool {
	return bytes.ContainsFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 || r >= 0x80 && r <= 0x9f })
}
