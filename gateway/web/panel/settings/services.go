package settings

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const servicesPath = "/panel/services"

// serviceScreens are the screens of services and resources, by their routes.
func serviceScreens() map[string]func(*draft) *screen {
	return map[string]func(*draft) *screen{
		servicesPath:                  (*draft).servicesScreen,
		servicesPath + "/add":         (*draft).addServiceScreen,
		servicesPath + "/{item}/edit": (*draft).editServiceScreen,
	}
}

func (d *draft) servicesScreen() *screen {
	s := &screen{Title: d.Word("title.services"), Lead: d.Word("lead.services"), Add: link{servicesPath + "/add", d.Word("title.add-service")}}
	for _, service := range d.business.GetServices() {
		trade, _ := d.lex.Trade(service.GetTrade())
		line := row{Address: servicesPath + "/" + service.GetId() + "/edit", Title: service.GetName(), Detail: capital(trade.Name.In(d.Language))}
		if service.DurationMin != nil {
			line.Detail = d.Word("service.detail", service.GetDurationMin(), line.Detail)
		}
		if service.GetAddOn() {
			line.Detail = d.Word("service.add-on-detail", line.Detail)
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
	doers := d.Options("checkboxes", "service.staff", optionsOf(listed)).For(fmt.Sprintf("services[%d]", len(b.GetServices())))
	if len(listed) > 0 {
		f.Sections = slices.Insert(f.Sections, 1, form.Plain(doers))
	}
	f.AfterRead(func() {
		service.Id = freeID(b.GetServices(), service.GetName())
		b.Services = append(b.Services, service)
		for _, person := range listed {
			if doers.Has(person.GetId()) {
				person.Services = append(person.Services, service.GetId())
			}
		}
	})
	return &screen{Title: d.Word("title.add-service"), Back: link{servicesPath, d.Word("title.services")}, Forms: []*form.Form{f}}
}

func (d *draft) editServiceScreen() *screen {
	i := indexOf(d.business.GetServices(), d.item)
	if i < 0 {
		return nil
	}
	service := d.business.GetServices()[i]
	return &screen{Title: service.GetName(), Back: link{servicesPath, d.Word("title.services")}, Forms: []*form.Form{d.serviceForm(service, i), d.removeServiceForm(i)}}
}

func (d *draft) serviceForm(service *directoryv1.Service, index int) *form.Form {
	basics := form.Plain(append(d.serviceBasics(service), d.Flag("service.priceFrom", &service.PriceFrom), d.Flag("service.addOn", &service.AddOn))...)
	more := d.Section("more",
		d.Number("service.bufferMin", &service.BufferMin, 0),
		d.Price("service.floorPrice", &service.FloorPrice),
		d.Select("service.job", &service.Job, d.jobs()...),
	)
	more.Folded = service.GetBufferMin() == 0 && service.GetFloorPrice() == "" && service.GetJob() == ""
	locate(slices.Concat(basics.Inputs, more.Inputs), "services", index)
	return d.Form("service", basics, more)
}

// serviceBasics are the inputs that every service needs.
func (d *draft) serviceBasics(service *directoryv1.Service) []*form.Input {
	return []*form.Input{
		d.Text("service.name", &service.Name),
		d.Select("service.trade", &service.Trade, d.trades()),
		d.Number("service.durationMin", &service.DurationMin, 0),
		d.Price("service.price", &service.Price),
	}
}

// locate gives inputs that are named ITEM.FIELD the path LIST[INDEX].FIELD.
func locate(inputs []*form.Input, list string, index int) []*form.Input {
	for _, in := range inputs {
		_, field, _ := strings.Cut(in.Name, ".")
		in.For(fmt.Sprintf("%s[%d].%s", list, index, field))
	}
	return inputs
}

func (d *draft) removeServiceForm(index int) *form.Form {
	f := d.removal("remove-service")
	f.AfterRead(func() { d.business.Services = slices.Delete(d.business.Services, index, index+1) })
	return f
}

func (d *draft) removal(name string) *form.Form {
	f := d.Form(name)
	f.Folded, f.Dangerous = true, true
	return f
}

func (d *draft) trades() form.Group {
	var options []form.Option
	for _, trade := range d.lex.Trades() {
		options = append(options, form.Option{Value: trade.ID, Label: capital(trade.Name.In(d.Language))})
	}
	alphabet := collate.New(language.Make(d.Language))
	slices.SortFunc(options, func(a, b form.Option) int { return alphabet.CompareString(a.Label, b.Label) })
	return form.Group{Options: slices.Insert(options, 0, form.Option{Value: "", Label: d.Word("service.trade.none")})}
}

func (d *draft) jobs() []form.Group {
	groups := []form.Group{{Options: []form.Option{{Label: d.Word("service.job.none")}}}}
	for _, trade := range d.lex.Trades() {
		jobs := form.Group{ID: trade.ID, Label: capital(trade.Name.In(d.Language))}
		for _, job := range trade.Jobs {
			jobs.Options = append(jobs.Options, form.Option{Value: job.ID, Label: capital(job.Name.In(d.Language))})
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
