package broker

import (
	"context"

	"google.golang.org/grpc"

	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// streamLine is one line of a streamed round.
type streamLine = brokerv1.StreamRoundResponse

// reporter sends lines that are ready together. It is nil for a round that is not streamed.
type reporter func(lines ...*streamLine) error

// StreamRound implements the RPC.
func (s *Server) StreamRound(req *brokerv1.StreamRoundRequest, stream grpc.ServerStreamingServer[streamLine]) error {
	return s.stream(stream.Context(), req.GetSession(), req.GetMoving(), func(lines ...*streamLine) error {
		for _, line := range lines {
			if err := stream.Send(line); err != nil {
				return err
			}
		}
		return nil
	})
}

// StreamRoundInBatches implements the RPC.
func (s *Server) StreamRoundInBatches(req *brokerv1.StreamRoundInBatchesRequest, stream grpc.ServerStreamingServer[brokerv1.StreamRoundInBatchesResponse]) error {
	return s.stream(stream.Context(), req.GetSession(), req.GetMoving(), func(lines ...*streamLine) error {
		return stream.Send(&brokerv1.StreamRoundInBatchesResponse{Lines: lines})
	})
}

// stream runs a round, and reports its result as the last line.
func (s *Server) stream(ctx context.Context, session, moving string, report reporter) error {
	result, err := s.run(ctx, session, moving, report)
	if err != nil {
		return err
	}
	return report(&streamLine{Type: &brokerv1.StreamRoundResponse_End{End: result}})
}

// send drops a failure: a reader that has left also ends the round's context.
func (r *round) send(lines ...*streamLine) {
	if len(lines) > 0 {
		_ = r.report(lines...)
	}
}

func (r *round) reportStart() {
	if r.report != nil {
		r.send(&streamLine{Type: &brokerv1.StreamRoundResponse_Start{Start: &brokerv1.StartLine{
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
	lines := make([]*streamLine, 0, len(fresh))
	for _, b := range r.rank(fresh) {
		b.reported = true
		bid := r.bid(b)
		if pricesFinal {
			b.written = bid
		}
		lines = append(lines, &streamLine{Type: &brokerv1.StreamRoundResponse_Bid{Bid: &brokerv1.BidLine{Bid: bid}}})
	}
	outcomes := make([]outcomeLine, len(fresh))
	for i, b := range fresh {
		if !b.reported {
			b.reported = true
			lines = append(lines, outcomes[i].write(b))
		}
	}
	r.send(lines...)
}

// finalBid writes out a bid, unless its line has done so at the final price.
func (r *round) finalBid(b *bidder) *marketv1.Bid {
	if b.written != nil {
		return b.written
	}
	return r.bid(b)
}

// outcomeLine has the four parts of an outcome's line, so that a batch of them is allocated at once.
type outcomeLine struct {
	line    streamLine
	choice  brokerv1.StreamRoundResponse_Outcome
	body    brokerv1.OutcomeLine
	outcome brokerv1.Outcome
}

func (o *outcomeLine) write(b *bidder) *streamLine {
	o.body.Outcome = b.writeOutcome(&o.outcome, false)
	o.choice.Outcome = &o.body
	o.line.Type = &o.choice
	return &o.line
}
