package replica

import (
	"cmp"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/place"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// entryReader turns a directory's entry into a business. The directory has checked it, so
// a fault is not expected: the reader goes on, and keeps the first.
type entryReader struct {
	entry *directoryv1.Business
	plan  *schedule.Schedule
	err   error
}

// NewBusiness reads an entry that the directory has accepted.
func NewBusiness(entry *directoryv1.Business) (*market.Business, error) {
	business := &market.Business{
		ID: entry.GetId(), Name: entry.GetName(), Address: entry.GetAddress(),
		Phone: entry.GetPhone(), Description: entry.GetDescription(), URL: entry.GetUrl(),
		Email: entry.GetEmail(), Language: entry.GetLanguage(), Sample: entry.GetSample(),
		Webhook: newEndpoint(entry.GetWebhook()), Agent: newEndpoint(entry.GetAgent()),
		ListsStaff: len(entry.GetStaff()) > 0, CancelNotice: time.Duration(entry.GetCancelMin()) * time.Minute,
		Features: market.NeedsOf(entry.GetFeatures()...), StaffFeatures: staffFeatures(entry.GetStaff()),
	}
	locate(business, entry)
	r := entryReader{entry: entry, plan: &business.Schedule}
	week := r.week(entry.GetHours())
	if entry.GetHours() != nil {
		business.Hours = week
	}
	r.readSchedule(week)
	for _, line := range entry.GetServices() {
		service := r.service(line)
		business.Services = append(business.Services, service)
		if service.Class != nil && len(service.Performers) > 0 {
			r.plan.Classes = append(r.plan.Classes, &service.Service)
		}
	}
	return business, r.err
}

// locate puts a business in its city, even if its town is written with a district or a postcode.
func locate(business *market.Business, entry *directoryv1.Business) {
	business.Town, business.District = place.ReadTown(entry.GetTown())
	business.District = cmp.Or(entry.GetDistrict(), business.District)
	business.Location = place.Point{Lat: entry.GetLocation().GetLat(), Lon: entry.GetLocation().GetLon()}
	if !business.Location.IsKnown() {
		business.Location = place.Centre(business.Town, business.District)
	}
}

// staffFeatures is nil where nobody has any.
func staffFeatures(staff []*directoryv1.Staff) []market.Needs {
	features := make([]market.Needs, len(staff))
	for i, member := range staff {
		features[i] = market.NeedsOf(member.GetFeatures()...)
	}
	if !slices.ContainsFunc(features, func(offered market.Needs) bool { return offered != 0 }) {
		return nil
	}
	return features
}

func newEndpoint(given *directoryv1.Endpoint) *market.Endpoint {
	if given == nil {
		return nil
	}
	return &market.Endpoint{URL: given.GetUrl(), Secret: given.GetSecret()}
}

func parse[T any](r *entryReader, text string, parser func(string) (T, error)) T {
	value, err := parser(text)
	if r.err == nil {
		r.err = err
	}
	return value
}

func parseAll[T any](r *entryReader, texts []string, parser func(string) (T, error)) (values []T) {
	for _, text := range texts {
		values = append(values, parse(r, text, parser))
	}
	return values
}

func (r *entryReader) readSchedule(week *schedule.Week) {
	entry := r.entry
	*r.plan = schedule.Schedule{
		Zone:           parse(r, entry.GetTimezone(), market.Zone),
		Closed:         parseAll(r, entry.GetClosed(), schedule.ParseDates),
		OpenOnHolidays: entry.GetOpenOnHolidays(),
		HoursOn:        r.datedHours(entry.GetHoursOn()),
		Notice:         seconds(orDefault(entry.NoticeMin, market.DefaultNoticeMin)),
		HorizonDays:    int(orDefault(entry.HorizonDays, market.DefaultHorizonDays)),
		Step:           seconds(orDefault(entry.StepMin, market.DefaultStepMin)),
	}
	for i, resource := range entry.GetResources() {
		r.plan.Resources = append(r.plan.Resources, &schedule.Resource{ID: resource.GetId(), Index: i, Count: int(orDefault(resource.Count, 1))})
	}
	for i, member := range r.staff() {
		r.plan.Staff = append(r.plan.Staff, r.person(member, i, week))
	}
}

// staff gives a business that lists nobody one person without a name.
func (r *entryReader) staff() []*directoryv1.Staff {
	if len(r.entry.GetStaff()) == 0 {
		return []*directoryv1.Staff{{Id: market.DefaultStaff}}
	}
	return r.entry.GetStaff()
}

func (r *entryReader) person(member *directoryv1.Staff, index int, common *schedule.Week) *schedule.Person {
	person := &schedule.Person{
		ID: member.GetId(), Name: member.GetName(), Index: index, Calendar: member.GetCalendar(),
		Leave: parseAll(r, member.GetClosed(), schedule.ParseDates), HoursOn: r.datedHours(member.GetHoursOn()),
		OwnHours: member.GetHours() != nil || member.GetRota() != nil,
	}
	switch {
	case len(member.GetRota().GetWeeks()) > 0:
		person.RotaFrom = parse(r, member.GetRota().GetFrom(), schedule.ParseDate)
		for _, hours := range member.GetRota().GetWeeks() {
			person.Weeks = append(person.Weeks, r.week(hours))
		}
	case member.GetHours() != nil:
		person.Weeks = []*schedule.Week{r.week(member.GetHours())}
	default:
		person.Weeks = []*schedule.Week{common}
	}
	return person
}

// Weekdays lists the periods of each time.Weekday.
func Weekdays(hours *directoryv1.Hours) [7][]string {
	return [7][]string{hours.GetSun(), hours.GetMon(), hours.GetTue(), hours.GetWed(), hours.GetThu(), hours.GetFri(), hours.GetSat()}
}

func (r *entryReader) week(hours *directoryv1.Hours) *schedule.Week {
	week := new(schedule.Week)
	for weekday, periods := range Weekdays(hours) {
		week[weekday] = parseAll(r, periods, schedule.ParseShift)
	}
	return week
}

func (r *entryReader) datedHours(given map[string]*directoryv1.Periods) map[schedule.Date][]schedule.Shift {
	if len(given) == 0 {
		return nil
	}
	dated := make(map[schedule.Date][]schedule.Shift, len(given))
	for date, day := range given {
		dated[parse(r, date, schedule.ParseDate)] = parseAll(r, day.GetPeriods(), schedule.ParseShift)
	}
	return dated
}

func (r *entryReader) service(line *directoryv1.Service) *market.Service {
	gapStart := seconds(line.GetGap().GetAfterMin())
	service := &market.Service{
		Service: schedule.Service{
			ID: line.GetId(), Buffer: seconds(line.GetBufferMin()), Travel: seconds(line.GetTravel().GetMin()),
			Gap: schedule.Span{Start: gapStart, End: gapStart + seconds(line.GetGap().GetMin())},
		},
		Name: line.GetName(), Description: line.GetDescription(), Trade: line.GetTrade(), Job: line.GetJob(), Minutes: line.GetDurationMin(),
		Priced: line.GetPrice() != "", PriceFrom: line.GetPriceFrom(), AddOn: line.GetAddOn(), AtCustomers: line.GetTravel() != nil,
		Price: r.amount(line.GetPrice(), 0), Floor: r.amount(line.GetFloorPrice(), money.Max),
		TravelKm: line.GetTravel().GetKm(), Features: market.NeedsOf(line.GetFeatures()...), Category: line.GetCategory(),
	}
	if service.AtCustomers {
		service.Features |= market.NeedsOf(market.HomeVisit)
	}
	for _, resource := range r.plan.Resources {
		if slices.Contains(line.GetUses(), resource.ID) {
			service.Uses = append(service.Uses, resource)
		}
	}
	for i, member := range r.staff() {
		if len(member.GetServices()) == 0 || slices.Contains(member.GetServices(), line.GetId()) {
			own := line.GetByStaff()[member.GetId()]
			service.Performers = append(service.Performers, schedule.Performer{
				Person: r.plan.Staff[i], Duration: seconds(cmp.Or(own.GetDurationMin(), service.Minutes)), Price: r.amount(own.GetPrice(), service.Price),
			})
		}
	}
	if line.GetClasses() != nil {
		service.Performers = service.Performers[:min(len(service.Performers), 1)]
		service.Class = &schedule.Class{Seats: int(line.GetSeats())}
		for weekday, starts := range Weekdays(line.GetClasses()) {
			service.Class.Starts[weekday] = parseAll(r, starts, schedule.ParseClock)
		}
	}
	return service
}

func (r *entryReader) amount(text string, fallback money.Amount) money.Amount {
	if text == "" {
		return fallback
	}
	return parse(r, text, money.Parse)
}

func orDefault(value *int32, fallback int32) int32 {
	if value == nil {
		return fallback
	}
	return *value
}

func seconds(minutes int32) int64 { return int64(minutes) * 60 }
