package catalogfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The header is sought in this much of a file.
const (
	maxTitleRows  = 20
	maxTitleBytes = 256 << 10
)

var errNoHeader = errors.New("has no header: a row near the top must name the columns, such as " +
	"business;town;service;duration;price or firma;miasto;usługa;czas;cena")

var errUnknownHeading = errors.New(`is not a known heading: use one from docs/catalog.md, or start it with "x-" to skip the column`)

// header says what each column of a file holds.
type header struct {
	row       int
	separator rune
	cells     []string
	columns   []*column      // nil where a column is not read
	positions map[string]int // by path
}

// findHeader takes the row and the separator that give the most known headings.
// It is nil if no row has two.
func findHeader(source []byte, isHeading func(cell string) bool) *header {
	var best *header
	most := 1
	for _, separator := range ";,\t" {
		rows := newRowReader(source[:min(len(source), maxTitleBytes)], separator)
		for range maxTitleRows + 1 {
			cells, err := rows.next()
			if errors.Is(err, io.EOF) {
				break
			}
			if known := countHeadings(cells, isHeading); known > most && len(cells) <= maxColumns {
				best, most = &header{row: rows.number, separator: separator, cells: cells}, known
			}
		}
	}
	return best
}

func isCatalogueHeading(cell string) bool { return csvVocabulary().byHeading[headingKey(cell)] != nil }

// openTable finds a file's header, and returns it with the rows below. Both are nil if it has none.
func openTable(source []byte, isHeading func(cell string) bool) (*header, *rowReader) {
	if bytes.IndexByte(source, '\n') < 0 {
		source = bytes.ReplaceAll(source, []byte("\r"), []byte("\n"))
	}
	h := findHeader(source, isHeading)
	if h == nil {
		return nil, nil
	}
	rows := newRowReader(source, h.separator)
	for rows.number < h.row {
		_, _ = rows.next() // a title may be anything
	}
	return h, rows
}

func countHeadings(cells []string, isHeading func(cell string) bool) (count int) {
	for _, cell := range cells {
		if isHeading(cell) {
			count++
		}
	}
	return count
}

// understand finds the field of each column, or lists the headings that have none.
func (h *header) understand() error {
	h.columns, h.positions = make([]*column, len(h.cells)), map[string]int{}
	var problems []error
	for _, ambiguous := range []bool{false, true} {
		for i, cell := range h.cells {
			if meanings := csvVocabulary().byHeading[headingKey(cell)]; len(meanings) > 1 == ambiguous {
				if err := h.assign(i, meanings); err != nil {
					problems = append(problems, fmt.Errorf("row %d, %s: %w", h.row, h.describe(i), err))
				}
			}
		}
	}
	if len(problems) > 0 {
		return errors.Join(problems...)
	}
	return h.checkKeys()
}

func (h *header) assign(i int, meanings []*column) error {
	free := slices.DeleteFunc(slices.Clone(meanings), func(c *column) bool { return h.has(c.path) })
	switch {
	case len(free) == 1:
		h.columns[i], h.positions[free[0].path] = free[0], i
	case len(free) > 1:
		return fmt.Errorf("has two readings: call it %q or %q", free[0].heading, free[1].heading)
	case len(meanings) > 0:
		return fmt.Errorf("repeats %s", h.describe(h.positions[meanings[0].path]))
	case !isSkipped(h.cells[i]):
		return errUnknownHeading
	}
	return nil
}

// isSkipped reports whether a heading that names no field marks a column that is not to be read.
func isSkipped(heading string) bool {
	key := headingKey(heading)
	return key == "" || slices.Contains(csvVocabulary().Ignored, key) || strings.HasPrefix(strings.ToLower(heading), "x-")
}

// checkKeys sees that a row can say which business, service, person or resource it is about.
func (h *header) checkKeys() error {
	for _, prefix := range []string{"", servicesKey, staffKey, resourcesKey} {
		name := join(prefix, "name")
		if (prefix == "" || h.covers(prefix)) && !h.has(name) && !h.has(join(prefix, "id")) {
			return fmt.Errorf("row %d: the header lacks the column %q", h.row, csvVocabulary().Headings[name][0])
		}
	}
	return nil
}

func (h *header) has(path string) bool {
	_, found := h.positions[path]
	return found
}

// covers reports whether any column is part of the field at a path.
func (h *header) covers(path string) bool {
	return slices.ContainsFunc(h.columns, func(c *column) bool { return c != nil && c.within(path) })
}

// omitted lists the outermost fields that have no column.
func (h *header) omitted() (paths []string) {
	for _, c := range csvVocabulary().columns {
		outermost := ""
		for around := range (place{path: c.path}).outwards() {
			if around.path != "" && !h.covers(around.path) {
				outermost = around.path
			}
		}
		if outermost != "" {
			paths = append(paths, outermost)
		}
	}
	return slices.Compact(paths)
}

func (h *header) describe(i int) string {
	if i >= len(h.cells) || h.cells[i] == "" {
		return "column " + columnLetters(i)
	}
	return fmt.Sprintf("column %s (%s)", columnLetters(i), join("", h.cells[i]))
}

// misfit finds a cell which shows that a row does not line up with the header.
func (h *header) misfit(cells []string) (position int, problem string) {
	const advice = "put quotes around a value that holds %q"
	for i, cell := range cells {
		if cell != "" && (i >= len(h.cells) || h.cells[i] == "" && i > 0) {
			return i, fmt.Sprintf("has a value but no heading: name the column, or "+advice, h.separator)
		}
	}
	if h.separator != ',' || len(cells) <= len(h.cells) {
		return 0, ""
	}
	for i, c := range h.columns { // the row's surplus is empty, but may have been pushed there
		if c != nil && splitDecimal.MatchString(cells[i]+","+cells[i+1]) && c.isPrice() {
			return i, fmt.Sprintf("may be %s,%s, as the row is longer than the header: "+advice, cells[i], cells[i+1], h.separator)
		}
	}
	return 0, ""
}
