package broker

import (
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// reporter sends a round's lines as it goes. A nil one sends nothing.
type reporter func(*brokerv1.StreamRoundResponse) error

func (send reporter) start(r *round) error {
	if send == nil {
		return nil
	}
	return send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Start{Start: &brokerv1.StartLine{
		Session: r.session, IntentId: r.intent.GetId(), Date: r.intent.GetDate(), Asked: int32(len(r.bidders)), //nolint:gosec // a town's businesses
	}}})
}

// answers sends one line for each business, the bids first.
func (send reporter) answers(result *brokerv1.RunRoundResponse) error {
	if send == nil {
		return nil
	}
	for _, bid := range result.GetBids() {
		if err := send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Bid{Bid: &brokerv1.BidLine{Bid: bid}}}); err != nil {
			return err
		}
	}
	for _, outcome := range result.GetOutcomes() {
		if outcome.GetStatus() == brokerv1.OutcomeStatus_OUTCOME_STATUS_BID {
			continue
		}
		if err := send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Outcome{Outcome: &brokerv1.OutcomeLine{Outcome: outcome}}}); err != nil {
			return err
		}
	}
	return nil
}
