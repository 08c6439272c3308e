package broker

import (
	"slices"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/market"
	"github.com/intenthub/intenthub/internal/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// takeBid makes an agent's first usable offer its bid, and later ones for the same service its alternatives.
func (r *round) takeBid(answer reply) {
	b := answer.bidder
	if b.status, b.resting = answer.status, answer.resting; !b.hasBid() {
		return
	}
	var kept []offer
	for _, given := range answer.offers {
		o, service := r.judge(b, given)
		if service == nil || len(kept) > 0 && service != b.service || slices.ContainsFunc(kept, func(k offer) bool { return k.start == o.start }) {
			continue
		}
		o.number, b.service = len(kept), service
		if kept = append(kept, o); len(kept) > maxAlternatives {
			break
		}
	}
	switch {
	case len(kept) > 0:
		b.offer, b.others = kept[0], kept[1:]
	case len(answer.offers) == 0:
		b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT
	default:
		b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_ERROR
	}
}

// judge holds an offer against the question. The service is nil for one that must be dropped.
func (r *round) judge(b *bidder, given agent.Offer) (offer, *market.Service) {
	service, start := b.business.Service(given.Service), given.Start.Unix()
	switch selected := r.intent.GetService(); {
	case given.Fault != nil || service == nil || given.Start.Before(r.now),
		selected != "" && selected != given.Service,
		selected == "" && !service.Fits(r.intent.GetTrade(), r.intent.GetJob()):
		return offer{}, nil
	}
	for _, day := range r.asked.in(b.business.Schedule.Zone).days {
		if !r.wish.hours(day).Within(schedule.Span{Start: start, End: start + 1}).IsEmpty() {
			return offer{start: start, end: given.End.Unix(), lateness: r.wish.lateness(day, start), price: given.Price, listPrice: given.Price, ref: given.Ref}, service
		}
	}
	return offer{}, nil
}
