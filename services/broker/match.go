package broker

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/ids"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// Match implements the RPC. Each wish is a round of its own, without a session, own agents or a negotiator.
func (s *Server) Match(ctx context.Context, req *brokerv1.MatchRequest) (*brokerv1.MatchResponse, error) {
	// The caller may have seen an edit first, and will not ask again.
	if err := s.config.Market.Refresh(ctx); err != nil {
		return nil, err
	}
	changes, err := s.diaries.catchUp(ctx, "")
	if err != nil {
		return nil, err
	}
	response := &brokerv1.MatchResponse{}
	if req.GetWithNeighbours() {
		response.Neighbours = s.neighbours()
	}
	for i, wish := range req.GetWishes() {
		r := &round{Server: s, market: s.config.Market.Current(), now: time.Now(), changes: changes, excluded: wish.GetExcluded()}
		match, err := r.match(ctx, wish, time.Duration(req.GetHoldMs())*time.Millisecond)
		if err != nil {
			return nil, err
		}
		if match == nil {
			continue
		}
		match.Wish = int32(i)
		response.Matches = append(response.Matches, match)
		if req.GetOnlyFirst() {
			break
		}
	}
	return response, nil
}

func (s *Server) neighbours() (pairs []*brokerv1.Neighbour) {
	for trade, neighbour := range s.config.Reader.Neighbours() {
		pairs = append(pairs, &brokerv1.Neighbour{Trade: trade, Neighbour: neighbour})
	}
	return pairs
}

// match is nil if nobody has a bid for the wish.
func (r *round) match(ctx context.Context, wish *brokerv1.Wish, hold time.Duration) (*brokerv1.Match, error) {
	// One turn for each wish, so that a customer's round never waits behind many.
	if err := r.admission.workers.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	r.isAdmitted = true
	defer r.leaveAdmission()

	said := wish.GetConversation()
	r.intent = said.GetIntent()
	if r.prepare(&sessionv1.BeginRoundResponse{Intent: r.intent, Wording: said.GetWording(), ItemWording: said.GetItemWording()}) != nil {
		return nil, nil // an intent that cannot be read has no bid, and must not stop the others
	}
	r.now = r.now.Add(hold) // notice counts from the hold's end
	r.invite(r.candidates())
	near, err := r.fullBidders(ctx, r.hosted, wish.GetBusinesses())
	if err != nil {
		return nil, err
	}
	around, err := r.fullBidders(ctx, r.widen(), wish.GetBusinesses())
	if err != nil {
		return nil, err
	}
	return r.writeMatch(near, around), nil
}

// fullBidders gives those of some hosted bidders whose bid meets every wish. Unless only is empty, it asks no other business.
func (r *round) fullBidders(ctx context.Context, invited []*bidder, only []string) ([]*bidder, error) {
	var asked []*bidder
	for _, b := range invited {
		if !b.similar && (len(only) == 0 || slices.Contains(only, b.business.ID)) {
			asked = append(asked, b)
		}
	}
	if err := r.loadDiaries(ctx, asked, r.asked.dates); err != nil {
		return nil, err
	}
	for _, b := range asked {
		r.answer(b)
		r.applyBudget(b)
	}
	return slices.DeleteFunc(asked, func(b *bidder) bool { return !b.hasBid() || b.lacks != 0 }), nil
}

// writeMatch takes the best bid of the asked place, and else of the towns around. It is nil if neither has one.
func (r *round) writeMatch(near, around []*bidder) *brokerv1.Match {
	rivals := near
	r.isWidened = len(near) == 0
	if r.isWidened {
		rivals = around
	}
	if len(rivals) == 0 {
		return nil
	}
	r.id = ids.New()
	match := &brokerv1.Match{Bid: r.bid(r.rank(rivals)[0])}
	match.Bid.Alternatives = nil
	for _, b := range slices.Concat(near, around) {
		match.Businesses = append(match.Businesses, b.business.ID)
	}
	return match
}

// isExcluded reports whether a visit overlaps a time that the round may not offer.
func (r *round) isExcluded(business *market.Business, visit schedule.Span) bool {
	for _, period := range r.excluded {
		if period.GetBusiness() == business.ID && visit.Overlaps(schedule.Span{Start: period.GetStart(), End: period.GetEnd()}) {
			return true
		}
	}
	return false
}
