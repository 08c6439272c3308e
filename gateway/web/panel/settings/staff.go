package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	staffPath   = "/panel/staff"
	absencePath = "/panel/absence"
)

func (d *draft) staffScreen() *screen {
	if d.hasAgent() {
		return &screen{Title: d.Word("title.staff"), Note: d.Word("note.agent")}
	}
	s := &screen{Title: d.Word("title.staff"), Lead: d.Word("lead.staff"), Add: link{staffPath + "/add", d.Word("title.add-person")}}
	for _, person := range d.business.GetStaff() {
		s.Rows = append(s.Rows, row{Address: staffPath + "/" + person.GetId() + "/edit", Title: person.GetName(), Detail: d.describe(person)})
	}
	switch {
	case d.neverListedStaff:
		s.Note = d.Word("note.nobody")
	case len(s.Rows) == 0:
		s.Note = d.Word("note.nobody-left")
	}
	return s
}

func (d *draft) describe(person *directoryv1.Staff) string {
	var names []string
	for _, service := range d.business.GetServices() {
		if slices.Contains(person.GetServices(), service.GetId()) {
			names = append(names, service.GetName())
		}
	}
	facts := []string{cmp.Or(strings.Join(names, ", "), d.Word("person.all-services"))}
	if person.GetHours() != nil {
		facts = append(facts, d.describeWeek(person.GetHours()))
	}
	if person.GetRota() != nil {
		facts = append(facts, d.Word("person.with-rota"))
	}
	if person.GetCalendar() != "" {
		facts = append(facts, d.Word("person.with-calendar"))
	}
	return strings.Join(facts, " · ")
}

func (d *draft) addPersonScreen() *screen {
	if d.hasAgent() {
		return nil
	}
	b, person := d.business, new(directoryv1.Staff)
	f := d.personForm(person, len(b.GetStaff()))
	f.AfterRead(func() { b.Staff = append(b.Staff, person) }) // the directory gives the id
	return &screen{Title: d.Word("title.add-person"), Back: link{staffPath, d.Word("title.staff")}, Forms: []*form.Form{f}}
}

func (d *draft) editPersonScreen() *screen {
	b := d.business
	i := indexOf(b.GetStaff(), d.item)
	if i < 0 {
		return nil
	}
	person, remove := b.GetStaff()[i], d.removal("remove-person")
	remove.AfterRead(func() { b.Staff = slices.Delete(b.Staff, i, i+1) })
	path := fmt.Sprintf("staff[%d].", i)
	daysOff := func() []string { return slices.Concat(b.GetClosed(), person.GetClosed()) }
	return &screen{
		Title: person.GetName(), Back: link{staffPath, d.Word("title.staff")},
		Links: map[string]link{"leave": {absencePath + "?staff=" + person.GetId(), d.Word("link.own-absence")}},
		Forms: []*form.Form{
			d.personForm(person, i),
			d.closuresForm("leave", &person.Closed),
			d.datedHoursForm("own-dated", path+"hoursOn", &person.HoursOn, daysOff),
			d.rotaForm(path+"rota", person),
			remove,
		},
	}
}

func (d *draft) personForm(person *directoryv1.Staff, index int) *form.Form {
	name, calendar := d.Text("person.name", &person.Name), d.Text("person.calendar", &person.Calendar).As("url", "off")
	chosen := d.Options("checkboxes", "person.services", optionsOf(d.business.GetServices()), person.GetServices()...)
	features := d.featuresInput("person.features", &person.Features, market.NeedsOf("english", "ukrainian", "female-staff", "male-staff"))
	locate([]*form.Input{name, calendar, chosen, features}, "staff", index)
	skills := form.Plain(chosen)
	skills.Switch = d.Checkbox("person.some", len(person.GetServices()) > 0)

	hours := proto.CloneOf(cmp.Or(person.GetHours(), d.business.GetHours(), usualHours()))
	week := d.Section("days", d.week("", fmt.Sprintf("staff[%d].hours", index), hours)...)
	week.Switch = d.Checkbox("person.own-hours", person.GetHours() != nil)
	if person.GetRota() != nil { // it stands in place of hours
		week = d.Section("rota")
	}

	traits, outside := d.Section("traits", features), d.Section("calendar", calendar)
	traits.Folded, outside.Folded = len(person.GetFeatures()) == 0, person.GetCalendar() == ""
	f := d.Form("person", form.Plain(name), skills, week, traits, outside)
	f.AfterRead(func() {
		person.Services, person.Hours = nil, nil
		if week.Switch != nil && week.Switch.Ticked() {
			person.Hours = hours
		} else {
			clearErrors([]*form.Section{week})
		}
		if skills.Switch.Ticked() {
			person.Services = chosen.Values
			if len(chosen.Values) == 0 {
				chosen.Refuse() // an empty list would mean every service
			}
		}
	})
	return f
}
