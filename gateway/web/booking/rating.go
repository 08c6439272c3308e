package booking

import (
	"context"
	"errors"
	"math"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxRatingText is the limit that a RateVisitRequest has, in characters.
const maxRatingText = 1000

// ratingView is what templates/_rating.html shows, as the view's Rating.
type ratingView struct {
	// Known is nil where the page says nothing of rating.
	Known *ledgerv1.GetVisitRatingResponse
	// Stars and Text fill the form: what was typed, or else the present rating.
	Stars int32
	Text  string
	// AsksCode is set once a code has been sent.
	AsksCode bool
	// Problem names the words for what has just failed.
	Problem     string
	WaitMinutes int

	isPosted bool
}

// loadRating fills v.Rating just before the page is drawn, also after a refused rate. If it cannot, the page goes without.
func (p *pages) loadRating(ctx context.Context, v *view) {
	r := &v.Rating
	if v.Hold.ConfirmedAt == nil || !v.Begun {
		return
	}
	known, err := p.Ratings.GetVisitRating(ctx, &ledgerv1.GetVisitRatingRequest{Token: v.Token})
	switch {
	case err != nil && r.isPosted: // the form must come back with what was typed
		known = &ledgerv1.GetVisitRatingResponse{Proven: true}
	case err != nil:
		return
	}
	review := known.GetReview()
	if v.Done == "rate" && review == nil { // it has been erased or removed since
		v.Done = ""
	}
	isMoot := oneOf(known.GetObstacle(), "cancelled", "erased") != ""
	if isMoot && review == nil && !r.isPosted {
		return
	}
	r.Known = known
	switch {
	case r.isPosted:
		v.Problem = "" // the rating's own part tells of it
	case !known.GetOfOtherVisit():
		r.Stars, r.Text = review.GetStars(), review.GetText()
	}
}

// rate takes a form posted with action=rate. Success redirects to done=rate, which shows the words "b.done.rate".
func (p *pages) rate(ctx context.Context, v *view) error {
	r, posted := &v.Rating, v.request.PostForm
	stars, _ := strconv.ParseInt(posted.Get("stars"), 10, 32) // nonsense is no stars, which the ledger refuses
	*r = ratingView{Stars: int32(stars), Text: form.CleanLines(posted.Get("text")), AsksCode: posted.Has("code"), isPosted: true}
	request := &ledgerv1.RateVisitRequest{Token: v.Token, Stars: r.Stars, Text: r.Text, Proof: form.Clean(posted.Get("proof")), Language: v.Language}
	if !posted.Has("resend") {
		request.Code = form.Clean(posted.Get("code"))
	}
	_, err := p.Ratings.RateVisit(ctx, request)
	if err != nil {
		r.explain(apierror.From(err))
	}
	return err
}

func (r *ratingView) explain(refused *apierror.Error) {
	isInvalid := errors.Is(refused, apierror.InvalidInput)
	switch {
	case errors.Is(refused, apierror.CodeRequired):
		r.AsksCode = true
	case isInvalid && (r.Stars < 1 || r.Stars > 5):
		r.Problem = "stars"
	case isInvalid && utf8.RuneCountInString(r.Text) > maxRatingText:
		r.Problem = "long"
	case errors.Is(refused, apierror.WrongCode), isInvalid && r.AsksCode:
		r.Problem = "code"
	case errors.Is(refused, apierror.RateLimited):
		r.Problem, r.WaitMinutes = "wait", max(int(math.Ceil(refused.RetryAfter.Minutes())), 1)
	case errors.Is(refused, apierror.Forbidden):
		r.Problem = "removed"
	default:
		r.Problem = "other"
	}
}

// Scale lists the stars that can be given.
func (ratingView) Scale() []int32 { return []int32{1, 2, 3, 4, 5} }

// MaxText is how many characters the text may have.
func (ratingView) MaxText() int { return maxRatingText }

// Contact is where a code goes, written to be read.
func (r ratingView) Contact() string { return contact.SpacedPhone(r.Known.GetContact()) }

// IsEditing reports whether the form has just been sent, and comes back.
func (r ratingView) IsEditing() bool { return r.isPosted }

// LastDayToRate is in the business's own offset.
func (v *view) LastDayToRate() string {
	end, _ := time.Parse(time.RFC3339, v.Bid.GetEnd()) // the hub wrote it
	return locale.Of(v.Language).DayAndMonth(time.UnixMilli(v.Rating.Known.GetOpenUntil()).In(end.Location()))
}
