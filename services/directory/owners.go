package directory

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Owners is the OwnerService of a directory.
type Owners struct {
	directoryv1.UnimplementedOwnerServiceServer

	directory *Server
	db        *database.DB
	quotas    budget.Quotas
	mailing   Mailing
	outbox    *outbox.Box
	addresses *addressIndex
}

// Owners returns the owners' side of the directory.
func (s *Server) Owners(quotas budget.Quotas, mailing Mailing) *Owners {
	o := &Owners{directory: s, db: s.store.db, quotas: quotas, mailing: mailing, addresses: newAddressIndex(s.store)}
	o.outbox = outbox.New(o.db, "directory", o.mailChannels())
	o.outbox.BusinessesOf = o.businessesOfLinks
	return o
}

// GetBusiness implements the RPC.
func (o *Owners) GetBusiness(ctx context.Context, req *directoryv1.GetBusinessRequest) (*directoryv1.GetBusinessResponse, error) {
	found, err := database.One(ctx, o.db, apierror.UnknownBusiness, func(row database.Row) (found *directoryv1.GetBusinessResponse, err error) {
		found = &directoryv1.GetBusinessResponse{}
		var entry []byte
		if err = row.Scan(&entry, &found.Revision, &found.Feed); err == nil {
			found.Business, err = decode(entry)
		}
		return found, err
	}, `SELECT entry, COALESCE(entry_revision, revision), COALESCE(token, '') FROM businesses LEFT JOIN feeds ON business = id WHERE id = $1`, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	found.NeverListedStaff, err = neverListedStaff(ctx, o.db, found.GetBusiness())
	return found, err
}

// UpdateBusiness implements the RPC. The last imported form stays as it is, so
// importing the same file again keeps the edit.
func (o *Owners) UpdateBusiness(ctx context.Context, req *directoryv1.UpdateBusinessRequest) (*directoryv1.UpdateBusinessResponse, error) {
	var response *directoryv1.UpdateBusinessResponse
	err := o.directory.store.edit(ctx, func(e *edit) (err error) {
		response, err = o.update(ctx, e, req)
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(response.GetFaults()) == 0 && !req.GetValidateOnly() {
		o.directory.announce(ctx)
	}
	return response, nil
}

func (o *Owners) update(ctx context.Context, e *edit, req *directoryv1.UpdateBusinessRequest) (*directoryv1.UpdateBusinessResponse, error) {
	id := req.GetBusiness().GetId()
	if !ids.Valid(id) {
		return nil, apierror.UnknownBusiness
	}
	records, err := e.load(ctx, []string{id})
	if err != nil {
		return nil, err
	}
	old, exists := records[id]
	if !exists {
		return nil, apierror.UnknownBusiness
	}
	if old.entryRevision != req.GetRevision() {
		stale := &directoryv1.Fault{Problem: "has been changed since this edit began"}
		return &directoryv1.UpdateBusinessResponse{Stale: true, Faults: []*directoryv1.Fault{stale}}, nil
	}
	stored, err := decode(old.entry)
	if err != nil {
		return nil, err
	}
	neverListed, err := neverListedStaff(ctx, e.tx, stored)
	if err != nil {
		return nil, err
	}
	business, faults := o.completeEdit(req, stored, neverListed)
	if len(faults) > 0 || req.GetValidateOnly() {
		return &directoryv1.UpdateBusinessResponse{Faults: faults}, nil
	}
	entry, err := proto.Marshal(business)
	if err != nil {
		return nil, err
	}
	next := old
	next.revision, next.entry = e.nextRevision(), entry
	return &directoryv1.UpdateBusinessResponse{}, e.save(ctx, []record{next})
}

// completeEdit makes the changes that follow from an owner's edit, and checks the result.
func (o *Owners) completeEdit(req *directoryv1.UpdateBusinessRequest, stored *directoryv1.Business, neverListedStaff bool) (*directoryv1.Business, []*directoryv1.Fault) {
	edited := proto.CloneOf(req.GetBusiness())
	settleSecret(edited.GetWebhook(), stored.GetWebhook(), req.GetRenewWebhookSecret())
	settleSecret(edited.GetAgent(), stored.GetAgent(), req.GetRenewAgentSecret())
	giveStaffIDs(edited.GetStaff(), neverListedStaff)
	dropUnusedTerms(edited, stored)
	faults := dropRemovedServices(edited, stored)
	business, others := catalogfile.Accept(o.directory.lex, edited)
	return business, append(faults, others...)
}
