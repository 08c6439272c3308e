package ratings

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// GetVisitRating implements the RPC. It tells of the rater's other visits only once the rater is proven.
func (s *Server) GetVisitRating(ctx context.Context, req *ledgerv1.GetVisitRatingRequest) (*ledgerv1.GetVisitRatingResponse, error) {
	v, err := s.openVisit(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.GetVisitRatingResponse{
		Obstacle: string(v.obstacle(time.Now())), Contact: v.rater.contact, Proven: v.isProven(), OpenUntil: v.end().Add(openFor).UnixMilli(),
	}
	present := v.own()
	if v.isProven() && len(v.earlier) > 0 && response.GetObstacle() == "" {
		present = cmp.Or(present, v.earlier[0])
	}
	switch {
	case present == nil:
	case v.isRemoved():
		response.Obstacle = string(removed)
	case present.removedAt == 0:
		response.Review, response.OfOtherVisit = present.review, present != v.own()
	}
	return response, nil
}

// RateVisit implements the RPC.
func (s *Server) RateVisit(ctx context.Context, req *ledgerv1.RateVisitRequest) (*ledgerv1.RateVisitResponse, error) {
	v, err := s.openVisit(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	if found := v.obstacle(time.Now()); found != none {
		return nil, found.refusal()
	}
	if !v.isProven() {
		if err := s.prove(ctx, v, req); err != nil {
			return nil, err
		}
	}
	review := &ledgerv1.Review{Id: ids.New(), Business: v.booking.Business(), Stars: req.GetStars(), Text: tidy(req.GetText())}
	err = s.changeSum(ctx, review.GetBusiness(), func(tx database.Tx) (sum, error) { return v.rate(ctx, tx, review) })
	return &ledgerv1.RateVisitResponse{}, err
}

// rate stores a review in place of the earlier ones, and returns what that adds to the business's sum.
func (v *visit) rate(ctx context.Context, tx database.Tx, review *ledgerv1.Review) (sum, error) {
	if err := v.checkAgain(ctx, tx); err != nil {
		return sum{}, err
	}
	own := v.own()
	if own != nil && own.review.GetStars() == review.GetStars() && own.review.GetText() == review.GetText() {
		return sum{}, nil
	}
	added := sum{1, review.GetStars()}
	for _, earlier := range v.earlier {
		tx.Queue(`DELETE FROM ratings WHERE id = $1`, earlier.review.GetId())
		added = added.without(earlier)
	}
	tx.Queue(`INSERT INTO ratings (id, business, rater, booking, stars, text, rated_at, ended_at) VALUES ($1, $2, $3, $4, $5, $6, now_ms(), $7)`,
		review.GetId(), review.GetBusiness(), v.rater.contact, v.booking.ID, review.GetStars(), []byte(review.GetText()), v.end().UnixMilli())
	return added, nil
}

// checkAgain looks, under the business's lock, for an erasure, a correction or a removal that has come since the visit was read.
func (v *visit) checkAgain(ctx context.Context, tx database.Tx) error {
	_, err := database.One(ctx, tx, erased.refusal(), database.Column[string], `SELECT id FROM bookings WHERE id = $1 AND name <> ''`, v.booking.ID)
	if err != nil {
		return err
	}
	if err := v.readHistory(ctx, tx); err != nil {
		return err
	}
	switch {
	case v.isCorrected:
		return corrected.refusal()
	case v.isRemoved():
		return apierror.Forbidden.Withf("The operator has removed your rating of this business. You can rate it again after a new visit.")
	}
	return nil
}

// tidy drops the space around a text, and the control characters that no keyboard types.
func tidy(text string) string {
	printable := strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
	return strings.TrimSpace(printable)
}
