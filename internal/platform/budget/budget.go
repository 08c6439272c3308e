// Package budget names the budgets that every client has, and reads the
// limiter's decisions about them.
package budget

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

// The budgets' names, as the protos and the RateLimit headers spell them.
const (
	API       = "api"
	Bids      = "bids"
	Holds     = "holds"
	Cancels   = "cancels"
	Bookings  = "bookings"
	Guestbook = "guestbook"
	Keys      = "keys"
	Inquiries = "inquiries"
	Moves     = "moves"
	// Codes counts the codes and sign-in links that a client asks for. The next two count those that one contact is sent.
	Codes           = "codes"
	PhoneCodes      = "phone-codes"
	PhoneCodesDaily = "phone-codes-daily"
	// Strangers is counted in hours of visits, for each member of a business's staff.
	Strangers = "strangers"
	// Panel counts one sign-in's requests, and PanelMessages the mails and texts that one business's panel causes.
	Panel         = "panel"
	PanelMessages = "panel-messages"
	// Uploads counts the files that one business has the panel read, for a preview or to save them.
	Uploads = "uploads"
	// Waits counts the waits that a client starts.
	Waits = "waits"
	// Photos counts the photos that one business uploads.
	Photos = "photos"
	// PerHold counts the calls about one hold that go ahead although their client's API is spent.
	PerHold = "per-hold"
	// Requests counts a client's calls that no other budget counts.
	Requests = "requests"
	// Hourly is no bucket: it is full again at the start of each window on the clock.
	Hourly = "hourly"
)

const (
	maxQuota  = 1_000_000_000
	maxWindow = 366 * 24 * time.Hour
)

// Policy is a token bucket that holds Quota tokens and fills evenly over Window.
type Policy struct {
	Quota  int32
	Window time.Duration
}

// UnmarshalText reads a policy such as "60/1m".
func (p *Policy) UnmarshalText(text []byte) error {
	count, period, _ := strings.Cut(string(text), "/")
	quota, countErr := strconv.ParseInt(count, 10, 32)
	window, periodErr := time.ParseDuration(period)
	if countErr != nil || periodErr != nil || quota < 1 || quota > maxQuota || window < time.Second || window > maxWindow {
		return fmt.Errorf("%q must be a count from 1 to %d, a slash and a period from 1s to a year, such as 60/1m", text, maxQuota)
	}
	*p = Policy{int32(quota), window}
	return nil
}

// Times is the policy with a larger quota.
func (p Policy) Times(factor int32) Policy {
	return Policy{int32(min(int64(p.Quota)*int64(factor), maxQuota)), p.Window} //nolint:gosec // at most maxQuota
}

// Tighter reports whether a has less left than b, or as little for longer.
func Tighter(a, b *limiterv1.Standing) bool {
	return a.GetRemaining() < b.GetRemaining() || a.GetRemaining() == b.GetRemaining() && a.GetNextToken() > b.GetNextToken()
}

// Refusal is the error for a decision that refuses, and nil for one that does not.
func Refusal(decision *limiterv1.SpendResponse) error {
	if decision.GetRefusedBy() == "" {
		return nil
	}
	return apierror.RateLimited.By(decision.GetRefusedBy()).
		Withf("The %q budget is spent. Try again in %d s.", decision.GetRefusedBy(), decision.GetRetryAfter()).
		After(time.Duration(decision.GetRetryAfter()) * time.Second)
}
