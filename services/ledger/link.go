package ledger

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/reservations"
)

// Links is the LinkService of a ledger.
type Links struct {
	ledgerv1.UnimplementedLinkServiceServer

	ledger *Server
}

// Links returns the side of the ledger that a private link opens.
func (s *Server) Links() *Links { return &Links{ledger: s} }

// customerHold is a booking as its own customer sees it, with the path of the private page.
func customerHold(b *booking.Booking) *ledgerv1.Hold {
	hold := b.Proto()
	hold.Path = b.Path()
	return hold
}

func (l *Links) find(ctx context.Context, token string) (*booking.Booking, error) {
	b, err := l.ledger.store.ByID(ctx, booking.IDOfToken(token))
	if err != nil {
		return nil, err
	}
	if b == nil || !b.IsOpenedBy(token) {
		return nil, apierror.NotFound
	}
	return b, nil
}

// OpenLink implements the RPC.
func (l *Links) OpenLink(ctx context.Context, req *ledgerv1.OpenLinkRequest) (*ledgerv1.OpenLinkResponse, error) {
	b, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	waiter, err := l.ledger.reservations.Waiter(ctx, b)
	if err != nil {
		return nil, err
	}
	current := l.ledger.notifier.Current(b)
	file, err := current.Calendar()
	return &ledgerv1.OpenLinkResponse{
		Hold: customerHold(b), Bid: current.Bid, Session: b.Session, Language: b.Conversation.GetLanguage(), Place: current.Place(), Calendar: file,
		Movable:       l.ledger.reservations.CheckMovable(ctx, b) == nil,
		TooLate:       b.IsTooLate(time.Now(), l.ledger.reservations.Customer(b)),
		ErasureEffect: string(b.ErasureEffect(time.Now(), l.ledger.reservations.Customer(b))), ErasureWaits: b.ErasureWaits,
		CancelledBy: string(b.CancelledBy), CancelReason: b.CancelReason, Changed: b.LastChange.List(), Waiter: waiter,
		Note: b.Note, Address: b.Address,
	}, err
}

// ListStarts implements the RPC.
func (l *Links) ListStarts(ctx context.Context, req *ledgerv1.ListStartsRequest) (*ledgerv1.ListStartsResponse, error) {
	b, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	return l.ledger.reservations.MoveTimes(ctx, b, req.GetDate())
}

// MoveTo implements the RPC.
func (l *Links) MoveTo(ctx context.Context, req *ledgerv1.MoveToRequest) (*ledgerv1.MoveToResponse, error) {
	b, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	start, err := time.Parse(time.RFC3339, req.GetStart())
	if err != nil {
		return nil, apierror.InvalidField("start", "must be one of the starts on offer")
	}
	_, err = l.ledger.reservations.MoveTo(ctx, b, reservations.Move{Start: start.Unix(), OfferedAt: time.Now().Unix()})
	return &ledgerv1.MoveToResponse{}, err
}

// Erase implements the RPC.
func (l *Links) Erase(ctx context.Context, req *ledgerv1.EraseRequest) (*ledgerv1.EraseResponse, error) {
	b, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	if _, err := l.ledger.keeper().EraseBooking(ctx, b); err != nil {
		return nil, err
	}
	if b.Contact != nil {
		_ = l.ledger.store.Scrub(ctx) // or else the hourly expiry does it
	}
	return &ledgerv1.EraseResponse{}, nil
}
