package middleware

import (
	"context"
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// WaitingTimeout keeps a slow waiting service from holding up an answer that can do without it.
const WaitingTimeout = time.Second

// SessionWithWaits reads a session through charged, the ledger whose calls spend budgets, and lists its waits.
// The hold of a wait that is offered or booked is always among the session's.
func (s *Stack) SessionWithWaits(
	ctx context.Context, charged ledgerv1.LedgerServiceClient, request *ledgerv1.GetSessionRequest,
) (*ledgerv1.GetSessionResponse, *waitingv1.ListWaitsResponse, error) {
	session, err := charged.GetSession(ctx, request)
	if err != nil {
		return nil, nil, err
	}
	waits := s.waitsOf(ctx, request.GetSession())
	if len(waits.GetWaits()) > 0 { // an offer may have been made since the holds were read
		session, err = s.Ledger.GetSession(ctx, request)
	}
	return session, waits, err
}

// waitsOf lists a session's waits, and spends no budget. It is nil where the hub
// runs no waiting service, or that does not answer: the other routes work without it.
func (s *Stack) waitsOf(ctx context.Context, session string) *waitingv1.ListWaitsResponse {
	if s.Waiting == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, WaitingTimeout)
	defer cancel()
	listed, _ := s.Waiting.ListWaits(ctx, &waitingv1.ListWaitsRequest{Session: session})
	return listed
}
