package agenda

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// longestBlock is a day on which the clocks go back, in seconds.
const longestBlock = schedule.MaxDuration + 60*60

// BlockTime implements the RPC.
func (s *Server) BlockTime(ctx context.Context, req *ledgerv1.BlockTimeRequest) (*ledgerv1.BlockTimeResponse, error) {
	business, err := s.Placer.Hosted(ctx, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	length := req.GetEnd() - req.GetStart()
	if length <= 0 || length > longestBlock {
		return nil, apierror.InvalidField("end", "must be within a day after the start; close the business for longer")
	}
	staff, err := column(req.GetOnlyStaff()).person(req.GetStaff())
	if err != nil {
		return nil, err
	}
	person, err := namedPerson(business, staff)
	if err != nil {
		return nil, err
	}
	b := newEntry(business, booking.Block, req.GetKey())
	b.Note, b.Session = req.GetNote(), formSession(business, req.GetKey(), req.GetStaff(), req.GetStart(), length)
	b, err = s.addBlock(ctx, b, placing.Request{Business: business, Visit: schedule.Block(person, length), Start: req.GetStart(), Rules: placing.ForOwner(person)})
	if err != nil {
		return nil, err
	}
	return &ledgerv1.BlockTimeResponse{Entry: s.entry(b, nil)}, nil
}

// addBlock stores a block. The same form with the same note is a repeat, and returns the first block.
func (s *Server) addBlock(ctx context.Context, b *booking.Booking, request placing.Request) (*booking.Booking, error) {
	plan, err := s.plan(ctx, request)
	if err != nil {
		return nil, err
	}
	added, err := s.Store.Add(ctx, store.Addition{Booking: b, Plan: plan})
	if err != nil || added.Note == b.Note {
		return added, err
	}
	b.Session = ids.New() // the form was filled in again, for another block
	return s.Store.Add(ctx, store.Addition{Booking: b, Plan: plan})
}
