package broker

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// isHostedLikely is false where everyone in the town has their own agent, so that such a round does not need the ledger.
func (r *round) isHostedLikely() bool {
	if selected := r.market.Listed(r.intent.GetBusiness()); selected != nil {
		return selected.Agent == nil
	}
	town := r.market.Town(r.intent.GetTown())
	return town != nil && town.HasHosted()
}

// isForHostedOnly reports whether the visit is more than an own agent bids for: one service for one customer.
func (r *round) isForHostedOnly() bool {
	return r.criteria.people > 1 || len(r.searches) > 1 || len(r.intent.GetServices()) > 1
}

// invite adds some candidates to those who are asked.
func (r *round) invite(candidates []market.Candidate) {
	if r.isForHostedOnly() {
		candidates = slices.DeleteFunc(candidates, func(c market.Candidate) bool { return c.Business.Agent != nil })
	}
	all := make([]bidder, len(candidates))
	r.bidders, r.hosted = slices.Grow(r.bidders, len(all)), slices.Grow(r.hosted, len(all))
	for i, candidate := range candidates {
		b := &all[i]
		b.number, b.business, b.candidate, b.target = len(r.bidders), candidate.Business, candidate, unlimited
		b.services, b.similar = candidate.Likeliest(), r.searches.IsSimilar(&candidate)
		r.bidders = append(r.bidders, b)
		if b.isRemote() {
			r.remote = append(r.remote, b)
		} else {
			r.hosted = append(r.hosted, b)
		}
	}
}

// widen asks the hosted businesses of the towns around too, unless one business is selected. It returns them.
func (r *round) widen() []*bidder {
	if r.intent.GetBusiness() != "" {
		return nil
	}
	isAsked := make(map[*market.Business]bool, len(r.hosted))
	for _, b := range r.hosted {
		isAsked[b.business] = true
	}
	before := len(r.hosted)
	r.invite(slices.DeleteFunc(r.searches.In(r.area.Widened()), func(c market.Candidate) bool { return isAsked[c.Business] }))
	r.isWidened = len(r.hosted) > before
	return r.hosted[before:]
}

// reason says why nobody was asked, if nobody was.
func (r *round) reason() brokerv1.Reason {
	switch selected := r.intent.GetBusiness(); {
	case len(r.bidders) > 0:
		return brokerv1.Reason_REASON_UNSPECIFIED
	case r.market.Listed(selected) != nil, selected == "" && len(r.area.Businesses(r.intent.GetTrade())) > 0:
		return brokerv1.Reason_REASON_NO_SERVICE
	}
	return brokerv1.Reason_REASON_NO_BUSINESS
}

// candidates gives those who do the wanted work.
func (r *round) candidates() []market.Candidate {
	if r.intent.GetBusiness() == "" {
		return r.searches.In(r.area)
	}
	if candidate, asked := r.selectedCandidate(); asked {
		return []market.Candidate{candidate}
	}
	return nil
}

func (r *round) selectedCandidate() (candidate market.Candidate, asked bool) {
	business := r.market.Listed(r.intent.GetBusiness())
	if business == nil {
		return candidate, false
	}
	if r.moved != nil { // the booking says what the visit is
		return market.Candidate{Business: business, Visits: [][]*market.Service{nil}}, true
	}
	selected, staff, err := business.Select(selectedServices(r.intent), r.intent.GetStaff())
	if err != nil { // the business has changed since the selection was made
		return candidate, false
	}
	r.staff = staff
	r.search.OnlyBy(staff)
	if len(selected) > 0 {
		return r.searches.After(business, selected)
	}
	return r.searches.At(business)
}

func selectedServices(intent *marketv1.Intent) []string {
	if len(intent.GetServices()) == 0 && intent.GetService() != "" {
		return []string{intent.GetService()}
	}
	return intent.GetServices()
}
