package agenda

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/stranded"
)

// errVisitChanged stops a choice that was made about a visit as it no longer is.
var errVisitChanged = errors.New("the visit has changed since it was listed")

// ResolveStranded implements the RPC.
func (s *StrandedServer) ResolveStranded(ctx context.Context, req *ledgerv1.ResolveStrandedRequest) (*ledgerv1.ResolveStrandedResponse, error) {
	switch err := s.resolve(ctx, req); {
	case err == nil:
		return &ledgerv1.ResolveStrandedResponse{Resolution: ledgerv1.Resolution_RESOLUTION_DONE}, nil
	case errors.Is(err, errVisitChanged):
		return &ledgerv1.ResolveStrandedResponse{Resolution: ledgerv1.Resolution_RESOLUTION_VISIT_CHANGED}, nil
	case errors.Is(err, apierror.SlotTaken):
		return &ledgerv1.ResolveStrandedResponse{Resolution: ledgerv1.Resolution_RESOLUTION_REMEDY_GONE}, nil
	default:
		return nil, err
	}
}

func (s *StrandedServer) resolve(ctx context.Context, req *ledgerv1.ResolveStrandedRequest) error {
	b, err := s.Agenda.findToChange(ctx, req)
	if err != nil {
		return err
	}
	business, err := s.Agenda.Placer.Hosted(ctx, req.GetBusiness())
	if err != nil {
		return err
	}
	if b.Source == booking.Block {
		return apierror.InvalidField("entry", "must be a visit, not a block")
	}
	if open, err := isOpenTo(b, req); !open {
		return err
	}
	switch {
	case req.GetRemedy() != nil:
		return s.applyRemedy(ctx, business, b, req)
	case req.GetKeep():
		return s.keep(ctx, business, b)
	default:
		_, err := s.Agenda.CancelEntry(ctx, &ledgerv1.CancelEntryRequest{
			Business: req.GetBusiness(), Entry: b.ID, OnlyStaff: req.GetOnlyStaff(), Reason: req.GetCancelReason(),
		})
		return err
	}
}

// isOpenTo reports whether a booking is still as it was listed. If it is not, the error is nil only where this same choice has changed it.
func isOpenTo(b *booking.Booking, req *ledgerv1.ResolveStrandedRequest) (bool, error) {
	if b.Status == booking.Confirmed && b.Sequence == req.GetSequence() {
		return true, nil
	}
	_, cancels := req.GetChoice().(*ledgerv1.ResolveStrandedRequest_CancelReason)
	if cancels && b.Status == booking.Released && b.CancelledBy == booking.ByBusiness || isAt(b, req.GetRemedy()) {
		return false, nil
	}
	return false, errVisitChanged
}

// isAt reports whether a booking is confirmed with a remedy's start and people.
func isAt(b *booking.Booking, remedy *ledgerv1.Remedy) bool {
	hasPerson := func(item *marketv1.Item, staff string) bool { return item.GetStaff() == staff }
	return b.Status == booking.Confirmed && b.Span.Start == remedy.GetStart() && slices.EqualFunc(market.Items(b.Bid), remedy.GetStaff(), hasPerson)
}

func (s *StrandedServer) keep(ctx context.Context, business *market.Business, b *booking.Booking) error {
	problems, err := s.Detector.Of(ctx, business, b.ID, time.Now().Unix())
	if len(problems) == 0 {
		return err
	}
	return s.Agenda.Store.Waive(ctx, stranded.Waivers(problems))
}

func (s *StrandedServer) applyRemedy(ctx context.Context, business *market.Business, known *booking.Booking, req *ledgerv1.ResolveStrandedRequest) error {
	if isAt(known, req.GetRemedy()) {
		return nil
	}
	request, err := s.advisor(business, column(req.GetOnlyStaff())).Request(ctx, known, req.GetRemedy())
	if err != nil {
		return err
	}
	plan, err := s.Agenda.plan(ctx, request)
	if err != nil {
		return err
	}
	refund, err := s.Agenda.spendMessages(ctx, business, known)
	if err != nil {
		return err
	}
	_, changed, err := s.Agenda.Store.ChangeAndPlace(ctx, known, func(b *booking.Booking, now time.Time) (bool, error) {
		if open, err := isOpenTo(b, req); !open {
			return false, err
		}
		return b.BeginMove(now, booking.Owner(), "")
	}, plan)
	if !changed {
		refund()
	}
	return err
}
