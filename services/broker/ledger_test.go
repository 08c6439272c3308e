package broker_test

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"google.golang.org/grpc"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// fakeLedger has claims, and a feed whose cursor counts the changes so far.
type fakeLedger struct {
	ledgerv1.LedgerServiceClient
	mu       sync.Mutex
	claims   map[string][]*ledgerv1.Claim
	changes  []*ledgerv1.DiaryChange
	restored bool
	now      int64
	loads    int
	// whileLoading runs after a load has read its claims, and before it answers.
	whileLoading func()
}

func (f *fakeLedger) take(business string, claim *ledgerv1.Claim) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.claims[business] = append(f.claims[business], claim)
	f.changes = append(f.changes, &ledgerv1.DiaryChange{Business: business, Start: claim.GetStart(), End: claim.GetEnd()})
}

func (f *fakeLedger) ListDiaryChanges(_ context.Context, req *ledgerv1.ListDiaryChangesRequest, _ ...grpc.CallOption) (*ledgerv1.ListDiaryChangesResponse, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	seen, err := strconv.Atoi(req.GetCursor())
	page := &ledgerv1.ListDiaryChangesResponse{Cursor: strconv.Itoa(len(f.changes)), Changes: f.changes[seen:], StartAfresh: err != nil || f.restored, Now: f.now}
	f.restored = false
	return page, nil
}

func (f *fakeLedger) ListBusy(_ context.Context, req *ledgerv1.ListBusyRequest, _ ...grpc.CallOption) (*ledgerv1.ListBusyResponse, error) {
	if during := f.whileLoading; during != nil {
		f.whileLoading = nil
		defer during()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.loads++
	response := &ledgerv1.ListBusyResponse{Busy: map[string]*ledgerv1.Busy{}}
	for _, business := range req.GetBusinesses() {
		response.Busy[business] = &ledgerv1.Busy{Claims: slices.DeleteFunc(slices.Clone(f.claims[business]), func(claim *ledgerv1.Claim) bool {
			return claim.GetEnd() <= req.GetFrom() || claim.GetStart() >= req.GetTo() || claim.GetExpiresAt() != 0 && claim.GetExpiresAt() <= f.now
		})}
	}
	return response, nil
}
