package booking

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// view is what the template sees. It cannot reach the session.
type view struct {
	opened  *ledgerv1.OpenLinkResponse
	request *http.Request

	Token, Language    string
	Hold               *ledgerv1.Hold
	Bid                *marketv1.Bid
	When, Price, Place string
	// State is the hold's status, "pending", or "refused" for a confirm that the business does not take.
	State                   string
	Movable, Begun, TooLate bool
	MinutesLeft             int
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
	Starts               []string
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
		opened: opened, request: r, Token: token, Language: language, Hold: hold, Bid: bid, Place: opened.GetPlace(),
		When: words.When(bid.GetStart()), Price: words.Price(bid.GetPrice().GetAmount(), bid.GetPriceFrom()),
		State:   apijson.EnumName(hold.GetStatus().Descriptor().Values().ByNumber(hold.GetStatus().Number())),
		Movable: opened.GetMovable(), TooLate: opened.GetTooLate(), Begun: !start.After(time.Now()),
		MinutesLeft: max(int(time.Until(time.UnixMilli(hold.GetExpiresAt())).Round(time.Minute).Minutes()), 1),
		Step:        oneOf(r.FormValue("step"), "cancel", "erase", "move"),
		Done:        oneOf(r.URL.Query().Get("done"), "confirm", "cancel", "erase", "move", "rate"),
		Date:        date.String(), Earlier: (date - 1).String(), Later: (date + 1).String(),
	}
	v.IsListed = p.Market.Current().Listed(bid.GetBusiness()) != nil
	if v.Done == "erase" && hold.GetContact() != nil { // the erasure waits for the visit
		v.Done = ""
	}
	if hold.GetPending() != "" {
		v.State = "pending"
	}
	if opened.GetCancelledBy() == "refusal" {
		v.State = "refused"
	}
	if v.Done == "move" && (v.State != "confirmed" || !slices.Contains(opened.GetChanged(), "time")) { // it has changed again since
		v.Done = ""
	}
	if v.Done == "cancel" && opened.GetCancelledBy() == "business" { // the business came first
		v.Done = ""
	}
	return v
}

func oneOf(value string, allowed ...string) string {
	if slices.Contains(allowed, value) {
		return value
	}
	return ""
}

// Day writes the day whose starts are on show.
func (v *view) Day() string {
	day, _ := time.Parse(time.DateOnly, v.Date) // newView wrote it
	return locale.Of(v.Language).Day(day)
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
	return oneOf(v.Problem, "too-late", "not-supported", "unknown-service", "spent-strangers", "spent-codes") != ""
}

// explain puts a refusal beside its fields, or else at the top, and returns its status.
func (v *view) explain(refused *apierror.Error) int {
	v.Done = ""
	unexplained := v.Form.ShowError(refused)
	switch {
	case unexplained == nil:
		v.Code.Asking = false // the faulty fields are among the details
	case errors.Is(refused, apierror.CodeRequired):
		v.Code.ask(time.Now())
		return http.StatusOK // it is the form's next step, not a failure
	case errors.Is(refused, apierror.WrongCode), errors.Is(refused, apierror.InvalidInput) && v.Code.Asking:
		v.Code.Input.Refuse()
	case errors.Is(refused, apierror.RateLimited):
		v.Problem = spentProblem(refused.Budget)
		v.WaitMinutes = max(int(math.Ceil(refused.RetryAfter.Minutes())), 1)
	case refused.Reason == apierror.SlotTaken.Reason && v.Step != "move": // a confirm, so no old time stands
		v.Problem = "time-gone"
	default:
		v.Problem = cmp.Or(oneOf(refused.Reason, "slot-taken", "stale-bid", "hold-expired", "hold-released", "already-confirmed",
			"too-late", "not-supported", "agent-unavailable", "unknown-service"), "other")
	}
	return refused.Status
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
