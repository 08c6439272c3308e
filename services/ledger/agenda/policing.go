package agenda

import (
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// CancelEntry implements the RPC.
func (s *Server) CancelEntry(ctx context.Context, req *ledgerv1.CancelEntryRequest) (*ledgerv1.CancelEntryResponse, error) {
	b, err := s.findToChange(ctx, req)
	if err != nil {
		return nil, err
	}
	reason, err := readReason(req.GetReason())
	if err != nil {
		return nil, err
	}
	b, changed, err := s.Reservations.CancelAs(ctx, b, booking.Owner().Because(reason))
	if err != nil {
		return nil, err
	}
	return &ledgerv1.CancelEntryResponse{Entry: s.checkedEntry(ctx, b, nil), Changed: changed}, nil
}

// readReason puts a cancel's reason on one line.
func readReason(typed string) (string, error) {
	reason := strings.Join(strings.Fields(typed), " ")
	if strings.ContainsFunc(reason, unicode.IsControl) {
		return "", apierror.InvalidField("reason", "must have no control characters")
	}
	return reason, nil
}

func (s *Server) cancel(ctx context.Context, b *booking.Booking) (*booking.Booking, error) {
	cancelled, _, err := s.Reservations.CancelAs(ctx, b, booking.Owner())
	return cancelled, err
}

// MarkNoShow implements the RPC.
func (s *Server) MarkNoShow(ctx context.Context, req *ledgerv1.MarkNoShowRequest) (*ledgerv1.MarkNoShowResponse, error) {
	b, err := s.findToChange(ctx, req)
	if err != nil {
		return nil, err
	}
	b, _, err = s.Store.Change(ctx, b, func(b *booking.Booking, now time.Time) (bool, error) {
		if !b.MayBeNoShow(now) {
			return false, apierror.InvalidField("entry", "only a booking that has begun can be a no-show")
		}
		b.NoShow = req.GetNoShow()
		return true, nil
	})
	if err != nil {
		return nil, err
	}
	return &ledgerv1.MarkNoShowResponse{Entry: s.entry(b, nil)}, nil
}

// BlockPhone implements the RPC.
func (s *Server) BlockPhone(ctx context.Context, req *ledgerv1.BlockPhoneRequest) (*ledgerv1.BlockPhoneResponse, error) {
	read := contact.Phone
	if strings.HasPrefix(req.GetPhone(), "+") { // as on a booking or in the list, where any stored number must work
		read = contact.StoredPhone
	}
	phone, err := read(req.GetPhone())
	if err != nil {
		return nil, apierror.FromFault(err)
	}
	return &ledgerv1.BlockPhoneResponse{}, s.Store.SetBlocked(ctx, req.GetBusiness(), phone, req.GetBlocked())
}
