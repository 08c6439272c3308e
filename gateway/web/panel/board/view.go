package board

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// board is a day with a column for each person, or a week with one for each day.
type board struct {
	Title, Staff     string
	Date, Today      schedule.Date
	Week, Hosted     bool
	People           []form.Option
	Columns          []*column
	CalendarProblems []calendarProblem
	// StrangersRefused is set if the budget for strangers has lately refused a booking.
	StrangersRefused bool
	// Cut is nil unless the period has too many entries to show.
	Cut *cut
}

// cut says after how many entries a board stops, and at which day and time.
type cut struct {
	Entries int
	At      string
}

type column struct {
	Title string
	// Closed is a day without opening hours.
	Closed, Today bool
	Date          schedule.Date
	Staff         string
	Items         []item
}

// item is one person's part of an entry, or else busy time from an outside calendar.
type item struct {
	Entry               *ledgerv1.Entry
	Kind, From, To, Who string
	Service             string
	Imported            bool
	staff               string
	span                schedule.Span
}

// calendarProblem is an outside calendar that has not been read, failed last time, or has unclear events.
type calendarProblem struct {
	Who   string
	State *ledgerv1.CalendarState
	// UnclearFrom is the first day that an unclear event may touch, if any has a date.
	UnclearFrom string
}

// Link leads to this board with the day moved by some periods, and the given parameters changed.
func (b *board) Link(periods int, changes ...string) string {
	query, length := url.Values{"staff": {b.Staff}, "view": {"day"}}, 1
	if b.Week {
		query["view"], length = []string{"week"}, 7
	}
	query.Set("date", (b.Date + schedule.Date(periods*length)).String())
	for change := range slices.Chunk(changes, 2) {
		query.Set(change[0], change[1])
	}
	return "/panel?" + query.Encode()
}

func (c *request) board() error {
	words := locale.Of(c.Language)
	b := &board{Date: c.Date(), Today: c.Today(), Week: c.Param("view") == "week", Staff: cmp.Or(c.OnlyStaff, c.Param("staff")), Hosted: c.IsHosted(), People: c.People()}
	first, last := b.Date, b.Date
	b.Title = words.Day(b.Date.UTC())
	if b.Week {
		first -= schedule.Date((first.Weekday() + 6) % 7)
		last = first + 6
		b.Title = words.Date(first.UTC()) + " – " + words.Date(last.UTC())
	}
	listed, err := entries.List(c.R.Context(), c.ledger.Agenda, &ledgerv1.ListEntriesRequest{
		Business: c.Business, OnlyStaff: c.OnlyStaff, From: schedule.NewDay(c.Zone(), first).Span().Start, To: schedule.NewDay(c.Zone(), last).Span().End,
	})
	if err != nil {
		return err
	}
	b.StrangersRefused = listed.GetStrangersRefused()
	items := slices.DeleteFunc(c.items(listed), func(it item) bool { return b.Staff != "" && it.staff != b.Staff })
	if b.Week {
		b.Columns = c.byDay(first, items)
	} else {
		b.Columns = c.byPerson(b, items)
	}
	if next := listed.GetNext(); next != nil {
		day := schedule.DateOf(time.Unix(next.GetStart(), 0).In(c.Zone()))
		b.Cut = &cut{Entries: entries.Max, At: words.Day(day.UTC()) + ", " + c.Clock(next.GetStart())}
	}
	for _, state := range listed.GetCalendars() {
		if state.GetReadAt() == 0 || state.GetProblem() != "" || state.GetUnclearEvents() > 0 {
			b.CalendarProblems = append(b.CalendarProblems, c.calendarProblem(state))
		}
	}
	return c.Show(http.StatusOK, "board", b)
}

func (c *request) calendarProblem(state *ledgerv1.CalendarState) calendarProblem {
	problem := calendarProblem{Who: c.NameOf(state.GetStaff()), State: state}
	if from := state.GetUnclearFrom(); from != 0 {
		problem.UnclearFrom = locale.Of(c.Language).Date(time.Unix(from, 0).In(c.Zone()))
	}
	return problem
}

func (c *request) items(listed *ledgerv1.ListEntriesResponse) (items []item) {
	for _, entry := range listed.GetEntries() {
		for _, part := range visittext.JoinSeats(entries.ItemsOf(entry)) {
			items = append(items, item{
				Entry: entry, Kind: entries.KindOf(entry), Imported: entries.IsImported(entry),
				Service: part.GetServiceName(), Who: part.GetStaffName(), staff: part.GetStaff(), span: entries.SpanOf(part),
			})
		}
	}
	for _, claim := range listed.GetOutside() {
		items = append(items, item{Kind: "outside", Who: c.NameOf(claim.GetStaff()), staff: claim.GetStaff(), span: schedule.Span{Start: claim.GetStart(), End: claim.GetEnd()}})
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.span.Start, b.span.Start) })
	return items
}

// add shows the part of an item that falls on the column's day.
func (c *request) add(to *column, day schedule.Day, it item) {
	if part := it.span.Within(day.Span()); !part.IsEmpty() {
		it.From, it.To = c.Clock(part.Start), c.Clock(part.End)
		if part.End == day.Span().End {
			it.To = "24:00"
		}
		to.Items = append(to.Items, it)
	}
}

func (c *request) byDay(first schedule.Date, items []item) (columns []*column) {
	for date := first; date < first+7; date++ {
		day := schedule.NewDay(c.Zone(), date)
		next := &column{Title: locale.Of(c.Language).Day(date.UTC()), Date: date, Today: date == c.Today(), Closed: c.IsHosted() && !c.Listing.Schedule.IsOpen(day)}
		for _, it := range items {
			c.add(next, day, it)
		}
		columns = append(columns, next)
	}
	return columns
}

// byPerson gives someone who has left the staff a column too, while they have entries.
func (c *request) byPerson(b *board, items []item) (columns []*column) {
	day, of := schedule.NewDay(c.Zone(), b.Date), map[string]*column{}
	open := func(staff, name string) *column {
		if of[staff] == nil {
			of[staff] = &column{Title: name, Date: b.Date, Staff: staff, Closed: c.IsHosted() && !c.Listing.Schedule.IsOpen(day)}
			columns = append(columns, of[staff])
		}
		return of[staff]
	}
	for _, person := range c.Listing.Schedule.Staff {
		if c.IsHosted() && (b.Staff == "" || b.Staff == person.ID) {
			open(person.ID, person.Name)
		}
	}
	for _, it := range items {
		to := open(it.staff, it.Who)
		it.Who = ""
		c.add(to, day, it)
	}
	if len(columns) == 0 {
		open("", "")
	}
	return columns
}
