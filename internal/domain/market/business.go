package market

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// What a business gets where the catalogue says nothing.
const (
	DefaultTimezone    = "Europe/Warsaw"
	DefaultNoticeMin   = 60
	DefaultHorizonDays = 90
	DefaultStepMin     = 15
	DefaultStaff       = "main"
)

// Business is a catalogue entry, read and ready to bid.
type Business struct {
	Entry    *directoryv1.Business
	Schedule schedule.Schedule
	Services []*Service
	// Outranked is its outcome in nearly every large round, so rounds share it.
	Outranked *brokerv1.Outcome

	reading sync.Once
	lines   []listedLine
}

// Service is a line of a price list, read and ready to bid.
type Service struct {
	Entry *directoryv1.Service
	Visit schedule.Visit
	// Floor is the least that it goes to in a negotiation, at most Price.
	Price, Floor money.Amount

	read atomic.Pointer[pricelist.Line]
}

// Service finds a service by id. It is nil if there is none, or no business.
func (b *Business) Service(id string) *Service {
	if b == nil {
		return nil
	}
	for _, service := range b.Services {
		if service.Entry.GetId() == id {
			return service
		}
	}
	return nil
}

// NewBusiness reads an entry that the directory has accepted.
func NewBusiness(entry *directoryv1.Business) (*Business, error) {
	plan, err := newSchedule(entry)
	if err != nil {
		return nil, err
	}
	business := &Business{Entry: entry, Schedule: plan, Outranked: &brokerv1.Outcome{Business: entry.GetId(), Status: brokerv1.OutcomeStatus_OUTCOME_STATUS_OUTRANKED}}
	for _, line := range entry.GetServices() {
		listed := cmp.Or(line.GetPrice(), "0") // an own agent names its prices when it bids
		price, priceErr := money.Parse(listed)
		floor, floorErr := money.Parse(cmp.Or(line.GetFloorPrice(), listed))
		if err := errors.Join(priceErr, floorErr); err != nil {
			return nil, err
		}
		business.Services = append(business.Services, &Service{Entry: line, Price: price, Floor: floor, Visit: schedule.Visit{
			Service:  line.GetId(),
			Duration: minutes(line.GetDurationMin()),
			Buffer:   minutes(line.GetBufferMin()),
			Staff:    staffFor(line.GetId(), entry.GetStaff(), plan.Staff),
		}})
	}
	return business, nil
}

func newSchedule(entry *directoryv1.Business) (schedule.Schedule, error) {
	zone, zoneErr := Zone(entry.GetTimezone())
	closed, closedErr := parseAll(entry.GetClosed(), schedule.ParseDates)
	staff, staffErr := newStaff(entry)
	return schedule.Schedule{
		Zone:           zone,
		Closed:         closed,
		OpenOnHolidays: entry.GetOpenOnHolidays(),
		Notice:         minutes(orDefault(entry.NoticeMin, DefaultNoticeMin)),
		HorizonDays:    int(orDefault(entry.HorizonDays, DefaultHorizonDays)),
		Step:           minutes(orDefault(entry.StepMin, DefaultStepMin)),
		Staff:          staff,
	}, errors.Join(zoneErr, closedErr, staffErr)
}

// newStaff gives a business that lists nobody one person without a name.
func newStaff(entry *directoryv1.Business) ([]*schedule.Person, error) {
	common, err := newWeek(entry.GetHours())
	if err != nil || len(entry.GetStaff()) == 0 {
		return []*schedule.Person{{ID: DefaultStaff, Hours: common}}, err
	}
	return parseAll(entry.GetStaff(), func(member *directoryv1.Staff) (person *schedule.Person, err error) {
		person = &schedule.Person{ID: member.GetId(), Name: member.GetName(), Hours: common}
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

// zones caches each *time.Location by name, so that businesses share them.
var zones sync.Map

// Zone loads an IANA time zone. The empty name is [DefaultTimezone].
func Zone(name string) (*time.Location, error) {
	name = cmp.Or(name, DefaultTimezone)
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	loaded, err := time.LoadLocation(name)
	if err != nil {
		return nil, err
	}
	zone, _ := zones.LoadOrStore(name, loaded)
	return zone.(*time.Location), nil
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
