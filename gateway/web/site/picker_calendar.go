package site

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

const (
	// stripDays is how many days the picker shows at a time: the most that one ListSlots answers.
	stripDays = 14
	// searchDays is how far one page looks for the next free day. It covers the default horizon.
	searchDays = 7 * stripDays
)

// dayState is whether a day has room, or why not. It names a CSS class and a word.
type dayState string

const (
	dayFree    dayState = "free"
	dayTaken   dayState = "taken" // also where the chosen person is off, which is their own affair
	dayClosed  dayState = "closed"
	dayTooSoon dayState = "too-soon"
	dayTooFar  dayState = "too-far"
	dayNoClass dayState = "no-class"
)

// pickerCalendar is a strip of days, and the free times of one of them.
type pickerCalendar struct {
	// Period names the strip's days. Earlier and Later are the queries of its neighbours, if it has any.
	Period, Earlier, Later string
	Days                   []stripDay
	// Shown is the day whose Times are listed.
	Shown stripDay
	Times []timeGroup
	// Reason says why the shown day has no times.
	Reason string
	// Next is the first day with room after a shown one without. Failing that, NoneUntil
	// names the last day that was searched, and Further is the query that goes on from there.
	Next               *stripDay
	NoneUntil, Further string
	// CanWait is set where a time may yet come free.
	CanWait bool
}

type stripDay struct {
	Date, Name, Weekday, Query string
	Number                     int
	State                      dayState
}

// slotReader reads the free starts of one choice, a strip at a time, and reads none twice.
type slotReader struct {
	*businessRequest
	choice visitChoice
	byDate map[schedule.Date][]*brokerv1.Slot
}

// newCalendar shows the chosen day, or else the first that has room.
func (b *businessRequest) newCalendar(ctx context.Context, choice visitChoice) (*pickerCalendar, error) {
	free := slotReader{b, choice, map[schedule.Date][]*brokerv1.Slot{}}
	shown := max(choice.date, b.today)
	searched := schedule.Dates{First: shown, Last: min(b.horizon(), b.stripOf(shown).First+searchDays-1)}
	next, err := free.firstDay(ctx, searched)
	if err != nil {
		return nil, err
	}
	if choice.date == 0 && next != 0 {
		shown = next
	}
	calendar, err := free.strip(ctx, b.stripOf(min(shown, b.horizon())))
	if err != nil {
		return nil, err
	}
	calendar.Shown = free.day(shown)
	if next == shown {
		calendar.Times, err = b.groupTimes(free.byDate[shown], choice.on(shown))
		return calendar, err
	}
	calendar.Reason = b.whyNoTimes(calendar.Shown.State)
	calendar.CanWait = calendar.Shown.State == dayTaken
	free.leadOn(calendar, next, searched)
	return calendar, nil
}

// leadOn gives a calendar the way from a day without room. next is 0 if none of the searched days has any.
func (f slotReader) leadOn(calendar *pickerCalendar, next schedule.Date, searched schedule.Dates) {
	switch {
	case next != 0:
		calendar.Next = new(f.day(next))
	case searched.First <= searched.Last:
		calendar.NoneUntil, calendar.CanWait = f.locale.Date(searched.Last.UTC()), true
		if searched.Last < f.horizon() {
			calendar.Further = f.choice.on(searched.Last + 1).query()
		}
	}
}

// stripOf gives the strip that has a date. The first strip starts today.
func (b *businessRequest) stripOf(date schedule.Date) schedule.Dates {
	first := date - (date-b.today)%stripDays
	return schedule.Dates{First: first, Last: first + stripDays - 1}
}

func (f slotReader) strip(ctx context.Context, dates schedule.Dates) (*pickerCalendar, error) {
	if err := f.read(ctx, dates.First); err != nil {
		return nil, err
	}
	calendar := &pickerCalendar{Period: f.locale.DayAndMonth(dates.First.UTC()) + " – " + f.locale.DayAndMonth(dates.Last.UTC())}
	for date := dates.First; date <= dates.Last; date++ {
		calendar.Days = append(calendar.Days, f.day(date))
	}
	if dates.First > f.today {
		calendar.Earlier = f.choice.on(dates.First - stripDays).query()
	}
	if dates.Last < f.horizon() {
		calendar.Later = f.choice.on(dates.Last + 1).query()
	}
	return calendar, nil
}

// firstDay is 0 if none of the days has room.
func (f slotReader) firstDay(ctx context.Context, dates schedule.Dates) (schedule.Date, error) {
	for date := dates.First; date <= dates.Last; date++ {
		if err := f.read(ctx, date); err != nil {
			return 0, err
		}
		if len(f.byDate[date]) > 0 {
			return date, nil
		}
	}
	return 0, nil
}

// read makes sure that byDate has the strip of a date.
func (f slotReader) read(ctx context.Context, date schedule.Date) error {
	if _, isRead := f.byDate[date]; isRead {
		return nil
	}
	dates := f.stripOf(date)
	request := &brokerv1.ListSlotsRequest{
		Business: f.business.ID, Services: f.choice.serviceIDs(), People: new(int32(f.choice.people)), //nolint:gosec // at most six
		Date: dates.First.String(), DateTo: new(dates.Last.String()),
	}
	if f.choice.staff != nil {
		request.Staff = &f.choice.staff.ID
	}
	listed, err := f.site.config.Broker.ListSlots(ctx, request)
	if err != nil {
		return err
	}
	for i, day := range listed.GetDays() {
		f.byDate[dates.First+schedule.Date(i)] = day.GetSlots()
	}
	return nil
}

func (f slotReader) day(date schedule.Date) stripDay {
	return stripDay{
		Date: date.String(), Name: f.locale.Day(date.UTC()), Weekday: f.word("picker.weekday." + date.Weekday().String()),
		Query: f.choice.on(date).query(), Number: date.UTC().Day(), State: f.stateOf(date),
	}
}

func (f slotReader) stateOf(date schedule.Date) dayState {
	if len(f.byDate[date]) > 0 {
		return dayFree
	}
	plan := &f.business.Schedule
	day := schedule.NewDay(plan.Zone, date)
	switch {
	case date > f.horizon():
		return dayTooFar
	case !plan.IsOpen(day):
		return dayClosed
	case f.isTooSoon(day):
		return dayTooSoon
	case f.lacksClass(date):
		return dayNoClass
	}
	return dayTaken
}

// isTooSoon reports whether the business will have closed for the day before its notice has run.
func (f slotReader) isTooSoon(day schedule.Day) bool {
	plan := &f.business.Schedule
	bookable := plan.Bookable(f.now.Unix(), f.today, &day)
	if bookable == day.Span() {
		return false
	}
	for _, period := range plan.OpeningHours(day) {
		if !period.Within(bookable).IsEmpty() {
			return false
		}
	}
	return true
}

// lacksClass reports whether a chosen class is not on the timetable of that weekday.
func (f slotReader) lacksClass(date schedule.Date) bool {
	for _, service := range f.choice.services {
		if service.Class != nil && len(service.Class.Starts[date.Weekday()]) == 0 {
			return true
		}
	}
	return false
}

func (b *businessRequest) whyNoTimes(state dayState) string {
	notice := time.Duration(b.business.Schedule.Notice) * time.Second
	switch {
	case state == dayTooFar:
		return b.word("picker.why.too-far", b.locale.Date(b.horizon().UTC()))
	case state == dayTooSoon && notice > 0:
		return b.word("picker.why.notice", writeNotice(notice))
	}
	return b.word("picker.why." + string(state))
}
