package broker

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// listed gives the selected business, or else those of the trade in the town.
func (r *round) listed() []*market.Business {
	if selected := r.market.Business(r.intent.GetBusiness()); selected != nil {
		return []*market.Business{selected}
	}
	if town := r.market.Town(r.intent.GetTown()); town != nil && r.intent.GetBusiness() == "" {
		return town.Businesses(r.intent.GetTrade())
	}
	return nil
}

// mayAskHosted is false where everyone who could be asked has their own agent, so that such a round does not need the ledger.
func (r *round) mayAskHosted() bool {
	if selected := r.market.Business(r.intent.GetBusiness()); selected != nil {
		return selected.Agent == nil
	}
	town := r.market.Town(r.intent.GetTown())
	return town != nil && town.HasHosted()
}

// invite lists who is asked, or else the reason why nobody is.
func (r *round) invite() {
	candidates := r.candidates()
	if r.criteria.people > 1 || len(r.selected) > 1 { // an own agent bids for one service and one customer
		candidates = slices.DeleteFunc(candidates, func(c market.Candidate) bool { return c.Business.Agent != nil })
	}
	all := make([]bidder, len(candidates))
	r.bidders, r.hosted = make([]*bidder, len(all)), make([]*bidder, 0, len(all))
	for i, candidate := range candidates {
		b := &all[i]
		b.number, b.business, b.candidate, b.target = i, candidate.Business, candidate, unlimited
		b.services, b.similar = r.selected, r.search.IsSimilar(&candidate)
		if len(candidate.Lines) > 0 {
			b.services = candidate.Lines[:1]
		}
		r.bidders[i] = b
		if b.isRemote() {
			r.remote = append(r.remote, b)
		} else {
			r.hosted = append(r.hosted, b)
		}
	}
	switch {
	case len(r.bidders) > 0:
	case len(r.listed()) == 0:
		r.reason = brokerv1.Reason_REASON_NO_BUSINESS
	default:
		r.reason = brokerv1.Reason_REASON_NO_SERVICE
	}
}

// candidates gives those who do the wanted work, each with its best lines. Where the services are settled, it has no lines.
func (r *round) candidates() []market.Candidate {
	if r.intent.GetBusiness() == "" {
		if town := r.market.Town(r.intent.GetTown()); town != nil {
			return r.search.InTown(town)
		}
		return nil
	}
	business := r.market.Business(r.intent.GetBusiness())
	if business == nil {
		return nil
	}
	if r.moved != nil {
		return []market.Candidate{{Business: business}}
	}
	var err error
	r.selected, r.staff, err = business.Select(selectedServices(r.intent), r.intent.GetStaff())
	if err != nil { // the business has changed since the selection was made
		return nil
	}
	r.search.OnlyBy(r.staff)
	if len(r.selected) > 0 {
		return []market.Candidate{{Business: business}}
	}
	if candidate, asked := r.search.At(business); asked {
		return []market.Candidate{candidate}
	}
	return nil
}

func selectedServices(intent *marketv1.Intent) []string {
	if len(intent.GetServices()) == 0 && intent.GetService() != "" {
		return []string{intent.GetService()}
	}
	return intent.GetServices()
}
