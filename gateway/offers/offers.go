// Package offers turns one sentence into a question or a round, for the doors
// that AI agents use, and words the result so that it fits a model's context.
package offers

import (
	"cmp"
	"context"

	"github.com/intenthub/intenthub/gateway/middleware"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	gatewayv1 "github.com/intenthub/intenthub/proto/intenthub/gateway/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// defaultLimit is how many bids an answer has, unless the caller asks otherwise.
const defaultLimit = 5

// Finder works through guarded clients.
type Finder struct {
	Intent intentv1.IntentServiceClient
	Broker brokerv1.BrokerServiceClient
	// Waiting is nil at a door that takes no waits.
	Waiting waitingv1.WaitingServiceClient
}

// Answer is one result in two forms.
type Answer struct {
	Session string
	// Text tells a model what came of the request, and what to do next.
	Text string
	// JSON joins the bodies of /api/intent and /api/bids, with their lists cut short.
	JSON []byte
}

// Find runs a round if the arguments complete the intent. If the round fails,
// the answer still has the session.
func (f Finder) Find(ctx context.Context, arguments *gatewayv1.FindOffersArguments) (Answer, error) {
	said, err := understandRequest(arguments)
	if err != nil {
		return Answer{}, err
	}
	understood, err := f.Intent.Understand(ctx, said)
	if err != nil {
		return Answer{}, inArgumentTerms(err)
	}
	var round *brokerv1.RunRoundResponse
	if understood.GetComplete() {
		round, err = f.Broker.RunRound(ctx, &brokerv1.RunRoundRequest{Session: understood.GetSession(), Moving: arguments.Moving})
	}
	if err != nil {
		return Answer{Session: understood.GetSession()}, err
	}
	limit := cmp.Or(int(arguments.GetLimit()), defaultLimit)
	found := newResult(understood, round, limit, arguments.Moving != nil)
	if round != nil && len(round.GetBids()) == 0 && !found.isMoving && f.Waiting != nil {
		found.ways = WaysToWait(ctx, f.Waiting)
	}
	return found.fit(), nil
}

// WaysToWait says how the hub reaches those who wait. It is nil where the hub cannot take a wait now.
func WaysToWait(ctx context.Context, waiting waitingv1.WaitingServiceClient) *waitingv1.GetWaitWaysResponse {
	ctx, cancel := context.WithTimeout(ctx, middleware.WaitingTimeout)
	defer cancel()
	ways, err := waiting.GetWaitWays(ctx, &waitingv1.GetWaitWaysRequest{})
	if err != nil || !ways.GetByPhone() && !ways.GetByEmail() {
		return nil
	}
	return ways
}
