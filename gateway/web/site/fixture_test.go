package site_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

const base = "https://hub.example"

type fakeDesk struct {
	deskv1.DeskServiceClient
	entries []*deskv1.Entry
	err     error
}

func (d fakeDesk) ListGuestbook(context.Context, *deskv1.ListGuestbookRequest, ...grpc.CallOption) (*deskv1.ListGuestbookResponse, error) {
	return &deskv1.ListGuestbookResponse{Entries: d.entries}, d.err
}

// absentBroker is down.
type absentBroker struct{ brokerv1.BrokerServiceClient }

func (absentBroker) ListNextFree(context.Context, *brokerv1.ListNextFreeRequest, ...grpc.CallOption) (*brokerv1.ListNextFreeResponse, error) {
	return nil, apierror.Unavailable
}

func (absentBroker) ListSlots(context.Context, *brokerv1.ListSlotsRequest, ...grpc.CallOption) (*brokerv1.ListSlotsResponse, error) {
	return nil, apierror.Unavailable
}

// absentPhotos is down.
type absentPhotos struct{ directoryv1.PhotoServiceClient }

func (absentPhotos) ListPhotos(context.Context, *directoryv1.ListPhotosRequest, ...grpc.CallOption) (*directoryv1.ListPhotosResponse, error) {
	return nil, apierror.Unavailable
}

// absentRatings is down.
type absentRatings struct{ ledgerv1.RatingServiceClient }

func (absentRatings) ListRatings(context.Context, *ledgerv1.ListRatingsRequest, ...grpc.CallOption) (*ledgerv1.ListRatingsResponse, error) {
	return nil, apierror.Unavailable
}

// fakeLimiter grants as many calls as it has left.
type fakeLimiter struct {
	limiterv1.LimiterServiceClient
	left int32
}

func (l *fakeLimiter) Spend(_ context.Context, request *limiterv1.SpendRequest, _ ...grpc.CallOption) (*limiterv1.SpendResponse, error) {
	if l.left == 0 {
		return &limiterv1.SpendResponse{RefusedBy: request.GetSpend()[0], RetryAfter: 60}, nil
	}
	l.left--
	return &limiterv1.SpendResponse{Standings: []*limiterv1.Standing{{Budget: request.GetSpend()[0], Quota: 100, Window: 3600, Remaining: l.left}}}, nil
}

var loadLexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Load() })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func salon(name string) *replica.Replica {
	return replica.Fixed(market.New(must(replica.NewBusiness(&directoryv1.Business{
		Id: "salon", Name: name, Town: "Łódź", Address: "Piotrkowska 1", Email: "secret@example.com", Sample: new(true),
		Hours:   &directoryv1.Hours{Mon: []string{"09:00-17:00"}},
		Webhook: &directoryv1.Endpoint{Url: "https://secret.example", Secret: "secret"},
		Services: []*directoryv1.Service{
			{Id: "cut", Name: name, Trade: "hairdresser", DurationMin: new(int32(45)), Price: "80", PriceFrom: new(true), FloorPrice: "61.37"},
		},
	}))))
}

type fixture struct {
	*site.Site
	t   testing.TB
	mux *http.ServeMux
}

// start mounts a small hub's site, after the changes to its config.
func start(t testing.TB, changes ...func(*site.Config)) fixture {
	t.Helper()
	input := json.RawMessage(`{"type":"object","properties":{"session":{"type":"string"},"agent_key":{"type":"string"}}}`)
	config := site.Config{
		Middleware: &middleware.Stack{Limiter: &fakeLimiter{left: 100}, Origin: base}, Base: base,
		Profile: &profile.Profile{
			Company: profile.Company{Name: "Przykład", Description: "Books local services.", Email: "team@example.com"},
			Notes:   []profile.Note{{Slug: "ranking", Title: "Ranking", Markdown: "# Ranking\n\nNobody pays. <i>raw</i> [x](javascript:void(0))\n"}},
		},
		Market: salon("Salon Ola"), Lexicon: must(loadLexicon()), Desk: fakeDesk{},
		Broker: absentBroker{}, Photos: absentPhotos{}, Ratings: absentRatings{},
		Health:  func(context.Context) map[string]bool { return map[string]bool{"ledger": true} },
		Tools:   []site.Tool{{Name: "find_offers", InputSchema: input}, {Name: "hold_slot", InputSchema: input}, {Name: "get_booking", ReadOnly: true, InputSchema: input}},
		Budgets: map[string]budget.Policy{budget.Holds: {Quota: 3, Window: 10 * time.Minute}},
		OpenAPI: []byte(`{"openapi":"3.1.0"}`), AgentCard: []byte(`{"name":"card"}`),
	}
	for _, change := range changes {
		change(&config)
	}
	f := fixture{must(site.New(config)), t, http.NewServeMux()}
	f.Mount(f.mux)
	return f
}

// do sends a request with headers as pairs of a name and a value.
func (f fixture) do(method, target string, headers ...string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(f.t.Context(), method, target, nil)
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	f.mux.ServeHTTP(w, r)
	return w
}

func (f fixture) text(target string, headers ...string) string {
	f.t.Helper()
	return f.textWith(http.StatusOK, target, headers...)
}

// textWith gets a page that must come with a status.
func (f fixture) textWith(status int, target string, headers ...string) string {
	f.t.Helper()
	w := f.do(http.MethodGet, target, headers...)
	if w.Code != status {
		f.t.Fatalf("%s: %d %s", target, w.Code, w.Body)
	}
	return w.Body.String()
}
