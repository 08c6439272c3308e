package ledger

import (
	"cmp"
	"context"
	"crypto/subtle"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/ledger/letter"
)

// Links is the LinkService of a ledger.
type Links struct {
	ledgerv1.UnimplementedLinkServiceServer

	ledger *Server
}

// Links returns the side of the ledger that a private link opens.
func (s *Server) Links() *Links { return &Links{ledger: s} }

// link is the customer's private page. The business knows the hold's id, but not its secret.
func (s *Server) link(h *hold) string {
	if s.config.Origin == "" {
		return ""
	}
	return s.config.Origin + "/b/" + h.id + h.secret
}

func (l *Links) find(ctx context.Context, token string) (*hold, error) {
	id, secret := token[:len(token)/2], token[len(token)/2:]
	h, err := l.ledger.store.byID(ctx, id)
	if h == nil || subtle.ConstantTimeCompare([]byte(secret), []byte(h.secret)) != 1 || !h.isSeen() {
		return nil, cmp.Or[error](err, apierror.NotFound)
	}
	return h, nil
}

// OpenLink implements the RPC.
func (l *Links) OpenLink(ctx context.Context, req *ledgerv1.OpenLinkRequest) (*ledgerv1.OpenLinkResponse, error) {
	h, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	news := l.ledger.news(h, letter.Confirmed, bookingOf(h))
	if !h.isLive() {
		news.Type = letter.Cancelled
	}
	file, err := news.Calendar()
	return &ledgerv1.OpenLinkResponse{
		Hold: h.proto(), Bid: h.bid, Session: h.session, Language: h.conversation.GetLanguage(), Place: news.Place(), Calendar: file,
		Movable: h.canMove(time.Now(), byCustomer) == nil && l.ledger.businessOf(h).Agent == nil,
	}, err
}

// ListStarts implements the RPC.
func (l *Links) ListStarts(ctx context.Context, req *ledgerv1.ListStartsRequest) (*ledgerv1.ListStartsResponse, error) {
	h, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	now := time.Now()
	slots, zone, err := l.ledger.free(ctx, h.bid.GetBusiness(), h.bid.GetService(), req.GetDate(), h.id, func(plan *schedule.Schedule, day schedule.Day) schedule.Span {
		return plan.Bookable(now.Unix(), schedule.DateOf(now.In(plan.Zone)), day)
	})
	var starts []string
	for _, slot := range slots {
		if slot.Start != h.claim.Start {
			starts = append(starts, time.Unix(slot.Start, 0).In(zone).Format(time.RFC3339))
		}
	}
	return &ledgerv1.ListStartsResponse{Starts: slices.Compact(starts)}, err
}

// MoveTo implements the RPC.
func (l *Links) MoveTo(ctx context.Context, req *ledgerv1.MoveToRequest) (*ledgerv1.MoveToResponse, error) {
	h, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	start, err := time.Parse(time.RFC3339, req.GetStart())
	if err != nil {
		return nil, apierror.InvalidField("start", "must be one of the starts on offer")
	}
	business, err := l.ledger.hosted(ctx, h.bid.GetBusiness())
	service := business.Service(h.bid.GetService())
	if service == nil {
		return nil, cmp.Or[error](err, apierror.UnknownService)
	}
	_, err = l.ledger.moveTo(ctx, h, &sessionv1.GetBidResponse{Bid: retimed(h.bid, business, start.Unix(), service.Visit.Duration), MadeAt: time.Now().Unix()})
	return &ledgerv1.MoveToResponse{}, err
}

// Erase implements the RPC.
func (l *Links) Erase(ctx context.Context, req *ledgerv1.EraseRequest) (*ledgerv1.EraseResponse, error) {
	h, err := l.find(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	if _, _, err = l.ledger.change(ctx, h, (*hold).erase); err == nil && h.contact != nil {
		_ = l.ledger.store.db.Scrub(ctx) // or else the hourly expiry does it
	}
	return &ledgerv1.EraseResponse{}, err
}
