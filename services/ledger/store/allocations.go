package store

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// never is the expiry of a confirmed booking's allocations.
const never = math.MaxInt64

const (
	// overlapping takes a span as $2 and $3, and as $4 the earliest start of an allocation that can reach it.
	overlapping = ` AND ends_at > $2 AND starts_at < $3 AND starts_at > $4`
	// ownedBy takes the values of ownerValues.
	ownedBy = ` WHERE business = $1 AND starts_at >= $2 AND starts_at < $3 AND owner = $4`
	// seatsOfClass takes the business as $1, the class's start as $2, and its service as $5.
	seatsOfClass = `FROM allocations seat WHERE seat.business = $1 AND seat.starts_at = $2 AND seat.kind = 'seat' AND seat.resource = $5`
)

func ownerValues(b *booking.Booking) []any {
	return []any{b.Business(), b.Span.Start - schedule.MaxTravel, b.Span.End, b.ID}
}

// reachOf holds all of a booking's allocations, and those of its classes.
func reachOf(b *booking.Booking) schedule.Span {
	return schedule.Span{Start: b.Span.Start - schedule.MaxTravel, End: b.Span.End + schedule.MaxBuffer}
}

func expiryOf(b *booking.Booking) int64 {
	if b.Status == booking.Held {
		return b.ExpiresAt
	}
	return never
}

// taken returns a business's live allocations that overlap a span. It records the
// expiry of any hold among them that has lapsed, because the database's guard has no clock.
func (w *write) taken(business string, span schedule.Span) (live []schedule.Allocation, err error) {
	stored, err := readAllocations(w.ctx, w.tx, business, span)
	if err != nil {
		return nil, err
	}
	now, err := w.now()
	if err != nil {
		return nil, err
	}
	live, lapsed := partByExpiry(stored, now)
	return live, w.expire(business, lapsed)
}

// storedAllocation is an allocation with its expiry, in milliseconds since the epoch.
type storedAllocation struct {
	schedule.Allocation
	expiresAt int64
}

func readAllocations(ctx context.Context, q database.Querier, business string, span schedule.Span) ([]storedAllocation, error) {
	return database.All(ctx, q, func(row database.Row) (a storedAllocation, err error) {
		err = row.Scan(&a.Owner, (*string)(&a.Kind), &a.ID, &a.Unit, &a.Capacity, &a.Start, &a.End, &a.expiresAt)
		return a, err
	}, `SELECT owner, kind, resource, unit, capacity, starts_at, ends_at, expires_at FROM allocations WHERE business = $1`+overlapping,
		business, span.Start, span.End, span.Start-schedule.MaxClaim)
}

// partByExpiry gives the live allocations, and one of each owner whose own have lapsed.
func partByExpiry(stored []storedAllocation, now time.Time) (live, lapsed []schedule.Allocation) {
	for _, a := range stored {
		switch {
		case a.expiresAt > now.UnixMilli():
			live = append(live, a.Allocation)
		case !slices.ContainsFunc(lapsed, func(other schedule.Allocation) bool { return other.Owner == a.Owner }):
			lapsed = append(lapsed, a.Allocation)
		}
	}
	return live, lapsed
}

// expire removes everything that the owners of some lapsed allocations have.
func (w *write) expire(business string, lapsed []schedule.Allocation) error {
	for _, a := range lapsed {
		b, _, err := readBooking(w.ctx, w.tx, a.Owner)
		switch {
		case err != nil:
			return err
		case b == nil: // a class whose seats have all lapsed
			w.tx.Queue(`DELETE FROM allocations`+ownedBy, business, a.Start-schedule.MaxClaim, a.Start+schedule.MaxClaim, a.Owner)
		default:
			b.Status = booking.Expired
			w.tx.Queue(updateState, stateValues(b)...)
			w.deallocate(b)
		}
	}
	return nil
}

func (w *write) allocate(b *booking.Booking, allocations []schedule.Allocation) {
	for _, a := range allocations {
		w.tx.Queue(`INSERT INTO allocations (business, starts_at, owner, kind, resource, unit, capacity, ends_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			b.Business(), a.Start, a.Owner, string(a.Kind), a.ID, a.Unit, a.Capacity, a.End, expiryOf(b))
		w.diaries.Take(b.Business(), a.Span)
	}
	followSeats(w.tx, b)
}

func (w *write) deallocate(b *booking.Booking) {
	w.tx.Queue(`DELETE FROM allocations`+ownedBy, ownerValues(b)...)
	followSeats(w.tx, b)
	w.diaries.Add(b.Business(), reachOf(b))
}

// keepAllocations stops a hold's allocations from lapsing. Readers of the feed look again at a
// hold's expiry, so they need telling only if that may come before this write has committed.
func (w *write) keepAllocations(b *booking.Booking, now time.Time) {
	const longestCommit = time.Minute
	w.tx.Queue(`UPDATE allocations SET expires_at = $5`+ownedBy, append(ownerValues(b), int64(never))...)
	followSeats(w.tx, b)
	if time.UnixMilli(b.ExpiresAt).Sub(now) < longestCommit {
		w.diaries.Take(b.Business(), reachOf(b))
	}
}

// followSeats makes each class of a booking keep its teacher and resources for exactly as long as any of its seats is taken.
func followSeats(tx database.Tx, b *booking.Booking) {
	if b.Bid.GetSeatsLeft() == 0 { // it has no class
		return
	}
	for _, item := range market.Items(b.Bid) {
		span, _ := market.SpanOf(item.GetStart(), item.GetEnd()) // the hub wrote these
		values := []any{b.Business(), span.Start, span.Start + schedule.MaxClaim, schedule.ClassOwner(item.GetService(), span.Start), item.GetService()}
		tx.Queue(`DELETE FROM allocations`+ownedBy+` AND NOT EXISTS (SELECT 1 `+seatsOfClass+`)`, values...)
		tx.Queue(`UPDATE allocations SET expires_at = (SELECT max(seat.expires_at) `+seatsOfClass+`)`+ownedBy, values...)
	}
}

// Busy returns each business's live claims that overlap a span. moving, unless empty, is the id of a booking to leave out.
func (s *Store) Busy(ctx context.Context, businesses []string, span schedule.Span, moving string) (map[string][]*ledgerv1.Claim, error) {
	busy := map[string][]*ledgerv1.Claim{}
	err := s.db.Query(ctx, func(row database.Row) error {
		var business string
		var claim schedule.Claim
		var expiresAt int64
		if err := row.Scan(&business, (*string)(&claim.Kind), &claim.ID, &claim.Start, &claim.End, &expiresAt); err != nil {
			return err
		}
		written := replica.WriteClaim(claim)
		if expiresAt != never {
			written.ExpiresAt = expiresAt
		}
		busy[business] = append(busy[business], written)
		return nil
	}, `SELECT business, kind, resource, starts_at, ends_at, expires_at FROM allocations
		WHERE `+s.db.In("business", "$1")+overlapping+` AND expires_at > now_ms() AND owner <> $5`,
		s.db.List(businesses), span.Start, span.End, span.Start-schedule.MaxClaim, moving)
	return busy, err
}
