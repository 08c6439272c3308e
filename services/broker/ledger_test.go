package broker_test

import (
	"context"
	"slices"
	"sync"

	"google.golang.org/grpc"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// fakeLedger has claims.
type fakeLedger struct {
	ledgerv1.LedgerServiceClient
	mu     sync.Mutex
	claims map[string][]*ledgerv1.Claim
}

func (f *fakeLedger) take(business string, claim *ledgerv1.Claim) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.claims[business] = append(f.claims[business], claim)
}

func (f *fakeLedger) ListBusy(_ context.Context, req *ledgerv1.ListBusyRequest, _ ...grpc.CallOption) (*ledgerv1.ListBusyResponse, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	response := &ledgerv1.ListBusyResponse{Busy: map[string]*ledgerv1.Busy{}}
	for _, business := range req.GetBusinesses() {
		response.Busy[business] = &ledgerv1.Busy{Claims: slices.DeleteFunc(slices.Clone(f.claims[business]), func(claim *ledgerv1.Claim) bool {
			return claim.GetEnd() <= req.GetFrom() || claim.GetStart() >= req.GetTo()
		})}
	}
	return response, nil
}
