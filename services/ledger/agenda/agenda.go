// Package agenda is an owner's side of the ledger. Its writes pass the same guard, and raise the same events, as a customer's.
package agenda

import (
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/reservations"
	"github.com/intenthub/intenthub/services/ledger/store"
	"github.com/intenthub/intenthub/services/ledger/strangers"
)

// Server is the AgendaService.
type Server struct {
	ledgerv1.UnimplementedAgendaServiceServer

	Store        *store.Store
	Placer       *placing.Placer
	Reservations *reservations.Service
	Strangers    *strangers.Budget
	// SendsMail is set where the hub can mail customers.
	SendsMail bool
	Notifier  *notify.Notifier
}

// ListEntries implements the RPC.
func (s *Server) ListEntries(ctx context.Context, req *ledgerv1.ListEntriesRequest) (*ledgerv1.ListEntriesResponse, error) {
	span := schedule.Span{Start: req.GetFrom(), End: req.GetTo()}
	page := store.Page{Size: int(req.GetPageSize())}
	if after := req.GetAfter(); after != nil {
		page.After = &store.Position{Start: after.GetStart(), ID: after.GetId()}
	}
	bookings, next, err := s.Store.Live(ctx, req.GetBusiness(), span, page)
	if err != nil {
		return nil, err
	}
	listed := &ledgerv1.ListEntriesResponse{}
	if next != nil {
		listed.Next = &ledgerv1.EntryPosition{Start: next.Start, Id: next.ID}
	}
	if !req.GetEntriesOnly() {
		listed.Outside, listed.Calendars, err = s.outside(ctx, req.GetBusiness(), span)
		if err != nil {
			return nil, err
		}
		listed.StrangersRefused, err = s.Strangers.HasRefused(ctx, req.GetBusiness())
		if err != nil {
			return nil, err
		}
	}
	listed.Entries = s.entries(bookings, listed.GetOutside())
	return column(req.GetOnlyStaff()).narrow(listed), nil
}

// GetEntry implements the RPC.
func (s *Server) GetEntry(ctx context.Context, req *ledgerv1.GetEntryRequest) (*ledgerv1.GetEntryResponse, error) {
	b, err := s.findToRead(ctx, req)
	if err != nil {
		return nil, err
	}
	related, err := s.Store.Related(ctx, b)
	if err != nil {
		return nil, err
	}
	related = column(req.GetOnlyStaff()).owned(related)
	outside, _, err := s.outside(ctx, req.GetBusiness(), b.Span)
	if err != nil {
		return nil, err
	}
	return &ledgerv1.GetEntryResponse{Entry: s.checkedEntry(ctx, b, outside), Related: s.entries(related, outside)}, nil
}

// GetRecord implements the RPC.
func (s *Server) GetRecord(ctx context.Context, req *ledgerv1.GetRecordRequest) (*ledgerv1.GetRecordResponse, error) {
	phones, err := s.Store.BlockedPhones(ctx, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	record := &ledgerv1.GetRecordResponse{BlockedPhones: phones}
	if req.GetSince() != 0 {
		record.Won, err = s.Store.CountWon(ctx, req.GetBusiness(), req.GetSince())
	}
	return record, err
}

// find returns one of a business's entries. Any other is UnknownHold.
func (s *Server) find(ctx context.Context, business, id string) (*booking.Booking, error) {
	b, err := s.Store.ByID(ctx, id)
	if err != nil {
		return nil, err
	}
	if b == nil || b.Business() != business || !b.IsSeen() {
		return nil, apierror.UnknownHold
	}
	return b, nil
}

// outside gives the events of a business's outside calendars within a span, and how the reading of each stands.
func (s *Server) outside(ctx context.Context, business string, span schedule.Span) ([]*ledgerv1.Claim, []*ledgerv1.CalendarState, error) {
	busy, err := s.Placer.Calendars.Busy(ctx, []string{business}, span)
	if err != nil {
		return nil, nil, err
	}
	states, err := s.Placer.Calendars.States(ctx, business)
	// A calendar that has not been read blocks its person, but has no events.
	events := slices.DeleteFunc(busy[business], func(claim *ledgerv1.Claim) bool {
		return slices.ContainsFunc(states, func(s *ledgerv1.CalendarState) bool { return s.GetStaff() == claim.GetStaff() && s.GetReadAt() == 0 })
	})
	return events, states, err
}
