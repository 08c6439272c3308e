// Package photos lets an owner choose the photos of their business's page, and serves them to anyone.
package photos

import (
	"embed"
	"net/http"

	"golang.org/x/sync/semaphore"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const pagePath = "/panel/photos"

//go:embed templates/* words static
var files embed.FS

type server struct {
	auth      *owner.Auth
	directory directoryv1.PhotoServiceClient
	// converting lets one photo be decoded at a time, which bounds the memory that uploads take.
	converting *semaphore.Weighted
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, directory directoryv1.PhotoServiceClient) error {
	pages, err := auth.Shell.Load(files)
	s := &server{auth, directory, semaphore.NewWeighted(1)}
	auth.HandleUpload(mux, pagePath, owner.Serving(pages, s.album))
	auth.Handle(mux, pagePath+"/{file}", s.serveToOwner)
	mux.Handle("GET /photos/{file}", middleware.SelfMetered{Handler: http.HandlerFunc(s.serveToAnyone)})
	return err
}
