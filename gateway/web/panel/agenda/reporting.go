package agenda

import (
	"html/template"
	"net/url"

	"github.com/intenthub/intenthub/gateway/web/panel/told"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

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
		if word := c.Word("done." + done); word != "" && !awaitsAgent {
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
