// Package gateway is the hub's public HTTP face.
package gateway

import (
	"context"
	"net/http"
	"net/netip"
	"path"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/door"
	"github.com/intenthub/intenthub/internal/refusal"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

// Config is what a gateway works with.
type Config struct {
	Intent, Broker, Ledger, Limiter grpc.ClientConnInterface

	// Origin is the base of every link. It may be empty.
	Origin string
	// Proxies are the peers whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
}

// New returns the handler of the public port.
func New(ctx context.Context, config Config) (http.Handler, error) {
	entrance := &door.Door{
		Limiter: limiterv1.NewLimiterServiceClient(config.Limiter),
		Ledger:  ledgerv1.NewLedgerServiceClient(config.Ledger),
		Proxies: config.Proxies,
		Origin:  config.Origin,
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		entrance.Refuse(w, r, door.ProblemJSON, refusal.NotFound)
	})
	err := api.Mount(ctx, mux, entrance, api.Services{
		Intent: intentv1.NewIntentServiceClient(entrance.Guard(config.Intent)),
		Broker: brokerv1.NewBrokerServiceClient(entrance.Guard(config.Broker)),
		Ledger: ledgerv1.NewLedgerServiceClient(entrance.Guard(config.Ledger)),
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if clean := path.Clean(r.URL.Path); r.URL.Path != clean && r.URL.Path != clean+"/" { // the mux would redirect
			entrance.Refuse(w, r, door.ProblemJSON, refusal.NotFound)
			return
		}
		mux.ServeHTTP(w, r)
	}), err
}
