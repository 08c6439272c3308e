package catalogfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	// maxColumns is the width of a spreadsheet.
	maxColumns = 16_384
	// maxUsedColumns is how far to the right a heading may stand.
	maxUsedColumns = 500
	// maxRowBytes bounds a row, whose cells take up to forty times the room.
	maxRowBytes = 512 << 10
)

var errLongRow = fmt.Errorf(`is over %d KiB: look for a " that is never closed, or for a run of separators`, maxRowBytes>>10)

var errOpenQuote = errors.New(`a cell that starts with " must end with it, and double each " inside`)

// rowReader reads rows, and numbers them as a spreadsheet does.
type rowReader struct {
	source []byte
	input  *io.LimitedReader // runs out where a row is too long
	csv    *csv.Reader
	number int // of the row last read
	breaks int // within the cells so far, which add lines but no rows
}

func newRowReader(source []byte, separator rune) *rowReader {
	input := &io.LimitedReader{R: bytes.NewReader(source), N: maxRowBytes}
	reader := csv.NewReader(input)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return &rowReader{source: source, input: input, csv: reader}
}

// next returns the trimmed cells of the next row that has any, or io.EOF.
func (r *rowReader) next() ([]string, error) {
	for {
		cells, err := r.read()
		if err != nil {
			return nil, err
		}
		for i, cell := range cells {
			r.breaks += strings.Count(cell, "\n")
			cells[i] = strings.TrimSpace(cell)
		}
		if slices.ContainsFunc(cells, isFilled) {
			return cells, nil
		}
	}
}

func (r *rowReader) read() ([]string, error) {
	start := r.csv.InputOffset()
	r.input.N = maxRowBytes
	cells, err := r.csv.Read()
	if r.input.N == 0 {
		r.number++
		return nil, fmt.Errorf("row %d: %w", r.number, errLongRow)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		r.number = broken.StartLine - r.breaks
		if !errors.Is(err, csv.ErrBareQuote) {
			return nil, fmt.Errorf("row %d, column %s: %w", r.number, columnLetters(len(cells)), errOpenQuote)
		}
		// A quote within a cell is text. Only this row is read so, lest an open quote swallow others.
		lenient := newRowReader(r.source[start:r.csv.InputOffset()], r.csv.Comma).csv
		lenient.LazyQuotes = true
		return lenient.Read()
	} else if err != nil {
		return nil, err
	}
	line, _ := r.csv.FieldPos(0)
	r.number = line - r.breaks
	return cells, nil
}

// each calls visit with every row that is left.
func (r *rowReader) each(visit func(cells []string) error) error {
	for {
		cells, err := r.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := visit(cells); err != nil {
			return fmt.Errorf("row %d: %w", r.number, err)
		}
	}
}

func isFilled(cell string) bool { return cell != "" }

// columnLetters names a column, counted from zero: A, B, and after Z, AA.
func columnLetters(i int) string {
	letters := ""
	for ; i >= 0; i = i/26 - 1 {
		letters = string(rune('A'+i%26)) + letters
	}
	return letters
}
