package settings

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// serviceGroup is the services of one category, in order. It is never empty.
type serviceGroup []*directoryv1.Service

func (g serviceGroup) name() string { return g[0].GetCategory() }

// groupsOf gathers services by category. A group stands where its first service does.
func groupsOf(services []*directoryv1.Service) (groups []serviceGroup) {
	positions := map[string]int{}
	for _, service := range services {
		position, known := positions[service.GetCategory()]
		if !known {
			position = len(groups)
			positions[service.GetCategory()] = position
			groups = append(groups, nil)
		}
		groups[position] = append(groups[position], service)
	}
	return groups
}

// groupTitle is empty in a price list that has no groups.
func (d *draft) groupTitle(group serviceGroup, all []serviceGroup) string {
	if len(all) == 1 {
		return group.name()
	}
	return cmp.Or(group.name(), d.Word("service.category.none"))
}

// groupScreen has the changes that would take many single steps.
func (d *draft) groupScreen() *screen {
	s := &screen{Title: d.Word("title.group"), Back: link{orderPath, d.Word("title.order")}, Intro: d.serviceTools()}
	s.Forms = []*form.Form{d.moveServiceForm()}
	if len(d.groupOptions()) > 0 {
		s.Forms = append(s.Forms, d.renameGroupForm())
	}
	s.Forms = append(s.Forms, d.gatherForm())
	return s
}

// moveServiceForm puts a service before any other, and so into that one's group.
func (d *draft) moveServiceForm() *form.Form {
	var movedID, beforeID string
	groups := groupsOf(d.business.GetServices())
	var choices []form.Group
	for _, group := range groups {
		choices = append(choices, form.Group{Label: d.groupTitle(group, groups), Options: optionsOf(group)})
	}
	last := form.Group{Options: []form.Option{{Label: d.Word("move.before.last")}}}
	moved := d.Select("move.service", &movedID, choices...)
	f := d.Form("move-service", form.Plain(moved, d.Select("move.before", &beforeID, append(choices, last)...)))
	f.Folded = true
	f.AfterRead(func() {
		services := d.business.GetServices()
		from, to := indexOf(services, movedID), indexOf(services, beforeID)
		switch {
		case from < 0:
			moved.Refuse()
		case to < 0:
			d.placeLastInGroup([]string{movedID}, services[from].GetCategory())
		default:
			services[from].Category = services[to].GetCategory()
			d.place(func(service *directoryv1.Service) bool { return service == services[from] }, beforeID)
		}
	})
	return f
}

// placeLastInGroup puts services at the end of a group. The group stays where it is, and a new one comes last.
func (d *draft) placeLastInGroup(ids []string, name string) {
	groups := groupsOf(d.business.GetServices())
	target := slices.IndexFunc(groups, func(group serviceGroup) bool { return group.name() == name })
	if target < 0 {
		target, groups = len(groups), append(groups, nil)
	}
	var moved serviceGroup
	for i := range groups {
		groups[i] = slices.DeleteFunc(groups[i], func(service *directoryv1.Service) bool {
			isMoved := slices.Contains(ids, service.GetId())
			if isMoved {
				service.Category = name
				moved = append(moved, service)
			}
			return isMoved
		})
	}
	groups[target] = append(groups[target], moved...)
	d.business.Services = slices.Concat(groups...)
}

func (d *draft) gatherForm() *form.Form {
	var options []form.Option
	for _, service := range slices.Concat(groupsOf(d.business.GetServices())...) {
		label := service.GetName()
		if service.GetCategory() != "" {
			label += " · " + service.GetCategory()
		}
		options = append(options, form.Option{Value: service.GetId(), Label: label})
	}
	f, ticked := d.Form("gather"), d.Options("checkboxes", "gather.services", options)
	group := d.groupInputs(f, "", func(name string) {
		if len(ticked.Values) == 0 {
			ticked.Refuse()
		}
		d.placeLastInGroup(ticked.Values, name)
	})
	group[len(group)-1].For("services")
	f.Sections = []*form.Section{form.Plain(append(group, ticked)...)}
	return f
}

func (d *draft) renameGroupForm() *form.Form {
	var old, name string
	f := d.Form("rename-group", form.Plain(
		d.Select("rename.group", &old, form.Group{Options: d.groupOptions()}),
		d.Text("rename.name", &name).For("services"),
	))
	f.Folded = true
	f.AfterRead(func() {
		for _, service := range d.business.GetServices() {
			if service.GetCategory() == old {
				service.Category = name
			}
		}
	})
	return f
}

func (d *draft) groupOptions() (options []form.Option) {
	for _, group := range groupsOf(d.business.GetServices()) {
		if group.name() != "" {
			options = append(options, form.Option{Value: group.name(), Label: group.name()})
		}
	}
	return options
}

// groupInputs choose one of the groups, or name a new one. The last of them is for a
// new name. Once the form has been read, choose is called with the group.
func (d *draft) groupInputs(f *form.Form, current string, choose func(name string)) []*form.Input {
	var typed string
	f.AfterRead(func() { choose(cmp.Or(typed, current)) })
	named, options := d.Text("service.newCategory", &typed), d.groupOptions()
	if len(options) == 0 {
		named.Label = d.Word("service.category")
		return []*form.Input{named}
	}
	options = slices.Insert(options, 0, form.Option{Label: d.Word("service.category.none")})
	return []*form.Input{d.Select("service.category", &current, form.Group{Options: options}).Narrowed(), named.Narrowed()}
}
