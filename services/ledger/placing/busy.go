package placing

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// Busy is the taken time of businesses: their allocations, and their people's
// outside calendars. moving, unless empty, is the id of a booking to leave out.
func (p *Placer) Busy(ctx context.Context, businesses []string, span schedule.Span, moving string) (map[string][]*ledgerv1.Claim, error) {
	busy, err := p.Store.Busy(ctx, businesses, span, moving)
	if err != nil {
		return nil, err
	}
	outside, err := p.Calendars.Busy(ctx, businesses, span)
	for business, events := range outside {
		for _, event := range events {
			busy[business] = append(busy[business], &ledgerv1.Claim{
				Kind: ledgerv1.ClaimKind_CLAIM_KIND_OUTSIDE, Staff: event.GetStaff(), Start: event.GetStart(), End: event.GetEnd(),
			})
		}
	}
	return busy, err
}

// Finder reads what a business has taken around a day, for listing a visit's free starts then.
func (p *Placer) Finder(ctx context.Context, business *market.Business, visit schedule.Visit, day *schedule.Day, moving string) (*schedule.Finder, error) {
	busy, err := p.Busy(ctx, []string{business.ID}, business.Schedule.Lookback(visit.Reach(day.Span())), moving)
	return &schedule.Finder{Schedule: &business.Schedule, Diary: replica.NewDiary(business, busy[business.ID]), Visit: visit}, err
}

// ParseDay reads the field date as a day of a business.
func ParseDay(business *market.Business, date string) (*schedule.Day, error) {
	parsed, err := schedule.ParseDate(date)
	if err != nil {
		return nil, apierror.InvalidField("date", "must be a day such as 2027-05-04")
	}
	return new(schedule.NewDay(business.Schedule.Zone, parsed)), nil
}
