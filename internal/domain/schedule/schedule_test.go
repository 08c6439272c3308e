package schedule_test

import (
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var warsaw = must(time.LoadLocation("Europe/Warsaw"))

func at(wall string) int64 {
	return must(time.ParseInLocation("2006-01-02 15:04", wall, warsaw)).Unix()
}

func claim(staff, from, to string) schedule.Claim {
	return schedule.Claim{Kind: schedule.ForVisit, ID: staff, Span: schedule.Span{Start: at(from), End: at(to)}}
}

// chair is a business with one chair and an hour's visit on a half-hour grid.
type chair struct {
	hours, closed, now, day string
	only                    time.Weekday // the one open day, unless it is Sunday
	notice, buffer          time.Duration
	busy                    []schedule.Claim
	own                     []schedule.Placement
	want                    string // the free starts, in UTC
}

func (c chair) free() string {
	person := &schedule.Person{ID: "ola", Weeks: []*schedule.Week{{}}}
	for weekday := range time.Weekday(7) {
		for period := range strings.FieldsSeq(c.hours) {
			if c.only == time.Sunday || c.only == weekday {
				person.Weeks[0][weekday] = append(person.Weeks[0][weekday], must(schedule.ParseShift(period)))
			}
		}
	}
	plan := schedule.Schedule{Zone: warsaw, Notice: int64(c.notice.Seconds()), HorizonDays: 365, Step: 30 * 60, Staff: []*schedule.Person{person}}
	if c.closed != "" {
		plan.Closed = []schedule.Dates{must(schedule.ParseDates(c.closed))}
	}
	now := at("2027-01-02 12:00")
	if c.now != "" {
		now = at(c.now)
	}
	day := schedule.NewDay(warsaw, must(schedule.ParseDate(c.day)))
	cut := &schedule.Service{ID: "cut", Buffer: int64(c.buffer.Seconds()), Performers: []schedule.Performer{{Person: person, Duration: 3600}}}
	finder := schedule.Finder{Schedule: &plan, Diary: plan.NewDiary(c.busy), Visit: schedule.NewVisit([]*schedule.Service{cut}, 1), Own: c.own}
	var starts []string
	for slot := range finder.Free(&day, plan.Bookable(now, schedule.DateOf(time.Unix(now, 0).In(warsaw)), &day)) {
		starts = append(starts, time.Unix(slot.Start, 0).UTC().Format("15:04"))
	}
	return strings.Join(starts, " ")
}

func TestFreeStarts(t *testing.T) {
	t.Parallel()
	own := claim("ola", "2027-03-09 10:00", "2027-03-09 11:00")
	for name, c := range map[string]chair{
		"a visit ends by closing time":   {hours: "09:00-11:15", day: "2027-03-09", want: "08:00 08:30 09:00"},
		"steps count from each opening":  {hours: "09:00-10:00 13:10-14:40", day: "2027-03-09", want: "08:00 12:10 12:40"},
		"a buffer may run past closing":  {hours: "09:00-10:00", buffer: time.Hour, day: "2027-03-09", want: "08:00"},
		"the offset before the change":   {hours: "09:00-10:00", now: "2027-03-20 12:00", day: "2027-03-26", want: "08:00"},
		"the offset after the change":    {hours: "09:00-10:00", now: "2027-03-20 12:00", day: "2027-03-30", want: "07:00"},
		"autumn night is an hour longer": {hours: "01:00-04:00", day: "2027-10-31", want: "23:00 23:30 00:00 00:30 01:00 01:30 02:00"},
		"Saturday night before midnight": {hours: "22:00-02:00", only: time.Saturday, day: "2027-03-06", want: "21:00 21:30 22:00 22:30"},
		"Saturday night after midnight":  {hours: "22:00-02:00", only: time.Saturday, closed: "2027-03-07", day: "2027-03-07", want: "23:00 23:30 00:00"},
		"a closed day drops its night":   {hours: "22:00-02:00", only: time.Saturday, closed: "2027-03-01..2027-03-06", day: "2027-03-07"},
		"a night into the spring change": {hours: "23:00-04:00", only: time.Saturday, day: "2027-03-28", want: "23:00 23:30 00:00 00:30 01:00"},
		"a holiday is closed":            {hours: "09:00-17:00", day: "2027-05-27"},
		"the horizon's last day":         {hours: "09:00-10:00", day: "2028-01-02", want: "08:00"},
		"past the horizon":               {hours: "09:00-10:00", day: "2028-01-03"},
		"a visit in progress still blocks": {
			hours: "09:00-13:30", now: "2027-03-09 10:10", notice: 30 * time.Minute, day: "2027-03-09",
			busy: []schedule.Claim{claim("ola", "2027-03-09 10:00", "2027-03-09 11:45")}, want: "11:00 11:30",
		},
		"a buffer needs free time too": {
			hours: "09:00-12:00", buffer: 30 * time.Minute, day: "2027-03-09",
			busy: []schedule.Claim{claim("ola", "2027-03-09 10:30", "2027-03-09 12:00")}, want: "08:00",
		},
		"the asker's own hold stays on offer": {hours: "09:00-12:00", day: "2027-03-09", busy: []schedule.Claim{own}, own: []schedule.Placement{{Span: own.Span}}, want: "08:00 09:00 10:00"},
		"a booking outlives its member of staff": {
			hours: "09:00-12:00", day: "2027-03-09",
			busy: []schedule.Claim{claim("gone", "2027-03-09 10:00", "2027-03-09 11:00")}, want: "08:00 10:00",
		},
	} {
		if got := c.free(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAWallClockTimeIsItsFirstInstant(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Europe/Warsaw", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati", "UTC"} {
		zone := must(time.LoadLocation(name))
		for first, n := must(schedule.ParseDate("2027-01-01")), schedule.Date(0); n < 731; n++ {
			day := schedule.NewDay(zone, first+n)
			for clock := -schedule.EndOfDay; clock < 2*schedule.EndOfDay; clock += 30 {
				wanted := int64(day.Date)*86400 + int64(clock)*60
				wall := func(instant int64) int64 {
					_, offset := time.Unix(instant, 0).In(zone).Zone()
					return instant + int64(offset)
				}
				if got := day.At(clock); wall(got) < wanted || wall(got-1) >= wanted || wall(got-3600) >= wanted {
					t.Fatalf("%s, %s, minute %d: got %s", name, day.Date, clock, time.Unix(got, 0).In(zone))
				}
			}
		}
	}
}

func TestPolandHasFourteenHolidays(t *testing.T) {
	t.Parallel()
	var got []string
	for first, n := must(schedule.ParseDate("2027-01-01")), schedule.Date(0); n < 365; n++ {
		if schedule.IsHoliday(first + n) {
			got = append(got, (first + n).String()[5:])
		}
	}
	if want := "01-01 01-06 03-28 03-29 05-01 05-03 05-16 05-27 08-15 11-01 11-11 12-24 12-25 12-26"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	for year, want := range map[int]string{2026: "2026-04-05", 2028: "2028-04-16", 2038: "2038-04-25", 2049: "2049-04-18"} {
		if got := schedule.Easter(year).String(); got != want {
			t.Errorf("Easter is on %s, want %s", got, want)
		}
	}
}

func FuzzAShiftLastsAtMostADay(f *testing.F) {
	for _, seed := range []string{"09:00-17:00", "22:00–02:00", "00:00-24:00", "09:00-09:00", "24:00-01:00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		shift, err := schedule.ParseShift(text)
		if err == nil && (shift.Open < 0 || shift.Open >= schedule.EndOfDay || shift.Close <= shift.Open || shift.Close-shift.Open > schedule.EndOfDay) {
			t.Errorf("%q is %v", text, shift)
		}
	})
}
