// Package delivery tells an owner whether their messages arrive and their calendars can be read.
package delivery

import (
	"embed"
	"errors"
	"math"
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed templates/* words static
var files embed.FS

const path = "/panel/delivery"

// Mount adds the page to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	auth.Handle(mux, path, owner.Serving(pages, func(e *owner.Exchange) error {
		c := &request{e, ledger.Delivery}
		if c.Posted() {
			return c.retry()
		}
		return c.show(http.StatusOK, &view{Retried: c.R.URL.Query().Has("retried")})
	}))
	return err
}

type request struct {
	*owner.Exchange

	delivery ledgerv1.DeliveryServiceClient
}

func (c *request) retry() error {
	done, err := c.delivery.RetryDelivery(c.R.Context(), &ledgerv1.RetryDeliveryRequest{Business: c.Business, Channel: c.Param("channel")})
	switch {
	case err == nil && done.GetRetried() > 0:
		return c.Redirect(path + "?retried")
	case err == nil:
		return c.Redirect(path)
	}
	refused := apierror.From(err)
	if !errors.Is(refused, apierror.RateLimited) {
		return err
	}
	middleware.SetRetryAfter(c.W.Header(), refused)
	return c.show(refused.Status, &view{WaitMinutes: max(int(math.Ceil(refused.RetryAfter.Minutes())), 1)})
}

func (c *request) show(status int, v *view) error {
	listed, err := c.delivery.ListTroubles(c.R.Context(), &ledgerv1.ListTroublesRequest{Business: c.Business})
	if err != nil {
		return err
	}
	for _, trouble := range listed.GetTroubles() {
		v.Troubles = append(v.Troubles, c.card(trouble))
	}
	v.Channels = c.channels(listed)
	return c.Show(status, "delivery", v)
}
