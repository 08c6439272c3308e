package ledger

import (
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/ids"
	"github.com/intenthub/intenthub/internal/market"
	"github.com/intenthub/intenthub/internal/refusal"
	"github.com/intenthub/intenthub/internal/rpc"
	"github.com/intenthub/intenthub/internal/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// directoryPatience is how long a hold waits to learn of the latest edits.
const directoryPatience = time.Second

// hold reserves a bid's slot. It answers a repeat first, then reserves the
// client's budget, writes, and refunds the budget unless a new hold came of it.
func (s *Server) hold(ctx context.Context, session, bidID string) (*hold, error) {
	defer s.turns.take(session)()
	earlier, err := s.store.ofSession(ctx, session)
	if err != nil {
		return nil, err
	}
	if h := repeated(earlier, session, &marketv1.Bid{Id: bidID}); h != nil {
		return h, nil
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
		return h, err
	}
	claim, pick, err := place(s.latestMarket(ctx), offer, time.Now())
	if err != nil {
		return nil, err
	}
	wanted := &hold{
		id: ids.New(), session: session, secret: ids.New(), client: rpc.Client(ctx),
		claim: claim, bid: proto.CloneOf(offer.GetBid()), conversation: offer.GetConversation(),
	}
	if err := s.spendHold(ctx, wanted); err != nil {
		return nil, err
	}
	granted, err := s.store.add(ctx, wanted, s.config.HoldTTL, pick)
	if err != nil || granted != wanted {
		s.refundHold(ctx, wanted)
	}
	return granted, err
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
	if errors.Is(err, refusal.UnknownSession) {
		if _, err := s.restore(ctx, session, holds); err != nil {
			return nil, err
		}
		return s.config.Sessions.GetBid(ctx, request)
	}
	return offer, err
}

// latestMarket settles for the last market seen if the directory does not
// answer, since nobody can edit it then either.
func (s *Server) latestMarket(ctx context.Context) *market.Market {
	ctx, cancel := context.WithTimeout(ctx, directoryPatience)
	defer cancel()
	_ = s.config.Market.Refresh(ctx)
	return s.config.Market.Current()
}

// place holds an offer against its business's schedule as it is now. It returns
// the time that the visit takes, and the way to find someone for it: the offered
// person, else a colleague. Notice counts from when the bid was made, so a bid
// does not turn bad while the customer reads it.
func place(current *market.Market, offer *sessionv1.GetBidResponse, now time.Time) (schedule.Span, assign, error) {
	bid := offer.GetBid()
	start, startErr := time.Parse(time.RFC3339, bid.GetStart())
	end, endErr := time.Parse(time.RFC3339, bid.GetEnd())
	if err := errors.Join(startErr, endErr); err != nil {
		return schedule.Span{}, nil, err
	}
	business := current.Business(bid.GetBusiness())
	service := business.Service(bid.GetService())
	if service == nil || service.Visit.Duration != end.Sub(start) {
		return schedule.Span{}, nil, refusal.StaleBid.Withf("The business has changed this service since it bid. Run a new round.")
	}
	if start.Before(now) {
		return schedule.Span{}, nil, refusal.StaleBid.Withf("This time has passed. Run a new round.")
	}
	plan := &business.Schedule
	day := schedule.NewDay(plan.Zone, schedule.DateOf(start.In(plan.Zone)))
	askedOn := schedule.DateOf(time.Unix(offer.GetMadeAt(), 0).In(plan.Zone))
	only := plan.Bookable(offer.GetMadeAt(), askedOn, day).Within(schedule.Span{Start: start.Unix(), End: start.Unix() + 1})
	return service.Visit.Claim(start.Unix()), func(busy []*ledgerv1.Claim) *schedule.Person {
		free := plan.Free(nil, &service.Visit, day, only, busy)
		if len(free) == 0 {
			return nil
		}
		offered := slices.IndexFunc(free, func(slot schedule.Slot) bool { return slot.Person.ID == bid.GetStaff() })
		return free[max(offered, 0)].Person
	}, nil
}
