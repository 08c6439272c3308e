package agenda

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// maxNamedRivals is how many overlapping rows one fault names.
const maxNamedRivals = 5

// nameError refuses a row's name for a service or a person.
type nameError struct {
	error
	cause ledgerv1.VisitFaultCause
}

func (e nameError) Unwrap() error { return e.error }

// unreadable is the fault of a row that was refused by itself.
func unreadable(row int32, err error) *ledgerv1.VisitFault {
	refused := apierror.From(err)
	fault := &ledgerv1.VisitFault{Row: row, Problem: refused.Detail}
	if len(refused.Violations) > 0 {
		fault.Column = strings.TrimPrefix(refused.Violations[0].Field, "contact.")
	}
	if misnamed, ok := errors.AsType[nameError](err); ok {
		fault.Cause = misnamed.cause
	}
	return fault
}

// report adds what became of each row to the response.
func report(response *ledgerv1.ImportVisitsResponse, rows []importRow, outcomes []store.Outcome) {
	numbers := map[string]int32{} // by booking
	for _, row := range rows {
		numbers[row.Booking.ID] = row.number
	}
	for i, outcome := range outcomes {
		switch {
		case outcome.Existed:
			response.Unchanged++
			response.UnchangedRows = append(response.UnchangedRows, rows[i].number)
		case outcome.Refused:
			response.Faults = append(response.Faults, whyRefused(&rows[i], outcome.Rivals, numbers))
		default:
			response.Added++
		}
	}
	slices.Sort(response.GetUnchangedRows())
	slices.SortStableFunc(response.Faults, func(a, b *ledgerv1.VisitFault) int { return cmp.Compare(a.GetRow(), b.GetRow()) })
}

// whyRefused names the rows, or else the stored visits, that have a row's person or resources.
func whyRefused(row *importRow, rivals []schedule.Allocation, numbers map[string]int32) *ledgerv1.VisitFault {
	fault := &ledgerv1.VisitFault{Row: row.number, Column: "start"}
	var overlapped []string
	for _, rival := range rivals {
		isOthersTime := row.named != nil && rival.ID != row.named.ID && rival.Kind != schedule.OfResource && rival.Kind != schedule.OfSeat
		name := "a visit that is already booked"
		number, inFile := numbers[rival.Owner]
		if inFile {
			name = fmt.Sprint("row ", number)
		}
		if isOthersTime || slices.Contains(overlapped, name) || len(overlapped) == maxNamedRivals {
			continue
		}
		overlapped = append(overlapped, name)
		if inFile {
			fault.OverlappedRows = append(fault.OverlappedRows, number)
		}
	}
	if len(overlapped) == 0 {
		fault.Cause = ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_NOBODY_WORKS
		fault.Problem = "start: nobody who does this service is at work then, or its class does not run then"
		return fault
	}
	fault.Cause = ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_OVERLAP
	fault.Problem = "start: overlaps " + strings.Join(overlapped, ", ")
	return fault
}
