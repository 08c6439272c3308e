package offers

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// waiter is a wait, with the openings that may suit it and the times that it may not have.
type waiter struct {
	*store.Wait
	wish *brokerv1.Wish
	// refusals counts its bids that the ledger has refused in this step.
	refusals int
}

// queueFor lists those without an offer whom the openings may suit, longest waiter first.
func (e *Engine) queueFor(ctx context.Context, now time.Time) ([]*waiter, error) {
	near, err := e.waits.Near(ctx, e.openingsToOffer(now))
	if err != nil {
		return nil, err
	}
	byID := map[string]*waiter{}
	for business, waits := range near {
		for _, w := range waits {
			if w.Status != store.Waiting {
				continue
			}
			if byID[w.ID] == nil {
				byID[w.ID] = &waiter{Wait: w, wish: &brokerv1.Wish{Conversation: w.Conversation}}
			}
			byID[w.ID].wish.Businesses = append(byID[w.ID].wish.Businesses, business)
		}
	}
	queue := slices.SortedFunc(maps.Values(byID), func(a, b *waiter) int {
		return cmp.Or(cmp.Compare(a.ProvenAt, b.ProvenAt), cmp.Compare(a.ID, b.ID))
	})
	return queue, e.excludePassed(ctx, queue, slices.Collect(maps.Keys(near)))
}

// openingsToOffer leaves out the businesses at which it is night: the morning's sweep finds their time again.
func (e *Engine) openingsToOffer(now time.Time) (offered []store.Opening) {
	for id, period := range e.openings {
		business := e.config.Market.Current().Listed(id)
		if business == nil || business.Agent != nil || !e.config.Hours.include(now.In(business.Schedule.Zone)) {
			continue
		}
		dayOf := func(instant int64) string {
			return time.Unix(instant, 0).In(business.Schedule.Zone).Format(time.DateOnly)
		}
		// A visit that needs this period may start before it, or after it by its person's journey.
		first, last := dayOf(period.Start-schedule.MaxClaim), dayOf(period.End+schedule.MaxTravel)
		offered = append(offered, store.Opening{Business: e.withNeighbours(business), FirstDay: first, LastDay: last})
	}
	return offered
}

// withNeighbours is a business's place and services, with one more for each trade whose customers it may be asked to serve.
func (e *Engine) withNeighbours(business *market.Business) *market.Business {
	wider := &market.Business{ID: business.ID, Town: business.Town, Location: business.Location, Services: slices.Clone(business.Services)}
	for _, pair := range e.neighbours {
		if slices.ContainsFunc(business.Services, func(s *market.Service) bool { return s.Trade == pair.GetNeighbour() }) {
			wider.Services = append(wider.Services, &market.Service{Trade: pair.GetTrade()})
		}
	}
	return wider
}

// excludePassed keeps from each waiter the times at some businesses that they, or three others, have let pass.
func (e *Engine) excludePassed(ctx context.Context, queue []*waiter, businesses []string) error {
	if len(queue) == 0 {
		return nil
	}
	passed, err := call(ctx, e.config.Offers.ListPassedTimes, &ledgerv1.ListPassedTimesRequest{Businesses: businesses})
	if err != nil {
		return err
	}
	type key struct{ business, wait string }
	excluded := map[key][]*brokerv1.ExcludedTime{}
	for _, period := range passed.GetTimes() {
		at := key{period.GetBusiness(), period.GetWait()}
		excluded[at] = append(excluded[at], &brokerv1.ExcludedTime{Business: period.GetBusiness(), Start: period.GetStart(), End: period.GetEnd()})
	}
	for _, w := range queue {
		for _, business := range w.wish.GetBusinesses() {
			w.wish.Excluded = append(w.wish.Excluded, excluded[key{business, ""}]...)
			w.wish.Excluded = append(w.wish.Excluded, excluded[key{business, w.ID}]...)
		}
	}
	return nil
}
