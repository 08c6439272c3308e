package broker

import (
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// reporter sends a streamed round's lines. It is nil for a round that is not streamed.
type reporter func(*brokerv1.StreamRoundResponse) error

// send drops a failure: a reader that has left also ends the round's context.
func (r *round) send(line *brokerv1.StreamRoundResponse) { _ = r.report(line) }

func (r *round) reportStart() {
	if r.report != nil {
		r.send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Start{Start: &brokerv1.StartLine{
			Session: r.session, IntentId: r.intent.GetId(), Date: r.intent.GetDate(), Asked: int32(len(r.bidders)), //nolint:gosec // a town's businesses
		}}})
	}
}

// reportAnswers sends the one line of each bidder that has had none, the best
// bids first. Until prices are final, a bid over the budget waits.
func (r *round) reportAnswers(bidders []*bidder, pricesFinal bool) {
	if r.report == nil {
		return
	}
	var fresh []*bidder
	for _, b := range bidders {
		if pricesFinal {
			r.applyBudget(b)
		}
		if !b.reported && (!b.hasBid() || b.price <= r.criteria.budget) {
			fresh = append(fresh, b)
		}
	}
	for _, b := range r.rank(fresh) {
		b.reported = true
		r.send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Bid{Bid: &brokerv1.BidLine{Bid: r.bid(b)}}})
	}
	for _, b := range fresh {
		if !b.reported {
			b.reported = true
			r.send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Outcome{Outcome: &brokerv1.OutcomeLine{Outcome: b.writeOutcome(&brokerv1.Outcome{}, false)}}})
		}
	}
}
