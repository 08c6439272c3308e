package absence

import (
	"net/http"
	"net/url"
	"slices"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

type strandedPage struct {
	// Leave is the one whose visits are listed. It is nil where all stranded visits are.
	Leave *shownLeave
	// Saved is set where the settings have led here.
	Saved            bool
	Reports          []report
	Calls            []call
	Groups           []*group
	Later, Elsewhere int32
	// All is the address of the list of all stranded visits.
	All string
}

// stranded lists the stranded visits, or those of one leave, and does what their buttons ask.
func (c *request) stranded() (err error) {
	p := &strandedPage{Saved: c.R.URL.Query().Has("saved")}
	asking := &ledgerv1.ListStrandedRequest{Business: c.Business, OnlyStaff: c.OnlyStaff}
	here := url.Values{}
	if asked, ok := c.askedLeave(); ok && c.IsOwner() && slices.Contains(c.leaves(), asked) {
		p.Leave, here = c.showLeave(asked), asked.query()
		asking.Staff = asked.Staff
		span := asked.Span(c.Zone())
		asking.From, asking.To = span.Start, span.End
	}
	if c.Posted() {
		return c.resolve(here)
	}
	if p.Reports, err = c.reports(); err != nil {
		return err
	}
	if p.Calls, err = c.calls(p.Reports); err != nil {
		return err
	}
	p.All = strandedPath + "?" + url.Values{toRing: idsToRing(p.Calls, p.Reports)}.Encode()
	listed, err := c.ledger.Stranded.ListStranded(c.R.Context(), asking)
	if err != nil {
		return err
	}
	p.Groups, p.Later, p.Elsewhere = c.groups(listed.GetVisits()), listed.GetLater(), listed.GetElsewhere()
	return c.Show(http.StatusOK, "stranded", p)
}
