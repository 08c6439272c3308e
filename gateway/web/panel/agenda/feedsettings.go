package agenda

import (
	"encoding/hex"
	"html/template"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

type feedPage struct {
	Address   string
	Subscribe template.URL
	// Version stands for the address in a form, so that the form changes no other.
	Version string
	// Asking is the action that awaits a yes. Done is what came of the last one.
	Asking, Done string
}

// feedSettings shows the address of the business's feed. It asks before it replaces or ends it.
func (c *request) feedSettings() error {
	if c.Posted() {
		return c.postFeed()
	}
	token, err := c.feedToken()
	if err != nil {
		return err
	}
	p := &feedPage{Version: feedVersion(token)}
	done := c.Param("done")
	if done == "kept" || done == "new" && token != "" || done == "end" && token == "" {
		p.Done = done
	}
	if token == "" {
		return c.Show(http.StatusOK, "feed", p)
	}
	if ask := c.Param("ask"); isFeedAction(ask) {
		p.Asking = ask
	}
	p.Address = c.auth.Base + "/feed/" + token + ".ics"
	_, rest, _ := strings.Cut(p.Address, ":")
	p.Subscribe = template.URL("webcal:" + rest) //nolint:gosec // the hub's own address
	return c.Show(http.StatusOK, "feed", p)
}

func isFeedAction(action string) bool { return action == "new" || action == "end" }

func (c *request) postFeed() error {
	action, version := c.Param("action"), c.Param("version")
	if !isFeedAction(action) {
		return apierror.InvalidInput
	}
	done, err := c.changeFeed(action, version)
	if err != nil {
		return err
	}
	return c.Redirect("/panel/feed?done=" + done)
}

// changeFeed returns the action, or "kept" if the feed is no longer the one that the form was drawn for.
func (c *request) changeFeed(action, version string) (done string, err error) {
	token, err := c.feedToken()
	switch {
	case err != nil:
		return "", err
	case action == "end" && token == "":
		return action, nil
	case version != feedVersion(token):
		return "kept", nil
	}
	set, err := c.auth.Owners.SetFeed(c.R.Context(), &directoryv1.SetFeedRequest{Business: c.Business, Enabled: action == "new", Expected: &token})
	if set.GetStale() {
		return "kept", err
	}
	return action, err
}

// feedToken is empty while the business has no feed.
func (c *request) feedToken() (string, error) {
	stored, err := c.auth.Owners.GetBusiness(c.R.Context(), &directoryv1.GetBusinessRequest{Business: c.Business})
	return stored.GetFeed(), err
}

func feedVersion(token string) string {
	if token == "" {
		return ""
	}
	return hex.EncodeToString(ids.Digest(token)[:8])
}
