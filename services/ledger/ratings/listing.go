package ratings

import (
	"context"
	"math"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const pageSize = 20

// ListRatings implements the RPC.
func (s *Server) ListRatings(ctx context.Context, req *ledgerv1.ListRatingsRequest) (*ledgerv1.ListRatingsResponse, error) {
	reviews, next, err := s.readPage(ctx, req.GetAfter(), ` AND business = $3`, req.GetBusiness())
	return &ledgerv1.ListRatingsResponse{Reviews: reviews, Next: next}, err
}

// ListLatestRatings implements the RPC.
func (s *Server) ListLatestRatings(ctx context.Context, req *ledgerv1.ListLatestRatingsRequest) (*ledgerv1.ListLatestRatingsResponse, error) {
	reviews, next, err := s.readPage(ctx, req.GetAfter(), "")
	return &ledgerv1.ListLatestRatingsResponse{Reviews: reviews, Next: next}, err
}

// readPage lists the standing ratings that follow a cursor. It takes a further condition, whose parameters start at $3.
func (s *Server) readPage(ctx context.Context, after, condition string, args ...any) (reviews []*ledgerv1.Review, next string, err error) {
	ratedAt, id, err := parseCursor(after)
	if err != nil {
		return nil, "", err
	}
	found, err := readRatings(ctx, s.DB, `removed_at IS NULL AND (rated_at, id) < ($1, $2)`+condition+
		` ORDER BY rated_at DESC, id DESC LIMIT `+strconv.Itoa(pageSize+1), append([]any{ratedAt, id}, args...)...)
	for _, r := range found[:min(len(found), pageSize)] {
		reviews = append(reviews, r.review)
	}
	if len(found) > pageSize {
		last := reviews[pageSize-1]
		next = strconv.FormatInt(last.GetRatedAt(), 10) + "." + last.GetId()
	}
	return reviews, next, err
}

// parseCursor puts an empty cursor ahead of every rating.
func parseCursor(cursor string) (ratedAt int64, id string, err error) {
	if cursor == "" {
		return math.MaxInt64, "", nil
	}
	digits, id, _ := strings.Cut(cursor, ".")
	ratedAt, err = strconv.ParseInt(digits, 10, 64)
	if err != nil || !ids.Valid(id) {
		return 0, "", apierror.InvalidField("after", "must be the `next` of an earlier page")
	}
	return ratedAt, id, nil
}
