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

// maxColumns is the width of a spreadsheet.
const maxColumns = 16_384

// rowReader reads rows, and numbers them as a spreadsheet does.
type rowReader struct {
	source []byte
	csv    *csv.Reader
	number int // of the row last read
	breaks int // within the cells so far, which add lines but no rows
}

func newRowReader(source []byte, separator rune) *rowReader {
	reader := csv.NewReader(bytes.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return &rowReader{source: source, csv: reader}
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
	cells, err := r.csv.Read()
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		r.number = broken.StartLine - r.breaks
		if !errors.Is(err, csv.ErrBareQuote) {
			return nil, fmt.Errorf(`row %d, column %s: a cell that starts with " must end with it, and double each " inside`,
				r.number, columnLetters(len(cells)))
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
