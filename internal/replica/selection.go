package replica

import (
	"errors"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// SelectionRefusal turns an error of [market.Business.Select] into the refusal that names the caller's own field.
func SelectionRefusal(err error, servicesField, staffField string) error {
	fault, ok := errors.AsType[*market.SelectionError](err)
	switch {
	case !ok:
		return err
	case fault.UnknownService:
		return apierror.UnknownService.Withf("%s: %s.", servicesField, fault.Problem)
	case fault.OfStaff:
		return apierror.InvalidField(staffField, "%s", fault.Problem)
	}
	return apierror.InvalidField(servicesField, "%s", fault.Problem)
}
