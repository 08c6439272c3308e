// Package placing joins the market, the outside calendars and the store to [schedule.Finder],
// the one function that places a visit. Every write that takes time gets its plan here.
package placing

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/calendarsync"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// directoryTimeout is how long a write waits to learn of the latest edits.
const directoryTimeout = time.Second

// Placer makes plans.
type Placer struct {
	Store     *store.Store
	Market    *replica.Replica
	Calendars *calendarsync.Calendars
}

// CatchUp learns of the directory's latest edits. It settles for the last market
// seen if the directory does not answer, since nobody can edit it then either.
func (p *Placer) CatchUp(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, directoryTimeout)
	defer cancel()
	_ = p.Market.Refresh(ctx)
}

// Business returns a business with all its edits so far, or nil if there is none.
func (p *Placer) Business(ctx context.Context, id string) *market.Business {
	p.CatchUp(ctx)
	return p.Market.Current().Business(id)
}

// Hosted is Business for one whose diary the hub must keep.
func (p *Placer) Hosted(ctx context.Context, id string) (*market.Business, error) {
	business := p.Business(ctx, id)
	return business, CheckHosted(business)
}

// CheckHosted fails for no business, and for one with its own agent.
func CheckHosted(business *market.Business) error {
	switch {
	case business == nil:
		return apierror.UnknownBusiness
	case business.Agent != nil:
		return apierror.NotSupported.Withf("This business keeps its own diary.")
	}
	return nil
}

// Request is a visit that is to take a start.
type Request struct {
	Business *market.Business
	Visit    schedule.Visit
	Start    int64
	// Rules are tried in order, until the visit fits.
	Rules []schedule.Rule
}

// ForCustomer is the rules of a visit that a customer has picked.
func ForCustomer() []schedule.Rule { return []schedule.Rule{schedule.OnGrid} }

// ForOwner is the rules of an owner's entry. Naming the person overrules their hours
// and calendar. "Whoever is free" goes to someone on shift, else to someone at work that day.
func ForOwner(named *schedule.Person) []schedule.Rule {
	if named != nil {
		return []schedule.Rule{schedule.Anytime}
	}
	return []schedule.Rule{schedule.InShift, schedule.Overtime}
}

// CheckBookable fails with SlotTaken unless a customer who asked at a time, in seconds, may start a visit then.
func CheckBookable(business *market.Business, start, askedAt int64) error {
	plan := &business.Schedule
	day, askedOn := plan.DayOf(start), schedule.DateOf(time.Unix(askedAt, 0).In(plan.Zone))
	if !plan.Bookable(askedAt, askedOn, &day).Overlaps(schedule.Span{Start: start, End: start + 1}) {
		return apierror.SlotTaken
	}
	return nil
}

// Plan reads the outside calendars, and returns the way to place the visit once the business's lock is held.
func (p *Placer) Plan(ctx context.Context, request Request) (*store.Plan, error) {
	reach := request.Visit.Reach(schedule.Span{Start: request.Start, End: request.Start})
	outside, err := p.Outside(ctx, request.Business, reach)
	if err != nil {
		return nil, err
	}
	place := func(b *booking.Booking, taken []schedule.Allocation) ([]schedule.Allocation, error) {
		return request.place(b, taken, outside)
	}
	return &store.Plan{Reach: reach, Around: request.Business.Schedule.Lookback(reach), Place: place}, nil
}

// Outside is the time that a business's outside calendars take within a span.
func (p *Placer) Outside(ctx context.Context, business *market.Business, span schedule.Span) (claims []schedule.Claim, err error) {
	busy, err := p.Calendars.Busy(ctx, []string{business.ID}, span)
	for _, event := range busy[business.ID] {
		claims = append(claims, schedule.Claim{Kind: schedule.ForOutside, ID: event.GetStaff(), Span: schedule.Span{Start: event.GetStart(), End: event.GetEnd()}})
	}
	return claims, err
}

func (r *Request) place(b *booking.Booking, taken []schedule.Allocation, outside []schedule.Claim) ([]schedule.Allocation, error) {
	plan, claims := &r.Business.Schedule, slices.Clone(outside)
	for _, a := range taken {
		claims = append(claims, a.Claim)
	}
	finder, day := schedule.Finder{Schedule: plan, Diary: plan.NewDiary(claims), Visit: r.Visit}, plan.DayOf(r.Start)
	for _, finder.Rule = range r.Rules {
		if placement, fits := finder.Place(&day, r.Start); fits {
			return r.occupy(b, &placement, taken)
		}
	}
	return nil, apierror.SlotTaken
}

func (r *Request) occupy(b *booking.Booking, placement *schedule.Placement, taken []schedule.Allocation) ([]schedule.Allocation, error) {
	if b.Bid.GetStart() != "" && !hasServicesOf(b.Bid, placement) { // they were corrected after the plan was made
		return nil, apierror.SlotTaken
	}
	kind := schedule.ForVisit
	if b.Source == booking.Block {
		kind = schedule.ForBlock
	}
	allocations, ok := placement.Allocate(b.ID, kind, taken)
	if !ok {
		return nil, apierror.SlotTaken
	}
	b.Bid, b.Span = proto.CloneOf(b.Bid), placement.Span
	r.Business.Place(b.Bid, placement)
	for _, a := range allocations {
		b.Span.End = max(b.Span.End, a.End)
	}
	return allocations, nil
}

func hasServicesOf(bid *marketv1.Bid, placement *schedule.Placement) bool {
	if len(bid.GetItems()) == 0 {
		return len(placement.Items) == 1 && placement.Items[0].Service.ID == bid.GetService()
	}
	return slices.EqualFunc(bid.GetItems(), placement.Items, func(sold *marketv1.Item, placed schedule.Item) bool {
		return sold.GetService() == placed.Service.ID
	})
}
