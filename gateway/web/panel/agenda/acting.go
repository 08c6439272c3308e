package agenda

import (
	"cmp"
	"net/url"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxTogether bounds the entries that are cancelled at once.
const maxTogether = 100

// act does what a button of an entry's page asks. It returns the parameters with which
// the next page reports that: what was "done", and the entries that changed ("told") or did not ("same").
func (c *request) act(p *entryPage) (done url.Values, err error) {
	switch action := c.Param("action"); action {
	case "move":
		return c.move(p)
	case "cancel":
		done, err = c.cancel(p)
		return done, p.Cancel.ShowError(err)
	case "cancel-following":
		done, err = c.cancelFollowing(p)
		return done, p.Cancel.ShowError(err)
	case "no-show", "came":
		_, err = c.ledger.Agenda.MarkNoShow(c.R.Context(), &ledgerv1.MarkNoShowRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: p.ID, NoShow: action == "no-show"})
		return url.Values{"done": {action}}, err
	case "block", "unblock":
		if !c.IsOwner() {
			return nil, apierror.Forbidden
		}
		return url.Values{"done": {action}}, c.blockPhone(p.GetHold().GetContact().GetPhone(), action == "block")
	}
	return nil, apierror.InvalidInput
}

func (c *request) move(p *entryPage) (url.Values, error) {
	if c.R.Form.Has("keepPeople") {
		p.Form.Input("staff").Values = nil
	}
	var moved *ledgerv1.MoveEntryResponse
	err := p.Form.submitAt(func(start int64) (err error) {
		moved, err = c.ledger.Agenda.MoveEntry(c.R.Context(), &ledgerv1.MoveEntryRequest{
			Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: p.ID, Start: start, Staff: p.Form.Value("staff"), Caution: c.caution(),
		})
		return err
	})
	p.Form.Warnings = c.warnings(moved.GetWarnings())
	if !moved.GetChanged() {
		return url.Values{"same": {p.ID}}, err
	}
	return url.Values{"done": {"move"}, "told": {p.ID}}, err
}

// cancel also cancels the related entries that are ticked.
func (c *request) cancel(p *entryPage) (done url.Values, err error) {
	done = url.Values{"done": {"cancel"}}
	for _, id := range append([]string{p.ID}, c.listed("also")...) {
		cancelled, failed := c.ledger.Agenda.CancelEntry(c.R.Context(), &ledgerv1.CancelEntryRequest{
			Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: id, Reason: p.Cancel.Value("reason"),
		})
		err = cmp.Or(err, failed)
		if cancelled.GetChanged() {
			done.Add("told", id)
		} else {
			done.Add("same", id)
		}
	}
	return done, err
}

// cancelFollowing also cancels the ticked entries. The customer hears of the series with its first visit that is not over.
func (c *request) cancelFollowing(p *entryPage) (url.Values, error) {
	following, err := c.ledger.Agenda.CancelFollowing(c.R.Context(), &ledgerv1.CancelFollowingRequest{
		Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: p.ID, Reason: p.Cancel.Value("reason"),
	})
	if err != nil {
		return nil, err
	}
	done, err := c.cancel(p)
	done.Set("done", "cancel-following")
	if cancelled := following.GetCancelled(); len(cancelled) > 0 {
		first := slices.IndexFunc(cancelled, func(e *ledgerv1.Entry) bool { return market.TimeOf(e.GetVisit()).End > time.Now().Unix() })
		done["told"] = append([]string{cancelled[max(first, 0)].GetHold().GetId()}, done["told"]...)
		done["same"] = slices.DeleteFunc(done["same"], func(id string) bool { return id == p.ID })
	}
	return done, err
}

// listed gives the ids under a name of the form or the address.
func (c *request) listed(name string) []string {
	ids := c.R.Form[name]
	return ids[:min(len(ids), maxTogether+1)]
}
