package middleware

import (
	"context"
	"testing"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// offeringHub makes an offer just before it lists the waits.
type offeringHub struct {
	ledgerv1.LedgerServiceClient
	waitingv1.WaitingServiceClient

	holds []*ledgerv1.Hold
}

func (h *offeringHub) GetSession(context.Context, *ledgerv1.GetSessionRequest, ...grpc.CallOption) (*ledgerv1.GetSessionResponse, error) {
	return &ledgerv1.GetSessionResponse{Holds: h.holds}, nil
}

func (h *offeringHub) ListWaits(context.Context, *waitingv1.ListWaitsRequest, ...grpc.CallOption) (*waitingv1.ListWaitsResponse, error) {
	h.holds = []*ledgerv1.Hold{{Id: "offer"}}
	return &waitingv1.ListWaitsResponse{Waits: []*waitingv1.Wait{{Status: waitingv1.WaitStatus_WAIT_STATUS_OFFERED}}}, nil
}

func TestAnOfferedWaitComesWithItsHold(t *testing.T) {
	t.Parallel()
	hub := &offeringHub{}
	stack := &Stack{Ledger: hub, Waiting: hub}
	session, waits, err := stack.SessionWithWaits(t.Context(), hub, &ledgerv1.GetSessionRequest{})
	testbed.Must(t, err)
	testbed.Same(t, "waits and holds", []int{len(waits.GetWaits()), len(session.GetHolds())}, []int{1, 1})
}
