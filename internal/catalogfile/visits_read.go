package catalogfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// MaxVisits is the most rows that the ledger takes in one import.
const MaxVisits = 10_000

var (
	errNoVisitHeader = errors.New("has no header: a row near the top must name the columns, such as " +
		"business;start;service;name;phone or firma;data;godzina;usługa;klient;telefon")
	errTooManyVisits = fmt.Errorf("over %d visits: split the file, and import each part", MaxVisits)
)

// visitSheet turns rows into visits.
type visitSheet struct {
	*table
	file     *VisitFile
	business string // the last that was given
}

// ReadVisits reads bookings from XLSX, or CSV in an encoding, and calls it name in
// messages. It fails only where it cannot go on: on broken syntax, a faulty
// header or too many rows. [VisitFile.Import] lists the faults of single rows.
func ReadVisits(name string, in io.Reader, encoding string) (*VisitFile, error) {
	file := &VisitFile{name: name, misread: map[int32]Mistake{}}
	if err := file.read(in, encoding); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

func (f *VisitFile) read(in io.Reader, encoding string) (err error) {
	f.tables, err = openTables(in, encoding, isVisitHeading, isCatalogueHeading)
	if err != nil {
		return err
	}
	if len(f.tables) == 0 {
		return errNoVisitHeader
	}
	for _, t := range f.tables {
		s := &visitSheet{table: t, file: f}
		if f.owner != nil {
			s.business = f.owner.GetId()
		}
		if err := s.read(); err != nil {
			return t.blame(err)
		}
	}
	return nil
}

func (s *visitSheet) read() error {
	if err := s.findColumns(); err != nil {
		return err
	}
	if err := s.checkColumns(); err != nil {
		return explained{fmt.Errorf("row %d: %w", s.row, err), Mistake{Cause: causeHeader}}
	}
	return s.rows.each(s.add)
}

func isVisitHeading(cell string) bool { return visitColumn(cell) != "" }

// visitColumn is the key in csv_words.yaml of a heading, or empty.
func visitColumn(heading string) string { return csvVocabulary().visitColumns[headingKey(heading)] }

func (s *visitSheet) findColumns() error {
	s.positions = map[string]int{}
	var problems []error
	for i, heading := range s.cells {
		switch column := visitColumn(heading); {
		case s.has(column):
			problems = append(problems, s.repeated(i, s.positions[column]))
		case column != "":
			s.positions[column] = i
		case !isSkipped(heading) && s.file.owner == nil: // an owner is shown what was not read
			problems = append(problems, fmt.Errorf("row %d, %s: %w", s.row, s.describe(i), errUnknownHeading))
		}
	}
	return errors.Join(problems...)
}

func (s *visitSheet) checkColumns() error {
	switch {
	case !s.has("business") && s.file.owner == nil:
		return errors.New(`the header lacks the column "business" ("firma")`)
	case !s.has("service"):
		return errors.New(`the header lacks the column "service" ("usługa")`)
	case !s.has("name") && !s.has("surname"):
		return errors.New(`the header lacks the column "name" ("klient")`)
	case s.has("start") && s.has("date") && s.has("time"):
		return errors.New(`the header has "start" as well as "date" and "time": keep one or the other`)
	case !s.has("start") && (!s.has("date") || !s.has("time")):
		return errors.New(`the header lacks the column "start" ("termin"), or both "date" and "time" ("data", "godzina")`)
	}
	return nil
}

func (s *visitSheet) add(cells []string) error {
	if slices.Equal(cells, s.cells) {
		return nil // the header again, where two files were joined
	}
	if len(s.file.Visits)+len(s.file.faults) == MaxVisits {
		return errTooManyVisits
	}
	row := int32(s.rowID()) //nolint:gosec // the limits on bytes and sheets keep it small
	if visit, err := s.visit(cells); err != nil {
		s.file.faults = append(s.file.faults, &ledgerv1.VisitFault{Row: row, Problem: err.Error()})
		s.file.misread[row] = mistakeOf(err)
	} else {
		visit.Row = row
		s.file.Visits = append(s.file.Visits, visit)
	}
	return nil
}

// numericPhone matches a phone that a spreadsheet has saved with decimals.
var numericPhone = regexp.MustCompile(`^(\d{9,})[.,]00?$`)

func (s *visitSheet) visit(cells []string) (*ledgerv1.ImportedVisit, error) {
	if position, problem := s.misfit(cells); problem != "" {
		return nil, explained{fmt.Errorf("%s: %s", s.describe(position), problem), Mistake{Cause: causeMisfit, Text: cells[position]}}
	}
	s.turnTo(s.text(cells, "business"))
	if owner := s.file.owner; owner != nil && s.business != owner.GetId() {
		return nil, explained{errOtherBusiness, Mistake{Cause: causeOtherBusiness, Text: s.text(cells, "business")}}
	}
	start, err := s.start(cells)
	if err != nil {
		return nil, err
	}
	contact := &marketv1.Contact{
		Name:  strings.TrimSpace(s.text(cells, "name") + " " + s.text(cells, "surname")),
		Phone: numericPhone.ReplaceAllString(s.text(cells, "phone"), "$1"),
	}
	if email := s.text(cells, "email"); email != "" {
		contact.Email = &email
	}
	return &ledgerv1.ImportedVisit{
		Business: s.business,
		Start:    start,
		Service:  s.text(cells, "service"),
		Staff:    s.text(cells, "staff"),
		Contact:  contact,
		Note:     s.text(cells, "note"),
	}, nil
}

// turnTo notes the business that a row names. One that names none continues the last.
func (s *visitSheet) turnTo(business string) {
	switch owner := s.file.owner; {
	case business == "":
	case owner != nil && isCalled(owner, business):
		s.business = owner.GetId()
	case ids.Valid(business):
		s.business = business
	default:
		s.business = idFrom(business)
	}
}

// text is a row's cell in a column, on one line and with plain spaces. It is
// empty if the file or the row lacks that column.
func (s *visitSheet) text(cells []string, column string) string {
	if i, found := s.positions[column]; found && i < len(cells) {
		return strings.Join(strings.Fields(cellText(cells[i])), " ")
	}
	return ""
}

// typedStart splits "9.03.2027 9:30", "2027-03-09T09:30" and "9.03.2027 r., godz. 9.30".
var typedStart = regexp.MustCompile(`^([\d./-]+)(?:\p{Zs}*r\.)?(?:[T,\p{Zs}]+(?:godz\.?\p{Zs}*)?(.*))?$`)

// start gives a row's start as "YYYY-MM-DD HH:MM", or as RFC 3339 if it is written so.
// Beside a column of dates or of times, the column "start" holds the other half.
func (s *visitSheet) start(cells []string) (string, error) {
	dateColumn, timeColumn := s.firstOf("date", "start"), s.firstOf("time", "start")
	date, clock := s.text(cells, dateColumn), s.text(cells, timeColumn)
	if dateColumn == timeColumn {
		if _, err := time.Parse(time.RFC3339, date); err == nil {
			return date, nil
		}
		if parts := typedStart.FindStringSubmatch(date); parts != nil {
			date, clock = parts[1], parts[2]
		}
	}
	day, err := time.Parse(time.DateOnly, plainDates(date))
	if err != nil {
		return "", s.misread(cells, dateColumn, "date", "a date such as 2027-03-09 or 9.03.2027")
	}
	at, err := time.Parse("15:04", plainTime(clock))
	if err != nil {
		return "", s.misread(cells, timeColumn, "time", "a time such as 9:30")
	}
	return day.Format(time.DateOnly) + " " + at.Format("15:04"), nil
}

func (s *visitSheet) firstOf(column, otherwise string) string {
	if s.has(column) {
		return column
	}
	return otherwise
}

func (s *visitSheet) misread(cells []string, column, cause, wanted string) error {
	text := s.text(cells, column)
	err := fmt.Errorf("%s: must have %s, not %s", s.describe(s.positions[column]), wanted, describe(scalar(text)))
	return explained{err, Mistake{Cause: cause, Text: text}}
}
