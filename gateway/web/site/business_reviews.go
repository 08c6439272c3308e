package site

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const (
	mostStars = 5
	// reviewsParameter says where the shown page of ratings starts.
	reviewsParameter = "ratings"
)

// starSummary is a business's average rating, as in "4,8", and how many gave one.
type starSummary struct {
	Average string
	Count   int32
}

// reviewPage is some of a business's ratings, newest first.
type reviewPage struct {
	Items []shownReview
	// Newest and Older are the queries of other pages. Each is empty if there is no such page.
	Newest, Older string
	// Problem says why a page that was asked for cannot be shown.
	Problem string
}

type shownReview struct {
	Stars             int32
	Date, Text, Reply string
}

// Drawn is the rating as five stars, some of them empty.
func (r shownReview) Drawn() string {
	return strings.Repeat("★", int(r.Stars)) + strings.Repeat("☆", mostStars-int(r.Stars))
}

func (b *businessRequest) starSummary() *starSummary {
	rating := b.business.Rating
	if rating == nil {
		return nil
	}
	return &starSummary{writeAverage(rating.Average, b.locale), rating.Count}
}

// writeAverage gives an average rating to one decimal: "4,8".
func writeAverage(average float64, words *locale.Locale) string {
	return strings.Replace(strconv.FormatFloat(average, 'f', 1, 64), ".", words.Decimal, 1)
}

// loadReviews gives none if the ledger does not answer.
func (b *businessRequest) loadReviews(ctx context.Context) (shown reviewPage) {
	after := b.query.Get(reviewsParameter)
	if after != "" {
		shown.Newest = b.reviewsQuery("")
	}
	listed, err := b.site.config.Ratings.ListRatings(ctx, &ledgerv1.ListRatingsRequest{Business: b.business.ID, After: strings.ToValidUTF8(after, "?")})
	switch {
	case err != nil && apierror.From(err).Status == http.StatusBadRequest:
		shown.Problem = b.word("shopfront.no-such-ratings")
		b.hasBadQuery = true
	case err != nil && (after != "" || b.business.Rating != nil):
		shown.Problem = b.word("shopfront.ratings-failed")
	}
	for _, review := range listed.GetReviews() {
		given := time.UnixMilli(review.GetRatedAt()).In(b.business.Schedule.Zone)
		shown.Items = append(shown.Items, shownReview{review.GetStars(), b.locale.Date(given), review.GetText(), review.GetReply()})
	}
	if listed.GetNext() != "" {
		shown.Older = b.reviewsQuery(listed.GetNext())
	}
	return shown
}

// reviewsQuery is this page's query, with the ratings that follow a cursor.
func (b *businessRequest) reviewsQuery(after string) string {
	query := url.Values{}
	maps.Copy(query, b.query)
	query.Del("time")
	query.Del(reviewsParameter)
	if after != "" {
		query.Set(reviewsParameter, after)
	}
	return "?" + query.Encode()
}
