package offers

import (
	"context"
	"time"

	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// sweep is a search of the market for every waiter, a batch at each step.
type sweep struct {
	isRunning bool
	// after is the id of the last wait that it has searched for.
	after string
}

func (s *sweep) start() { *s = sweep{isRunning: true} }

// search looks for the newcomers and the sweep's next batch, and then serves all openings. It reports whether more waits are to be searched for.
func (e *Engine) search(ctx context.Context, now time.Time) (hasMore bool, err error) {
	if err := e.continueSweep(ctx); err != nil {
		return false, err
	}
	began := time.Now()
	newcomers, err := e.waits.Unsearched(ctx, batchSize)
	if err != nil {
		return false, err
	}
	if err := e.findOpenings(ctx, newcomers); err != nil {
		return false, err
	}
	if err := e.serve(ctx, now); err != nil {
		return false, err
	}
	if len(newcomers) > 0 { // only now, so that another engine takes over if this one dies
		err = e.waits.MarkSearched(ctx, idsOf(newcomers), began)
	}
	return e.sweep.isRunning || len(newcomers) == batchSize, err
}

func (e *Engine) continueSweep(ctx context.Context) error {
	if !e.sweep.isRunning {
		return nil
	}
	if e.sweep.after == "" {
		answer, err := call(ctx, e.config.Broker.Match, &brokerv1.MatchRequest{WithNeighbours: true})
		if err != nil {
			return err
		}
		e.neighbours = answer.GetNeighbours()
	}
	batch, err := e.waits.QueuedAfter(ctx, e.sweep.after, batchSize)
	if err != nil {
		return err
	}
	if err := e.findOpenings(ctx, batch); err != nil {
		return err
	}
	e.sweep.isRunning = len(batch) == batchSize
	if e.sweep.isRunning {
		e.sweep.after = batch[len(batch)-1].ID
	}
	return nil
}

// findOpenings notes each business that has a time for any of some waits.
// It offers nothing itself, since someone else may have waited longer for that time.
func (e *Engine) findOpenings(ctx context.Context, waits []*store.Wait) error {
	if len(waits) == 0 {
		return nil
	}
	request := &brokerv1.MatchRequest{HoldMs: e.config.Hold.Milliseconds()}
	for _, w := range waits {
		request.Wishes = append(request.Wishes, &brokerv1.Wish{Conversation: w.Conversation})
	}
	answer, err := call(ctx, e.config.Broker.Match, request)
	for _, match := range answer.GetMatches() {
		for _, business := range match.GetBusinesses() {
			e.openings.addWhole(business)
		}
	}
	return err
}

func idsOf(waits []*store.Wait) []string {
	ids := make([]string, len(waits))
	for i, w := range waits {
		ids[i] = w.ID
	}
	return ids
}
