// Package gateway is the hub's public HTTP face.
package gateway

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"path"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/a2a"
	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/mcp"
	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/openapi"
	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/gateway/web/booking"
	"github.com/intenthub/intenthub/gateway/web/mine"
	"github.com/intenthub/intenthub/gateway/web/panel"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/gateway/web/waiting"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	privacyv1 "github.com/intenthub/intenthub/proto/intenthub/privacy/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// Config is what a gateway works with.
type Config struct {
	// Conn reaches a service by its name.
	Conn    func(service string) grpc.ClientConnInterface
	Market  *replica.Replica
	Lexicon *lexicon.Lexicon
	Profile *profile.Profile
	Budgets map[string]budget.Policy

	// Origin is the hub's public origin, or empty. Base is that, or else its own address.
	Origin, Base string
	// Proxies are the peers whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// HasWaiting is whether Conn reaches a waiting service by that name. If not, it is looked for beside the ledger.
	HasWaiting bool
}

// New returns the handler of the public port.
func New(ctx context.Context, config Config) (http.Handler, error) {
	stack := &middleware.Stack{
		Limiter: limiterv1.NewLimiterServiceClient(config.Conn("limiter")),
		Ledger:  ledgerv1.NewLedgerServiceClient(config.Conn("ledger")),
		Lookup:  ledgerv1.NewLookupServiceClient(config.Conn("ledger")),
		Proxies: config.Proxies,
		Origin:  config.Origin,
	}
	stack.Waiting = waitingv1.NewWaitingServiceClient(config.waiting())
	stack.StartCounters()
	services := api.Services{
		Intent:  intentv1.NewIntentServiceClient(stack.LimitCalls(config.Conn("intent"))),
		Broker:  brokerv1.NewBrokerServiceClient(stack.LimitCalls(config.Conn("broker"))),
		Ledger:  ledgerv1.NewLedgerServiceClient(stack.LimitCalls(config.Conn("ledger"))),
		Desk:    deskv1.NewDeskServiceClient(stack.LimitCalls(config.Conn("desk"))),
		Waiting: waitingv1.NewWaitingServiceClient(stack.LimitCalls(config.waiting())),
	}
	pages, err := newSite(config, stack, services)
	if err != nil {
		return nil, err
	}
	tools := mcp.New(mcp.Config{
		Middleware: stack, Services: services, Base: config.Base, Profile: config.Profile,
		Market: config.Market, Lexicon: config.Lexicon, Budgets: config.Budgets, Resources: pages.Resources(), Identity: pages.ServerIdentity(),
	})
	notFound := func(w http.ResponseWriter, r *http.Request) {
		stack.Refuse(w, r, middleware.ProblemJSON, apierror.NotFound)
	}

	mux := http.NewServeMux()
	mux.HandleFunc("/", notFound)
	mux.Handle("/mcp", tools)
	mux.Handle("/mcp/{$}", tools)
	mux.Handle("/a2a", stack.AllowCrossOrigin(a2a.New(stack, services.Intent, services.Broker), nil))
	err = errors.Join(
		api.Mount(ctx, mux, stack, services),
		booking.Mount(mux, booking.Config{
			Middleware: stack, Shell: pages.Shell(), Market: config.Market,
			Ledger: services.Ledger, Links: ledgerv1.NewLinkServiceClient(stack.LimitCalls(config.Conn("ledger"))),
			Ratings: ledgerv1.NewRatingServiceClient(stack.LimitCalls(config.Conn("ledger"))),
		}),
		mine.Mount(mux, mine.Config{
			Middleware: stack, Shell: pages.Shell(), Mine: ledgerv1.NewMineServiceClient(stack.LimitCalls(config.Conn("ledger"))),
		}),
		waiting.Mount(mux, waiting.Config{
			Middleware: stack, Shell: pages.Shell(), Market: config.Market, Lexicon: config.Lexicon, Waiting: services.Waiting,
		}),
		mountOperator(mux, config, stack, pages),
		panel.Mount(mux, &owner.Auth{
			Middleware: stack, Shell: pages.Shell(), Market: config.Market, Base: config.Base,
			Owners:  directoryv1.NewOwnerServiceClient(stack.LimitCalls(config.Conn("directory"))),
			Photos:  directoryv1.NewPhotoServiceClient(config.Conn("directory")),
			SignIns: directoryv1.NewSignInServiceClient(config.Conn("directory")),
		}, owner.NewLedger(config.Conn("ledger")), config.Lexicon),
	)
	pages.Mount(mux) // last, since it serves the others' static files too
	routing := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isClean(r.URL.Path) { // the mux would redirect
			notFound(w, r)
			return
		}
		mux.ServeHTTP(w, r)
	})
	guiding := guideBrowsers(pages, mux, routing) // within the meter, so that its answers are paid for too
	compressing, compressErr := middleware.Compress(shedPages(stack, pages, meter(stack, pages, mux, guiding)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		compressing.ServeHTTP(w, r)
	}), errors.Join(err, compressErr)
}

// isClean holds for a path with no empty, "." or ".." segment. It may end in a slash.
func isClean(urlPath string) bool {
	clean := path.Clean(urlPath)
	return urlPath == clean || urlPath == clean+"/"
}

func newSite(config Config, stack *middleware.Stack, services api.Services) (*site.Site, error) {
	company := config.Profile.Company
	document, documentErr := openapi.Document(openapi.Config{Base: config.Base, Title: company.Name, Budgets: config.Budgets})
	card, cardErr := a2a.Card(config.Base, company.Name, company.Description)
	if err := errors.Join(documentErr, cardErr); err != nil {
		return nil, err
	}
	return site.New(site.Config{
		Middleware: stack, Base: config.Base, Profile: config.Profile, Market: config.Market, Lexicon: config.Lexicon, Desk: services.Desk,
		Health: health(config), Tools: mcp.Tools(mcp.NoticesOf(config.Base, config.Profile)), Budgets: config.Budgets, OpenAPI: document, AgentCard: card,
		Broker:  brokerv1.NewBrokerServiceClient(config.Conn("broker")),
		Photos:  directoryv1.NewPhotoServiceClient(config.Conn("directory")),
		Ratings: ledgerv1.NewRatingServiceClient(config.Conn("ledger")),
		Keepers: site.Keepers{
			Ledger:    privacyv1.NewPrivacyServiceClient(config.Conn("ledger")),
			Desk:      privacyv1.NewPrivacyServiceClient(config.Conn("desk")),
			Directory: privacyv1.NewPrivacyServiceClient(config.Conn("directory")),
		},
	})
}
