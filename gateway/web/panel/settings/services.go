package settings

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const servicesPath = "/panel/services"

// serviceScreens are the screens of services and resources, by their routes.
func serviceScreens() map[string]func(*draft) *screen {
	return map[string]func(*draft) *screen{
		servicesPath:                   (*draft).servicesScreen,
		servicesPath + "/add":          (*draft).addServiceScreen,
		servicesPath + "/{item}/edit":  (*draft).editServiceScreen,
		orderPath:                      (*draft).orderScreen,
		groupPath:                      (*draft).groupScreen,
		resourcesPath:                  (*draft).resourcesScreen,
		resourcesPath + "/add":         (*draft).addResourceScreen,
		resourcesPath + "/{item}/edit": (*draft).editResourceScreen,
	}
}

func (d *draft) backToServices() link { return link{servicesPath, d.Word("title.services")} }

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
		id := d.addOnce(service)
		for _, person := range listed {
			if doers.Has(person.GetId()) && !slices.Contains(person.GetServices(), id) {
				person.Services = append(person.Services, id)
			}
		}
	})
	return &screen{Title: d.Word("title.add-service"), Back: d.backToServices(), Forms: []*form.Form{f}}
}

// addOnce adds a service, unless the business has one that differs only in its
// id, as it has when a form is sent twice. It returns the id of the one that it has then.
func (d *draft) addOnce(service *directoryv1.Service) string {
	tidied, _ := catalogfile.Accept(d.lex, &directoryv1.Business{Services: []*directoryv1.Service{service}, Staff: d.business.GetStaff()})
	twin := tidied.GetServices()[0]
	for _, stored := range d.business.GetServices() {
		twin.Id = stored.GetId()
		if proto.Equal(twin, stored) {
			return stored.GetId()
		}
	}
	service.Id = catalogfile.FreeID(d.business.GetServices(), service.GetName())
	d.business.Services = append(d.business.Services, service)
	return service.GetId()
}

func (d *draft) editServiceScreen() *screen {
	i := indexOf(d.business.GetServices(), d.item)
	if i < 0 {
		return nil
	}
	service := d.business.GetServices()[i]
	return &screen{
		Title: service.GetName(), Back: d.backToServices(), Intro: d.howFound(service),
		Forms: []*form.Form{d.serviceForm(service, i), d.removeServiceForm(i)},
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
		options = append(options, form.Option{Value: trade.ID, Label: locale.Capitalised(trade.Name.In(d.Language))})
	}
	alphabet := collate.New(language.Make(d.Language))
	slices.SortFunc(options, func(a, b form.Option) int { return alphabet.CompareString(a.Label, b.Label) })
	return form.Group{Options: slices.Insert(options, 0, form.Option{Value: "", Label: d.Word("service.trade.none")})}
}

func (d *draft) jobs() []form.Group {
	groups := []form.Group{{Options: []form.Option{{Label: d.Word("service.job.none")}}}}
	for _, trade := range d.lex.Trades() {
		jobs := form.Group{ID: trade.ID, Label: locale.Capitalised(trade.Name.In(d.Language))}
		for _, job := range trade.Jobs {
			jobs.Options = append(jobs.Options, form.Option{Value: job.ID, Label: locale.Capitalised(job.Name.In(d.Language))})
		}
		groups = append(groups, jobs)
	}
	return groups
}
