package ledger

import (
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// hold reserves a bid's slot. It answers a repeat first, then reserves the
// client's budget, writes, and refunds the budget unless a new hold came of it.
func (s *Server) hold(ctx context.Context, session, bidID string) (*hold, error) {
	end, err := s.turns.take(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	earlier, err := s.store.ofSession(ctx, session)
	if err != nil {
		return nil, err
	}
	if h := repeated(earlier, session, &marketv1.Bid{Id: bidID}); h != nil {
		return s.holdAtAgent(ctx, h)
	}
	offer, err := s.offer(ctx, session, bidID, earlier)
	if err != nil {
		return nil, err
	}
	if h := repeated(earlier, session, offer.GetBid()); h != nil {
		h, _, err := s.store.change(ctx, h, func(h *hold, _ time.Time) (bool, error) {
			h.laterBid = bidID // so that it is still a repeat once the hold is confirmed
			return true, nil
		})
		if err != nil {
			return nil, err
		}
		return s.holdAtAgent(ctx, h)
	}
	return s.newHold(ctx, session, offer)
}

func (s *Server) newHold(ctx context.Context, session string, offer *sessionv1.GetBidResponse) (*hold, error) {
	claim, pick, err := s.place(ctx, offer)
	if err != nil {
		return nil, err
	}
	wanted := &hold{
		kind: fromMarket, id: ids.New(), session: session, secret: ids.New(), client: rpc.Client(ctx),
		claim: claim, bid: proto.CloneOf(offer.GetBid()), conversation: offer.GetConversation(), ref: offer.GetRef(),
	}
	wanted.keepOnlyWhatWasSold()
	if wanted.hasAgent() {
		wanted.pending = holding
	}
	refund, err := s.quotas.Spend(ctx, budget.Holds, &limiterv1.Lease{Id: wanted.id, TtlMs: s.config.HoldTTL.Milliseconds()})
	if err != nil {
		return nil, err
	}
	granted, err := s.store.add(ctx, wanted, s.config.HoldTTL, pick)
	if err == nil {
		granted, err = s.holdAtAgent(ctx, granted)
	}
	if err != nil || granted.id != wanted.id {
		refund()
	}
	return granted, err
}

// keepOnlyWhatWasSold drops the person's own words, which may tell of their health, and the lines that they did not take.
func (h *hold) keepOnlyWhatWasSold() {
	h.conversation = proto.CloneOf(h.conversation)
	h.conversation.Wording = nil
	h.bid.Choices = nil
}

// holdAtAgent gets an own agent's word on a new hold. Without an answer it abandons the hold.
func (s *Server) holdAtAgent(ctx context.Context, h *hold) (*hold, error) {
	if h.isBeingCancelled() { // it is no answer to a repeat, and the agent still has the slot
		return nil, apierror.AgentUnavailable
	}
	if h.pending != holding {
		return h, nil
	}
	answered, err := s.settle(ctx, h)
	if err != nil {
		_, _, _ = s.store.change(ctx, h, (*hold).abandon) // if this fails, the outbox does it
		return nil, err
	}
	if answered.status == withdrawn {
		return nil, apierror.SlotTaken
	}
	return answered, nil
}

func repeated(holds []*hold, session string, bid *marketv1.Bid) *hold {
	if i := slices.IndexFunc(holds, func(h *hold) bool { return h.isRepeatedBy(session, bid) }); i >= 0 {
		return holds[i]
	}
	return nil
}

// offer finds a bid of the session's current round.
func (s *Server) offer(ctx context.Context, session, bid string, holds []*hold) (*sessionv1.GetBidResponse, error) {
	request := &sessionv1.GetBidRequest{Session: session, Bid: bid}
	offer, err := s.config.Sessions.GetBid(ctx, request)
	if errors.Is(err, apierror.UnknownSession) {
		if _, err := s.restore(ctx, session, holds); err != nil {
			return nil, err
		}
		return s.config.Sessions.GetBid(ctx, request)
	}
	return offer, err
}
