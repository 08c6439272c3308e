package directory

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/privacy"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Erase implements [privacy.Keeper]. A listed business's own address is for its owner to change.
func (o *Owners) Erase(ctx context.Context, person *privacy.Person, erased map[string]int64) (err error) {
	if err := o.eraseLinks(ctx, person, erased); err != nil {
		return err
	}
	erased["applications"], err = o.reject(ctx, func(application *directoryv1.Application) bool {
		return isApplicant(person, application)
	})
	return errors.Join(err, o.withdrawRejections(ctx, person))
}

// Expire implements [privacy.Keeper].
func (o *Owners) Expire(ctx context.Context, keep time.Duration) error {
	if err := o.dropExpiredAccess(ctx); err != nil {
		return err
	}
	if err := o.expireSearches(ctx); err != nil {
		return err
	}
	_, err := o.reject(ctx, func(application *directoryv1.Application) bool {
		return time.Since(time.UnixMilli(application.GetCreatedAt())) > keep
	})
	return err
}

func (o *Owners) reject(ctx context.Context, matches func(*directoryv1.Application) bool) (rejected int64, err error) {
	waiting, err := o.ListApplications(ctx, nil)
	for _, application := range waiting.GetApplications() {
		if err == nil && matches(application) {
			err = o.discard(ctx, application.GetId())
			rejected++
		}
	}
	return rejected, err
}
