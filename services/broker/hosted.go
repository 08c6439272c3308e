package broker

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// lookAhead is how many days after the asked ones a business looks for its next free day.
const lookAhead = 14

// answerHosted answers for every business that the hub hosts.
func (r *round) answerHosted(ctx context.Context) error {
	if err := r.loadBusy(ctx, r.hosted, r.asked); err != nil {
		return err
	}
	var empty []*bidder
	for _, b := range r.hosted {
		r.answerWithAnyLine(b)
		if !b.hasBid() {
			empty = append(empty, b)
		}
	}
	ahead := newCalendar(schedule.Dates{First: r.wish.dates.Last + 1, Last: r.wish.dates.Last + lookAhead}, r.now)
	if err := r.loadBusy(ctx, empty, ahead); err != nil {
		return err
	}
	for _, b := range empty {
		for day := range r.freeDays(b, ahead, false) {
			b.nextDate = day.Date.String()
			break
		}
	}
	return nil
}

// loadBusy reads the bidders' taken time on the calendar's days, in one call.
func (r *round) loadBusy(ctx context.Context, bidders []*bidder, days *calendar) error {
	if len(bidders) == 0 {
		return nil
	}
	request := &ledgerv1.ListBusyRequest{Moving: r.moving, From: math.MaxInt64, Businesses: make([]string, len(bidders))}
	if r.moving == "" { // a booking cannot move onto the session's own hold
		request.Session = r.session
	}
	for i, b := range bidders {
		zoned := days.in(b.business.Schedule.Zone).days
		request.Businesses[i] = b.business.ID
		request.From = min(request.GetFrom(), r.wish.hours(zoned[0]).Start)
		lastStart := r.wish.hours(zoned[len(zoned)-1]).End
		for _, line := range b.candidate.Lines {
			request.To = max(request.GetTo(), line.Visit.Claim(lastStart).End)
		}
	}
	response, err := r.config.Ledger.ListBusy(ctx, request)
	for _, b := range bidders {
		b.busy = response.GetBusy()[b.business.ID].GetClaims()
	}
	return err
}

// answerWithAnyLine bids the first of the lines that fit equally which is free,
// trying those within the budget first. Without a bid, the first that was tried stays.
func (r *round) answerWithAnyLine(b *bidder) {
	var first *market.Service
	for _, affordable := range [...]bool{true, false} {
		for _, line := range b.candidate.Lines {
			if (line.Price <= r.wish.budget) != affordable {
				continue
			}
			first = cmp.Or(first, line)
			b.service = line
			b.status = r.answer(b)
			if b.hasBid() {
				return
			}
		}
	}
	b.service = first
}

// answer finds the bidder's start nearest to the wanted time, else its earliest.
func (r *round) answer(b *bidder) brokerv1.OutcomeStatus {
	for day, slots := range r.freeDays(b, r.asked, r.wish.timed) {
		for _, slot := range slots {
			if lateness := r.wish.lateness(day, slot.Start); b.person == nil || lateness < b.lateness {
				b.offer = offer{
					start: slot.Start, end: slot.Start + int64(b.service.Visit.Duration/time.Second), lateness: lateness,
					price: b.service.Price, listPrice: b.service.Price, person: slot.Person,
				}
			}
			if b.lateness == 0 || !r.wish.timed {
				return brokerv1.OutcomeStatus_OUTCOME_STATUS_BID
			}
		}
	}
	switch plan := &b.business.Schedule; {
	case b.person != nil:
		return brokerv1.OutcomeStatus_OUTCOME_STATUS_BID
	case slices.ContainsFunc(r.asked.in(plan.Zone).days, plan.IsOpen):
		return brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT
	default:
		return brokerv1.OutcomeStatus_OUTCOME_STATUS_CLOSED
	}
}

// freeDays yields each day on which the bidder has room within the wished hours,
// with all its slots or at least the first. They last until the next day is asked for.
func (r *round) freeDays(b *bidder, days *calendar, all bool) iter.Seq2[schedule.Day, []schedule.Slot] {
	return func(yield func(schedule.Day, []schedule.Slot) bool) {
		plan := &b.business.Schedule
		zoned := days.in(plan.Zone)
		for _, day := range zoned.days {
			starts := plan.Bookable(r.now.Unix(), zoned.today, day).Within(r.wish.hours(day))
			if all {
				r.slots = plan.Free(r.slots[:0], b.visit(), day, starts, b.busy)
			} else {
				r.slots = plan.Earliest(r.slots[:0], b.visit(), day, starts, b.busy)
			}
			if len(r.slots) > 0 && !yield(day, r.slots) {
				return
			}
		}
	}
}
