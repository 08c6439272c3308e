package board

import (
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// listedChanges is how many unseen changes are spelled out at a time.
const listedChanges = 10

// unseen is what customers have changed, on any day, since the business last looked.
type unseen struct {
	Count   int
	Changes []change
	// LastListed and Last are the revisions of the last change that is spelled out, and of the last of all.
	LastListed, Last int64
	// Failed is set if they could not be read.
	Failed bool

	kinds map[string]string // by entry
}

type change struct {
	ID, Kind, Name, Service, Who, When, Was string
}

func (c *request) unseen() unseen {
	listed, err := c.ledger.Unseen.ListUnseen(c.R.Context(), &ledgerv1.ListUnseenRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Described: listedChanges})
	found := unseen{Count: len(listed.GetChanges()), Failed: err != nil, kinds: map[string]string{}}
	for _, next := range listed.GetChanges() {
		kind := strings.ToLower(strings.TrimPrefix(next.GetKind().String(), "UNSEEN_KIND_"))
		found.kinds[next.GetId()] = kind
		found.Last = next.GetRevision()
		if next.GetEntry() != nil {
			found.Changes = append(found.Changes, c.change(kind, next))
			found.LastListed = next.GetRevision()
		}
	}
	return found
}

func (c *request) change(kind string, of *ledgerv1.UnseenChange) change {
	visit := of.GetEntry().GetVisit()
	shown := change{
		ID: of.GetId(), Kind: kind, Name: of.GetEntry().GetHold().GetContact().GetName(),
		Service: visit.GetServiceName(), Who: visit.GetStaffName(), When: c.When(market.TimeOf(visit).Start),
	}
	if of.GetKind() == ledgerv1.UnseenKind_UNSEEN_KIND_MOVED {
		shown.Was = c.When(of.GetPreviousStart())
	}
	return shown
}

// markSeen marks what the page showed, and leads back to it.
func (c *request) markSeen() error {
	if c.Posted() {
		through, err := strconv.ParseInt(c.Param("through"), 10, 64)
		if err != nil {
			return apierror.InvalidField("through", "must be a revision")
		}
		_, err = c.ledger.Unseen.MarkSeen(c.R.Context(), &ledgerv1.MarkSeenRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Through: through})
		if err != nil {
			return err
		}
	}
	return c.Redirect(c.emptyBoard().Link(0))
}
