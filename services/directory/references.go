package directory

import (
	"fmt"
	"slices"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// dropRemovedServices takes the services that an edit removes off each person's
// list. An empty list means every service, so emptying one is a fault.
func dropRemovedServices(edited, stored *directoryv1.Business) []*directoryv1.Fault {
	removed := func(id string) bool { return findService(stored, id) != nil && findService(edited, id) == nil }
	var faults []*directoryv1.Fault
	for i, person := range edited.GetStaff() {
		if len(person.GetServices()) == 0 {
			continue
		}
		person.Services = slices.DeleteFunc(person.Services, removed)
		if len(person.GetServices()) == 0 {
			faults = append(faults, &directoryv1.Fault{
				Field:   fmt.Sprintf("staff[%d].services", i),
				Problem: "would be left empty: first give this person another service, or remove the person",
			})
		}
	}
	return faults
}

// dropUnusedTerms removes the own price and length of each person whom an edit
// removes, or takes off that service. An id that never was one stays, to be a fault.
func dropUnusedTerms(edited, stored *directoryv1.Business) {
	for _, service := range edited.GetServices() {
		for id := range service.GetByStaff() {
			did := does(findPerson(stored.GetStaff(), id), service.GetId())
			if did && !does(findPerson(edited.GetStaff(), id), service.GetId()) {
				delete(service.ByStaff, id)
			}
		}
	}
}

// does reports whether there is such a person, and they do the service.
func does(person *directoryv1.Staff, service string) bool {
	return person != nil && (len(person.GetServices()) == 0 || slices.Contains(person.GetServices(), service))
}

func findService(business *directoryv1.Business, id string) *directoryv1.Service {
	for _, service := range business.GetServices() {
		if service.GetId() == id {
			return service
		}
	}
	return nil
}
