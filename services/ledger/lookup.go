package ledger

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
)

// byID returns a hold, or nil if there is none.
func (s store) byID(ctx context.Context, id string) (*hold, error) {
	h, now, err := readHold(ctx, s.db.Lookups, id)
	if h != nil {
		h.lapse(now)
	}
	return h, err
}

// get returns one of a session's holds, or fails with UnknownHold.
func (s store) get(ctx context.Context, session, id string) (*hold, error) {
	h, err := s.byID(ctx, id)
	if h == nil || h.session != session || !h.isSeen() {
		return nil, cmp.Or[error](err, apierror.UnknownHold)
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
	holds, now, err := readHolds(ctx, s.db.Lookups, `session = $1 ORDER BY created_at, id`, session)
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
