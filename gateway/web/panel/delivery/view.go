package delivery

import (
	"cmp"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

type view struct {
	Troubles []card
	Channels []channel
	// Retried is set just after a retry. WaitMinutes is how long a spent budget puts one off.
	Retried     bool
	WaitMinutes int
}

// card is a trouble in the owner's words.
type card struct {
	*ledgerv1.Trouble

	// Why says the cause and what to do.
	Why string
	// When is the trouble's Since. It is empty for a calendar that has never been read.
	When, Person string
	Customers    []customer
	// Settings is the page on which it can be mended, if there is one.
	Settings string
}

type customer struct {
	*ledgerv1.UnreachedVisit

	When string
}

// channel is one way of being told. State is "fine", "failing", "unset" by the owner, or "absent" from the hub.
type channel struct{ Name, State string }

func (c *request) card(trouble *ledgerv1.Trouble) card {
	words := locale.Of(c.Language)
	shown := card{Trouble: trouble, Why: c.why(trouble), Person: c.NameOf(trouble.GetStaff()), Settings: settingsOf(trouble)}
	since := c.Local(trouble.GetSince())
	switch {
	case trouble.GetCause() == "unclear-events":
		shown.When = words.Day(since)
	case trouble.GetSince() != 0:
		shown.When = words.When(since.Format(time.RFC3339))
	}
	for _, visit := range trouble.GetVisits() {
		shown.Customers = append(shown.Customers, customer{visit, words.When(visit.GetStart())})
	}
	return shown
}

// why falls back on general words for a cause that only a later release knows.
func (c *request) why(trouble *ledgerv1.Trouble) string {
	return cmp.Or(c.Word("why."+trouble.GetChannel()+"."+trouble.GetCause()), c.Word("why.other"))
}

func settingsOf(trouble *ledgerv1.Trouble) string {
	switch {
	case trouble.GetRetryable():
		return "/panel/business"
	case trouble.GetChannel() == "calendar" && trouble.GetCause() != "unclear-events":
		return "/panel/staff"
	default:
		return ""
	}
}

func (c *request) channels(listed *ledgerv1.ListTroublesResponse) []channel {
	describe := func(name string, hubHasIt, isSet bool) channel {
		isFailing := slices.ContainsFunc(listed.GetTroubles(), func(t *ledgerv1.Trouble) bool { return t.GetChannel() == name })
		switch {
		case isFailing:
			return channel{name, "failing"}
		case !hubHasIt:
			return channel{name, "absent"}
		case !isSet:
			return channel{name, "unset"}
		default:
			return channel{name, "fine"}
		}
	}
	return []channel{
		describe("customer-mail", listed.GetSendsMail(), true),
		describe("text", listed.GetSendsTexts(), true),
		describe("business-mail", listed.GetSendsMail(), c.Listing.Email != ""),
		describe("webhook", true, c.Listing.Webhook != nil),
		describe("calendar", true, c.hasCalendar()),
	}
}

func (c *request) hasCalendar() bool {
	for _, member := range c.Listing.Staff() {
		if member.Calendar != "" {
			return true
		}
	}
	return false
}
