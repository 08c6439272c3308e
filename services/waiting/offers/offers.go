// Package offers holds freed times for those who wait.
//
// Each step learns of openings: businesses at which time may have come free. The waiters near them
// are then tried in the order of the queue. The broker says who fits, and the ledger makes the offer.
//
// The engine keeps nothing that it cannot find again. Whenever it may have missed an opening, it
// searches the market for every waiter. The ledger makes each of a wait's offers only once, and lists
// it until its outcome has been taken in. So any number of engines may run, and die at any point.
package offers

import (
	"context"
	"log/slog"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

const (
	// stepPause is the time between two steps, and searchPause that while more waits are to be searched for.
	stepPause   = time.Second
	searchPause = 20 * time.Millisecond
	// callTimeout is how long one call to another service may hold up the queue.
	callTimeout = 10 * time.Second
	// batchSize is how many wishes the broker takes at once.
	batchSize = 200
)

// Config is what an engine works with.
type Config struct {
	DB     *database.DB
	Market *replica.Replica
	Broker brokerv1.BrokerServiceClient
	Offers ledgerv1.OfferServiceClient

	// Hold is how long an offer waits to be confirmed.
	Hold time.Duration
	// Hours is when offers go out.
	Hours Hours
}

// Engine makes the offers. It belongs to one goroutine.
type Engine struct {
	config Config
	waits  *store.Store

	// cursor and market are how far the ledger's and the directory's changes have been taken in.
	cursor string
	market *market.Market
	// days has, for each zone, the date on which the hours of offers last began.
	days map[*time.Location]schedule.Date
	// neighbours are the trades that do each other's work.
	neighbours []*brokerv1.Neighbour

	openings openings
	sweep    sweep
	// isIdle is set while nobody waits and no offer is open.
	isIdle bool
}

// New migrates the table of waits and returns an engine.
func New(ctx context.Context, config Config) (*Engine, error) {
	waits, err := store.Open(ctx, config.DB)
	return &Engine{config: config, waits: waits, market: market.New(), days: map[*time.Location]schedule.Date{}, openings: openings{}}, err
}

// Run makes offers until ctx ends.
func (e *Engine) Run(ctx context.Context) error {
	select {
	case <-e.config.Market.Loaded():
	case <-ctx.Done():
	}
	for failing := false; ctx.Err() == nil; {
		hasMore, err := e.step(ctx, time.Now())
		if err != nil && !failing && ctx.Err() == nil {
			slog.WarnContext(ctx, "cannot make offers to those who wait; retrying", "error", err)
		}
		failing = err != nil
		pause := stepPause
		if hasMore && !failing {
			pause = searchPause
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
	return nil
}

// step does what is due at a time, and reports whether more is. What it cannot finish is left for the next.
func (e *Engine) step(ctx context.Context, now time.Time) (hasMore bool, err error) {
	anyoneWaits, err := e.waits.HasStanding(ctx)
	if err != nil || e.isIdle && !anyoneWaits {
		return false, err
	}
	news, err := call(ctx, e.config.Offers.ListOfferNews, &ledgerv1.ListOfferNewsRequest{Cursor: e.cursor})
	if err != nil {
		return false, err
	}
	if err := e.settle(ctx, news.GetOffers()); err != nil {
		return false, err
	}
	e.isIdle = !anyoneWaits && len(news.GetOffers()) == 0
	if e.isIdle {
		e.cursor = "" // the next waiter starts afresh
		return false, nil
	}
	e.noteEdits(now)
	e.noteFreed(news)
	e.noteMornings(now)
	return e.search(ctx, now)
}

// call makes one call to another service, within callTimeout.
func call[Request, Response, Option any](ctx context.Context, rpc func(context.Context, Request, ...Option) (Response, error), request Request) (Response, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return rpc(ctx, request)
}
