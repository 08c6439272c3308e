package ledger

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/database"
	"github.com/intenthub/intenthub/internal/refusal"
	"github.com/intenthub/intenthub/internal/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// byID returns a hold, or nil if there is none.
func (s store) byID(ctx context.Context, id string) (*hold, error) {
	h, now, err := readHold(ctx, s.db, id)
	if h != nil {
		h.lapse(now)
	}
	return h, err
}

// get returns one of a session's holds, or fails with UnknownHold.
func (s store) get(ctx context.Context, session, id string) (*hold, error) {
	h, err := s.byID(ctx, id)
	if h == nil || h.session != session || !h.isSeen() {
		return nil, cmp.Or[error](err, refusal.UnknownHold)
	}
	return h, nil
}

func readHold(ctx context.Context, q database.Querier, id string) (*hold, time.Time, error) {
	holds, now, err := readHolds(ctx, q, `id = $1`, id)
	if len(holds) == 0 {
		return nil, now, err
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

// live returns a business's first 5,000 live holds that overlap a span and meet a further condition, from $5 on.
func (s store) live(ctx context.Context, business string, span schedule.Span, condition string, args ...any) ([]*hold, error) {
	holds, now, err := readHolds(ctx, s.db, `business = $1`+overlapping+condition+` ORDER BY starts_at LIMIT 5000`,
		append([]any{business, span.Start, span.End, span.Start - longestClaim}, args...)...)
	return slices.DeleteFunc(holds, func(h *hold) bool { return h.lapse(now) || !h.isSeen() }), err
}

// busy returns the live claims on the businesses that overlap the period, and marks
// those that are the session's own and unconfirmed.
func (s store) busy(ctx context.Context, req *ledgerv1.ListBusyRequest) (map[string]*ledgerv1.Busy, error) {
	query := `SELECT business, staff, starts_at, busy_until, CASE WHEN status = 'held' AND session = $5 THEN service ELSE '' END
		FROM holds WHERE ` + s.db.In("business", "$1") + overlapping + ` AND (status = 'confirmed' OR expires_at > now_ms()) AND ($6 = '' OR id <> $6)`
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
	}, query, s.db.List(req.GetBusinesses()), req.GetFrom(), req.GetTo(), req.GetFrom()-longestClaim, req.GetSession(), req.GetMoving())
	return busy, err
}
