package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// serviceForm edits the service at an index. What few services need is folded away, unless this one has it.
func (d *draft) serviceForm(service *directoryv1.Service, index int) *form.Form {
	f, path := d.Form("service"), fmt.Sprintf("services[%d]", index)
	basics := append(d.serviceBasics(service), d.Flag("service.priceFrom", &service.PriceFrom))
	description := d.Text("service.description", &service.Description).As("textarea", "")
	locate(append(basics, description), "services", index)
	group := d.groupInputs(f, service.GetCategory(), func(name string) { service.Category = name })
	group[len(group)-1].For(path + ".category")
	f.Sections = []*form.Section{form.Plain(slices.Concat(basics, group, []*form.Input{description})...)}
	if !d.hasAgent() { // an agent keeps its own diary
		f.Sections = append(f.Sections, d.termsSection(f, service, path), d.usesSection(service, path),
			d.gapSection(f, service, path), d.classSection(f, service, path), d.travelSection(f, service, path))
	}
	f.Sections = append(f.Sections, d.serviceFeaturesSection(service, path), d.moreSection(service, index))
	f.Sections = slices.DeleteFunc(f.Sections, func(s *form.Section) bool { return len(s.Inputs) == 0 })
	return f
}

// serviceBasics are the inputs that every service needs.
func (d *draft) serviceBasics(service *directoryv1.Service) []*form.Input {
	return []*form.Input{
		d.Text("service.name", &service.Name),
		d.Select("service.trade", &service.Trade, d.trades()),
		d.lengthInput("service.durationMin", &service.DurationMin),
		d.Price("service.price", &service.Price),
	}
}

// lengthInput is a number of minutes that may be typed as a price list words it: "1,5 h".
func (d *draft) lengthInput(name string, bound **int32) *form.Input {
	in := d.Input("text", name).Narrowed()
	if *bound != nil {
		in.Values = []string{strconv.Itoa(int(**bound))}
	}
	in.OnRead(func() {
		minutes, isLength := catalogfile.ReadMinutes(in.Value())
		switch {
		case in.Value() == "":
			*bound = nil
		case isLength:
			*bound = &minutes
		default:
			*bound = new(int32(-1)) // so that the directory refuses it too
			in.Refuse()
		}
	})
	return in
}

// foldedUnless makes a section that is folded away unless it is in use.
func (d *draft) foldedUnless(inUse bool, name string, inputs ...*form.Input) *form.Section {
	section := d.Section(name, inputs...)
	section.Folded = !inUse
	return section
}

// termsSection has a price and a length for each person who does the service, or has terms for it.
func (d *draft) termsSection(f *form.Form, service *directoryv1.Service, path string) *form.Section {
	section := d.foldedUnless(len(service.GetByStaff()) > 0, "service-terms")
	if len(d.business.GetStaff()) < 2 && len(service.GetByStaff()) == 0 {
		return section
	}
	typed := map[string]*directoryv1.StaffTerms{}
	for _, person := range d.business.GetStaff() {
		id, terms := person.GetId(), service.GetByStaff()[person.GetId()]
		mayDoIt := service.GetId() == "" || len(person.GetServices()) == 0 || slices.Contains(person.GetServices(), service.GetId())
		if mayDoIt || terms != nil {
			typed[id] = cmp.Or(terms, new(directoryv1.StaffTerms))
			section.Inputs = append(section.Inputs,
				d.personal(d.lengthInput("service.by.durationMin", &typed[id].DurationMin), person).For(path+".byStaff."+id+".durationMin"),
				d.personal(d.Price("service.by.price", &typed[id].Price), person).For(path+".byStaff."+id+".price"))
		}
	}
	f.AfterRead(func() {
		service.ByStaff = map[string]*directoryv1.StaffTerms{}
		for id, terms := range typed {
			if terms.GetPrice() != "" || terms.DurationMin != nil {
				service.ByStaff[id] = terms
			}
		}
	})
	return section
}

// personal makes an input one person's own.
func (d *draft) personal(in *form.Input, person *directoryv1.Staff) *form.Input {
	in.Label = d.Word(in.Name, person.GetName())
	in.Name += "." + person.GetId()
	return in
}

