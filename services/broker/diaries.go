package broker

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// loadDiaries gives each hosted bidder its taken time on some days, and finds the session's own holds.
func (r *round) loadDiaries(ctx context.Context, dates schedule.Dates) error {
	if len(r.hosted) == 0 {
		return nil
	}
	request := newBusyRequest(dates)
	request.Moving = r.moving
	if r.moving == "" { // a booking cannot move onto the session's own hold
		request.Session = r.session
	}
	for _, b := range r.hosted {
		request.Businesses = append(request.Businesses, b.business.ID)
	}
	busy, err := r.config.Ledger.ListBusy(ctx, request)
	for _, b := range r.hosted {
		b.diary = diaryOf(b.business, busy)
	}
	r.ownHolds = busy.GetOwnHolds()
	return err
}

// newBusyRequest asks for all that can touch a visit which starts on some days, in any zone.
func newBusyRequest(dates schedule.Dates) *ledgerv1.ListBusyRequest {
	const widestOffset = 14 * 60 * 60
	return &ledgerv1.ListBusyRequest{
		From: dates.First.UTC().Unix() - widestOffset - schedule.MaxTravel,
		To:   (dates.Last + 1).UTC().Unix() + widestOffset + schedule.MaxDuration + schedule.MaxBuffer,
	}
}

func diaryOf(business *market.Business, busy *ledgerv1.ListBusyResponse) *schedule.Diary {
	return replica.NewDiary(business, busy.GetBusy()[business.ID].GetClaims())
}
