package booking

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// view is what the template sees. It cannot reach the session.
type view struct {
	opened  *ledgerv1.OpenLinkResponse
	request *http.Request
	status  int
	// origin is the hub's public origin, or empty.
	origin string
	// times are the free starts of Date, in the step "move".
	times *ledgerv1.ListStartsResponse

	Token, Language    string
	Hold               *ledgerv1.Hold
	Bid                *marketv1.Bid
	When, Price, Place string
	// State is the hold's status, "pending", or "refused" for a confirm that the business does not take.
	State                   string
	Movable, Begun, TooLate bool
	// TimeLeft is how long an unconfirmed hold still lasts.
	TimeLeft time.Duration
	// IsListed is set if the business has a public page. A suspended one has none.
	IsListed bool

	// Step is the question on show: "cancel", "erase", "move" or none.
	Step string
	// Done is the action that has just succeeded. Problem is what has just failed, unless Form shows it.
	Done, Problem string
	Form          *form.Form
	Code          codeStep
	Rating        ratingView
	// Proof is for the page's script to keep on the device.
	Proof string
	// WaitMinutes is how long a spent budget makes the customer wait.
	WaitMinutes int

	Date, Earlier, Later string
}

func (p *pages) newView(r *http.Request, token string, opened *ledgerv1.OpenLinkResponse) *view {
	language := locale.Language(opened.GetLanguage())
	if r.URL.Query().Has("lang") {
		language = page.Language(r)
	}
	hold, bid, words := opened.GetHold(), opened.GetBid(), locale.Of(language)
	start, _ := time.Parse(time.RFC3339, bid.GetStart()) // the hub wrote it
	date, err := schedule.ParseDate(r.FormValue("date"))
	if err != nil {
		date = schedule.DateOf(start)
	}
	v := &view{
		opened: opened, request: r, status: http.StatusOK, origin: p.Middleware.Origin,
		Token: token, Language: language, Hold: hold, Bid: bid, Place: opened.GetPlace(),
		When: words.When(bid.GetStart()), Price: words.Price(bid.GetPrice().GetAmount(), bid.GetPriceFrom()),
		State: stateOf(opened), Movable: opened.GetMovable(), TooLate: opened.GetTooLate(), Begun: !start.After(time.Now()),
		TimeLeft: time.Until(time.UnixMilli(hold.GetExpiresAt())),
		IsListed: p.Market.Current().Listed(bid.GetBusiness()) != nil,
		Date:     date.String(), Earlier: (date - 1).String(), Later: (date + 1).String(),
	}
	if step := r.FormValue("step"); v.offersStep(step) {
		v.Step = step
	}
	if done := r.URL.Query().Get("done"); v.bearsOut(done) {
		v.Done = done
	}
	v.addForms(p.set)
	return v
}

func oneOf(value string, allowed ...string) string {
	if slices.Contains(allowed, value) {
		return value
	}
	return ""
}

// MinutesLeft rounds TimeLeft, to at least one.
func (v *view) MinutesLeft() int { return max(int(v.TimeLeft.Round(time.Minute).Minutes()), 1) }

// Link is the page's own address, for the customer to keep or pass on.
func (v *view) Link() string { return cmp.Or(v.origin, "http://"+v.request.Host) + "/b/" + v.Token }

// IsLinkGuessed reports whether Link comes of the request, for want of a public origin. The page's script then knows better.
func (v *view) IsLinkGuessed() bool { return v.origin == "" }

// AgainLink is the business's page, set to a new visit with the same services.
func (v *view) AgainLink() string {
	services := slices.Compact(market.ServicesOf(v.Bid)) // a visit for several people repeats them
	return "/firma/" + v.Bid.GetBusiness() + "?" + url.Values{"lang": {v.Language}, "service": services}.Encode()
}

// ErasureEffect is what erasing would do to the visit. A ledger of an older build does not say, and only erases.
func (v *view) ErasureEffect() string { return cmp.Or(v.opened.GetErasureEffect(), "erases") }

// ErasureWaits reports whether the customer's erasure is to follow the visit.
func (v *view) ErasureWaits() bool { return v.opened.GetErasureWaits() }

// CancelledBy is "customer" or "business" for a cancelled booking, if that is known.
func (v *view) CancelledBy() string {
	if v.State != "released" || v.Hold.ConfirmedAt == nil && v.opened.GetCancelledBy() == "customer" {
		return ""
	}
	return oneOf(v.opened.GetCancelledBy(), "customer", "business")
}

// CancelReason is in the business's own words.
func (v *view) CancelReason() string { return v.opened.GetCancelReason() }

// Changes lists what the latest change to a coming visit altered: "time", "staff" or "services".
// After the customer's own move, it leaves out the time, which they have just been told of.
func (v *view) Changes() (changes []string) {
	if v.State != "confirmed" || v.Begun {
		return nil
	}
	for _, change := range v.opened.GetChanged() {
		if change == "staff" || change == "services" || change == "time" && v.Done != "move" {
			changes = append(changes, change)
		}
	}
	return changes
}

// Title names all the visit's services.
func (v *view) Title() string { return visittext.Title(v.Bid) }

// Items has a line for each item of a visit that has several.
func (v *view) Items() []string {
	var lines []string
	for _, item := range visittext.JoinSeats(v.Bid.GetItems()) {
		lines = append(lines, visittext.Item(item))
	}
	return lines
}

// NeedsBusiness reports whether only the business can help with the problem on show.
func (v *view) NeedsBusiness() bool {
	return oneOf(v.Problem, "already-confirmed", "too-late", "not-supported", "unknown-service", "spent-strangers", "spent-codes") != ""
}

// explain puts a refusal beside its fields, or else at the top.
func (v *view) explain(action string, refused *apierror.Error) {
	v.Done, v.status = "", refused.Status
	unexplained := v.Form.ShowError(refused)
	switch {
	case v.State == "refused": // the state's own notice says it
	case unexplained == nil:
		v.Code.Asking = false // the faulty fields are among the details
	case errors.Is(refused, apierror.CodeRequired):
		v.Code.ask(time.Now())
		v.status = http.StatusOK // it is the form's next step, not a failure
	case errors.Is(refused, apierror.WrongCode), errors.Is(refused, apierror.InvalidInput) && v.Code.Asking:
		v.Code.Input.Refuse()
	case errors.Is(refused, apierror.RateLimited):
		v.Problem = spentProblem(refused.Budget)
		v.WaitMinutes = max(int(math.Ceil(refused.RetryAfter.Minutes())), 1)
	case refused.Reason == apierror.SlotTaken.Reason && action != "move": // so no old time stands
		v.Problem = "time-gone"
	default:
		v.Problem = cmp.Or(oneOf(refused.Reason, "slot-taken", "stale-bid", "hold-expired", "hold-released", "already-confirmed",
			"too-late", "not-supported", "agent-unavailable", "unknown-service"), "other")
	}
}

// spentProblem names the words for a spent budget.
func spentProblem(name string) string {
	switch name {
	case budget.Strangers, budget.Moves:
		return "spent-" + name
	case budget.Codes, budget.PhoneCodes, budget.PhoneCodesDaily:
		return "spent-codes"
	default:
		return "rate-limited"
	}
}

// MustWait reports whether the problem on show passes within WaitMinutes.
func (v *view) MustWait() bool { return v.WaitMinutes > 0 && v.Problem != "spent-strangers" }
