package site

import (
	"context"
	"net/url"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/locale"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// nextFreeTimeout is the longest that a listing waits for its free times, its turn included.
const nextFreeTimeout = 400 * time.Millisecond

// freeTime is a business's next free start. Address is its page, with that service and day chosen.
type freeTime struct{ When, Service, Price, Address string }

// askNextFree gives the businesses' next free starts, by id. If the broker fails or is slow, it gives none.
func (s *Site) askNextFree(ctx context.Context, businesses []*market.Business, trade string) map[string]*brokerv1.NextFree {
	request := &brokerv1.ListNextFreeRequest{}
	for _, business := range businesses {
		request.Queries = append(request.Queries, &brokerv1.NextFreeQuery{Business: business.ID, Trade: shownTrade(business, trade)})
	}
	ctx, cancel := context.WithTimeout(ctx, nextFreeTimeout)
	defer cancel()
	if s.nextFreeTurn.Acquire(ctx, 1) != nil {
		return nil
	}
	defer s.nextFreeTurn.Release(1)
	response, err := s.config.Broker.ListNextFree(ctx, request)
	if err != nil {
		return nil
	}
	return response.GetStarts()
}

// newFreeTime is nil for no start, and for one of a service that the gateway does not know yet.
func (s *Site) newFreeTime(business *market.Business, next *brokerv1.NextFree, language string) *freeTime {
	service := business.Service(next.GetService())
	start, err := time.Parse(time.RFC3339, next.GetStart())
	if service == nil || err != nil {
		return nil
	}
	query := url.Values{"service": {service.ID}, "date": {start.Format(time.DateOnly)}, "lang": {language}}
	return &freeTime{
		When:    s.nearDay(start, language) + ", " + start.Format("15:04"),
		Service: service.Name,
		Price:   locale.Of(language).Price(next.GetPrice().GetAmount(), service.PriceFrom),
		Address: businessPath + business.ID + "?" + query.Encode(),
	}
}

// nearDay writes "dziś", "jutro" or "wtorek, 9 marca", by the time's own offset.
func (s *Site) nearDay(t time.Time, language string) string {
	switch schedule.DateOf(t) - schedule.DateOf(time.Now().In(t.Location())) {
	case 0:
		return s.word(language, "browse.today")
	case 1:
		return s.word(language, "browse.tomorrow")
	}
	return locale.Of(language).Day(t)
}
