package directory

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Owners is the OwnerService of a directory.
type Owners struct {
	directoryv1.UnimplementedOwnerServiceServer

	directory *Server
	db        *database.DB
	quotas    budget.Quotas
}

// Owners returns the owners' side of the directory.
func (s *Server) Owners(quotas budget.Quotas) *Owners {
	return &Owners{directory: s, db: s.store.db, quotas: quotas}
}

// GetBusiness implements the RPC.
func (o *Owners) GetBusiness(ctx context.Context, req *directoryv1.GetBusinessRequest) (*directoryv1.GetBusinessResponse, error) {
	return database.One(ctx, o.db, apierror.UnknownBusiness, func(row database.Row) (found *directoryv1.GetBusinessResponse, err error) {
		found = &directoryv1.GetBusinessResponse{}
		var entry []byte
		if err = row.Scan(&entry, &found.Revision, &found.Feed); err == nil {
			found.Business, err = decode(entry)
		}
		return found, err
	}, `SELECT entry, revision, COALESCE(token, '') FROM businesses LEFT JOIN feeds ON business = id WHERE id = $1`, req.GetBusiness())
}

// UpdateBusiness implements the RPC. The last imported form stays as it is, so
// importing the same file again keeps the edit.
func (o *Owners) UpdateBusiness(ctx context.Context, req *directoryv1.UpdateBusinessRequest) (*directoryv1.UpdateBusinessResponse, error) {
	business, faults := catalogfile.Accept(o.directory.lex, req.GetBusiness())
	entry, err := proto.Marshal(business)
	if len(faults) > 0 || err != nil {
		return &directoryv1.UpdateBusinessResponse{Faults: faults}, err
	}
	err = o.directory.store.edit(ctx, func(e *edit) error {
		stored, err := e.load(ctx, []string{business.GetId()})
		switch old, exists := stored[business.GetId()]; {
		case !exists:
			return cmp.Or[error](err, apierror.UnknownBusiness)
		case old.revision != req.GetRevision():
			faults = []*directoryv1.Fault{{Problem: "has been changed since this edit began"}}
			return nil
		default:
			return e.save(ctx, []record{{old.id, e.nextRevision(), entry, old.imported}})
		}
	})
	if err == nil && len(faults) == 0 {
		o.directory.announce(ctx)
	}
	return &directoryv1.UpdateBusinessResponse{Faults: faults}, err
}
