package catalogfile

import (
	"maps"
	"slices"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Item is a service, a member of staff or a resource.
type Item interface {
	GetId() string
	GetName() string
}

// Rename passes the ids of a business's services, staff and resources, and
// every reference to them, through the function of their kind.
func Rename(business *directoryv1.Business, serviceID, staffID, resourceID func(string) string) {
	for _, resource := range business.GetResources() {
		resource.Id = resourceID(resource.GetId())
	}
	for _, member := range business.GetStaff() {
		member.Id = staffID(member.GetId())
		respell(member.GetServices(), serviceID)
	}
	for _, service := range business.GetServices() {
		service.Id = serviceID(service.GetId())
		respell(service.GetUses(), resourceID)
		service.ByStaff = renameKeys(service.GetByStaff(), staffID)
	}
}

// respell changes each text in place, and returns the list.
func respell(texts []string, change func(string) string) []string {
	for i, text := range texts {
		texts[i] = change(text)
	}
	return texts
}

// renameKeys leaves a key as it is where another has the new name already, so
// that it shows as a fault and no terms are lost.
func renameKeys(byStaff map[string]*directoryv1.StaffTerms, rename func(string) string) map[string]*directoryv1.StaffTerms {
	if len(byStaff) == 0 {
		return nil
	}
	renamed := make(map[string]*directoryv1.StaffTerms, len(byStaff))
	for _, old := range slices.Sorted(maps.Keys(byStaff)) {
		id := rename(old)
		if renamed[id] != nil || byStaff[id] != nil && rename(id) == id {
			id = old
		}
		renamed[id] = byStaff[old]
	}
	return renamed
}
