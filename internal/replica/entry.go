package replica

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// NewBusiness reads an entry that the directory has accepted.
func NewBusiness(entry *directoryv1.Business) (*market.Business, error) {
	plan, err := newSchedule(entry)
	if err != nil {
		return nil, err
	}
	business := &market.Business{
		ID: entry.GetId(), Name: entry.GetName(), Town: entry.GetTown(), Address: entry.GetAddress(),
		Email: entry.GetEmail(), Language: entry.GetLanguage(), Sample: entry.GetSample(),
		Webhook: newEndpoint(entry.GetWebhook()), Agent: newEndpoint(entry.GetAgent()),
		ListsStaff: len(entry.GetStaff()) > 0, Schedule: plan,
	}
	if entry.GetHours() != nil {
		if business.Hours, err = newWeek(entry.GetHours()); err != nil {
			return nil, err
		}
	}
	for _, line := range entry.GetServices() {
		listed := cmp.Or(line.GetPrice(), "0") // an own agent names its prices when it bids
		price, priceErr := money.Parse(listed)
		floor, floorErr := money.Parse(cmp.Or(line.GetFloorPrice(), listed))
		if err := errors.Join(priceErr, floorErr); err != nil {
			return nil, err
		}
		business.Services = append(business.Services, &market.Service{
			ID: line.GetId(), Name: line.GetName(), Trade: line.GetTrade(), Job: line.GetJob(), Minutes: line.GetDurationMin(),
			Priced: line.GetPrice() != "", PriceFrom: line.GetPriceFrom(), AddOn: line.GetAddOn(), Price: price, Floor: floor, Visit: schedule.Visit{
				Service:  line.GetId(),
				Duration: minutes(line.GetDurationMin()),
				Buffer:   minutes(line.GetBufferMin()),
				Staff:    staffFor(line.GetId(), entry.GetStaff(), plan.Staff),
			}})
	}
	return business, nil
}

func newSchedule(entry *directoryv1.Business) (schedule.Schedule, error) {
	zone, zoneErr := market.Zone(entry.GetTimezone())
	closed, closedErr := parseAll(entry.GetClosed(), schedule.ParseDates)
	staff, staffErr := newStaff(entry)
	return schedule.Schedule{
		Zone:           zone,
		Closed:         closed,
		OpenOnHolidays: entry.GetOpenOnHolidays(),
		Notice:         minutes(orDefault(entry.NoticeMin, market.DefaultNoticeMin)),
		HorizonDays:    int(orDefault(entry.HorizonDays, market.DefaultHorizonDays)),
		Step:           minutes(orDefault(entry.StepMin, market.DefaultStepMin)),
		Staff:          staff,
	}, errors.Join(zoneErr, closedErr, staffErr)
}

// newStaff gives a business that lists nobody one person without a name.
func newStaff(entry *directoryv1.Business) ([]*schedule.Person, error) {
	common, err := newWeek(entry.GetHours())
	if err != nil || len(entry.GetStaff()) == 0 {
		return []*schedule.Person{{ID: market.DefaultStaff, Hours: common}}, err
	}
	return parseAll(entry.GetStaff(), func(member *directoryv1.Staff) (person *schedule.Person, err error) {
		person = &schedule.Person{ID: member.GetId(), Name: member.GetName(), Calendar: member.GetCalendar(), Hours: common}
		if member.GetHours() != nil {
			person.Hours, err = newWeek(member.GetHours())
		}
		return person, err
	})
}

func staffFor(service string, members []*directoryv1.Staff, everyone []*schedule.Person) []*schedule.Person {
	if len(members) == 0 {
		return everyone
	}
	var able []*schedule.Person
	for i, member := range members {
		if len(member.GetServices()) == 0 || slices.Contains(member.GetServices(), service) {
			able = append(able, everyone[i])
		}
	}
	return able
}

// Weekdays lists the periods of each time.Weekday.
func Weekdays(hours *directoryv1.Hours) [7][]string {
	return [7][]string{hours.GetSun(), hours.GetMon(), hours.GetTue(), hours.GetWed(), hours.GetThu(), hours.GetFri(), hours.GetSat()}
}

func newWeek(hours *directoryv1.Hours) (week *schedule.Week, err error) {
	week = new(schedule.Week)
	for weekday, periods := range Weekdays(hours) {
		if week[weekday], err = parseAll(periods, schedule.ParseShift); err != nil {
			return nil, err
		}
	}
	return week, nil
}

func parseAll[In, Out any](inputs []In, parse func(In) (Out, error)) (outputs []Out, err error) {
	outputs = make([]Out, len(inputs))
	for i, input := range inputs {
		if outputs[i], err = parse(input); err != nil {
			return nil, err
		}
	}
	return outputs, nil
}

func orDefault(value *int32, fallback int32) int32 {
	if value == nil {
		return fallback
	}
	return *value
}

func minutes(count int32) time.Duration { return time.Duration(count) * time.Minute }

func newEndpoint(given *directoryv1.Endpoint) *market.Endpoint {
	if given == nil {
		return nil
	}
	return &market.Endpoint{URL: given.GetUrl(), Secret: given.GetSecret()}
}
