package directory

import (
	"cmp"
	"context"
	"errors"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Invite implements the RPC.
func (o *Owners) Invite(ctx context.Context, req *directoryv1.InviteRequest) (*directoryv1.InviteResponse, error) {
	token := ids.New()
	return &directoryv1.InviteResponse{Token: token}, o.db.Write(ctx, func(tx database.Tx) error { return addSignIn(ctx, tx, req.GetBusiness(), token) })
}

func addSignIn(ctx context.Context, tx database.Tx, business, token string) error {
	added, err := tx.Exec(ctx, `INSERT INTO sign_ins (digest, business, created_at) SELECT $1, id, now_ms() FROM businesses WHERE id = $2`, ids.Digest(token), business)
	if added == 0 {
		return cmp.Or[error](err, apierror.UnknownBusiness)
	}
	return nil
}

// Revoke implements the RPC.
func (o *Owners) Revoke(ctx context.Context, req *directoryv1.RevokeRequest) (*directoryv1.RevokeResponse, error) {
	if _, err := o.GetBusiness(ctx, &directoryv1.GetBusinessRequest{Business: req.GetBusiness()}); err != nil {
		return nil, err
	}
	response := &directoryv1.RevokeResponse{}
	return response, o.db.Write(ctx, func(tx database.Tx) (err error) {
		tx.Queue(`DELETE FROM sign_in_links WHERE business = $1`, req.GetBusiness())
		response.Revoked, err = tx.Exec(ctx, `DELETE FROM sign_ins WHERE business = $1`, req.GetBusiness())
		_, feedErr := tx.Exec(ctx, `DELETE FROM feeds WHERE business = $1`, req.GetBusiness())
		return errors.Join(err, feedErr)
	})
}

// SetFeed implements the RPC.
func (o *Owners) SetFeed(ctx context.Context, req *directoryv1.SetFeedRequest) (*directoryv1.SetFeedResponse, error) {
	response, business := &directoryv1.SetFeedResponse{}, req.GetBusiness()
	return response, o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock("feed of " + business)
		present, err := database.One(ctx, tx, nil, database.Column[string], `SELECT coalesce(max(token), '') FROM feeds WHERE business = $1`, business)
		response.Stale = req.Expected != nil && req.GetExpected() != present
		if err != nil || response.GetStale() {
			return err
		}
		if req.GetEnabled() {
			_, err = tx.Exec(ctx, `INSERT INTO feeds (business, token) VALUES ($1, $2) ON CONFLICT (business) DO UPDATE SET token = $2`, business, ids.New())
		} else {
			_, err = tx.Exec(ctx, `DELETE FROM feeds WHERE business = $1`, business)
		}
		return err
	})
}

// CheckFeed implements the RPC.
func (o *Owners) CheckFeed(ctx context.Context, req *directoryv1.CheckFeedRequest) (*directoryv1.CheckFeedResponse, error) {
	if !ids.Valid(req.GetToken()) { // PostgreSQL refuses some text
		return nil, apierror.NotFound
	}
	business, err := database.One(ctx, o.db, apierror.NotFound, database.Column[string], `SELECT business FROM feeds WHERE token = $1`, req.GetToken())
	return &directoryv1.CheckFeedResponse{Business: business}, err
}
