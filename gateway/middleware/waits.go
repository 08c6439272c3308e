package middleware

import (
	"context"
	"time"

	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// WaitingTimeout keeps a slow waiting service from holding up an answer that can do without it.
const WaitingTimeout = time.Second

// WaitsOf lists a session's waits, and spends no budget. It is nil where the hub
// runs no waiting service, or that does not answer: the other routes work without it.
func (s *Stack) WaitsOf(ctx context.Context, session string) *waitingv1.ListWaitsResponse {
	if s.Waiting == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, WaitingTimeout)
	defer cancel()
	listed, _ := s.Waiting.ListWaits(ctx, &waitingv1.ListWaitsRequest{Session: session})
	return listed
}
