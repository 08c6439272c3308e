// Package ratings shows an owner their customers' ratings, and takes their replies.
package ratings

import (
	"embed"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed templates/* words static
var files embed.FS

const (
	path = "/panel/ratings"
	// maxReply is the limit that a ReplyToRatingRequest has, in characters.
	maxReply = 1000
)

// Mount adds the page to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	auth.Handle(mux, path, owner.Serving(pages, func(e *owner.Exchange) error {
		v := &view{exchange: e, ratings: ledger.Ratings, After: e.Param("after"), Saved: e.Param("saved")}
		if e.Posted() {
			return v.reply()
		}
		return v.show(http.StatusOK)
	}))
	return err
}

type view struct {
	exchange *owner.Exchange
	ratings  ledgerv1.RatingServiceClient

	Listed *ledgerv1.ListRatingsResponse
	// After is where this page begins. Saved is the id of the rating that has just been answered.
	After, Saved string
	// Refused is a reply that was not stored. It is nil if there is none.
	Refused *refusedReply
}

// refusedReply keeps what was typed. It is too long, or else its rating is gone.
type refusedReply struct {
	ID, Text  string
	IsTooLong bool
}

func (v *view) reply() error {
	e := v.exchange
	id, text := e.Param("id"), form.CleanLines(e.R.PostForm.Get("reply"))
	_, err := v.ratings.ReplyToRating(e.R.Context(), &ledgerv1.ReplyToRatingRequest{Business: e.Business, Id: id, Reply: text})
	if err == nil {
		return e.Redirect(path + "?" + url.Values{"after": {v.After}, "saved": {id}}.Encode() + "#r-" + id)
	}
	refused := apierror.From(err)
	isTooLong := errors.Is(refused, apierror.InvalidInput) && utf8.RuneCountInString(text) > maxReply
	if !isTooLong && !errors.Is(refused, apierror.NotFound) {
		return err
	}
	v.Refused = &refusedReply{id, text, isTooLong}
	return v.show(refused.Status)
}

func (v *view) show(status int) (err error) {
	e := v.exchange
	v.Listed, err = v.ratings.ListRatings(e.R.Context(), &ledgerv1.ListRatingsRequest{Business: e.Business, After: v.After})
	if err != nil {
		return err
	}
	return e.Show(status, "ratings", v)
}

// MaxReply is how many characters a reply may have.
func (*view) MaxReply() int { return maxReply }

// Stars draws a rating.
func (*view) Stars(stars int32) string {
	return strings.Repeat("★", int(stars)) + strings.Repeat("☆", 5-int(stars))
}

// Date writes milliseconds since the epoch as the business's date.
func (v *view) Date(instant int64) string {
	return locale.Of(v.exchange.Language).Date(time.UnixMilli(instant).In(v.exchange.Zone()))
}

// Average writes the business's average with the language's decimal mark.
func (v *view) Average() string {
	average := strconv.FormatFloat(v.exchange.Listing.Rating.Average, 'f', 1, 64)
	return strings.Replace(average, ".", locale.Of(v.exchange.Language).Decimal, 1)
}
