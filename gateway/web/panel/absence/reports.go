package absence

import (
	"errors"
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/gateway/web/panel/told"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// toRing is the parameter with the ids of visits that were changed earlier, and whose customers the hub could not tell.
// Each page of the list hands them on to the next, until they are ticked off.
const toRing = "ring"

// maxCalls is how many of those are handed on: the latest. It bounds the length of the address.
const maxCalls = 100

// report says what became of one visit.
type report struct {
	ID, Outcome string
	// Visit describes it as it is now.
	Visit     string
	IsWarning bool
	// Told says how its customer learns of the change, or whom to ring.
	Told      template.HTML
	needsCall bool
}

// call is a customer who has still to be told of an earlier change.
type call struct {
	report
	// Done is the address of this page without the call.
	Done string
}

// reports are about the last choice. The visits that were not changed as asked come first.
func (c *request) reports() (reports []report, err error) {
	query := c.R.URL.Query()
	for _, outcome := range []string{failed, limited, remedyGone, changed, moved, cancelled, kept} {
		found, err := c.entries(query[outcome], maxTogether-len(reports))
		if err != nil {
			return nil, err
		}
		for _, entry := range found {
			reports = append(reports, c.report(outcome, entry))
		}
	}
	return reports, nil
}

// calls lists those that earlier choices have left, but for any that the latest reports already ask for.
func (c *request) calls(latest []report) (calls []call, err error) {
	query := c.R.URL.Query()
	found, err := c.entries(query[toRing], maxCalls)
	for _, entry := range found {
		outcome := moved
		if entries.KindOf(entry) == "gone" {
			outcome = cancelled
		}
		r := c.report(outcome, entry)
		isRepeated := slices.ContainsFunc(latest, func(other report) bool { return other.ID == r.ID && other.needsCall })
		if r.needsCall && !isRepeated {
			calls = append(calls, call{r, addressWithoutCall(query, r.ID)})
		}
	}
	return calls, err
}

func addressWithoutCall(query url.Values, id string) string {
	query = maps.Clone(query)
	query[toRing] = slices.DeleteFunc(slices.Clone(query[toRing]), func(other string) bool { return other == id })
	return strandedPath + "?" + query.Encode() + "#calls"
}

// callsOwed gives the ids of all the visits about which the page at this address asks for a call.
func (c *request) callsOwed() ([]string, error) {
	reports, err := c.reports()
	if err != nil {
		return nil, err
	}
	calls, err := c.calls(reports)
	return idsToRing(calls, reports), err
}

func idsToRing(calls []call, reports []report) (ids []string) {
	for _, earlier := range calls {
		ids = append(ids, earlier.ID)
	}
	for _, latest := range reports {
		if latest.needsCall {
			ids = append(ids, latest.ID)
		}
	}
	return ids[max(len(ids)-maxCalls, 0):]
}

// entries reads at most limit of them. It leaves out any that the sign-in can no longer see.
func (c *request) entries(ids []string, limit int) (found []*ledgerv1.Entry, err error) {
	for _, id := range ids[:min(len(ids), limit)] {
		answer, err := c.ledger.Agenda.GetEntry(c.R.Context(), &ledgerv1.GetEntryRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: strings.ToValidUTF8(id, "?")})
		if err != nil && errors.Is(apierror.From(err), apierror.UnknownHold) {
			continue
		}
		if err != nil {
			return nil, err
		}
		found = append(found, answer.GetEntry())
	}
	return found, nil
}

func (c *request) report(outcome string, entry *ledgerv1.Entry) report {
	isGone := entries.KindOf(entry) == "gone"
	switch {
	case isGone && outcome != cancelled:
		outcome = "already-cancelled"
	case !isGone && outcome == cancelled:
		outcome = changed
	}
	r := report{ID: entry.GetHold().GetId(), Outcome: outcome}
	r.Visit = visittext.Join(" · ", entry.GetHold().GetContact().GetName(), c.When(market.TimeOf(entry.GetVisit()).Start), describe(entry))
	if outcome == moved || outcome == cancelled {
		r.Told = told.Notice(c.Language, entry, true)
		r.needsCall = told.NeedsCall(entry)
	} else {
		r.IsWarning = outcome != kept
	}
	return r
}
