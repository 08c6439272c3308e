package agenda

import (
	"context"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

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
