package booking

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// ratingView is what templates/_rating.html shows, as the view's Rating.
type ratingView struct{}

// loadRating fills v.Rating just before the page is drawn, also after a refused rate. If it cannot, the page goes without.
func (p *pages) loadRating(context.Context, *view) {}

// rate takes a form posted with action=rate. Success redirects to done=rate, which shows the words "b.done.rate".
func (p *pages) rate(context.Context, *view) error { return apierror.NotSupported }
