package ledger

import (
	"cmp"
	"context"
	"embed"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/database"
	"github.com/intenthub/intenthub/internal/refusal"
	"github.com/intenthub/intenthub/internal/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed migrations
var migrations embed.FS

const (
	// overlapping takes a span as $2 and $3, and as $4 the earliest start of a
	// claim that can reach it. It matches the index holds_live.
	overlapping  = ` AND status IN ('held', 'confirmed') AND busy_until > $2 AND starts_at < $3 AND starts_at > $4`
	longestClaim = int64((schedule.MaxDuration + schedule.MaxBuffer) / time.Second)
)

// store keeps the holds. Every write takes its business's lock, and judges
// expiry on the database's clock after that. Behind the lock, the database
// itself refuses two live holds that overlap on one member of staff.
type store struct {
	db *database.DB
}

func openStore(ctx context.Context, db *database.DB) (store, error) {
	return store{db}, db.Migrate(ctx, "ledger", migrations)
}

// assign picks a member of staff for a hold, given the time already taken. It
// returns nil if nobody is free.
type assign func(busy []*ledgerv1.Claim) *schedule.Person

// add stores a new hold that lasts ttl, and returns it. If the session has just
// made the same hold, it returns that one. It fails with SlotTaken if nobody is free.
func (s store) add(ctx context.Context, wanted *hold, ttl time.Duration, pick assign) (granted *hold, err error) {
	err = s.db.Write(ctx, func(tx database.Tx) error {
		now, err := lock(ctx, tx, wanted)
		if err != nil {
			return err
		}
		rivals, err := liveRivals(ctx, tx, wanted, now)
		if err != nil {
			return err
		}
		busy := make([]*ledgerv1.Claim, len(rivals))
		for i, rival := range rivals {
			if rival.isRepeatedBy(wanted.session, wanted.bid) {
				granted = rival
				return nil
			}
			busy[i] = &ledgerv1.Claim{Staff: rival.bid.GetStaff(), Start: rival.claim.Start, End: rival.claim.End}
		}
		person := pick(busy)
		if person == nil {
			return refusal.SlotTaken
		}
		granted = wanted
		granted.bid.Staff, granted.bid.StaffName = person.ID, person.Name
		granted.status, granted.createdAt, granted.expiresAt = held, now.UnixMilli(), now.Add(ttl).UnixMilli()
		return insert(ctx, tx, granted)
	})
	return granted, err
}

// liveRivals returns the holds that overlap h at its business. It records the
// expiry of any that have lapsed, because the database's guard has no clock.
func liveRivals(ctx context.Context, tx database.Tx, h *hold, now time.Time) ([]*hold, error) {
	rivals, _, err := readHolds(ctx, tx, `business = $1`+overlapping, h.bid.GetBusiness(), h.claim.Start, h.claim.End, h.claim.Start-longestClaim)
	if err != nil {
		return nil, err
	}
	for _, rival := range rivals {
		if rival.lapse(now) {
			if err := update(ctx, tx, rival); err != nil {
				return nil, err
			}
		}
	}
	return slices.DeleteFunc(rivals, func(rival *hold) bool { return !rival.isLive() }), nil
}

// change reads a hold afresh, applies a step to it, and stores it if the step changed it.
func (s store) change(ctx context.Context, known *hold, step func(*hold, time.Time) (bool, error)) (current *hold, changed bool, err error) {
	err = s.db.Write(ctx, func(tx database.Tx) error {
		now, err := lock(ctx, tx, known)
		if err != nil {
			return err
		}
		if current, _, err = readHold(ctx, tx, known.session, known.id); err != nil {
			return err
		}
		current.lapse(now)
		if changed, err = step(current, now); err != nil || !changed {
			return err
		}
		return update(ctx, tx, current)
	})
	return current, changed && err == nil, err
}

func lock(ctx context.Context, tx database.Tx, h *hold) (time.Time, error) {
	return tx.Lock(ctx, "holds of "+h.bid.GetBusiness())
}

// get returns one of a session's holds, or fails with UnknownHold.
func (s store) get(ctx context.Context, session, id string) (*hold, error) {
	h, now, err := readHold(ctx, s.db, session, id)
	if err == nil {
		h.lapse(now)
	}
	return h, err
}

func readHold(ctx context.Context, q database.Querier, session, id string) (*hold, time.Time, error) {
	holds, now, err := readHolds(ctx, q, `id = $1 AND session = $2`, id, session)
	if len(holds) == 0 {
		return nil, now, cmp.Or[error](err, refusal.UnknownHold)
	}
	return holds[0], now, nil
}

// ofSession returns a session's holds, oldest first.
func (s store) ofSession(ctx context.Context, session string) ([]*hold, error) {
	holds, now, err := readHolds(ctx, s.db, `session = $1 ORDER BY created_at, id`, session)
	for _, h := range holds {
		h.lapse(now)
	}
	return holds, err
}

// busy returns the live claims on the businesses that overlap a span, and marks
// those that are the session's own and unconfirmed.
func (s store) busy(ctx context.Context, businesses []string, span schedule.Span, session string) (map[string]*ledgerv1.Busy, error) {
	query := `SELECT business, staff, starts_at, busy_until, CASE WHEN status = 'held' AND session = $5 THEN service ELSE '' END
		FROM holds WHERE ` + s.db.In("business", "$1") + overlapping + ` AND (status = 'confirmed' OR expires_at > now_ms())`
	busy := map[string]*ledgerv1.Busy{}
	err := s.db.Query(ctx, func(row database.Row) error {
		var business string
		claim := &ledgerv1.Claim{}
		if err := row.Scan(&business, &claim.Staff, &claim.Start, &claim.End, &claim.OwnService); err != nil {
			return err
		}
		if busy[business] == nil {
			busy[business] = &ledgerv1.Busy{}
		}
		busy[business].Claims = append(busy[business].Claims, claim)
		return nil
	}, query, s.db.List(businesses), span.Start, span.End, span.Start-longestClaim, session)
	return busy, err
}
