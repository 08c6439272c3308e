package agenda

import (
	"errors"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

// maxPeople is the most customers of one visit.
const maxPeople = 20

// order is what an owner asks for in a visit, checked against the business.
type order struct {
	business *market.Business
	customer *marketv1.Contact
	services []*market.Service
	people   int
	// named is nil for whoever is free.
	named *schedule.Person
}

// orderRequest is what entering and correcting a visit have in common.
type orderRequest interface {
	GetContact() *marketv1.Contact
	GetPeople() int32
	GetStaff() string
	GetOnlyStaff() string
}

// readOrder refuses all of a request's faults at once, with any others that its caller has found.
func readOrder(business *market.Business, req orderRequest, serviceIDs []string, otherFaults ...error) (*order, error) {
	own := column(req.GetOnlyStaff())
	staff, err := own.person(req.GetStaff())
	if err != nil {
		return nil, err
	}
	services, servicesErr := findServices(business, serviceIDs)
	for _, service := range services {
		if err := own.checkService(service); err != nil {
			return nil, err
		}
	}
	customer, contactErr := contact.CleanWalkIn(req.GetContact())
	named, staffErr := namedPerson(business, staff)
	err = joinFaults(append(otherFaults, apierror.FromFault(contactErr), staffErr, peopleFault(req.GetPeople()), servicesErr))
	return &order{business: business, customer: customer, services: services, people: max(1, int(req.GetPeople())), named: named}, err
}

// joinFaults makes one refusal of several. One that is alone keeps its own reason.
func joinFaults(faults []error) error {
	faults = slices.DeleteFunc(faults, func(err error) bool { return err == nil })
	switch len(faults) {
	case 0:
		return nil
	case 1:
		return faults[0]
	}
	var violations []apierror.Violation
	for _, fault := range faults {
		if errors.Is(fault, apierror.UnknownService) {
			fault = apierror.InvalidField("service", "is not on the price list")
		}
		violations = append(violations, apierror.From(fault).Violations...)
	}
	return apierror.Invalid(violations...)
}

func peopleFault(people int32) error {
	if people < 0 || people > maxPeople {
		return apierror.InvalidField("people", "must be from 1 to %d", maxPeople)
	}
	return nil
}

func findServices(business *market.Business, ids []string) ([]*market.Service, error) {
	services := make([]*market.Service, len(ids))
	for i, id := range ids {
		services[i] = business.Service(id)
		if services[i] == nil {
			return nil, apierror.UnknownService
		}
	}
	return services, nil
}

func ownersSteps(services []*market.Service, named *schedule.Person) []*schedule.Service {
	steps := make([]*schedule.Service, len(services))
	for i, service := range services {
		steps[i] = ownersStep(service, named)
	}
	return steps
}

// rulesOn is [placing.ForOwner] for a change that has warnings. Where nobody who does
// one of the services works that day, one of them is picked, so that the warning can say so.
func rulesOn(business *market.Business, named *schedule.Person, services []string, start int64) []schedule.Rule {
	rules := placing.ForOwner(named)
	if named == nil && isDayOffForAll(business, services, start) {
		return append(rules, schedule.Anytime)
	}
	return rules
}

// isDayOffForAll reports whether one of the services has nobody at work on the day of a start.
func isDayOffForAll(business *market.Business, services []string, start int64) bool {
	return slices.ContainsFunc(services, func(id string) bool {
		service := business.Service(id)
		return service != nil && !slices.ContainsFunc(service.Performers, func(p schedule.Performer) bool {
			return business.Schedule.Attends(p.Person, &service.Service, schedule.Span{Start: start, End: start + p.Duration}, &schedule.Diary{})
		})
	})
}
