package replica_test

import (
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	minute = 60
	studio = `
businesses:
  - id: luna
    name: Luna
    town: Łódź
    phone: 42 630 00 00
    description: Mały salon
    url: https://luna.example
    cancelMin: 90
    hours: {mon: ["09:00-17:00"]}
    hoursOn: {"2027-12-31": ["09:00-13:00"]}
    resources: [{id: laser, name: Laser}, {id: chair, name: Fotel, count: 2}]
    staff:
      - {id: ola, name: Ola, services: [legs, colour, cut, gloss, leak]}
      - id: kasia
        name: Kasia
        closed: ["2027-02-01..2027-02-14"]
        hoursOn: {"2027-03-09": ["12:00-20:00"]}
        rota: {from: "2027-01-04", weeks: [{mon: ["07:00-14:00"]}, {mon: ["14:00-21:00"]}]}
      - {id: ewa, name: Ewa, services: [yoga], hours: {tue: ["10:00-12:00"]}}
    services:
      - {id: legs, name: Nogi, description: Laserem, durationMin: 60, bufferMin: 15, price: 450, uses: [laser, chair]}
      - {id: colour, name: Kolor, durationMin: 120, price: 260, gap: {afterMin: 30, min: 45}}
      - {id: cut, name: Cięcie, durationMin: 60, price: 110, byStaff: {kasia: {price: 150, durationMin: 45}}}
      - {id: gloss, name: Połysk, durationMin: 15, price: 40, addOn: true}
      - {id: yoga, name: Joga, durationMin: 60, price: 45, seats: 12, classes: {mon: ["18:00", "19:30"]}}
      - {id: leak, name: Przeciek, durationMin: 60, price: 220, travel: {km: 25, min: 30}}
`
)

func readStudio(t *testing.T) *market.Business {
	t.Helper()
	file, err := catalogfile.Read("studio.yaml", strings.NewReader(studio), "")
	testbed.Must(t, err)
	testbed.Must(t, file.Explain(nil))
	business, err := replica.NewBusiness(file.Businesses[0])
	testbed.Must(t, err)
	return business
}

func date(t *testing.T, text string) schedule.Date {
	t.Helper()
	parsed, err := schedule.ParseDate(text)
	testbed.Must(t, err)
	return parsed
}

func hours(from, to schedule.Clock) []schedule.Shift {
	return []schedule.Shift{{Open: from * 60, Close: to * 60}}
}

func TestABusinessKeepsItsDetailsDatedHoursAndResources(t *testing.T) {
	t.Parallel()
	b := readStudio(t)
	testbed.Same(t, "the details", []string{b.Phone, b.Description, b.URL}, []string{"42 630 00 00", "Mały salon", "https://luna.example"})
	testbed.Same(t, "the notice for a cancel", b.CancelNotice, 90*time.Minute)
	testbed.Same(t, "the dated hours", b.Schedule.HoursOn, map[schedule.Date][]schedule.Shift{date(t, "2027-12-31"): hours(9, 13)})
	testbed.Same(t, "the resources", b.Schedule.Resources, []*schedule.Resource{{ID: "laser", Count: 1}, {ID: "chair", Index: 1, Count: 2}})
}

func TestEachPersonHasTheCommonHoursARotaOrTheirOwn(t *testing.T) {
	t.Parallel()
	testbed.Same(t, "the staff", readStudio(t).Staff(), []*schedule.Person{
		{ID: "ola", Name: "Ola", Weeks: []*schedule.Week{{time.Monday: hours(9, 17)}}},
		{
			ID: "kasia", Name: "Kasia", Index: 1, OwnHours: true,
			Weeks:    []*schedule.Week{{time.Monday: hours(7, 14)}, {time.Monday: hours(14, 21)}},
			RotaFrom: date(t, "2027-01-04"),
			Leave:    []schedule.Dates{{First: date(t, "2027-02-01"), Last: date(t, "2027-02-14")}},
			HoursOn:  map[schedule.Date][]schedule.Shift{date(t, "2027-03-09"): hours(12, 20)},
		},
		{ID: "ewa", Name: "Ewa", Index: 2, OwnHours: true, Weeks: []*schedule.Week{{time.Tuesday: hours(10, 12)}}},
	})
}

func TestEachServiceSaysWhatItTakes(t *testing.T) {
	t.Parallel()
	b := readStudio(t)
	legs, leak := b.Service("legs"), b.Service("leak")
	testbed.Same(t, "the resources used", legs.Uses, b.Schedule.Resources)
	testbed.Same(t, "the description", legs.Description, "Laserem")
	testbed.Same(t, "buffer and travel", []int64{legs.Buffer, legs.Travel, leak.Buffer, leak.Travel}, []int64{15 * minute, 0, 0, 30 * minute})
	testbed.Same(t, "at the customer's", []bool{legs.AtCustomers, leak.AtCustomers}, []bool{false, true})
	testbed.Same(t, "add-ons", []bool{legs.AddOn, b.Service("gloss").AddOn}, []bool{false, true})
	testbed.Same(t, "the gap", b.Service("colour").Gap, schedule.Span{Start: 30 * minute, End: 75 * minute})
	testbed.Same(t, "the terms by person", b.Service("cut").Performers, []schedule.Performer{
		{Person: b.Schedule.Person("ola"), Duration: 60 * minute, Price: 110_00},
		{Person: b.Schedule.Person("kasia"), Duration: 45 * minute, Price: 150_00},
	})
}

func TestAClassKeepsOnlyItsFirstPerson(t *testing.T) {
	t.Parallel()
	b := readStudio(t)
	yoga := b.Service("yoga")
	testbed.Same(t, "the timetable", yoga.Class, &schedule.Class{Seats: 12, Starts: [7][]schedule.Clock{time.Monday: {18 * 60, 19*60 + 30}}})
	testbed.Same(t, "the teacher", yoga.Performers, []schedule.Performer{{Person: b.Schedule.Person("kasia"), Duration: 60 * minute, Price: 45_00}})
	testbed.Same(t, "the schedule's classes", b.Schedule.Classes, []*schedule.Service{&yoga.Service})
}

func TestABareEntryGetsTheDefaults(t *testing.T) {
	t.Parallel()
	b, err := replica.NewBusiness(&directoryv1.Business{Id: "bare", Services: []*directoryv1.Service{{Id: "cut"}}})
	testbed.Must(t, err)
	plan, cut := &b.Schedule, b.Service("cut")
	testbed.Same(t, "the rules", []any{plan.Zone.String(), plan.Notice, plan.Step, plan.HorizonDays, b.CancelNotice},
		[]any{"Europe/Warsaw", int64(60 * minute), int64(15 * minute), 90, time.Duration(0)})
	testbed.Same(t, "the people listed", len(b.Staff()), 0)
	testbed.Same(t, "the service", []any{cut.Performers[0].Person.ID, cut.Priced, cut.Floor}, []any{"main", false, money.Max})
}

func TestAnUnreadableValueIsAnError(t *testing.T) {
	t.Parallel()
	if _, err := replica.NewBusiness(&directoryv1.Business{Closed: []string{"tomorrow"}}); err == nil {
		t.Error("a closed day that is no date was accepted")
	}
}
