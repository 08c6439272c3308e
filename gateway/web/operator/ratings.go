package operator

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// ratingsPage is a page of one business's ratings, or of everyone's.
type ratingsPage interface {
	GetReviews() []*ledgerv1.Review
	GetNext() string
}

type ratingsView struct {
	market *market.Market

	// Of is the id of the one business that is listed, if any. After is where the page begins.
	Of, After string
	// Done is "rating" or "reply" for what has just been removed, and "gone" where there was nothing to remove.
	Done   string
	Listed ratingsPage
}

// NameOf is the id itself for a business that this gateway does not know.
func (v ratingsView) NameOf(id string) string {
	if business := v.market.Business(id); business != nil {
		return business.Name
	}
	return id
}

// Stamp writes milliseconds since the epoch.
func (ratingsView) Stamp(instant int64) string { return stamp(time.UnixMilli(instant)) }

func (s *server) showRatings(w http.ResponseWriter, r *http.Request, language string) (err error) {
	view := ratingsView{market: s.Market.Current(), Of: field(r, "of"), After: field(r, "after"), Done: oneOf(r, "done", "rating", "reply", "gone")}
	if view.Of == "" {
		view.Listed, err = s.Ratings.ListLatestRatings(r.Context(), &ledgerv1.ListLatestRatingsRequest{After: view.After})
	} else {
		view.Listed, err = s.Ratings.ListRatings(r.Context(), &ledgerv1.ListRatingsRequest{Business: view.Of, After: view.After})
	}
	if err != nil {
		return err
	}
	return s.write(w, r, language, "ratings", view)
}

// removeRating removes a rating, or only its reply, and returns to the same page.
func (s *server) removeRating(w http.ResponseWriter, r *http.Request, _ string) (err error) {
	business, id, what := field(r, "business"), field(r, "id"), r.FormValue("remove")
	switch what {
	case "rating":
		_, err = s.Ratings.RemoveRating(r.Context(), &ledgerv1.RemoveRatingRequest{Business: business, Id: id})
	case "reply":
		_, err = s.Ratings.ReplyToRating(r.Context(), &ledgerv1.ReplyToRatingRequest{Business: business, Id: id})
	default:
		return apierror.InvalidInput
	}
	back := url.Values{"of": {field(r, "of")}, "after": {field(r, "after")}, "done": {what}}
	if err != nil {
		if !errors.Is(apierror.From(err), apierror.NotFound) {
			return err
		}
		back.Set("done", "gone")
	}
	http.Redirect(w, r, ratingsPath+"?"+back.Encode(), http.StatusSeeOther)
	return nil
}
