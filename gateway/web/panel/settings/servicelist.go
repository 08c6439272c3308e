package settings

import (
	"cmp"
	"html/template"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/finding"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	uploadPricesPath = "/panel/upload/prices"
	uploadVisitsPath = "/panel/upload/visits"
)

func (d *draft) servicesScreen() *screen {
	s := &screen{Title: d.Word("title.services"), Add: link{servicesPath + "/add", d.Word("title.add-service")}}
	links := []link{{orderPath, d.Word("title.order")}, {uploadPricesPath, d.Word("services.upload")}}
	if !d.hasAgent() {
		links = append(links, link{uploadVisitsPath, d.Word("services.upload-visits")}, link{resourcesPath, d.Word("title.resources")})
	}
	s.Intro = d.serviceTools(links...)
	finder, groups := finding.New(d.lex), groupsOf(d.business.GetServices())
	for _, group := range groups {
		shown := rowGroup{Title: d.groupTitle(group, groups)}
		for _, service := range group {
			shown.Rows = append(shown.Rows, d.serviceRow(finder, service))
		}
		s.Groups = append(s.Groups, shown)
	}
	return s
}

// serviceTools draws links, and over a long price list a box that narrows it.
func (d *draft) serviceTools(links ...link) template.HTML {
	const longList = 12
	return d.render("servicetools", map[string]any{"Links": links, "IsLong": len(d.business.GetServices()) > longList})
}

func (d *draft) serviceRow(finder *finding.Finder, service *directoryv1.Service) row {
	line := row{Address: servicesPath + "/" + service.GetId() + "/edit", Title: service.GetName()}
	var details []string
	if service.DurationMin != nil {
		details = append(details, d.Word("service.minutes", service.GetDurationMin()))
	}
	if listed := d.listedService(service); listed != nil {
		reading := finder.Read(listed)
		details = append(details, d.workOf(reading))
		if reading.Likelier.ID != "" {
			line.Warning = d.Word("found.other-trade.short", reading.Likelier.Name.In(d.Language))
		}
	}
	if service.GetAddOn() {
		details = append(details, d.Word("service.is-add-on"))
	}
	if service.Seats != nil {
		details = append(details, d.Word("service.seat-count", service.GetSeats()))
	}
	if service.GetPrice() != "" {
		line.Aside = d.locale().Price(service.GetPrice(), service.GetPriceFrom())
	}
	line.Detail = strings.Join(details, " · ")
	return line
}

// listedService is a service as the search sees it. It is nil for the moment in which the market has yet to hear of an edit.
func (d *draft) listedService(service *directoryv1.Service) *market.Service {
	listed := d.listing.Service(service.GetId())
	if listed == nil || listed.Name != service.GetName() || listed.Trade != service.GetTrade() {
		return nil
	}
	return listed
}

// workOf words a trade with its job: "Hairdresser: men's haircut".
func (d *draft) workOf(reading finding.Reading) string {
	trade := locale.Capitalised(reading.Trade.In(d.Language))
	if job := reading.Job.In(d.Language); job != "" {
		return trade + ": " + strings.ToLower(job)
	}
	return trade
}

// foundAs is how customers find a service, in words. Each part may be empty.
type foundAs struct {
	Work, Example, Remark, Warning string
	Details                        []string
}

// howFound draws what the search makes of a stored service.
func (d *draft) howFound(service *directoryv1.Service) template.HTML {
	listed := d.listedService(service)
	if listed == nil {
		return ""
	}
	finder := finding.New(d.lex)
	reading, example := finder.Read(listed), finder.Example(d.listing, listed, d.Language)
	found := foundAs{Work: d.workOf(reading), Remark: d.remarkOn(listed, reading, example)}
	if example.Request != "" {
		found.Example = d.Word("found.request", locale.Capitalised(example.Request), d.business.GetTown())
	}
	for _, detail := range finder.Details(listed) {
		label := cmp.Or(d.Word("facet."+detail.Facet), d.Word("facet.other"))
		found.Details = append(found.Details, label+": "+detail.Words)
	}
	if reading.Likelier.ID != "" {
		found.Warning = d.Word("found.other-trade", reading.Likelier.Name.In(d.Language), reading.Trade.In(d.Language))
	}
	return d.render("servicefound", found)
}

func (d *draft) remarkOn(service *market.Service, reading finding.Reading, example finding.Example) string {
	switch {
	case service.AddOn:
		return d.Word("found.add-on")
	case example.Request == "" && example.Rival != nil:
		return d.Word("found.outdone", example.Rival.Name)
	case example.Request == "":
		return d.Word("found.never")
	case example.Rival != nil:
		return d.Word("found.rival", example.Rival.Name)
	case reading.IsUnknown:
		return d.Word("found.unknown")
	}
	return ""
}
