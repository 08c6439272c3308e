package reservations

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Confirm books a held slot. Repeating it returns the same booking.
// It fails with HoldExpired once the hold has lapsed, and with SlotTaken if its person is gone and nobody can step in.
func (s *Service) Confirm(ctx context.Context, session, id string, details booking.Details, evidence Evidence) (*booking.Booking, error) {
	unlock, err := s.Locks.Lock(ctx, session)
	if err != nil {
		return nil, err
	}
	defer unlock()
	b, err := s.find(ctx, session, id)
	if err == nil && b.Pending == booking.Cancelling && b.IsLive() { // the cancel came first
		b, err = s.Agents.Settle(ctx, b)
	}
	if err != nil {
		return nil, err
	}
	if b.Status != booking.Held || b.Pending != booking.Nothing { // a repeat or a refusal, which costs nothing
		ctx = AsCustomer(ctx, b) // so that it reports the same budget as the first confirm
		b, _, err = s.book(ctx, b, details, nil)
		return b, err
	}
	return s.confirmFirst(ctx, b, details, evidence)
}

func (s *Service) confirmFirst(ctx context.Context, b *booking.Booking, details booking.Details, evidence Evidence) (*booking.Booking, error) {
	confirmed := *b // as it would be, so that nobody is texted a code for a confirm that must fail
	if _, err := confirmed.Confirm(time.Now(), details); err != nil {
		return nil, err
	}
	if s.isSuspended(b) {
		return nil, errSuspended
	}
	if err := s.checkConfirmNotBlocked(ctx, b, details.Contact.GetPhone()); err != nil {
		return nil, err
	}
	plan, err := s.planStandIns(ctx, b)
	if err != nil {
		return nil, err
	}
	evidence, err = s.withWaitersProof(ctx, b, details.Contact.GetPhone(), evidence)
	if err != nil {
		return nil, err
	}
	details.Trust, err = s.trustOf(ctx, b, details.Contact.GetPhone(), evidence)
	if err != nil {
		return nil, err
	}
	if details.Trust == booking.Stranger {
		details.Network = rpc.Network(ctx)
	}
	confirmed.Trust, confirmed.Network = details.Trust, details.Network
	paid, err := s.spendOnBooking(ctx, &confirmed)
	if err != nil {
		return nil, err
	}
	b, result, err := s.book(ctx, b, details, plan)
	switch {
	case result == unchanged:
		paid.refundBookings()
		paid.refundStrangers()
	case result == endedAtOnce: // a stranger's time has come back already, as at any booking's end
		paid.refundBookings()
	case details.Trust == booking.Proven: // its neighbours on the address may now hold in its place
		s.Quotas.Refund(ctx, confirmed.Client, budget.Holds)
	}
	return b, err
}

// outcome is what a confirm did to a hold.
type outcome int

const (
	unchanged   outcome = iota
	endedAtOnce         // stored, but then its own agent refused it or it was cancelled
	booked              // or may yet be, once its own agent answers
)

// book confirms, and gets any own agent's word.
func (s *Service) book(ctx context.Context, known *booking.Booking, details booking.Details, plan *store.Plan) (b *booking.Booking, result outcome, err error) {
	b, changed, err := s.Store.ChangeAndPlace(ctx, known, func(b *booking.Booking, now time.Time) (bool, error) { return b.Confirm(now, details) }, plan)
	if err != nil {
		return nil, unchanged, err
	}
	if changed {
		result = booked
	}
	if b, err = s.Agents.Settle(ctx, b); err != nil {
		return nil, result, err
	}
	switch {
	case b.IsLive():
		return b, result, nil
	case changed:
		return nil, endedAtOnce, b.WhyDead()
	default:
		return nil, unchanged, b.WhyDead()
	}
}

// planStandIns is nil while all of a hold's people are still to be expected. Else it is the plan that lets colleagues step in.
func (s *Service) planStandIns(ctx context.Context, b *booking.Booking) (*store.Plan, error) {
	if b.HasAgent() {
		return nil, nil
	}
	business := s.Placer.Business(ctx, b.Business())
	if business == nil || business.Agent != nil { // its people are not known here, and no edit cancels a hold
		return nil, nil
	}
	sale, err := business.SaleOf(b.Bid)
	if err != nil {
		return nil, err
	}
	outside, err := s.Placer.Outside(ctx, business, schedule.Span{Start: b.Span.Start - schedule.MaxTravel, End: b.Span.End})
	if err != nil || sale.IsAttended(business.Schedule.NewDiary(outside)) {
		return nil, err
	}
	return s.Placer.Plan(ctx, placing.Request{Business: business, Visit: sale.Visit(b.NamedStaff()), Start: sale.Start(), Rules: []schedule.Rule{schedule.InShift}})
}
