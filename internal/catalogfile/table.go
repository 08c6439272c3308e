package catalogfile

import (
	"bytes"
	"fmt"
	"io"
)

// rowsPerSheet is more than a sheet of a workbook can have.
const rowsPerSheet = 1 << 21

// table is a header with the rows below it: a CSV file, or one sheet of a workbook.
type table struct {
	*header
	rows      *rowReader
	sheetName string // empty in a CSV file
	offset    int    // what turns a row's number into its id
}

// tables are those of one file, in order.
type tables []*table

// openTables gives the tables of a workbook, or of CSV in an encoding.
func openTables(in io.Reader, encoding string, isHeading, isOtherHeading func(cell string) bool) (tables, error) {
	source, err := readAll(in)
	if err != nil {
		return nil, err
	}
	if isWorkbook(source) {
		return workbookTables(source, isHeading, isOtherHeading)
	}
	text, err := decodeText(source, encoding)
	if err != nil {
		return nil, err
	}
	return csvTables(text, isHeading), nil
}

// csvTables gives the one table of a CSV file, or none if it has no header.
func csvTables(source []byte, isHeading func(cell string) bool) tables {
	if t := openTable(source, isHeading); t != nil {
		return tables{t}
	}
	return nil
}

// openTable finds the header of a CSV text. It is nil if there is none.
func openTable(source []byte, isHeading func(cell string) bool) *table {
	if bytes.IndexByte(source, '\n') < 0 && bytes.IndexByte(source, '\r') >= 0 {
		source = bytes.ReplaceAll(source, []byte("\r"), []byte("\n"))
	}
	h := findHeader(source, isHeading)
	if h == nil {
		return nil
	}
	rows := newRowReader(source, h.separator)
	for rows.number < h.row {
		_, _ = rows.next() // a title may be anything
	}
	return &table{header: h, rows: rows}
}

// rowID tells the row last read from every other of the file. In the first
// table it is the row's number.
func (t *table) rowID() int { return t.offset + t.rows.number }

// blame adds the sheet to an error.
func (t *table) blame(err error) error {
	if t.sheetName == "" {
		return err
	}
	return fmt.Errorf("sheet %q: %w", t.sheetName, err)
}

// of finds the table that has a row.
func (t tables) of(rowID int) *table { return t[min(rowID/rowsPerSheet, len(t)-1)] }

// rowName words a row for a message.
func (t tables) rowName(rowID int) string {
	in := t.of(rowID)
	if in.sheetName == "" {
		return fmt.Sprintf("row %d", rowID)
	}
	return fmt.Sprintf("sheet %q, row %d", in.sheetName, rowID-in.offset)
}
