package ledger

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// directoryTimeout is how long a hold waits to learn of the latest edits.
const directoryTimeout = time.Second

// latestMarket settles for the last market seen if the directory does not
// answer, since nobody can edit it then either.
func (s *Server) latestMarket(ctx context.Context) *market.Market {
	ctx, cancel := context.WithTimeout(ctx, directoryTimeout)
	defer cancel()
	_ = s.config.Market.Refresh(ctx)
	return s.config.Market.Current()
}

// place holds an offer against its business's schedule as it is now. It returns
// the time that the visit takes, and the way to find someone for it: the offered
// person, else a colleague. Notice counts from when the bid was made, so a bid
// does not turn bad while the customer reads it.
func (s *Server) place(ctx context.Context, offer *sessionv1.GetBidResponse) (schedule.Span, assign, error) {
	current, bid := s.latestMarket(ctx), offer.GetBid()
	start, startErr := time.Parse(time.RFC3339, bid.GetStart())
	end, endErr := time.Parse(time.RFC3339, bid.GetEnd())
	if err := errors.Join(startErr, endErr); err != nil {
		return schedule.Span{}, nil, err
	}
	business := current.Business(bid.GetBusiness())
	service := business.Service(bid.GetService())
	remote := offer.GetRef() != ""
	if service == nil || remote != (business.Agent != nil) || !remote && service.Visit.Duration != end.Sub(start) {
		return schedule.Span{}, nil, apierror.StaleBid.Withf("The business has changed this service since it bid. Run a new round.")
	}
	if start.Before(time.Now()) {
		return schedule.Span{}, nil, apierror.StaleBid.Withf("This time has passed. Run a new round.")
	}
	if remote { // the agent knows who is free
		return schedule.Span{Start: start.Unix(), End: end.Unix()}, func([]*ledgerv1.Claim) *schedule.Person { return &schedule.Person{} }, nil
	}
	plan := &business.Schedule
	day := schedule.NewDay(plan.Zone, schedule.DateOf(start.In(plan.Zone)))
	askedOn := schedule.DateOf(time.Unix(offer.GetMadeAt(), 0).In(plan.Zone))
	only := plan.Bookable(offer.GetMadeAt(), askedOn, day).Within(schedule.Span{Start: start.Unix(), End: start.Unix() + 1})
	claim := service.Visit.Claim(start.Unix())
	outside, err := s.outside.Busy(ctx, []string{bid.GetBusiness()}, claim)
	return claim, func(busy []*ledgerv1.Claim) *schedule.Person {
		free := plan.Free(nil, &service.Visit, day, only, slices.Concat(busy, outside[bid.GetBusiness()]))
		if len(free) == 0 {
			return nil
		}
		offered := slices.IndexFunc(free, func(slot schedule.Slot) bool { return slot.Person.ID == bid.GetStaff() })
		return free[max(offered, 0)].Person
	}, err
}
