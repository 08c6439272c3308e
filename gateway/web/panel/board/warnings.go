package board

import (
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// warnings are the lines above the grid.
type warnings struct {
	Calendars []calendarProblem
	// StrangersRefused is set if the budget for strangers has lately refused a booking.
	StrangersRefused bool
	// Stranded counts the visits that cannot take place as they were booked.
	Stranded int
	// Undelivered is set while mail, a webhook or a calendar fails.
	Undelivered bool
	// Cut is nil unless the period has too many entries to show.
	Cut *cut
}

// cut says after how many entries a board stops, and at which day and time.
type cut struct {
	Entries int
	At      string
}

// calendarProblem is an outside calendar that has not been read, failed last time, or has unclear events.
type calendarProblem struct {
	Who   string
	State *ledgerv1.CalendarState
	// UnclearFrom is the first day that an unclear event may touch, if any has a date.
	UnclearFrom string
}

// warnings leaves out any that it cannot read, since the grid is of use without them.
func (c *request) warnings(listed *ledgerv1.ListEntriesResponse) (found warnings) {
	stranded, _ := c.ledger.Stranded.CountStranded(c.R.Context(), &ledgerv1.CountStrandedRequest{Business: c.Business, OnlyStaff: c.OnlyStaff})
	found.Stranded = int(stranded.GetCount())
	if c.IsOwner() {
		delivery, _ := c.ledger.Delivery.ListTroubles(c.R.Context(), &ledgerv1.ListTroublesRequest{Business: c.Business})
		found.Undelivered = len(delivery.GetTroubles()) > 0
		found.StrangersRefused = listed.GetStrangersRefused()
	}
	if next := listed.GetNext(); next != nil {
		found.Cut = &cut{Entries: entries.Max, At: c.When(next.GetStart())}
	}
	for _, state := range listed.GetCalendars() {
		if state.GetReadAt() == 0 || state.GetProblem() != "" || state.GetUnclearEvents() > 0 {
			found.Calendars = append(found.Calendars, c.calendarProblem(state))
		}
	}
	return found
}

func (c *request) calendarProblem(state *ledgerv1.CalendarState) calendarProblem {
	problem := calendarProblem{Who: c.NameOf(state.GetStaff()), State: state}
	if from := state.GetUnclearFrom(); from != 0 {
		problem.UnclearFrom = locale.Of(c.Language).Date(c.Local(from))
	}
	return problem
}
