package settings

import (
	"cmp"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	orderPath = servicesPath + "/order"
	groupPath = servicesPath + "/group"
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
			positions[service.GetCategory()], groups = position, append(groups, nil)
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

// place moves the services that isMoved picks so that they stand before
// another, or else last. Each group is then in one piece, as it is shown.
func (d *draft) place(isMoved func(*directoryv1.Service) bool, before string) {
	var moved, rest serviceGroup
	for _, service := range slices.Concat(groupsOf(d.business.GetServices())...) {
		if isMoved(service) && service.GetId() != before {
			moved = append(moved, service)
		} else {
			rest = append(rest, service)
		}
	}
	position := indexOf(rest, before)
	if position < 0 {
		position = len(rest)
	}
	d.business.Services = slices.Concat(groupsOf(slices.Insert(rest, position, moved...))...)
}

// orderScreen moves a service or a group by one step. Each button names what is
// to stand before what, so pressing it twice moves once.
func (d *draft) orderScreen() *screen {
	s := &screen{
		Title: d.Word("title.order"), Lead: d.Word("lead.order"),
		Intro: d.serviceTools(link{groupPath, d.Word("title.group")}, link{servicesPath, d.Word("order.done")}),
		Forms: []*form.Form{d.buttonForm("step", d.stepService), d.buttonForm("group-step", d.stepGroup)},
	}
	groups := groupsOf(d.business.GetServices())
	var firsts serviceGroup
	for _, group := range groups {
		firsts = append(firsts, group[0])
	}
	for i, group := range groups {
		shown := rowGroup{Title: d.groupTitle(group, groups), Anchor: "group-" + group[0].GetId()}
		shown.Buttons = d.stepButtons("group-step", shown.Title, firsts, i)
		for j, service := range group {
			arrows := d.stepButtons("step", service.GetName(), group, j)
			shown.Rows = append(shown.Rows, row{Title: service.GetName(), Anchor: "service-" + service.GetId(), Buttons: arrows})
		}
		s.Groups = append(s.Groups, shown)
	}
	return s
}

// stepButtons move the item at a position up and down among its peers.
func (d *draft) stepButtons(name, title string, peers serviceGroup, position int) []rowButton {
	up := rowButton{Name: name, Symbol: "↑", Label: d.Word("order."+name+".up", title), Disabled: position == 0}
	if !up.Disabled {
		up.Value = peers[position].GetId() + " " + peers[position-1].GetId()
	}
	down := rowButton{Name: name, Symbol: "↓", Label: d.Word("order."+name+".down", title), Disabled: position == len(peers)-1}
	if !down.Disabled {
		down.Value = peers[position+1].GetId() + " " + peers[position].GetId()
	}
	return []rowButton{up, down}
}

func (d *draft) stepService(pair string) {
	moved, before, _ := strings.Cut(pair, " ")
	d.place(func(service *directoryv1.Service) bool { return service.GetId() == moved }, before)
}

func (d *draft) stepGroup(pair string) {
	member, before, _ := strings.Cut(pair, " ")
	services := d.business.GetServices()
	if i := indexOf(services, member); i >= 0 {
		d.place(func(service *directoryv1.Service) bool { return service.GetCategory() == services[i].GetCategory() }, before)
	}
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
				service.Category, moved = name, append(moved, service)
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
