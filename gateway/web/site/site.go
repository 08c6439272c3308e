// Package site serves what the hub says about itself: the operator's record,
// the status, the discovery documents and the pages. docs/site.md lists them.
package site

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"net/http"
	"text/template"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed sources templates/* words static
var files embed.FS

// Config is what a site describes.
type Config struct {
	Middleware *middleware.Stack
	// Base is the absolute base of links, without a final slash.
	Base    string
	Profile *profile.Profile
	Market  *replica.Replica
	Lexicon *lexicon.Lexicon
	Desk    deskv1.DeskServiceClient
	Broker  brokerv1.BrokerServiceClient
	Photos  directoryv1.PhotoServiceClient
	Ratings ledgerv1.RatingServiceClient
	Keepers Keepers
	// Health probes the hub's services, by name. It returns when its context ends.
	Health  func(context.Context) map[string]bool
	Tools   []Tool
	Budgets map[string]budget.Policy
	// OpenAPI and AgentCard are served as they are.
	OpenAPI, AgentCard []byte
}

// Tool is an MCP tool, as the documents describe it.
type Tool struct {
	Name, Description string
	ReadOnly          bool
	InputSchema       json.RawMessage
}

// Site is safe for concurrent use once it is mounted.
type Site struct {
	config  Config
	shell   *page.Shell
	set     *page.Set
	sources *template.Template
	facts   *facts
	monitor *monitor
	phrases map[string]phrasebook // by language

	company    *page.Document
	documents  map[string]*page.Document                 // by path
	articles   map[string]*article                       // the pages that never change, by path
	home       marketCache[homeKey, map[string]*article] // by language
	shopfronts *lru.Cache[shopfrontKey, string]
	sitemaps   marketCache[market.Version, []*page.Document]
	census     marketCache[market.Version, *market.Census]
	// nextFreeTurn lets one listing at a time ask the broker, so that crawlers cannot crowd out rounds.
	nextFreeTurn *semaphore.Weighted
}

// New renders everything that does not change while the hub runs.
func New(config Config) (*Site, error) {
	shell, err := page.New(config.Profile.Company.Name)
	if err != nil {
		return nil, err
	}
	shell.HasTerms = config.Profile.Terms != nil
	s := &Site{config: config, shell: shell, monitor: newMonitor(config), nextFreeTurn: semaphore.NewWeighted(1)}
	s.shopfronts, _ = lru.New[shopfrontKey, string](maxShopfronts) // fails only for a size below one
	var setErr, sourcesErr, factsErr error
	s.set, setErr = shell.Load(files)
	s.sources, sourcesErr = parseSources()
	s.facts, factsErr = gatherFacts(config)
	if err := errors.Join(setErr, sourcesErr, factsErr); err != nil {
		return nil, err
	}
	s.phrases = phrasebooks(s.set, config.Lexicon)
	if err := s.renderArticles(); err != nil {
		return nil, err
	}
	return s, s.renderDocuments()
}

// Shell is where another package loads its pages. If it does so before Mount,
// the site serves its static files too.
func (s *Site) Shell() *page.Shell { return s.shell }

// Mount adds the site's paths to mux. Any other path is left to the caller.
func (s *Site) Mount(mux *http.ServeMux) {
	mux.Handle(companyPath, s.public(s.metered(s.serveCompany)))
	mux.Handle(statusPath, s.public(s.metered(s.serveStatus)))
	mux.Handle(sitemapPath, s.public(s.serveSitemap))
	for path, document := range s.documents {
		mux.Handle(path, s.public(func(w http.ResponseWriter, r *http.Request) {
			s.serveDocument(w, r, document)
		}))
	}
	s.mountServerCard(mux)
	s.mountListings(mux)
	for path, serve := range s.shell.Static() {
		mux.Handle(path, s.public(serve))
	}
	for pattern, find := range map[string]finder{
		"/{$}":                 s.findHome,
		agentsPath:             s.findFixed,
		developersPath + "{$}": s.findFixed,
		notesPath + "{slug}":   s.findFixed,
		profile.TermsPath:      s.findFixed,
		profile.PrivacyPath:    s.findPrivacy,
		guestbookPath:          s.findGuestbook,
		businessPath + "{id}":  s.findBusiness,
	} {
		mux.Handle(pattern, s.public(s.servePage(find)))
	}
}
