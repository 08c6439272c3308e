package broker

import (
	"context"
	"math"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/tally"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Run reports the rounds to the directory, for the owners' results, until ctx ends.
func (s *Server) Run(ctx context.Context) error { return s.tally.Run(ctx) }

// noteVerdicts records how each business fared in a finished round.
func (r *round) noteVerdicts() {
	unasked := r.unasked()
	size := len(r.bidders) + len(unasked)
	businesses, verdicts := make([]string, 0, size), make([]byte, 0, size)
	for _, b := range r.bidders {
		businesses = append(businesses, b.business.ID)
		verdicts = append(verdicts, byte(r.verdictOf(b)))
	}
	for _, id := range unasked {
		businesses = append(businesses, id)
		verdicts = append(verdicts, byte(tally.NotListed))
	}
	for _, b := range r.shown {
		verdicts[b.number] = byte(tally.Shown)
	}
	r.tally.AddRound(r.session, &tally.Round{
		At: r.now.UnixMicro(), Trade: r.intent.GetTrade(), Town: r.intent.GetTown(), ByName: r.intent.GetBusiness() != "", Widened: r.isWidened,
		Priority: r.priority(), Verdicts: verdicts, Shown: r.shownOffers(),
	}, businesses)
}

// unasked gives the ids of the chosen business, or of those of the trade in the town, whose price lists lack the work.
func (r *round) unasked() (unasked []string) {
	if chosen := r.intent.GetBusiness(); chosen != "" {
		if len(r.bidders) == 0 && r.couldBeAsked(chosen) {
			return []string{chosen}
		}
		return nil
	}
	town := r.market.Town(r.intent.GetTown())
	if town == nil {
		return nil
	}
	asked := r.bidders // the town's own come first, in the town's order
	for _, entry := range town.Trades[r.intent.GetTrade()] {
		switch {
		case len(asked) > 0 && asked[0].business.ID == entry.ID:
			asked = asked[1:]
		case r.couldBeAsked(entry.ID):
			unasked = append(unasked, entry.ID)
		}
	}
	return unasked
}

// couldBeAsked reports whether a business would be asked if its price list had the work.
func (r *round) couldBeAsked(id string) bool {
	business := r.market.Listed(id)
	return business != nil && (business.Agent == nil || !r.isForHostedOnly())
}

// verdictOf says why a bidder's offer was not shown, supposing that it was not.
func (r *round) verdictOf(b *bidder) tally.Verdict {
	switch b.status {
	case brokerv1.OutcomeStatus_OUTCOME_STATUS_BID:
		return r.whyOutranked(b)
	case brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT:
		return r.whyNoSlot(b)
	case brokerv1.OutcomeStatus_OUTCOME_STATUS_CLOSED:
		return tally.Closed
	case brokerv1.OutcomeStatus_OUTCOME_STATUS_OVER_BUDGET:
		return tally.OverBudget
	case brokerv1.OutcomeStatus_OUTCOME_STATUS_DECLINED:
		return tally.AgentDeclined
	case brokerv1.OutcomeStatus_OUTCOME_STATUS_TIMEOUT:
		return tally.AgentTimedOut
	default:
		return tally.AgentFailed
	}
}

// whyOutranked names what put a bid behind the last that was shown. It follows [ordering.compare].
func (r *round) whyOutranked(b *bidder) tally.Verdict {
	last, order := r.shown[len(r.shown)-1], r.ordering()
	isBehindAsAsked := order.compareAsAsked(b, last) != 0
	switch {
	case b.similar != last.similar:
		return tally.NotListed
	case b.lacks.Count() != last.lacks.Count():
		return tally.Outranked
	case isBehindAsAsked && order.sort == sortByPrice && b.price != last.price:
		return tally.OutrankedOnPrice
	case isBehindAsAsked:
		return tally.OutrankedOnDistance
	case b.lateness != last.lateness:
		return tally.OutrankedOnTime
	case b.price != last.price:
		return tally.OutrankedOnPrice
	case b.start != last.start:
		return tally.OutrankedOnTime
	}
	return tally.Outranked
}

// whyNoSlot tells a full diary from hours, a notice or a horizon that would have refused the visit anyway.
func (r *round) whyNoSlot(b *bidder) tally.Verdict {
	if b.isRemote() {
		return tally.AgentHadNoTime
	}
	plan, service, verdict := &b.business.Schedule, &b.services[0].Service, tally.Closed
	zoned := r.asked.in(plan.Zone)
	for i := range zoned.days {
		day := &zoned.days[i]
		wanted := r.criteria.hours(day).Within(schedule.Span{Start: r.now.Unix(), End: math.MaxInt64})
		switch {
		case plan.CouldStart(service, day, r.startsOn(b, day, zoned.today)):
			return tally.Full
		case !plan.CouldStart(service, day, wanted):
		case day.Date > zoned.today+schedule.Date(plan.HorizonDays):
			verdict = tally.BeyondHorizon
		default:
			verdict = tally.InsideNotice
		}
	}
	return verdict
}

func (r *round) priority() directoryv1.Priority {
	switch sort := r.intent.GetSort(); {
	case sort == sortByDistance:
		return directoryv1.Priority_PRIORITY_DISTANCE
	case sort != sortByPrice && r.criteria.timed:
		return directoryv1.Priority_PRIORITY_TIME
	}
	return directoryv1.Priority_PRIORITY_UNSPECIFIED
}

func (r *round) shownOffers() *directoryv1.ShownOffers {
	size := len(r.shown)
	shown := &directoryv1.ShownOffers{
		Places: make([]int64, size), Prices: make([]int64, size), Lateness: make([]int64, size), Distances: make([]int64, size), Similar: make([]bool, size),
	}
	for i, b := range r.shown {
		shown.Places[i], shown.Prices[i], shown.Lateness[i], shown.Similar[i] = int64(b.number), int64(b.price), b.lateness, b.similar
		shown.Distances[i] = -1
		if r.showsDistance() && b.km != unknownKm {
			shown.Distances[i] = int64(math.Round(1000 * b.km))
		}
	}
	return shown
}
