package catalogfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

var (
	errFileTooLarge = fmt.Errorf("is over %d MiB: split it, and import each part", MaxFileBytes>>20)
	errNotUTF8      = errors.New("is not UTF-8")
)

// readAll reads up to the limit. Where in is a file, it takes no more memory than the file's size.
func readAll(in io.Reader) ([]byte, error) {
	var size int64
	if file, isFile := in.(fs.File); isFile {
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		size = info.Size()
	}
	if size > MaxFileBytes {
		return nil, errFileTooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(in, MaxFileBytes+1)); err != nil {
		return nil, err
	}
	if content.Len() > MaxFileBytes {
		return nil, errFileTooLarge
	}
	return content.Bytes(), nil
}

// decodeText returns a file in UTF-8. An empty encoding is UTF-8 itself, and
// the byte-order mark of UTF-16 overrules any.
func decodeText(source []byte, encoding string) ([]byte, error) {
	if bytes.HasPrefix(source, []byte("\xff\xfe")) || bytes.HasPrefix(source, []byte("\xfe\xff")) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(source)
	}
	switch known, err := htmlindex.Get(encoding); {
	case encoding == "" || known == unicode.UTF8:
		if line := firstLine(source, isNotUTF8); line > 0 {
			return nil, fmt.Errorf("line %d: %w: save the file in that encoding, "+
				"or name its own, as in: intenthub import --encoding windows-1250 (for serve, --catalog-encoding)", line, errNotUTF8)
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
