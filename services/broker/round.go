package broker

import (
	"time"

	"github.com/intenthub/intenthub/internal/market"
	"github.com/intenthub/intenthub/internal/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// round is one asking of the market.
type round struct {
	id, session string
	intent      *marketv1.Intent
	wish        wish
	now         time.Time
	asked       *calendar
	bidders     []*bidder
	reason      brokerv1.Reason

	slots  []schedule.Slot // reused by every search
	offers int64           // counts the ids handed out
}

// bidder is a business that was asked, and its answer so far.
type bidder struct {
	business *market.Business
	service  *market.Service
	busy     []*ledgerv1.Claim
	outcome  *brokerv1.Outcome

	// With a bid: its slot, and what it is ranked by.
	slot     schedule.Slot
	lateness int64
	lot      uint64
}

func newRound(session string, begun *sessionv1.BeginRoundResponse, current *market.Market, now time.Time) (*round, error) {
	wish, err := newWish(begun.GetIntent())
	if err != nil {
		return nil, err
	}
	r := &round{id: begun.GetRound(), session: session, intent: begun.GetIntent(), wish: wish, now: now, asked: newCalendar(wish.dates, now)}
	businesses := candidates(current, r.intent)
	for _, business := range businesses {
		if service := serviceFor(business, r.intent); service != nil {
			r.bidders = append(r.bidders, &bidder{business: business, service: service, outcome: &brokerv1.Outcome{Business: business.Entry.GetId()}})
		}
	}
	switch {
	case len(businesses) == 0:
		r.reason = brokerv1.Reason_REASON_NO_BUSINESS
	case len(r.bidders) == 0:
		r.reason = brokerv1.Reason_REASON_NO_SERVICE
	}
	return r, nil
}

// candidates are the selected business, or else those of the trade in the town.
func candidates(current *market.Market, intent *marketv1.Intent) []*market.Business {
	if selected := current.Business(intent.GetBusiness()); selected != nil {
		return []*market.Business{selected}
	}
	if town := current.Town(intent.GetTown()); town != nil && intent.GetBusiness() == "" {
		return town.Trades[intent.GetTrade()]
	}
	return nil
}

func serviceFor(business *market.Business, intent *marketv1.Intent) *market.Service {
	if intent.GetService() != "" {
		return business.Service(intent.GetService())
	}
	return business.ServiceFor(intent.GetTrade(), intent.GetJob())
}

// result ranks the answers and writes out the best bids.
func (r *round) result() *brokerv1.RunRoundResponse {
	result := &brokerv1.RunRoundResponse{
		Session: r.session, IntentId: r.intent.GetId(), Date: r.intent.GetDate(), Reason: r.reason,
		Outcomes: make([]*brokerv1.Outcome, len(r.bidders)),
	}
	for i, b := range r.bidders {
		result.Outcomes[i] = b.outcome
	}
	for _, b := range r.rank() {
		result.Bids = append(result.Bids, r.bid(b))
	}
	return result
}
