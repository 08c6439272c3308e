package catalogfile

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// Mistake is what is wrong with an uploaded file or one of its rows, in parts
// that a page can put into its reader's language.
type Mistake struct {
	// Cause is a field, such as "price" or "date", or else a word for the trouble, such as "encoding".
	Cause string
	// Text is the cell at fault. It may be empty.
	Text string
	// Rows are the other rows that it concerns.
	Rows []Row
}

// Row is a place in a file.
type Row struct {
	// Sheet is empty where the file has only one table.
	Sheet  string
	Number int
}

// The causes that are no field.
const (
	// CauseEncoding means that the file may be readable once its encoding is named.
	CauseEncoding      = "encoding"
	causeHeader        = "header"
	causeMisfit        = "misfit"
	causeOtherBusiness = "other-business"
	causeRepeat        = "repeat"
)

var errOtherBusiness = errors.New("is about another business")

// explained is an error that knows its parts.
type explained struct {
	error
	mistake Mistake
}

var citedPlace = regexp.MustCompile(`\b(?:row|line) (\d+)`)

// MistakeOf says why [ReadPriceList] or [ReadOwnVisits] failed.
func MistakeOf(err error) Mistake {
	mistake := mistakeOf(err)
	if cited := citedPlace.FindStringSubmatch(err.Error()); cited != nil {
		mistake.Rows = []Row{{Number: number(cited[1])}}
	}
	return mistake
}

func mistakeOf(err error) Mistake {
	if known, ok := errors.AsType[explained](err); ok {
		return known.mistake
	}
	for cause, errs := range map[string][]error{
		CauseEncoding: {errNotUTF8},
		causeHeader:   {errNoHeader, errNoVisitHeader},
		"format":      {errOldWorkbook, errOpenDocument, errOtherArchive},
		"size":        {errBigWorkbook, errTooManyVisits, errTooManyPriceRows},
		"quote":       {errOpenQuote, errLongRow},
	} {
		for _, known := range errs {
			if errors.Is(err, known) {
				return Mistake{Cause: cause}
			}
		}
	}
	return Mistake{Cause: "damaged"}
}

// repeated is the error for a column that holds what an earlier one does.
func (h *header) repeated(position, earlier int) error {
	err := fmt.Errorf("row %d, %s: repeats %s", h.row, h.describe(position), h.describe(earlier))
	return explained{err, Mistake{Cause: "column-twice", Text: h.cells[position]}}
}

// unread lists the headings of the columns that are passed over, each once.
func (t tables) unread() (headings []string) {
	seen := map[string]bool{"": true}
	for _, one := range t {
		for _, position := range one.positions {
			seen[one.cells[position]] = true
		}
		for _, heading := range one.cells {
			if !seen[heading] {
				headings = append(headings, heading)
			}
			seen[heading] = true
		}
	}
	return headings
}

// row gives the place of a row id.
func (t tables) row(rowID int) Row {
	in := t.of(rowID)
	if len(t) == 1 {
		return Row{Number: rowID}
	}
	return Row{Sheet: in.sheetName, Number: rowID - in.offset}
}

// isCalled reports whether a text is an item's id or name, however it is spelt.
func isCalled(item Item, text string) bool {
	return text == item.GetId() || words.Fold(text) == words.Fold(item.GetName()) || idFrom(text) == item.GetId()
}
