package directory

import (
	"context"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// SetRatingSum implements the RPC. The sum is kept beside the entry, so no edit,
// import or export touches it. The new revision carries it to every replica, and
// an owner who is editing the entry meanwhile meets no conflict.
func (o *Owners) SetRatingSum(ctx context.Context, req *directoryv1.SetRatingSumRequest) (*directoryv1.SetRatingSumResponse, error) {
	var changed int64
	err := o.directory.store.edit(ctx, func(e *edit) (err error) {
		changed, err = e.tx.Exec(ctx, `UPDATE businesses SET rating_count = $2, rating_stars = $3, rating_version = $4, revision = $5,
			entry_revision = COALESCE(entry_revision, revision)
			WHERE id = $1 AND rating_version < $4`,
			req.GetBusiness(), req.GetSum().GetCount(), req.GetSum().GetStars(), req.GetVersion(), e.nextRevision())
		return err
	})
	if err != nil {
		return nil, err
	}
	if changed > 0 {
		o.directory.announce(ctx)
	}
	return &directoryv1.SetRatingSumResponse{}, nil
}
