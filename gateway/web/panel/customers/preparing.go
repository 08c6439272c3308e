package customers

import (
	"net/http"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// whenPrepared shows a page only once the whole book is indexed. Until then, as after a large
// import, it shows how much is left and reloads. A posted form waits instead, since a reload would lose it.
func whenPrepared(serve func(*request) error) func(*request) error {
	return func(c *request) error {
		if c.Posted() {
			return serve(c)
		}
		prepared, err := c.ledger.Customers.PrepareCustomers(c.R.Context(), &ledgerv1.PrepareCustomersRequest{Business: c.Business})
		if err != nil {
			return err
		}
		if prepared.GetWaiting() == 0 {
			return serve(c)
		}
		c.W.Header().Set("Refresh", "1")
		return c.Show(http.StatusAccepted, "preparing", prepared.GetWaiting())
	}
}
