package catalogfile

import (
	"slices"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// resources checks the rooms, chairs and devices, and each service's use of them.
func (c *checker) resources(business *directoryv1.Business) {
	if !c.fits("resources", len(business.GetResources()), maxResources) {
		return
	}
	seen := map[string]string{}
	for i, resource := range business.GetResources() {
		path := index("resources", i)
		c.uniqueID(path, resource.GetId(), seen)
		c.required(path+".name", resource.GetName(), maxName)
		c.between(path+".count", resource.Count, 1, maxResourceCount)
	}
	for i, service := range business.GetServices() {
		c.uses(index("services", i)+".uses", service.GetUses(), business.GetResources())
	}
}

func (c *checker) uses(path string, ids []string, resources []*directoryv1.Resource) {
	if !c.fits(path, len(ids), maxUses) {
		return
	}
	for i, id := range ids {
		switch {
		case findItem(resources, id) == nil:
			c.fault(index(path, i), "%.63q is not the id of one of this business's resources", id)
		case slices.Contains(ids[:i], id):
			c.fault(index(path, i), "%.63q is listed twice: a visit takes one of each resource", id)
		}
	}
}

// findItem is the item with an id, or nil.
func findItem[T Item](items []T, id string) (found T) {
	if i := slices.IndexFunc(items, func(item T) bool { return item.GetId() == id }); i >= 0 {
		return items[i]
	}
	return found
}
