package ledger

import (
	"cmp"
	"context"
	"embed"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

//go:embed migrations
var migrations embed.FS

const (
	// overlapping takes a span as $2 and $3, and as $4 the earliest start of a
	// claim that can reach it. It matches the index holds_live.
	overlapping  = ` AND live AND busy_until > $2 AND starts_at < $3 AND starts_at > $4`
	longestClaim = int64((schedule.MaxDuration + schedule.MaxBuffer) / time.Second)
)

// store keeps the holds. Every write takes its business's lock, and judges
// expiry on the database's clock after that. Behind the lock, the database
// itself refuses two live holds that overlap on one member of staff.
type store struct {
	db      *database.DB
	diaries *diaries
	writers *turns // by business
	// record runs in the transaction of each change, and committed after it.
	record    func(tx database.Tx, before, after *hold, now time.Time) error
	committed func(ctx context.Context, before, after *hold)
}

// assign picks a member of staff for a hold, given the time already taken. It
// returns nil if nobody is free.
type assign func(busy []*ledgerv1.Claim) *schedule.Person

// add stores a new hold that lasts ttl, or an owner's entry, and returns it. If the session has just
// made the same hold, it returns that one. It fails with SlotTaken if nobody is free.
func (s store) add(ctx context.Context, wanted *hold, ttl time.Duration, pick assign) (granted *hold, err error) {
	err = s.locked(ctx, wanted, func(tx database.Tx) error {
		rivals, now, err := liveRivals(ctx, tx, wanted)
		if granted = repeated(rivals, wanted.session, wanted.bid); granted != nil || err != nil {
			return err
		}
		if err := seat(wanted, rivals, pick); err != nil {
			return err
		}
		granted = wanted
		granted.status, granted.createdAt, granted.expiresAt = held, now.UnixMilli(), now.Add(ttl).UnixMilli()
		if granted.kind != fromMarket {
			granted.book(now)
		}
		if err := insert(tx, granted); err != nil {
			return err
		}
		return s.record(tx, &hold{}, granted, now)
	})
	if err != nil {
		return nil, err
	}
	if granted == wanted {
		s.committed(ctx, &hold{}, granted)
	}
	return granted, nil
}

// move gives a booking another bid's time. It fails with SlotTaken if nobody is
// free then, and the old time stands.
func (s store) move(ctx context.Context, known *hold, by actor, bid *marketv1.Bid, claim schedule.Span, pick assign) (*hold, bool, error) {
	return s.edit(ctx, known, func(tx database.Tx, h *hold, now time.Time) (bool, error) {
		if err := h.canMove(now, by); err != nil || h.bid.GetSlot() == bid.GetSlot() && h.bid.GetStaff() == bid.GetStaff() {
			return false, err
		}
		h.bid, h.laterBid, h.claim = bid, "", claim
		h.sequence++
		rivals, _, err := liveRivals(ctx, tx, h)
		if err != nil {
			return false, err
		}
		return true, seat(h, rivals, pick)
	})
}

// change applies a step to a hold as it is now, and stores it if the step changed it.
func (s store) change(ctx context.Context, known *hold, step func(*hold, time.Time) (bool, error)) (*hold, bool, error) {
	return s.edit(ctx, known, func(_ database.Tx, h *hold, now time.Time) (bool, error) { return step(h, now) })
}

func (s store) edit(ctx context.Context, known *hold, step func(database.Tx, *hold, time.Time) (bool, error)) (h *hold, changed bool, err error) {
	var before hold
	err = s.locked(ctx, known, func(tx database.Tx) (err error) {
		if h, _, err = readHold(ctx, tx, known.id); h == nil {
			return cmp.Or[error](err, apierror.UnknownHold)
		}
		now, err := tx.LockedAt(ctx)
		if err != nil {
			return err
		}
		h.lapse(now)
		before = *h
		if changed, err = step(tx, h, now); err != nil || !changed {
			return err
		}
		if err := update(tx, h); err != nil {
			return err
		}
		return s.record(tx, &before, h, now)
	})
	if err != nil {
		return nil, false, err
	}
	if changed {
		s.committed(ctx, &before, h)
	}
	return h, changed, nil
}

func (s store) locked(ctx context.Context, h *hold, step func(database.Tx) error) error {
	if s.db.IsShared() { // so that a business whose lock is stuck takes one connection, not all
		end, err := s.writers.take(ctx, h.bid.GetBusiness())
		if err != nil {
			return err
		}
		defer end()
	}
	defer s.diaries.forget(h.bid.GetBusiness())
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock("holds of " + h.bid.GetBusiness())
		return step(tx)
	})
}

// liveRivals returns the other holds that overlap h at its business, and the lock's time.
// It records the expiry of any that have lapsed, because the database's guard has no clock.
func liveRivals(ctx context.Context, tx database.Tx, h *hold) ([]*hold, time.Time, error) {
	rivals, _, readErr := readHolds(ctx, tx, `business = $1`+overlapping, h.bid.GetBusiness(), h.claim.Start, h.claim.End, h.claim.Start-longestClaim)
	now, err := tx.LockedAt(ctx)
	for _, rival := range rivals {
		if rival.lapse(now) {
			err = cmp.Or(err, update(tx, rival))
		}
	}
	return slices.DeleteFunc(rivals, func(rival *hold) bool { return !rival.isLive() || rival.id == h.id }), now, cmp.Or(readErr, err)
}

// seat gives the hold to someone whom its rivals leave free.
func seat(h *hold, rivals []*hold, pick assign) error {
	busy := make([]*ledgerv1.Claim, len(rivals))
	for i, rival := range rivals {
		busy[i] = &ledgerv1.Claim{Staff: rival.chair(), Start: rival.claim.Start, End: rival.claim.End}
	}
	person := pick(busy)
	if person == nil {
		return apierror.SlotTaken
	}
	h.bid.Staff, h.bid.StaffName = person.ID, person.Name
	return nil
}
