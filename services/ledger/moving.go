package ledger

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// movable returns one of a session's bookings, or the reason why it cannot be moved.
func (s *Server) movable(ctx context.Context, session, id string) (*hold, error) {
	h, err := s.find(ctx, session, id)
	if err != nil {
		return nil, err
	}
	if s.businessOf(h).Agent != nil {
		return nil, errAgentMove
	}
	return h, h.canMove(time.Now(), byCustomer)
}

// reschedule moves a booking to a bid's time. A repeat costs and announces nothing.
func (s *Server) reschedule(ctx context.Context, session, id, bidID string) (*hold, error) {
	end, err := s.turns.take(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	known, err := s.movable(ctx, session, id)
	if err != nil || known.bid.GetId() == bidID {
		return known, err
	}
	offer, err := s.offer(ctx, session, bidID, []*hold{known})
	switch bid := offer.GetBid(); {
	case err != nil:
		return nil, err
	case bid.GetBusiness() != known.bid.GetBusiness() || bid.GetService() != known.bid.GetService():
		return nil, apierror.InvalidField("bid", "must be for the booking's own business and service; run a round with `moving`")
	}
	return s.moveTo(ctx, known, offer)
}

// moveTo gives a customer's booking an offer's time, and charges that as a hold.
func (s *Server) moveTo(ctx context.Context, known *hold, offer *sessionv1.GetBidResponse) (*hold, error) {
	if err := known.canMove(time.Now(), byCustomer); err != nil || offer.GetBid().GetSlot() == known.bid.GetSlot() {
		return known, err
	}
	claim, pick, err := s.place(ctx, offer)
	if err != nil {
		return nil, err
	}
	refund, err := s.quotas.Spend(ctx, budget.Holds, nil)
	if err != nil {
		return nil, err
	}
	moved, changed, err := s.store.move(ctx, known, byCustomer, proto.CloneOf(offer.GetBid()), claim, pick)
	if !changed {
		refund()
	}
	return moved, err
}
