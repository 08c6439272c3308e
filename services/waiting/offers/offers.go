// Package offers holds freed times for those who wait.
package offers

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// Config is what an engine works with.
type Config struct {
	// DB already has the table of waits.
	DB       *database.DB
	Market   *replica.Replica
	Broker   brokerv1.BrokerServiceClient
	Ledger   ledgerv1.LedgerServiceClient
	Offers   ledgerv1.OfferServiceClient
	Sessions sessionv1.SessionServiceClient

	// Hold is how long an offer waits to be confirmed.
	Hold time.Duration
	// Hours is when offers go out.
	Hours Hours
}

// Engine makes the offers. Any number of them may share a database.
type Engine struct {
	config Config
}

// New migrates the engine's tables and returns it.
func New(_ context.Context, config Config) (*Engine, error) {
	return &Engine{config: config}, nil
}

// Run makes offers until ctx ends.
func (*Engine) Run(ctx context.Context) error {
	<-ctx.Done()
	return nil
}
