package ratings

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

var errGone = apierror.NotFound.Withf("That rating has been replaced or removed.")

// ReplyToRating implements the RPC. A replaced rating has a new id, so a reply never lands under words that its writer has not read.
func (s *Server) ReplyToRating(ctx context.Context, req *ledgerv1.ReplyToRatingRequest) (*ledgerv1.ReplyToRatingResponse, error) {
	return &ledgerv1.ReplyToRatingResponse{}, s.DB.Write(ctx, func(tx database.Tx) error {
		changed, err := tx.Exec(ctx, `UPDATE ratings SET reply = $3 WHERE id = $1 AND business = $2 AND removed_at IS NULL`,
			req.GetId(), req.GetBusiness(), []byte(tidy(req.GetReply())))
		if err == nil && changed == 0 {
			return errGone
		}
		return err
	})
}

// RemoveRating implements the RPC. The row stays, without its words, to keep its rater from posting it again.
func (s *Server) RemoveRating(ctx context.Context, req *ledgerv1.RemoveRatingRequest) (*ledgerv1.RemoveRatingResponse, error) {
	return &ledgerv1.RemoveRatingResponse{}, s.changeSum(ctx, req.GetBusiness(), func(tx database.Tx) (sum, error) {
		found, err := readRatings(ctx, tx, `id = $1 AND business = $2`, req.GetId(), req.GetBusiness())
		if err != nil {
			return sum{}, err
		}
		if len(found) == 0 {
			return sum{}, errGone
		}
		tx.Queue(`UPDATE ratings SET text = NULL, reply = NULL, removed_at = now_ms() WHERE id = $1 AND removed_at IS NULL`, req.GetId())
		return sum{}.without(found[0]), nil
	})
}
