package broker

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

const (
	// nextFreeDays is how many days after today a listing looks through.
	nextFreeDays = 28
	// maxBrowsedBytes is how full the cache of diaries may be for a listing still to add to it.
	maxBrowsedBytes = maxCachedBytes / 4
)

// listedBusiness is a business of a listing, with the lines that it would bid for an ordinary visit.
type listedBusiness struct {
	diaryUser
	lines []*market.Service
}

// ListNextFree implements the RPC. It is no round, so it counts in nobody's results.
func (s *Server) ListNextFree(ctx context.Context, req *brokerv1.ListNextFreeRequest) (*brokerv1.ListNextFreeResponse, error) {
	response := &brokerv1.ListNextFreeResponse{Starts: map[string]*brokerv1.NextFree{}}
	pending := s.listedBusinesses(req.GetQueries())
	if len(pending) == 0 {
		return response, nil
	}
	changes, err := s.diaries.catchUp(ctx, "")
	if err != nil {
		return nil, err
	}
	now := time.Now()
	today := schedule.DateOf(now.UTC())
	period := schedule.Dates{First: today - 1, Last: today + nextFreeDays} // it is still yesterday in some zones
	for w := weekOf(period.First); w <= weekOf(period.Last) && len(pending) > 0; w++ {
		if err := s.diaries.lend(ctx, diaryUsers(pending), weekRange{w, w}, changes.GetNow()); err != nil {
			return nil, err
		}
		dates := schedule.Dates{First: max(period.First, w.dates().First), Last: min(period.Last, w.dates().Last)}
		// A listing that waits in vain is no sign that rounds are jammed, so it passes admission's own timer by.
		if err := s.admission.workers.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		pending = s.findStarts(pending, newCalendar(dates, nil, now), response.GetStarts())
	}
	return response, nil
}

// listedBusinesses leaves out those that are off the market, keep their own diary, or do not do the trade.
func (s *Server) listedBusinesses(queries []*brokerv1.NextFreeQuery) (listed []*listedBusiness) {
	current := s.config.Market.Current()
	searches := map[string]*market.Search{} // by trade
	for _, query := range queries {
		business, trade := current.Listed(query.GetBusiness()), query.GetTrade()
		if business == nil || business.Agent != nil {
			continue
		}
		if searches[trade] == nil {
			searches[trade] = market.NewSearch(s.config.Reader, pricelist.Wanted{Trade: trade})
		}
		if candidate, asked := searches[trade].At(business); asked {
			listed = append(listed, &listedBusiness{diaryUser{business: business}, candidate.Lines})
		}
	}
	return listed
}

func diaryUsers(listed []*listedBusiness) []*diaryUser {
	users := make([]*diaryUser, len(listed))
	for i, each := range listed {
		users[i] = &each.diaryUser
	}
	return users
}

// findStarts adds each business's first start on some days to starts, and returns those who have none.
// It is called with a turn of admission, and gives that up.
func (s *Server) findStarts(listed []*listedBusiness, days *calendar, starts map[string]*brokerv1.NextFree) (without []*listedBusiness) {
	defer s.admission.leave()
	for _, each := range listed {
		if next := each.firstStart(days); next != nil {
			starts[each.business.ID] = next
		} else {
			without = append(without, each)
		}
	}
	return without
}

// firstStart gives the earliest start of the likeliest line that has any on some days. It is nil if none has.
func (l *listedBusiness) firstStart(days *calendar) *brokerv1.NextFree {
	plan := &l.business.Schedule
	zoned := days.in(plan.Zone)
	for _, line := range l.lines {
		finder := schedule.Finder{Schedule: plan, Visit: market.Wanted([]*market.Service{line}, 1, nil)}
		for i := range zoned.days {
			day := &zoned.days[i]
			finder.Diary = l.weeks.on(day.Date)
			for free := range finder.Free(day, plan.Bookable(days.now.Unix(), zoned.today, day)) {
				return &brokerv1.NextFree{Service: line.ID, Start: l.business.Time(free.Start), Price: free.Price.Proto()}
			}
		}
	}
	return nil
}

// lend gives users the wanted weeks without evicting anyone's: once the cache has
// maxBrowsedBytes, what it lacks is loaded and not kept. now is the ledger's time.
func (c *diaryCache) lend(ctx context.Context, users []*diaryUser, wanted weekRange, now int64) error {
	if c.size() < maxBrowsedBytes {
		return c.fill(ctx, c.recall(users, wanted, now), wanted, now)
	}
	misses := c.peek(users, wanted, now)
	if len(misses) == 0 {
		return nil
	}
	if err := c.loads.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.loads.Release(1)
	return c.load(ctx, misses, wanted, "")
}

func (c *diaryCache) size() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.bytes
}

// peek is recall that leaves the cache, and its order, as they are.
func (c *diaryCache) peek(users []*diaryUser, wanted weekRange, now int64) (misses []miss) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, user := range users {
		user.weeks = nil
		entry, known := c.entries.Peek(user.business.ID)
		if known && entry.business == user.business && entry.weeks.cover(wanted, now) {
			user.weeks = entry.weeks
		} else {
			misses = append(misses, miss{diaryUser: user, needsLatestMarket: true})
		}
	}
	return misses
}
