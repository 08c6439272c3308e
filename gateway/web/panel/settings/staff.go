package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const staffPath = "/panel/staff"

func (d *draft) staffScreen() *screen {
	if d.hasAgent() {
		return &screen{Title: d.say("title.staff"), Note: d.say("note.agent")}
	}
	s := &screen{Title: d.say("title.staff"), Lead: d.say("lead.staff"), Add: link{staffPath + "/add", d.say("title.add-person")}}
	for _, person := range d.business.GetStaff() {
		s.Rows = append(s.Rows, row{Address: staffPath + "/" + person.GetId() + "/edit", Title: person.GetName(), Detail: d.describe(person)})
	}
	if len(s.Rows) == 0 {
		s.Note = d.say("note.nobody")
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
	facts := []string{cmp.Or(strings.Join(names, ", "), d.say("person.all-services"))}
	if person.GetHours() != nil {
		facts = append(facts, d.say("person.with-hours"))
	}
	if person.GetCalendar() != "" {
		facts = append(facts, d.say("person.with-calendar"))
	}
	return strings.Join(facts, " · ")
}

func (d *draft) addPersonScreen() *screen {
	if d.hasAgent() {
		return nil
	}
	b, person := d.business, new(directoryv1.Staff)
	f := d.personForm(person, len(b.GetStaff()))
	f.then(func() {
		// A business that lists nobody has its bookings under the default id.
		if person.Id = market.DefaultStaff; len(b.GetStaff()) > 0 {
			person.Id = freeID(b.GetStaff(), person.GetName())
		}
		b.Staff = append(b.Staff, person)
	})
	return &screen{Title: d.say("title.add-person"), Back: link{staffPath, d.say("title.staff")}, Forms: []*form{f}}
}

func (d *draft) editPersonScreen() *screen {
	b := d.business
	i := indexOf(b.GetStaff(), d.item)
	if i < 0 {
		return nil
	}
	person, remove := b.GetStaff()[i], d.removal("remove-person")
	remove.then(func() { b.Staff = slices.Delete(b.Staff, i, i+1) })
	return &screen{Title: person.GetName(), Back: link{staffPath, d.say("title.staff")}, Forms: []*form{d.personForm(person, i), remove}}
}

func (d *draft) personForm(person *directoryv1.Staff, index int) *form {
	name, calendar := d.text("person.name", &person.Name), d.text("person.calendar", &person.Calendar).as("url", "off")
	chosen := d.several("checkboxes", "person.services", optionsOf(d.business.GetServices()), person.GetServices()...)
	locate([]*input{name, calendar, chosen}, "staff", index)
	skills := plain(chosen)
	skills.Switch = d.tick("person.some", len(person.GetServices()) > 0)

	hours := proto.CloneOf(cmp.Or(person.GetHours(), d.business.GetHours(), usualHours()))
	week := d.section("days", d.week(fmt.Sprintf("staff[%d].hours", index), hours)...)
	week.Switch = d.tick("person.own-hours", person.GetHours() != nil)

	f := d.form("person", plain(name), skills, week, d.section("calendar", calendar))
	f.then(func() {
		person.Services, person.Hours = nil, nil
		if week.Switch.Ticked() {
			person.Hours = hours
		}
		if skills.Switch.Ticked() {
			if person.Services = chosen.Values; len(chosen.Values) == 0 {
				chosen.refuse() // an empty list would mean every service
			}
		}
	})
	return f
}
