// Package strangers limits how much of a business's time is booked by customers
// whose phone is not proven, and tells the owner when the limit refuses someone.
// The limiter counts the hours. The owner's choices are in this package's table.
package strangers

import (
	"context"
	"embed"
	"fmt"
	"log/slog"
	"math"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// networkShare is how much of a business's budget one network may spend. The limiter cuts
// a charge to its smallest bucket, so this is also the most that one booking costs.
const networkShare = 1.0 / 3

//go:embed migrations
var migrations embed.FS

// Budget is every business's budget for strangers.
type Budget struct {
	DB     *database.DB
	Market *replica.Replica
	Quotas budget.Quotas
	Outbox *outbox.Box
	// Mail may be nil. Owners are then told only in their panel.
	Mail *mail.Sender
	// Origin is the base of the link in the mail. Without it there is none.
	Origin string
}

// Migrate brings the package's table up to date.
func Migrate(ctx context.Context, db *database.DB) error {
	return db.Migrate(ctx, "strangers", migrations)
}

// Spend pays for a stranger's booking from its business's budget, and from the share of its
// network. It fails with RateLimited if either lacks the time, and passes when the limiter is away.
//
// refund is only for a confirm that stores nothing. Once it is stored, [Budget.Committed] gives the time back.
func (s *Budget) Spend(ctx context.Context, business *market.Business, b *booking.Booking) (refund func(), err error) {
	if business == nil { // it is not known here, so its budget has no size
		return func() {}, nil
	}
	r, err := readRecord(ctx, s.DB.Lookups, business.ID)
	if err != nil {
		return nil, err
	}
	hours, buckets := staffHours(business, b.Bid), r.buckets(business, b.Network)
	levels, wait := s.Quotas.SpendAmount(ctx, hours, buckets...)
	if wait > 0 {
		if err := s.tellOwner(ctx, business, r); err != nil {
			slog.WarnContext(ctx, "cannot tell an owner that the budget for strangers is spent", "business", business.ID, "error", err)
		}
		return nil, refusal(business, wait)
	}
	return func() {
		if len(levels) > 0 {
			s.Quotas.RefundAmount(ctx, hours, buckets...)
		}
	}, nil
}

func refusal(business *market.Business, wait time.Duration) error {
	remedy := "Contact the business"
	if business.Phone != "" {
		remedy = "Ring the business on " + business.Phone
	}
	return apierror.RateLimited.
		Withf("This business takes no more bookings from unverified phones for now. %s, or try again in %d s.", remedy, wait/time.Second).
		After(wait).By(budget.Strangers)
}

// Committed gives a stranger's time back when a change ends their booking: a cancel by
// anyone, or an own agent's refusal to confirm. A booking ends only once.
func (s *Budget) Committed(ctx context.Context, before, after *booking.Booking) {
	if before.Trust != booking.Stranger || !before.IsLive() || after.IsLive() {
		return
	}
	business := s.Market.Current().Business(before.Business())
	if business == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), budget.Timeout)
	defer cancel()
	r, err := readRecord(ctx, s.DB.Lookups, business.ID)
	if err != nil { // the budget refills over time anyway
		return
	}
	if before.ConfirmedAt != nil && *before.ConfirmedAt < r.refilledAt { // the refill has given it back
		return
	}
	s.Quotas.RefundAmount(ctx, staffHours(business, before.Bid), r.buckets(business, before.Network)...)
}

// Status is how a business's budget stands.
func (s *Budget) Status(ctx context.Context, business *market.Business) (*ledgerv1.GetStrangerBudgetResponse, error) {
	r, err := readRecord(ctx, s.DB.Lookups, business.ID)
	if err != nil {
		return nil, err
	}
	status := &ledgerv1.GetStrangerBudgetResponse{Multiple: r.multiple, MaxMultiple: MaxMultiple, Refused: r.hasRefused()}
	if level, err := s.Quotas.Read(ctx, r.bucket(business)); err == nil {
		status.Full, status.Left = seconds(level.GetSize()), new(seconds(level.GetLeft()))
	}
	return status, nil
}

func seconds(hours float64) int64 { return int64(math.Round(hours * time.Hour.Seconds())) }

// bucket is the whole business's. Its name has the time of the last refill, so
// a refill starts a full one, and a full one for each network too.
func (r record) bucket(business *market.Business) *budget.Bucket {
	return &budget.Bucket{
		Budget: budget.Strangers,
		Payer:  fmt.Sprintf("business:%s:%d", business.ID, r.refilledAt),
		Scale:  float64(staffOf(business)) * float64(r.multiple),
	}
}

// buckets are those that pay for a booking from a network.
func (r record) buckets(business *market.Business, network string) []*budget.Bucket {
	whole := r.bucket(business)
	share := &budget.Bucket{Budget: budget.Strangers, Payer: whole.GetPayer() + ":" + network, Scale: whole.GetScale() * networkShare}
	return []*budget.Bucket{share, whole}
}
