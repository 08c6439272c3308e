package agenda

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// maxCorrectionTries bounds how often a correction is worked out again.
const maxCorrectionTries = 3

var errChangedMeanwhile = errors.New("the visit has changed since its correction was worked out")

// CorrectEntry implements the RPC. It starts again if the visit changes meanwhile, as it does when a form is sent twice.
func (s *Server) CorrectEntry(ctx context.Context, req *ledgerv1.CorrectEntryRequest) (*ledgerv1.CorrectEntryResponse, error) {
	for range maxCorrectionTries {
		corrected, err := s.tryCorrection(ctx, req)
		if !errors.Is(err, errChangedMeanwhile) {
			return corrected, err
		}
	}
	return nil, apierror.SlotTaken
}

func (s *Server) tryCorrection(ctx context.Context, req *ledgerv1.CorrectEntryRequest) (*ledgerv1.CorrectEntryResponse, error) {
	known, err := s.findToChange(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := known.CheckCorrectable(); err != nil {
		return nil, err
	}
	business, err := s.Placer.Hosted(ctx, known.Business())
	if err != nil {
		return nil, err
	}
	wanted, err := readCorrection(business, known, req)
	if err != nil {
		return nil, err
	}
	changed, err := s.correct(ctx, wanted, req)
	if warnings := warningsIn(err); warnings != nil {
		return &ledgerv1.CorrectEntryResponse{Warnings: warnings}, nil
	}
	if err != nil {
		return nil, err
	}
	corrected := known
	if len(changed) > 0 && changed[0].ID == known.ID {
		corrected = changed[0]
	}
	relinked := corrected.Secret != known.Secret
	return &ledgerv1.CorrectEntryResponse{
		Entry: s.checkedEntry(ctx, corrected, nil), Changed: len(changed) > 0,
		IsNews:    corrected.Sequence != known.Sequence || relinked && corrected.Contact.GetEmail() != "",
		LinkEnded: relinked && (known.Source == booking.FromMarket || known.Contact.GetEmail() != ""),
	}, nil
}

// correct stores a correction, and returns the visits that it changed.
func (s *Server) correct(ctx context.Context, wanted *correction, req *ledgerv1.CorrectEntryRequest) ([]*booking.Booking, error) {
	plan, err := s.planCorrection(ctx, wanted, req.GetCaution())
	if err != nil {
		return nil, err
	}
	revisions := []store.Revision{{ID: wanted.known.ID, Plan: plan, Step: func(b *booking.Booking, now time.Time) (bool, error) {
		return wanted.apply(b, now, req)
	}}}
	if req.GetFollowing() {
		later, err := s.laterOf(ctx, wanted.known, column(req.GetOnlyStaff()))
		if err != nil {
			return nil, err
		}
		for _, visit := range later {
			revisions = append(revisions, store.Revision{ID: visit.ID, Step: func(b *booking.Booking, _ time.Time) (bool, error) {
				return b.CheckCorrectable() == nil && b.CorrectCustomer(wanted.customer, b.Note, req.GetAddress()), nil
			}})
		}
	}
	refund, err := s.spendOnCorrection(ctx, wanted, req.GetFollowing())
	if err != nil {
		return nil, err
	}
	changed, err := s.Store.Revise(ctx, wanted.business.ID, revisions, s.Notifier)
	if err != nil || len(changed) == 0 {
		refund()
	}
	return changed, err
}

// spendOnCorrection charges for one that may tell somebody. Mending a name or a note is free.
func (s *Server) spendOnCorrection(ctx context.Context, wanted *correction, following bool) (refund func(), err error) {
	if !wanted.changesSale() && !following && wanted.known.IsReachedAt(wanted.customer) {
		return func() {}, nil
	}
	corrected := *wanted.known
	corrected.Contact = wanted.customer
	return s.spendMessages(ctx, wanted.business, &corrected)
}

// planCorrection is nil where the visit keeps its people and its time. Its only warning is then a newly given, blocked number.
func (s *Server) planCorrection(ctx context.Context, wanted *correction, caution *ledgerv1.Caution) (*store.Plan, error) {
	phone := wanted.customer.GetPhone()
	if wanted.needsPlacing() {
		request, err := wanted.request()
		if err != nil {
			return nil, err
		}
		plan, err := s.planWithCaution(ctx, request, wanted.known, phone, caution)
		if err != nil {
			return nil, err
		}
		return afterPlacing(plan, func(b *booking.Booking) error {
			wanted.reprice(b)
			return nil
		}), nil
	}
	if caution == nil || phone == wanted.known.Contact.GetPhone() {
		return nil, nil
	}
	warnings, err := s.phoneWarnings(ctx, wanted.business.ID, phone)
	if err != nil {
		return nil, err
	}
	return nil, checkAccepted(caution, warnings, 1)
}

// apply is the correction's step. If the visit needs placing, that follows.
func (c *correction) apply(b *booking.Booking, now time.Time, req *ledgerv1.CorrectEntryRequest) (changed bool, err error) {
	if err := b.CheckCorrectable(); err != nil {
		return false, err
	}
	changed = b.CorrectCustomer(c.customer, req.GetNote(), req.GetAddress())
	if !c.changesSale() {
		return changed, nil
	}
	if b.Sequence != c.known.Sequence {
		return false, errChangedMeanwhile
	}
	b.Bid = proto.CloneOf(b.Bid)
	switch {
	case c.newServices:
		c.startBidAgain(b.Bid)
	case !c.needsPlacing():
		c.reprice(b)
	}
	return b.BeginMove(now, booking.Owner(), "")
}
