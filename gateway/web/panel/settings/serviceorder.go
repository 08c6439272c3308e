package settings

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	orderPath = servicesPath + "/order"
	groupPath = servicesPath + "/group"
)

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
