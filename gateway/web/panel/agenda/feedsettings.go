package agenda

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"html/template"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const feedChangeTimeout = 5 * time.Second

// feedChanges joins the copies of one form that arrive at the same moment.
var feedChanges singleflight.Group //nolint:gochecknoglobals // it keeps nothing between calls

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
	token, err := c.feedToken(c.R.Context())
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
	// A browser drops its first request at a second tap, and the second must not fail with it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.R.Context()), feedChangeTimeout)
	defer cancel()
	done, err, _ := feedChanges.Do(c.Business+" "+action+" "+version, func() (any, error) { return c.changeFeed(ctx, action, version) })
	if err != nil {
		return err
	}
	return c.Redirect("/panel/feed?done=" + done.(string))
}

// changeFeed returns the action, or "kept" if the feed is no longer the one that the form was drawn for.
func (c *request) changeFeed(ctx context.Context, action, version string) (done string, err error) {
	token, err := c.feedToken(ctx)
	switch {
	case err != nil:
		return "", err
	case action == "end" && token == "":
		return action, nil
	case version != feedVersion(token):
		return "kept", nil
	}
	_, err = c.auth.Owners.SetFeed(ctx, &directoryv1.SetFeedRequest{Business: c.Business, Enabled: action == "new"})
	return action, err
}

// feedToken is empty while the business has no feed.
func (c *request) feedToken(ctx context.Context) (string, error) {
	stored, err := c.auth.Owners.GetBusiness(ctx, &directoryv1.GetBusinessRequest{Business: c.Business})
	return stored.GetFeed(), err
}

func feedVersion(token string) string {
	if token == "" {
		return ""
	}
	digest := sha256.Sum256([]byte(token))
	return hex.EncodeToString(digest[:8])
}
