// Package photos lets an owner choose the photos of their business's page, and serves them to anyone.
package photos

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, directory directoryv1.PhotoServiceClient) error {
	return nil
}
