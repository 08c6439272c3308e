package ratings

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Channel is the outbox's channel that takes sums to the directory. A message's topic is a business's id.
const Channel = "rating-sums"

const (
	sendLimit    = 10 * time.Second
	longestPause = 5 * time.Second
)

// sum adds up some ratings, or says by how much such a sum changes.
type sum struct{ ratings, stars int32 }

// without takes a rating out. A removed one is out already.
func (s sum) without(r *rating) sum {
	if r.removedAt != 0 {
		return s
	}
	return sum{s.ratings - 1, s.stars - r.review.GetStars()}
}

// changeSum runs a step under a business's lock, and adds what it returns to the business's sum.
// A version is never behind the clock, so it still grows after the ledger has been restored from a backup.
func (s *Server) changeSum(ctx context.Context, business string, step func(database.Tx) (sum, error)) error {
	err := s.Store.Locked(ctx, business, func(tx database.Tx) error {
		added, err := step(tx)
		if err != nil || added == (sum{}) {
			return err
		}
		tx.Queue(`INSERT INTO rating_sums (business, ratings, stars, version) VALUES ($1, $2, $3, now_ms())
			ON CONFLICT (business) DO UPDATE SET ratings = rating_sums.ratings + $2, stars = rating_sums.stars + $3,
				version = CASE WHEN excluded.version > rating_sums.version THEN excluded.version ELSE rating_sums.version + 1 END`,
			business, added.ratings, added.stars)
		s.Outbox.Add(tx, outbox.Message{Channel: Channel, Topic: business, Receiver: "directory", Payload: []byte{}})
		return nil
	})
	if err == nil {
		s.Outbox.Wake()
	}
	return err
}

// OutboxChannel delivers the messages of [Channel]. It never gives up.
func (s *Server) OutboxChannel() outbox.Channel {
	return outbox.Channel{Deliver: s.sendSum, LongestPause: longestPause}
}

// sendSum sends a business's sum as it is now, so a repeat does no harm.
func (s *Server) sendSum(ctx context.Context, m *outbox.Message) error {
	ctx, cancel := context.WithTimeout(ctx, sendLimit)
	defer cancel()
	request, err := database.One(ctx, s.DB.Lookups, apierror.Internal, scanSum, `SELECT business, ratings, stars, version FROM rating_sums WHERE business = $1`, m.Topic)
	if err != nil {
		return err
	}
	_, err = s.Directory.SetRatingSum(ctx, request)
	return err
}

func scanSum(row database.Row) (*directoryv1.SetRatingSumRequest, error) {
	request := &directoryv1.SetRatingSumRequest{Sum: &directoryv1.RatingSum{}}
	return request, row.Scan(&request.Business, &request.Sum.Count, &request.Sum.Stars, &request.Version)
}
