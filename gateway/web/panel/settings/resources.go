package settings

import (
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/catalogfile"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const resourcesPath = servicesPath + "/resources"

func (d *draft) resourcesScreen() *screen {
	s := &screen{Title: d.Word("title.resources"), Lead: d.Word("lead.resources"), Back: d.backToServices()}
	if d.hasAgent() {
		s.Note = d.Word("note.agent")
		return s
	}
	s.Add = link{resourcesPath + "/add", d.Word("resource.add")}
	for _, resource := range d.business.GetResources() {
		line := row{Address: resourcesPath + "/" + resource.GetId() + "/edit", Title: resource.GetName()}
		line.Aside = d.Word("resource.aside", max(resource.GetCount(), 1))
		if users := len(d.usersOf(resource)); users > 0 {
			line.Detail = d.Word("resource.users", users)
		} else {
			line.Warning = d.Word("resource.unused")
		}
		s.Rows = append(s.Rows, line)
	}
	return s
}

func (d *draft) addResourceScreen() *screen {
	if d.hasAgent() {
		return nil
	}
	b, resource := d.business, new(directoryv1.Resource)
	f, users := d.resourceForm(resource, len(b.GetResources()))
	f.AfterRead(func() {
		// A form that is sent twice finds its resource there already.
		twin := slices.IndexFunc(b.GetResources(), func(r *directoryv1.Resource) bool { return r.GetName() == resource.GetName() })
		if twin >= 0 {
			isSame := b.GetResources()[twin].GetCount() == resource.GetCount() && slices.Equal(d.usersOf(b.GetResources()[twin]), users.Values)
			if !isSame {
				f.Input("resource.name").Error = d.Word("resource.name.taken")
			}
			return
		}
		resource.Id = catalogfile.FreeID(b.GetResources(), resource.GetName())
		b.Resources = append(b.Resources, resource)
		d.setUsers(resource, users.Values)
	})
	return &screen{Title: d.Word("title.add-resource"), Back: d.backToResources(), Forms: []*form.Form{f}}
}

func (d *draft) editResourceScreen() *screen {
	b := d.business
	i := indexOf(b.GetResources(), d.item)
	if i < 0 {
		return nil
	}
	resource := b.GetResources()[i]
	f, users := d.resourceForm(resource, i)
	f.AfterRead(func() { d.setUsers(resource, users.Values) })
	removal := d.removal("remove-resource")
	removal.AfterRead(func() {
		d.setUsers(resource, nil)
		b.Resources = slices.Delete(b.Resources, i, i+1)
	})
	return &screen{Title: resource.GetName(), Back: d.backToResources(), Forms: []*form.Form{f, removal}}
}

func (d *draft) backToResources() link { return link{resourcesPath, d.Word("title.resources")} }

// resourceForm edits the resource at an index. users is its input for the services that need it.
func (d *draft) resourceForm(resource *directoryv1.Resource, index int) (f *form.Form, users *form.Input) {
	own := locate([]*form.Input{d.Text("resource.name", &resource.Name), d.Number("resource.count", &resource.Count, 1)}, "resources", index)
	users = d.Options("checkboxes", "resource.services", optionsOf(d.business.GetServices()), d.usersOf(resource)...).For("services")
	return d.Form("resource", form.Plain(append(own, users)...)), users
}

// usersOf lists the ids of the services that need a resource.
func (d *draft) usersOf(resource *directoryv1.Resource) (ids []string) {
	for _, service := range d.business.GetServices() {
		if slices.Contains(service.GetUses(), resource.GetId()) {
			ids = append(ids, service.GetId())
		}
	}
	return ids
}

func (d *draft) setUsers(resource *directoryv1.Resource, ids []string) {
	for _, service := range d.business.GetServices() {
		position, needsIt := slices.Index(service.GetUses(), resource.GetId()), slices.Contains(ids, service.GetId())
		switch {
		case needsIt && position < 0:
			service.Uses = append(service.Uses, resource.GetId())
		case !needsIt && position >= 0:
			service.Uses = slices.Delete(service.Uses, position, position+1)
		}
	}
}
