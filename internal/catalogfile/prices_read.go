package catalogfile

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// MaxPriceRows bounds the filled rows of an uploaded price list, headings and remarks included.
const MaxPriceRows = 2000

var errTooManyPriceRows = fmt.Errorf("over %d rows", MaxPriceRows)

// PriceList is the services in a file that an owner has uploaded. Nothing else is read from it.
type PriceList struct {
	rows   []*priceRow
	tables tables
}

// priceRow is one row, as far as it could be read.
type priceRow struct {
	Row
	// given has only the fields whose cells are filled.
	given *directoryv1.Service
	// cells has their texts, by the field's path within a service.
	cells map[string]string
	// isHeading is set for a row that only names the group of the rows below it.
	isHeading bool
	mistakes  []Mistake
}

// priceSheet turns rows into services.
type priceSheet struct {
	*table
	list  *PriceList
	owner Item
	// isForeign, category and trade are what earlier rows pass on to the next.
	isForeign       bool
	category, trade string
}

// ReadPriceList reads a business's services from XLSX, or CSV in an encoding.
// It fails only where it cannot go on, and [MistakeOf] then says why.
func ReadPriceList(owner Item, in io.Reader, encoding string) (*PriceList, error) {
	all, err := openTables(in, encoding, isCatalogueHeading, isVisitHeading)
	if err != nil {
		return nil, err
	}
	list := &PriceList{}
	for _, t := range all {
		s := &priceSheet{table: t, list: list, owner: owner}
		if err := s.findColumns(); err != nil {
			return nil, err
		}
		if s.isPriceList() {
			t.offset = len(list.tables) * rowsPerSheet
			list.tables = append(list.tables, t)
		}
	}
	if len(list.tables) == 0 {
		return nil, errNoHeader
	}
	for _, t := range list.tables {
		s := &priceSheet{table: t, list: list, owner: owner}
		if err := t.rows.each(s.add); err != nil {
			return nil, t.blame(err)
		}
	}
	return list, nil
}

// Unread lists the headings of the columns that were passed over.
func (p *PriceList) Unread() []string { return p.tables.unread() }

// findColumns keeps the columns of services, and those that say whose a row is. A
// heading with two meanings, such as "name", is the service's unless that is taken.
func (s *priceSheet) findColumns() error {
	s.columns, s.positions = make([]*column, usedWidth(s.cells)), map[string]int{}
	for _, ambiguous := range []bool{false, true} {
		for i, heading := range s.cells[:len(s.columns)] {
			meanings := csvVocabulary().byHeading[headingKey(heading)]
			c := priceColumn(meanings)
			if c == nil || len(meanings) > 1 != ambiguous {
				continue
			}
			if !s.has(c.path) {
				s.columns[i], s.positions[c.path] = c, i
			} else if !ambiguous {
				return s.repeated(i, s.positions[c.path])
			}
		}
	}
	return nil
}

func priceColumn(meanings []*column) *column {
	if i := slices.IndexFunc(meanings, func(c *column) bool { return c.list == servicesKey }); i >= 0 {
		return meanings[i]
	}
	if len(meanings) > 0 && meanings[0].isKey() {
		return meanings[0]
	}
	return nil
}

// isPriceList is false for a sheet that names no services, or says nothing more about them.
func (s *priceSheet) isPriceList() bool {
	return (s.has("services.name") || s.has("services.id")) && len(s.positions) > 1
}

func (s *priceSheet) add(cells []string) error {
	if slices.Equal(cells, s.cells) {
		return nil // the header again, where two files were joined
	}
	if len(s.list.rows) == MaxPriceRows {
		return errTooManyPriceRows
	}
	row := &priceRow{Row: s.list.tables.row(s.rowID()), given: new(directoryv1.Service), cells: map[string]string{}}
	if position, problem := s.misfit(cells); problem != "" {
		row.mistakes = append(row.mistakes, Mistake{Cause: causeMisfit, Text: cells[position]})
	}
	cells = append(cells, make([]string, max(len(s.columns)-len(cells), 0))...)
	s.fill(row, cells)
	named := cmp.Or(s.cell(cells, "id"), s.cell(cells, "name"))
	if named != "" {
		s.isForeign = !isCalled(s.owner, named)
	}
	if len(row.cells) == 0 && len(row.mistakes) == 0 {
		return nil // it has only columns that are not read
	}
	if s.isForeign {
		row.given = &directoryv1.Service{Name: row.given.GetName()}
		row.mistakes = []Mistake{{Cause: causeOtherBusiness, Text: named}}
	}
	s.inherit(row)
	s.list.rows = append(s.list.rows, row)
	return nil
}

func (s *priceSheet) cell(cells []string, path string) string {
	if i, found := s.positions[path]; found {
		return cellText(cells[i])
	}
	return ""
}

func (s *priceSheet) fill(row *priceRow, cells []string) {
	for i, c := range s.columns {
		if c == nil || c.list != servicesKey || cells[i] == "" {
			continue
		}
		field, text := strings.TrimPrefix(c.path, servicesKey+"."), cellText(cells[i])
		row.cells[field] = text
		if err := c.set(row.given.ProtoReflect(), text); err != nil {
			row.addMistake(field)
		}
	}
}

// inherit passes a heading's group, and the last trade, on to the rows below.
func (s *priceSheet) inherit(row *priceRow) {
	if heading := s.headingOf(row); heading != "" {
		row.isHeading, row.given.Name, s.category = true, heading, heading
		return
	}
	s.trade = cmp.Or(row.given.GetTrade(), s.trade)
	row.given.Trade = s.trade
	row.given.Category = cmp.Or(row.given.GetCategory(), s.category)
}

// headingOf is the text of a row that has nothing but a group, or nothing but a
// name where services have prices and no column gives their groups. It is empty for any other row.
func (s *priceSheet) headingOf(row *priceRow) string {
	switch {
	case len(row.cells) != 1 || len(row.mistakes) > 0:
		return ""
	case s.has("services.price") && !s.has("services.category"):
		return row.given.GetName()
	}
	return row.given.GetCategory()
}

// addMistake notes a faulty field, given by its path within a service, once for each outermost field.
func (r *priceRow) addMistake(path string) {
	path = listPosition.ReplaceAllString(path, "")
	field, _, _ := strings.Cut(path, ".")
	if !slices.ContainsFunc(r.mistakes, func(m Mistake) bool { return m.Cause == field }) {
		r.mistakes = append(r.mistakes, Mistake{Cause: field, Text: cmp.Or(r.cells[path], r.cells[field])})
	}
}
