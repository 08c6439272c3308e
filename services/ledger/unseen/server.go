package unseen

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Server is the UnseenService.
type Server struct {
	ledgerv1.UnimplementedUnseenServiceServer

	DB    *database.DB
	Store *store.Store
}

// ListUnseen implements the RPC.
func (s *Server) ListUnseen(ctx context.Context, req *ledgerv1.ListUnseenRequest) (*ledgerv1.ListUnseenResponse, error) {
	log, err := database.All(ctx, s.DB, scanChange, `SELECT booking, kind, revision, previous_start FROM customer_changes c
		WHERE business = $1 AND revision > coalesce((SELECT revision FROM seen_changes WHERE business = $1 AND only_staff = $2), 0)
			AND ($2 = '' OR EXISTS (SELECT 1 FROM items WHERE items.booking = c.booking AND staff = $2))
		ORDER BY revision`, req.GetBusiness(), req.GetOnlyStaff())
	if err != nil {
		return nil, err
	}
	changes := sumUp(log)
	for _, change := range changes[:min(len(changes), int(req.GetDescribed()))] {
		b, err := s.Store.ByID(ctx, change.GetId())
		if err != nil {
			return nil, err
		}
		if b != nil {
			change.Entry = &ledgerv1.Entry{Hold: b.Proto(), Visit: b.Bid}
		}
	}
	return &ledgerv1.ListUnseenResponse{Changes: changes}, nil
}

func scanChange(row database.Row) (*ledgerv1.UnseenChange, error) {
	change := &ledgerv1.UnseenChange{}
	return change, row.Scan(&change.Id, (*int32)(&change.Kind), &change.Revision, &change.PreviousStart)
}

// sumUp leaves one change for each entry, in the order of their latest.
func sumUp(log []*ledgerv1.UnseenChange) []*ledgerv1.UnseenChange {
	latest := map[string]*ledgerv1.UnseenChange{}
	for _, change := range log {
		if earlier := latest[change.GetId()]; earlier != nil && change.GetKind() == moved {
			change.Kind, change.PreviousStart = earlier.GetKind(), earlier.GetPreviousStart()
		}
		latest[change.GetId()] = change
	}
	return slices.SortedFunc(maps.Values(latest), func(a, b *ledgerv1.UnseenChange) int { return cmp.Compare(a.GetRevision(), b.GetRevision()) })
}

// MarkSeen implements the RPC.
func (s *Server) MarkSeen(ctx context.Context, req *ledgerv1.MarkSeenRequest) (*ledgerv1.MarkSeenResponse, error) {
	return &ledgerv1.MarkSeenResponse{}, s.DB.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`INSERT INTO seen_changes (business, only_staff, revision)
			SELECT business, $2, revision FROM customer_changes WHERE business = $1 AND revision = $3
			ON CONFLICT (business, only_staff) DO UPDATE SET revision = excluded.revision WHERE seen_changes.revision < excluded.revision`,
			req.GetBusiness(), req.GetOnlyStaff(), req.GetThrough())
		return nil
	})
}
