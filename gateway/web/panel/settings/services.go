package settings

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const servicesPath = "/panel/services"

func (d *draft) servicesScreen() *screen {
	s := &screen{Title: d.say("title.services"), Lead: d.say("lead.services"), Add: link{servicesPath + "/add", d.say("title.add-service")}}
	for _, service := range d.business.GetServices() {
		trade, _ := d.lex.Trade(service.GetTrade())
		line := row{Address: servicesPath + "/" + service.GetId() + "/edit", Title: service.GetName(), Detail: capital(trade.Name.In(d.language))}
		if service.DurationMin != nil {
			line.Detail = d.say("service.detail", service.GetDurationMin(), line.Detail)
		}
		if service.GetAddOn() {
			line.Detail = d.say("service.add-on-detail", line.Detail)
		}
		if service.GetPrice() != "" {
			line.Aside = d.locale().Price(service.GetPrice(), service.GetPriceFrom())
		}
		s.Rows = append(s.Rows, line)
	}
	return s
}

func (d *draft) addServiceScreen() *screen {
	b, service := d.business, new(directoryv1.Service)
	if len(b.GetServices()) > 0 {
		service.Trade = b.GetServices()[0].GetTrade()
	}
	f := d.serviceForm(service, len(b.GetServices()))
	// Whoever has no list of services does the new one without being asked.
	listed := slices.DeleteFunc(slices.Clone(b.GetStaff()), func(person *directoryv1.Staff) bool { return len(person.GetServices()) == 0 })
	doers := d.several("checkboxes", "service.staff", optionsOf(listed)).at(fmt.Sprintf("services[%d]", len(b.GetServices())))
	if len(listed) > 0 {
		f.Sections = slices.Insert(f.Sections, 1, plain(doers))
	}
	f.then(func() {
		service.Id = freeID(b.GetServices(), service.GetName())
		b.Services = append(b.Services, service)
		for _, person := range listed {
			if doers.Has(person.GetId()) {
				person.Services = append(person.Services, service.GetId())
			}
		}
	})
	return &screen{Title: d.say("title.add-service"), Back: link{servicesPath, d.say("title.services")}, Forms: []*form{f}}
}

func (d *draft) editServiceScreen() *screen {
	i := indexOf(d.business.GetServices(), d.item)
	if i < 0 {
		return nil
	}
	service := d.business.GetServices()[i]
	return &screen{Title: service.GetName(), Back: link{servicesPath, d.say("title.services")}, Forms: []*form{d.serviceForm(service, i), d.removeServiceForm(i)}}
}

func (d *draft) serviceForm(service *directoryv1.Service, index int) *form {
	basics := plain(append(d.serviceBasics(service), d.flag("service.priceFrom", &service.PriceFrom), d.flag("service.addOn", &service.AddOn))...)
	more := d.section("more",
		d.number("service.bufferMin", &service.BufferMin, 0),
		d.price("service.floorPrice", &service.FloorPrice),
		d.choice("service.job", &service.Job, d.jobs()...),
	)
	more.Folded = service.GetBufferMin() == 0 && service.GetFloorPrice() == "" && service.GetJob() == ""
	locate(slices.Concat(basics.Inputs, more.Inputs), "services", index)
	return d.form("service", basics, more)
}

// serviceBasics are the inputs that every service needs.
func (d *draft) serviceBasics(service *directoryv1.Service) []*input {
	return []*input{
		d.text("service.name", &service.Name),
		d.choice("service.trade", &service.Trade, d.trades()),
		d.number("service.durationMin", &service.DurationMin, 0),
		d.price("service.price", &service.Price),
	}
}

// locate gives inputs that are named ITEM.FIELD the path LIST[INDEX].FIELD.
func locate(inputs []*input, list string, index int) []*input {
	for _, in := range inputs {
		_, field, _ := strings.Cut(in.Name, ".")
		in.at(fmt.Sprintf("%s[%d].%s", list, index, field))
	}
	return inputs
}

// removeServiceForm refuses to empty anyone's list, since an empty one means every service.
func (d *draft) removeServiceForm(index int) *form {
	f := d.removal("remove-service")
	f.then(func() {
		d.business.Services = slices.Delete(d.business.Services, index, index+1)
		for _, person := range d.business.GetStaff() {
			listed := len(person.GetServices()) > 0
			person.Services = slices.DeleteFunc(person.Services, func(id string) bool { return id == d.item })
			if listed && len(person.GetServices()) == 0 {
				f.object(d.say("problem.only-service", person.GetName()))
			}
		}
	})
	return f
}

func (d *draft) removal(name string) *form {
	f := d.form(name)
	f.Folded, f.Dangerous = true, true
	return f
}

func (d *draft) trades() group {
	var options []option
	for _, trade := range d.lex.Trades() {
		options = append(options, option{trade.ID, capital(trade.Name.In(d.language))})
	}
	alphabet := collate.New(language.Make(d.language))
	slices.SortFunc(options, func(a, b option) int { return alphabet.CompareString(a.Label, b.Label) })
	return group{Options: slices.Insert(options, 0, option{"", d.say("service.trade.none")})}
}

func (d *draft) jobs() []group {
	groups := []group{{Options: []option{{"", d.say("service.job.none")}}}}
	for _, trade := range d.lex.Trades() {
		jobs := group{ID: trade.ID, Label: capital(trade.Name.In(d.language))}
		for _, job := range trade.Jobs {
			jobs.Options = append(jobs.Options, option{job.ID, capital(job.Name.In(d.language))})
		}
		groups = append(groups, jobs)
	}
	return groups
}

func capital(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}
