package settings

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// week has an input for each day of hours, whose faults are under path.
func (d *draft) week(path string, hours *directoryv1.Hours) (inputs []*form.Input) {
	days := []*[]string{&hours.Mon, &hours.Tue, &hours.Wed, &hours.Thu, &hours.Fri, &hours.Sat, &hours.Sun}
	for i, name := range strings.Fields("mon tue wed thu fri sat sun") {
		in := d.Input("day", name, strings.Join(*days[i], ", ")).For(path + "." + name)
		in.Example, in.Advice = d.Word("day.example"), d.Word("day.advice")
		in.OnRead(func() { *days[i] = readPeriods(in.Value()) })
		inputs = append(inputs, in)
	}
	return inputs
}

// usualHours are what a new week starts from.
func usualHours() *directoryv1.Hours {
	day := func() []string { return []string{"09:00-17:00"} }
	return &directoryv1.Hours{Mon: day(), Tue: day(), Wed: day(), Thu: day(), Fri: day()}
}

const typedClock = `(\d\d?)(?:[:.]?(\d\d))?`

var (
	typedPeriod = regexp.MustCompile(`(?i)(?:\b(?:od|from)\s*|\b)` + typedClock + `\s*(?:\p{Pd}|do|to)\s*` + typedClock + `\b`)
	separators  = regexp.MustCompile(`(?i)^(?:[\s,;]|i|oraz|and)*$`)
	closedDay   = regexp.MustCompile(`(?i)^(?:\p{Pd}|closed|nieczynne|zamknięte|wolne)$`)
)

// readPeriods turns "9-13, 14.30-18" into the catalogue's periods. What it
// cannot read it passes on whole, for the catalogue to refuse.
func readPeriods(typed string) (periods []string) {
	if closedDay.MatchString(typed) {
		return nil
	}
	if !separators.MatchString(typedPeriod.ReplaceAllString(typed, "")) {
		return []string{typed}
	}
	for _, parts := range typedPeriod.FindAllStringSubmatch(typed, -1) {
		periods = append(periods, fmt.Sprintf("%02s:%s-%02s:%s", parts[1], cmp.Or(parts[2], "00"), parts[3], cmp.Or(parts[4], "00")))
	}
	return periods
}
