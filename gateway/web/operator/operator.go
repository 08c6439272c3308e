// Package operator is the pages of whoever runs the hub: applications, businesses,
// ratings, photos, what is failing, and what customers ask for in vain.
package operator

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/private"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	outboxv1 "github.com/intenthub/intenthub/proto/intenthub/outbox/v1"
)

//go:embed templates/* words static
var files embed.FS

const (
	home           = "/operator"
	businessesPath = home + "/businesses"
	ratingsPath    = home + "/ratings"
	photosPath     = home + "/photos"
	failuresPath   = home + "/failures"
	demandPath     = home + "/demand"
)

// Config is what the pages work with.
type Config struct {
	Middleware *middleware.Stack
	Shell      *page.Shell
	Market     *replica.Replica
	Lexicon    *lexicon.Lexicon
	// Base is the hub's address, without a final slash.
	Base string

	Operator  directoryv1.OperatorServiceClient
	Owners    directoryv1.OwnerServiceClient
	Calendars ledgerv1.CalendarServiceClient
	Ratings   ledgerv1.RatingServiceClient
	Photos    directoryv1.PhotoServiceClient
	// Outboxes are by the name of their service. Services that share a process answer for one another.
	Outboxes map[string]outboxv1.OutboxServiceClient
}

type server struct {
	Config
	area  private.Area
	pages *page.Set
}

// Mount adds the operator's pages to mux.
func Mount(mux *http.ServeMux, config Config) error {
	pages, err := config.Shell.Load(files)
	if err != nil {
		return err
	}
	s := &server{Config: config, area: private.Area{Base: config.Base, Path: home}, pages: pages}
	mux.Handle("GET "+home+"/signin/{token}", s.public(s.signIn))
	mux.Handle("POST "+home+"/signin/{token}", s.public(s.signIn))
	mux.Handle("POST "+home+"/signout", s.public(s.signOut))
	mux.Handle("GET "+home, s.guarded(s.showApplications))
	mux.Handle("POST "+home, s.guarded(s.decide))
	mux.Handle("GET "+businessesPath, s.guarded(s.showBusinesses))
	mux.Handle("POST "+businessesPath, s.guarded(s.changeBusiness))
	mux.Handle("GET "+ratingsPath, s.guarded(s.showRatings))
	mux.Handle("POST "+ratingsPath, s.guarded(s.removeRating))
	mux.Handle("GET "+photosPath, s.guarded(s.showPhotos))
	mux.Handle("POST "+photosPath, s.guarded(s.removePhoto))
	mux.Handle("GET "+photosPath+"/{id}", s.guarded(s.servePhoto))
	mux.Handle("GET "+failuresPath, s.guarded(s.showFailures))
	mux.Handle("POST "+failuresPath, s.guarded(s.retry))
	mux.Handle("GET "+demandPath, s.guarded(s.showDemand))
	return nil
}
