package offers

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// maxRefusals is how many of one waiter's bids the ledger may refuse before the queue moves on.
const maxRefusals = 10

// serve offers the openings' time to those who wait for it, in turn. If it fails, the openings stay.
func (e *Engine) serve(ctx context.Context, now time.Time) error {
	queue, err := e.queueFor(ctx, now)
	if err != nil {
		return err
	}
	for len(queue) > 0 {
		if queue, err = e.serveNext(ctx, queue); err != nil {
			return err
		}
	}
	clear(e.openings)
	return nil
}

// serveNext makes an offer to the first in the queue's next batch who fits, and returns the rest of the queue.
func (e *Engine) serveNext(ctx context.Context, queue []*waiter) (rest []*waiter, err error) {
	batch := queue[:min(len(queue), batchSize)]
	request := &brokerv1.MatchRequest{HoldMs: e.config.Hold.Milliseconds(), OnlyFirst: true}
	for _, w := range batch {
		request.Wishes = append(request.Wishes, w.wish)
	}
	answer, err := call(ctx, e.config.Broker.Match, request)
	if len(answer.GetMatches()) == 0 {
		return queue[len(batch):], err
	}
	match := answer.GetMatches()[0]
	queue = queue[match.GetWish():]
	first := queue[0]
	err = e.offer(ctx, first, match.GetBid())
	if err == nil {
		return queue[1:], nil
	}
	if !first.ruleOut(match.GetBid(), err) {
		return nil, err
	}
	if first.refusals == maxRefusals || len(first.wish.GetBusinesses()) == 0 {
		return queue[1:], nil
	}
	return queue, nil // they keep their turn
}

// offer has a bid held for a waiter, unless their wait has ended, or has an offer, by now.
func (e *Engine) offer(ctx context.Context, w *waiter, bid *marketv1.Bid) error {
	number, err := e.waits.NextOffer(ctx, w.ID)
	if number == 0 {
		return err
	}
	_, err = call(ctx, e.config.Offers.MakeOffer, &ledgerv1.MakeOfferRequest{
		Wait: w.ID, Number: number, Session: w.Session, Conversation: w.Conversation, Bid: bid,
		Contact: w.Contact, ByPhone: w.Channel == store.ByPhone, HoldMs: e.config.Hold.Milliseconds(),
	})
	if err != nil {
		return err
	}
	return e.waits.MarkOffered(ctx, w.ID, number)
}

// ruleOut narrows a waiter's wish by what the ledger has refused. It reports false for a failure that is no refusal.
func (w *waiter) ruleOut(bid *marketv1.Bid, failure error) bool {
	businesses, excluded := w.wish.GetBusinesses(), w.wish.GetExcluded()
	switch {
	case errors.Is(failure, apierror.SlotTaken):
		visit, _ := market.SpanOf(bid.GetStart(), bid.GetEnd()) // the broker wrote these
		excluded = append(slices.Clone(excluded), &brokerv1.ExcludedTime{Business: bid.GetBusiness(), Start: visit.Start, End: visit.Start + 1})
	case errors.Is(failure, apierror.StaleBid): // the next match sees the edit
	case errors.Is(failure, apierror.NotSupported), errors.Is(failure, apierror.InvalidInput):
		businesses = slices.DeleteFunc(slices.Clone(businesses), func(id string) bool { return id == bid.GetBusiness() })
	default:
		return false
	}
	w.wish = &brokerv1.Wish{Conversation: w.Conversation, Businesses: businesses, Excluded: excluded} // a message that was sent is never changed
	w.refusals++
	return true
}
