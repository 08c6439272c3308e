package ratings

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// rating is a stored review, with what is not public about it.
type rating struct {
	review *ledgerv1.Review
	// rater and booking are empty once erased.
	rater, booking string
	// removedAt is in milliseconds since the epoch, and zero while the rating stands.
	removedAt int64
}

// readRatings returns those that meet a condition.
func readRatings(ctx context.Context, q database.Querier, condition string, args ...any) ([]*rating, error) {
	return database.All(ctx, q, scanRating, `SELECT id, business, stars, text, reply, rated_at,
		COALESCE(rater, ''), COALESCE(booking, ''), COALESCE(removed_at, 0) FROM ratings WHERE `+condition, args...)
}

func scanRating(row database.Row) (*rating, error) {
	review := &ledgerv1.Review{}
	r := &rating{review: review}
	var text, reply []byte
	err := row.Scan(&review.Id, &review.Business, &review.Stars, &text, &reply, &review.RatedAt, &r.rater, &r.booking, &r.removedAt)
	review.Text, review.Reply = string(text), string(reply)
	return r, err
}
