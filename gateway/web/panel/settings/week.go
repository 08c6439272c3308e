package settings

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// dayInputWidth is how many characters a day's input shows on the narrowest phone.
const dayInputWidth = 20

// weekday is one day of a week's hours, under its name in the catalogue.
type weekday struct {
	name    string
	periods *[]string
}

func weekdaysOf(h *directoryv1.Hours) []weekday {
	return []weekday{{"mon", &h.Mon}, {"tue", &h.Tue}, {"wed", &h.Wed}, {"thu", &h.Thu}, {"fri", &h.Fri}, {"sat", &h.Sat}, {"sun", &h.Sun}}
}

// usualHours are what a new week starts from.
func usualHours() *directoryv1.Hours {
	day := func() []string { return []string{"09:00-17:00"} }
	return &directoryv1.Hours{Mon: day(), Tue: day(), Wed: day(), Thu: day(), Fri: day()}
}

// week has an input for each day of hours. Their names start with prefix, and their faults are under path.
func (d *draft) week(prefix, path string, hours *directoryv1.Hours) (inputs []*form.Input) {
	for _, day := range weekdaysOf(hours) {
		shifts := shiftsOf(*day.periods)
		in := d.Input("day", day.name, briefShifts(shifts)).For(path + "." + day.name)
		in.Name = prefix + day.name
		in.Example, in.Advice = d.Word("day.example"), d.Word("day.advice")
		if utf8.RuneCountInString(in.Value()) > dayInputWidth || slices.ContainsFunc(shifts, passesMidnight) {
			in.Hint = d.describeShifts(shifts)
		}
		in.OnRead(func() { *day.periods, in.Hint = d.readPeriods(in), "" })
		inputs = append(inputs, in)
	}
	return inputs
}

// readPeriods turns typed hours into the catalogue's periods. What it cannot
// read it refuses, and gives an empty period so that the directory refuses it too.
func (d *draft) readPeriods(in *form.Input) (periods []string) {
	shifts, err := schedule.ReadShifts(in.Value())
	if err != nil {
		in.Refuse()
		if doubt, ok := errors.AsType[*schedule.AmbiguousError](err); ok {
			in.Error = d.Word("day.ambiguous", doubt.Text, doubt.Either.String(), doubt.Or.String())
		}
		return []string{""}
	}
	for _, shift := range shifts {
		periods = append(periods, shift.String())
	}
	return periods
}

// shiftsOf reads stored periods, which the directory has checked.
func shiftsOf(periods []string) (shifts []schedule.Shift) {
	for _, period := range periods {
		if shift, err := schedule.ParseShift(period); err == nil {
			shifts = append(shifts, shift)
		}
	}
	return shifts
}

func passesMidnight(shift schedule.Shift) bool { return shift.Close > schedule.EndOfDay }

// briefShifts writes "9-13, 14-18:30" where that reads back the same, and otherwise every digit.
func briefShifts(shifts []schedule.Shift) string {
	var brief, full []string
	for _, shift := range shifts {
		opens, closes, _ := strings.Cut(shift.String(), "-")
		brief = append(brief, briefClock(opens)+"-"+briefClock(closes))
		full = append(full, shift.String())
	}
	text := strings.Join(brief, ", ")
	if again, _ := schedule.ReadShifts(text); slices.Equal(again, shifts) {
		return text
	}
	return strings.Join(full, ", ")
}

func briefClock(clock string) string {
	return strings.TrimSuffix(strings.TrimPrefix(clock, "0"), ":00")
}

// describeShifts writes a day's hours in full, to be read rather than edited.
func (d *draft) describeShifts(shifts []schedule.Shift) string {
	var texts []string
	for _, shift := range shifts {
		text := strings.Replace(shift.String(), "-", "–", 1)
		if passesMidnight(shift) {
			text = d.Word("day.overnight", text)
		}
		texts = append(texts, text)
	}
	return cmp.Or(strings.Join(texts, ", "), d.Word("day.example"))
}

// describeWeek writes "Mon–Fri 09:00–17:00; Sat 10:00–14:00".
func (d *draft) describeWeek(hours *directoryv1.Hours) string {
	var runs []string
	for days := weekdaysOf(hours); len(days) > 0; {
		periods, length := *days[0].periods, 1
		for length < len(days) && slices.Equal(*days[length].periods, periods) {
			length++
		}
		names := d.Word("short." + days[0].name)
		if length > 1 {
			names += "–" + d.Word("short."+days[length-1].name)
		}
		if len(periods) > 0 {
			runs = append(runs, names+" "+d.describeShifts(shiftsOf(periods)))
		}
		days = days[length:]
	}
	return cmp.Or(strings.Join(runs, "; "), d.Word("week.closed"))
}