func (d *draft) usesSection(service *directoryv1.Service, path string) *form.Section {
	section := d.foldedUnless(len(service.GetUses()) > 0, "service-uses")
	if resources := d.business.GetResources(); len(resources) > 0 {
		section.Inputs = append(section.Inputs, d.tickedList("service.uses", optionsOf(resources), &service.Uses).For(path+".uses"))
	}
	return section
}

// tickedList is checkboxes for a list of ids.
func (d *draft) tickedList(name string, options []form.Option, bound *[]string) *form.Input {
	in := d.Options("checkboxes", name, options, *bound...)
	in.OnRead(func() {
		if !slices.Equal(slices.Sorted(slices.Values(*bound)), slices.Sorted(slices.Values(in.Values))) {
			*bound = in.Values
		}
	})
	return in
}

func (d *draft) gapSection(f *form.Form, service *directoryv1.Service, path string) *form.Section {
	gap := cmp.Or(service.GetGap(), new(directoryv1.Gap))
	f.AfterRead(func() {
		service.Gap = nil
		if gap.AfterMin != nil || gap.Min != nil {
			service.Gap = gap
		}
	})
	return d.foldedUnless(service.GetGap() != nil, "service-gap",
		d.lengthInput("service.gap.afterMin", &gap.AfterMin).For(path+".gap.afterMin"),
		d.lengthInput("service.gap.min", &gap.Min).For(path+".gap.min", path+".gap"))
}

func (d *draft) classSection(f *form.Form, service *directoryv1.Service, path string) *form.Section {
	week := cmp.Or(service.GetClasses(), new(directoryv1.Hours))
	days := weekdaysOf(week)
	inputs := []*form.Input{d.Number("service.seats", &service.Seats, 0).For(path+".seats", path+".classes")}
	for _, day := range days {
		in := d.Input("day", "service.classes."+day.name, strings.Join(*day.periods, ", ")).For(path + ".classes." + day.name)
		in.Label, in.Advice = d.Word(day.name), d.Word("service.classes.advice")
		in.OnRead(func() { *day.periods = catalogfile.ReadStarts(in.Value()) })
		inputs = append(inputs, in)
	}
	f.AfterRead(func() {
		service.Classes = nil
		if slices.ContainsFunc(days, func(day weekday) bool { return len(*day.periods) > 0 }) {
			service.Classes = week
		}
	})
	return d.foldedUnless(service.GetClasses() != nil, "service-class", inputs...)
}

func (d *draft) travelSection(f *form.Form, service *directoryv1.Service, path string) *form.Section {
	travel := cmp.Or(service.GetTravel(), new(directoryv1.Travel))
	f.AfterRead(func() {
		service.Travel = nil
		if travel.Km != nil || travel.Min != nil {
			service.Travel = travel
		}
	})
	return d.foldedUnless(service.GetTravel() != nil, "service-travel",
		d.Number("service.travel.km", &travel.Km, 0).For(path+".travel.km", path+".travel"),
		d.lengthInput("service.travel.min", &travel.Min).For(path+".travel.min"))
}

func (d *draft) serviceFeaturesSection(service *directoryv1.Service, path string) *form.Section {
	var options []form.Option
	for _, need := range market.AllNeeds.IDs() {
		options = append(options, form.Option{Value: need, Label: locale.Capitalised(d.locale().Need(need))})
	}
	features := d.tickedList("service.features", options, &service.Features).For(path + ".features")
	return d.foldedUnless(len(service.GetFeatures()) > 0, "service-features", features)
}

func (d *draft) moreSection(service *directoryv1.Service, index int) *form.Section {
	inUse := service.GetAddOn() || service.GetBufferMin() != 0 || service.GetFloorPrice() != "" || service.GetJob() != ""
	return d.foldedUnless(inUse, "service-more", locate([]*form.Input{
		d.lengthInput("service.bufferMin", &service.BufferMin),
		d.Price("service.floorPrice", &service.FloorPrice),
		d.Flag("service.addOn", &service.AddOn),
		d.Select("service.job", &service.Job, d.jobs()...),
	}, "services", index)...)
}
