package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// File is a catalogue as far as it could be read.
type File struct {
	// Businesses are in the file's order. A misshapen value is left unset.
	Businesses []*directoryv1.Business

	name   string
	source []byte
	faults []located
}

// WellFormed reports whether every key is known and every value has its type.
// A file that is not must not be imported: [File.Explain] says why.
func (f *File) WellFormed() bool { return len(f.faults) == 0 }

// ReadFile is [Read] for a path.
func ReadFile(path string) (*File, error) {
	in, err := os.Open(path) //nolint:gosec // the operator's own choice of file
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return Read(path, in)
}

// Read reads YAML or JSON in UTF-8, and calls it name in messages. It fails
// only where it cannot go on: on broken syntax, or past a limit.
func Read(name string, in io.Reader) (*File, error) {
	source, err := readText(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var d decoder
	if err := d.decode(source); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &File{Businesses: d.businesses, name: name, source: source, faults: d.faults}, nil
}

func readText(in io.Reader) ([]byte, error) {
	source, err := io.ReadAll(io.LimitReader(in, MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(source) > MaxFileBytes {
		return nil, fmt.Errorf("is over %d MiB: split it, and import each part", MaxFileBytes>>20)
	}
	number := 0
	for line := range bytes.Lines(source) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("line %d: is not UTF-8: save the file in that encoding", number)
		}
	}
	return bytes.TrimPrefix(source, []byte("\ufeff")), nil
}

// jsonStart tells JSON from YAML's own braces, whose keys go without quotes.
var jsonStart = regexp.MustCompile(`^[ \t\r\n]*(\[|\{[ \t\r\n]*["}/])`)

var errNoCatalogue = errors.New(`holds no catalogue: it must start with the key "` + rootKey + `", and list them under it`)

// eachPart calls each with a series of small catalogues that together equal
// the source, so that a large one is never one syntax tree.
func eachPart(source []byte, each func(root *yaml.Node) error) error {
	if jsonStart.Match(source) {
		return eachJSONPart(source, each)
	}
	return eachYAMLPart(source, each)
}
