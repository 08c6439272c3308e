package catalogfile

import (
	"maps"
	"slices"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// terms checks how each service takes its people's time: its gap, its travel,
// and its prices and lengths by person.
func (c *checker) terms(business *directoryv1.Business) {
	for i, service := range business.GetServices() {
		path := index("services", i)
		c.byStaff(path+".byStaff", service, business.GetStaff())
		c.gap(path, service)
		if travel := service.GetTravel(); travel != nil {
			c.requiredBetween(path+".travel.km", travel.Km, 1, maxTravelKm)
			c.between(path+".travel.min", travel.Min, 0, maxTravelMin)
		}
	}
}

func (c *checker) byStaff(path string, service *directoryv1.Service, staff []*directoryv1.Staff) {
	if !c.fits(path, len(service.GetByStaff()), maxStaff) {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(service.GetByStaff())) {
		path, terms := join(path, id), service.GetByStaff()[id]
		switch {
		case findItem(staff, id) == nil:
			c.fault(path, "is not the id of one of this business's staff")
		case terms == nil || terms.GetPrice() == "" && terms.DurationMin == nil:
			c.fault(path, "must give a price, a durationMin or both")
		default:
			c.amount(path+".price", &terms.Price)
			c.between(path+".durationMin", terms.DurationMin, 1, maxDurationMin)
		}
	}
}

// gap checks that a service's gap has work before and after it, whoever does the service.
func (c *checker) gap(path string, service *directoryv1.Service) {
	gap := service.GetGap()
	if gap == nil {
		return
	}
	hasStart := c.requiredBetween(path+".gap.afterMin", gap.AfterMin, 1, maxDurationMin)
	hasLength := c.requiredBetween(path+".gap.min", gap.Min, 1, maxDurationMin)
	if !hasStart || !hasLength {
		return
	}
	end := gap.GetAfterMin() + gap.GetMin()
	if length := service.GetDurationMin(); length > 0 && length <= end {
		c.fault(path+".gap", "ends after %d minutes, and must end before the service's %d are over", end, length)
	}
	for _, id := range slices.Sorted(maps.Keys(service.GetByStaff())) {
		if length := service.GetByStaff()[id].GetDurationMin(); length > 0 && length <= end {
			c.fault(join(path+".byStaff", id)+".durationMin", "must be over %d minutes, when the service's gap ends, not %d", end, length)
		}
	}
}
