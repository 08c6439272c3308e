package directory

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// maxApplications bounds what strangers can leave waiting.
const maxApplications = 1000

var errNoApplication = apierror.NotFound.Withf("No application with that id is waiting.")

// Apply implements the RPC. A repeat of an application that waits costs nothing and mails nobody.
func (o *Owners) Apply(ctx context.Context, req *directoryv1.ApplyRequest) (*directoryv1.ApplyResponse, error) {
	application, faults := o.accept(req.GetApplication())
	if len(faults) > 0 {
		return &directoryv1.ApplyResponse{Faults: faults}, nil
	}
	filed := &directoryv1.ApplyResponse{Mailed: o.canMail()}
	fingerprint, err := fingerprintOf(application)
	if err != nil {
		return nil, err
	}
	isRepeat, err := isWaiting(ctx, o.db, fingerprint)
	if err != nil || isRepeat {
		return filed, err
	}
	refund, err := o.quotas.Spend(ctx, budget.Inquiries, nil)
	if err != nil {
		return nil, err
	}
	added, err := o.file(ctx, application, fingerprint)
	if err != nil || !added {
		refund()
	}
	o.outbox.Wake()
	return filed, err
}

// fingerprintOf hashes what the applicant filled in, without what the hub has added.
func fingerprintOf(application *directoryv1.Application) ([]byte, error) {
	typed := proto.CloneOf(application)
	typed.Id, typed.CreatedAt, typed.Business.Id = "", 0, ""
	encoded, err := proto.MarshalOptions{Deterministic: true}.Marshal(typed)
	return ids.Digest(string(encoded)), err
}

func isWaiting(ctx context.Context, from database.Querier, fingerprint []byte) (bool, error) {
	same, err := database.All(ctx, from, database.Column[string], `SELECT id FROM applications WHERE fingerprint = $1`, fingerprint)
	return len(same) > 0, err
}

// file stores an application with its letters, unless a repeat has got in first.
func (o *Owners) file(ctx context.Context, application *directoryv1.Application, fingerprint []byte) (added bool, err error) {
	encoded, err := proto.Marshal(application)
	if err != nil {
		return false, err
	}
	err = o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock("applications")
		isRepeat, err := isWaiting(ctx, tx, fingerprint)
		if err != nil || isRepeat {
			return err
		}
		rows, err := tx.Exec(ctx, `INSERT INTO applications (id, created_at, record, fingerprint)
			SELECT $1, now_ms(), $2, $3 WHERE (SELECT count(*) FROM applications) < $4`, application.GetId(), encoded, fingerprint, maxApplications)
		if err != nil {
			return err
		}
		if rows == 0 {
			return apierror.Unavailable.Withf("Too many applications are waiting for the operator.")
		}
		added = true
		o.queueArrival(tx, application.GetId())
		return nil
	})
	return added, err
}

// accept checks an application. Its business's id ends in random letters, so
// that it takes no id that a catalogue has or will have.
func (o *Owners) accept(given *directoryv1.Application) (*directoryv1.Application, []*directoryv1.Fault) {
	business := &directoryv1.Business{}
	proto.Merge(business, given.GetBusiness())
	business.Id = catalogfile.IDStem(business.GetName()) + "-" + ids.New()[:6]
	business, faults := catalogfile.Accept(o.directory.lex, business)
	if business.GetEmail() == "" {
		faults = append(faults, &directoryv1.Fault{Field: "email", Problem: "is required"})
	}
	name, err := contact.Name(given.GetOwnerName())
	if err != nil {
		faults = append(faults, &directoryv1.Fault{Field: "ownerName", Problem: "must be a name of up to 80 characters"})
	}
	phone, err := contact.Phone(given.GetOwnerPhone())
	if err != nil {
		faults = append(faults, &directoryv1.Fault{Field: "ownerPhone", Problem: contact.Problem(err)})
	}
	return &directoryv1.Application{Id: ids.New(), Business: business, OwnerName: name, OwnerPhone: phone, CreatedAt: time.Now().UnixMilli()}, faults
}

// ListApplications implements the RPC.
func (o *Owners) ListApplications(ctx context.Context, _ *directoryv1.ListApplicationsRequest) (*directoryv1.ListApplicationsResponse, error) {
	waiting, err := database.All(ctx, o.db, scanApplication, `SELECT record FROM applications ORDER BY created_at, id`)
	return &directoryv1.ListApplicationsResponse{Applications: waiting}, err
}

// Decide implements the RPC.
func (o *Owners) Decide(ctx context.Context, req *directoryv1.DecideRequest) (*directoryv1.DecideResponse, error) {
	if !ids.Valid(req.GetApplication()) { // PostgreSQL refuses some text
		return nil, errNoApplication
	}
	response := &directoryv1.DecideResponse{Mailed: o.canMail()}
	err := o.directory.store.edit(ctx, func(e *edit) error {
		application, err := database.One(ctx, e.tx, errNoApplication, scanApplication,
			`DELETE FROM applications WHERE id = $1 RETURNING record`, req.GetApplication())
		if err != nil {
			return err
		}
		if !req.GetApprove() {
			return o.queueRejection(e.tx, application)
		}
		response.Business, response.Token = application.GetBusiness().GetId(), ids.New()
		return o.approve(ctx, e, application.GetBusiness(), response.GetToken())
	})
	if err != nil {
		return nil, err
	}
	if req.GetApprove() {
		o.directory.announce(ctx)
	}
	o.outbox.Wake()
	return response, nil
}

// approve adds an applicant's business, and a sign-in for the operator to hand over.
func (o *Owners) approve(ctx context.Context, e *edit, business *directoryv1.Business, token string) error {
	entry, entryErr := proto.Marshal(business)
	unimported, unimportedErr := proto.Marshal(&directoryv1.Business{Id: business.GetId()})
	if err := errors.Join(entryErr, unimportedErr); err != nil {
		return err
	}
	if err := e.save(ctx, []record{{id: business.GetId(), revision: e.nextRevision(), entry: entry, imported: unimported}}); err != nil {
		return err
	}
	o.queueApproval(e.tx, business)
	return addSignIn(ctx, e.tx, business.GetId(), token)
}

// discard deletes an application and tells nobody.
func (o *Owners) discard(ctx context.Context, id string) error {
	return o.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`DELETE FROM applications WHERE id = $1`, id)
		return nil
	})
}

func scanApplication(row database.Row) (*directoryv1.Application, error) {
	application := &directoryv1.Application{}
	encoded, err := database.Column[[]byte](row)
	return application, cmp.Or(err, proto.Unmarshal(encoded, application))
}
