package agenda

import (
	"cmp"
	"html/template"
	"net/url"
	"slices"
	"time"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/gateway/web/panel/told"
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
		first := slices.IndexFunc(cancelled, func(e *ledgerv1.Entry) bool { return entries.SpanOf(e.GetVisit()).End > time.Now().Unix() })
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

func (c *request) showDone(id string, done url.Values) error {
	return c.Redirect("/panel/entry/" + id + "?" + done.Encode())
}

// report says what has just been done, who has been told of it, and whom to ring.
func (c *request) report(p *entryPage) error {
	if c.Posted() || p.hasUndone(c.Param("done")) {
		return nil
	}
	for _, done := range c.listed("done") {
		awaitsAgent := done == "cancel" && p.GetObstacle() == ledgerv1.Obstacle_OBSTACLE_AGENT_PENDING
		if word := c.inputs().Word("done." + done); word != "" && !awaitsAgent {
			p.Done = append(p.Done, word)
		}
	}
	p.IsNew = c.Param("done") == "add"
	for _, list := range []string{"told", "same"} {
		for _, id := range c.listed(list) {
			notice, err := c.notice(p, id, list == "told")
			if err != nil {
				return err
			}
			p.Told = append(p.Told, notice)
		}
	}
	return nil
}

// hasUndone reports whether an action has been reversed since, as when Back leads to the page that reported it.
func (p *entryPage) hasUndone(action string) bool {
	switch action {
	case "add", "move", "correct", "details":
		return p.Kind == "gone"
	case "no-show":
		return p.Kind != "no-show"
	case "came":
		return p.Kind == "no-show"
	case "block":
		return !p.Blocked
	case "unblock":
		return p.Blocked
	default:
		return false
	}
}

func (c *request) notice(p *entryPage, id string, changed bool) (template.HTML, error) {
	if id == p.ID {
		return told.Notice(c.Language, p.Entry, changed), nil
	}
	other, err := c.find(id)
	return told.Notice(c.Language, other.GetEntry(), changed), err
}
