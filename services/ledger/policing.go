package ledger

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// CancelEntry implements the RPC.
func (a *Agenda) CancelEntry(ctx context.Context, req *ledgerv1.CancelEntryRequest) (*ledgerv1.CancelEntryResponse, error) {
	h, err := a.find(ctx, req.GetBusiness(), req.GetEntry())
	if err == nil {
		h, err = a.ledger.cancel(ctx, h.session, h.id, byOwner)
	}
	return &ledgerv1.CancelEntryResponse{Entry: a.entry(h)}, err
}

// MarkNoShow implements the RPC.
func (a *Agenda) MarkNoShow(ctx context.Context, req *ledgerv1.MarkNoShowRequest) (*ledgerv1.MarkNoShowResponse, error) {
	h, err := a.find(ctx, req.GetBusiness(), req.GetEntry())
	if err != nil {
		return nil, err
	}
	h, _, err = a.ledger.change(ctx, h, func(h *hold, now time.Time) (bool, error) {
		if h.status != confirmed || h.kind == blocked || now.Unix() < h.claim.Start {
			return false, apierror.InvalidField("entry", "only a booking that has begun can be a no-show")
		}
		h.noShow = req.GetNoShow()
		return true, nil
	})
	return &ledgerv1.MarkNoShowResponse{Entry: a.entry(h)}, err
}

// BlockPhone implements the RPC.
func (a *Agenda) BlockPhone(ctx context.Context, req *ledgerv1.BlockPhoneRequest) (*ledgerv1.BlockPhoneResponse, error) {
	phone, err := contact.Phone(req.GetPhone())
	if err != nil {
		return nil, apierror.FromFault(err)
	}
	statement := `DELETE FROM blocked_phones WHERE business = $1 AND phone = $2`
	if req.GetBlocked() {
		statement = `INSERT INTO blocked_phones (business, phone) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return &ledgerv1.BlockPhoneResponse{}, a.ledger.store.db.Write(ctx, func(tx database.Tx) error {
		_, err := tx.Exec(ctx, statement, req.GetBusiness(), phone)
		return err
	})
}

// checkNotBlocked fails if the business has blocked the phone.
func (s store) checkNotBlocked(ctx context.Context, business, phone string) error {
	listed, err := database.All(ctx, s.db.Lookups, database.Column[string], `SELECT phone FROM blocked_phones WHERE business = $1 AND phone = $2`, business, phone)
	if len(listed) > 0 {
		return apierror.NotSupported.Withf("This business takes no bookings for that phone number through the hub. Contact the business.")
	}
	return err
}
