package waiting

import (
	"math"
	"net/http"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// view is what the page shows.
type view struct {
	Language string
	// Here is the page's own address.
	Here string
	// Status, Channel and Problem name words.
	Status, Channel, Problem string
	Recipient                string
	// IsFromMail is set where the page answers the mailed link.
	IsFromMail bool
	// IsEnding unfolds the question whether to end the wait.
	IsEnding bool
	Wish     wish
	// Offer is nil unless a time is held or was booked.
	Offer *offer
}

// offer is a held or booked time, in words.
type offer struct {
	Title, When, Place, Price, Link string
	MinutesLeft                     int
}

func (p *pages) newView(r *http.Request, opened *waitingv1.GetWaitResponse) *view {
	wait, language := opened.GetWait(), opened.GetLanguage()
	if r.URL.Query().Has("lang") {
		language = page.Language(r)
	}
	language = locale.Language(language)
	v := &view{
		Language: language, Here: wait.GetPage() + "?lang=" + language,
		Status:  strings.ToLower(strings.TrimPrefix(wait.GetStatus().String(), "WAIT_STATUS_")),
		Channel: wait.GetChannel(), Recipient: opened.GetRecipient(),
		IsFromMail: r.URL.Query().Has("key"), IsEnding: r.FormValue("step") == "end",
		Wish:  p.describe(wait.GetIntent(), language),
		Offer: newOffer(opened.GetOffer(), language),
	}
	if v.Channel == "phone" {
		v.Recipient = contact.SpacedPhone(v.Recipient)
	}
	return v
}

// IsOpen reports whether the wait can still be ended.
func (v *view) IsOpen() bool { return v.Status != "booked" && v.Status != "ended" }

// Look is the class of the booking page's ticket that suits the status.
func (v *view) Look() string {
	switch v.Status {
	case "unproven", "offered":
		return "pending"
	case "ended":
		return "expired"
	}
	return "confirmed"
}

func newOffer(held *waitingv1.WaitOffer, language string) *offer {
	if held == nil {
		return nil
	}
	bid, words := held.GetBid(), locale.Of(language)
	return &offer{
		Title: visittext.Title(bid), When: words.When(bid.GetStart()), Place: bid.GetBusinessName(),
		Price: words.Price(bid.GetPrice().GetAmount(), bid.GetPriceFrom()), Link: held.GetPage() + "?lang=" + language,
		MinutesLeft: max(1, int(math.Floor(time.Until(time.Unix(held.GetExpiresAt(), 0)).Minutes()))),
	}
}
