package desk

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

const (
	guestbook = protoTable[*deskv1.Entry]("guestbook")
	// maxEntries bounds the guestbook. The oldest go first.
	maxEntries = 100_000
)

// Hello implements the RPC.
func (s *Server) Hello(ctx context.Context, req *deskv1.HelloRequest) (*deskv1.HelloResponse, error) {
	entry := &deskv1.Entry{
		Id: ids.New(), Agent: req.GetAgent(), Operator: req.GetOperator(), Purpose: req.GetPurpose(), Url: req.GetUrl(),
		Crawler: rpc.Crawler(ctx), CreatedAt: time.Now().UnixMilli(),
	}
	response, name := &deskv1.HelloResponse{Ok: true, Id: entry.GetId()}, ids.Digest(req.GetAgent())
	return response, s.config.DB.Write(ctx, func(tx database.Tx) error {
		tx.Lock(string(guestbook))
		if _, err := guestbook.add(ctx, tx, entry.GetId(), name, entry); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `DELETE FROM guestbook WHERE seq <= (SELECT max(seq) FROM guestbook) - $1`, maxEntries); err != nil {
			return err
		}
		return tx.Query(ctx, func(row database.Row) error { return row.Scan(&response.Seen) }, `SELECT count(*) FROM guestbook WHERE digest = $1`, name)
	})
}

// ListGuestbook implements the RPC.
func (s *Server) ListGuestbook(ctx context.Context, req *deskv1.ListGuestbookRequest) (*deskv1.ListGuestbookResponse, error) {
	entries, err := guestbook.latest(ctx, s.config.DB, req.GetLimit())
	return &deskv1.ListGuestbookResponse{Entries: entries}, err
}

// RemoveEntry implements the RPC.
func (s *Server) RemoveEntry(ctx context.Context, req *deskv1.RemoveEntryRequest) (*deskv1.RemoveEntryResponse, error) {
	return &deskv1.RemoveEntryResponse{}, s.config.DB.Write(ctx, func(tx database.Tx) error {
		removed, err := tx.Exec(ctx, `DELETE FROM guestbook WHERE id = $1`, req.GetId())
		if err == nil && removed == 0 {
			return apierror.NotFound.Withf("The guestbook has no entry with that id.")
		}
		return err
	})
}
