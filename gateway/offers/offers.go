// Package offers turns one sentence into a question or a round, for the doors
// that AI agents use, and words the result so that it fits a model's context.
package offers

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
)

// maxOutcomes is how many outcomes a result lists. The rest are only counted.
const maxOutcomes = 30

// Finder works through guarded clients.
type Finder struct {
	Intent intentv1.IntentServiceClient
	Broker brokerv1.BrokerServiceClient
}

// Result is what was understood and, if that was complete, the round.
type Result struct {
	Understood *intentv1.UnderstandResponse
	Round      *brokerv1.RunRoundResponse // nil while something is missing
	moving     string
}

// Find runs a round if the sentence completes the intent. If the round fails,
// the result still has the session.
func (f Finder) Find(ctx context.Context, said *intentv1.UnderstandRequest, moving string) (*Result, error) {
	understood, err := f.Intent.Understand(ctx, said)
	result := &Result{Understood: understood, moving: moving}
	if err != nil || !understood.GetComplete() {
		return result, err
	}
	request := &brokerv1.RunRoundRequest{Session: understood.GetSession()}
	if moving != "" {
		request.Moving = &moving
	}
	result.Round, err = f.Broker.RunRound(ctx, request)
	return result, err
}

// JSON joins the bodies of /api/intent and /api/bids. `outcomes` is cut short,
// and `outcomeCounts` counts them all by status.
func (r *Result) JSON() []byte {
	body := apijson.Marshal(r.Understood)
	if r.Round == nil {
		return body
	}
	round := apijson.Marshal(&brokerv1.RunRoundResponse{
		IntentId: r.Round.GetIntentId(), Date: r.Round.GetDate(), ElapsedMs: r.Round.GetElapsedMs(),
		Bids: r.Round.GetBids(), Outcomes: r.telling(), Reason: r.Round.GetReason(),
	})
	body = append(body[:len(body)-1], `,"outcomeCounts":{`...)
	counts := r.counts()
	for i, status := range slices.Sorted(maps.Keys(counts)) {
		if i > 0 {
			body = append(body, ',')
		}
		body = fmt.Appendf(body, "%q:%d", status, counts[status])
	}
	return append(append(body, "},"...), round[1:]...)
}

// telling picks the outcomes that say most: those that bid, then those with a next free day.
func (r *Result) telling() []*brokerv1.Outcome {
	all := r.Round.GetOutcomes()
	if len(all) <= maxOutcomes {
		return all
	}
	var bids, later, rest []*brokerv1.Outcome
	for _, outcome := range all {
		switch {
		case outcome.GetStatus() == brokerv1.OutcomeStatus_OUTCOME_STATUS_BID:
			bids = append(bids, outcome)
		case outcome.GetNextDate() != "":
			later = append(later, outcome)
		case len(rest) < maxOutcomes:
			rest = append(rest, outcome)
		}
	}
	return slices.Concat(bids, later, rest)[:maxOutcomes]
}

func (r *Result) counts() map[string]int {
	byNumber, byName := map[brokerv1.OutcomeStatus]int{}, map[string]int{}
	for _, outcome := range r.Round.GetOutcomes() {
		byNumber[outcome.GetStatus()]++
	}
	for status, count := range byNumber {
		if known := status.Descriptor().Values().ByNumber(status.Number()); known != nil {
			byName[apijson.EnumName(known)] = count
		}
	}
	return byName
}
