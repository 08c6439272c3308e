package offers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// result is what was understood and, if that was complete, the round.
type result struct {
	understood *intentv1.UnderstandResponse
	round      *brokerv1.RunRoundResponse // nil while there is a question
	limit      int
	isMoving   bool
	outcomes   []*brokerv1.Outcome // the few that are listed
	counts     map[string]int      // of all outcomes, by status
	// ways is set where the round found nothing and the person can wait.
	ways *waitingv1.GetWaitWaysResponse
}

func newResult(understood *intentv1.UnderstandResponse, round *brokerv1.RunRoundResponse, limit int, isMoving bool) *result {
	return &result{
		understood: understood,
		round:      round,
		limit:      limit,
		isMoving:   isMoving,
		outcomes:   tellingOutcomes(round, limit),
		counts:     countOutcomes(round.GetOutcomes()),
	}
}

// best gives the round's first bids, whole.
func (r *result) best() []*marketv1.Bid { return firstOf(r.round.GetBids(), r.limit) }

func firstOf[T any](list []T, count int) []T { return list[:min(count, len(list))] }

// json joins the bodies of /api/intent and /api/bids, and counts what it leaves out.
func (r *result) json(shown excerpt) []byte {
	body := apijson.Marshal(r.understood)
	if r.round == nil {
		return body
	}
	round := apijson.Marshal(&brokerv1.RunRoundResponse{
		IntentId:  r.round.GetIntentId(),
		Date:      r.round.GetDate(),
		ElapsedMs: r.round.GetElapsedMs(),
		Bids:      shown.bids,
		Outcomes:  shown.outcomes,
		Reason:    r.round.GetReason(),
		Widened:   r.round.Widened,
		Unapplied: r.round.GetUnapplied(),
	})
	counts, _ := json.Marshal(r.counts) // Numbers by name always marshal.
	body = fmt.Appendf(body[:len(body)-1], `,"outcomeCounts":%s,`, counts)
	if r.ways != nil {
		body = append(body, `"canWait":true,`...)
	}
	if shown.isShortened {
		body = append(body, `"shortened":true,`...)
	}
	return append(body, round[1:]...)
}

// tellingOutcomes picks the outcomes that say most: those of the listed bids,
// then those with the earliest next free day. It keeps twice as many as bids.
func tellingOutcomes(round *brokerv1.RunRoundResponse, limit int) []*brokerv1.Outcome {
	all, most := round.GetOutcomes(), 2*limit
	if len(all) <= most {
		return all
	}
	listed := map[string]bool{}
	for _, bid := range firstOf(round.GetBids(), limit) {
		listed[bid.GetBusiness()] = true
	}
	var bids, later, rest []*brokerv1.Outcome
	for _, outcome := range all {
		switch {
		case listed[outcome.GetBusiness()]:
			bids = append(bids, outcome)
		case outcome.GetNextDate() != "":
			later = append(later, outcome)
		case len(rest) < most && outcome.GetStatus() != brokerv1.OutcomeStatus_OUTCOME_STATUS_OUTRANKED &&
			outcome.GetStatus() != brokerv1.OutcomeStatus_OUTCOME_STATUS_BID:
			rest = append(rest, outcome)
		}
	}
	slices.SortStableFunc(later, func(a, b *brokerv1.Outcome) int { return cmp.Compare(a.GetNextDate(), b.GetNextDate()) })
	return firstOf(slices.Concat(bids, later, rest), most)
}

func countOutcomes(outcomes []*brokerv1.Outcome) map[string]int {
	byNumber, byName := map[brokerv1.OutcomeStatus]int{}, map[string]int{}
	for _, outcome := range outcomes {
		byNumber[outcome.GetStatus()]++
	}
	for status, count := range byNumber {
		if known := status.Descriptor().Values().ByNumber(status.Number()); known != nil {
			byName[apijson.EnumName(known)] = count
		}
	}
	return byName
}
