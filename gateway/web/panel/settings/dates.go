package settings

import (
	"maps"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// closuresForm lists the days off of a business or a person, and adds or removes a run of them.
func (d *draft) closuresForm(name string, closed *[]string) *form.Form {
	var options []form.Option
	for _, closure := range slices.Sorted(slices.Values(*closed)) {
		options = append(options, form.Option{Value: closure, Label: d.describeClosure(closure)})
	}
	removed := d.Options("removals", "reopen", options)
	first, last := d.Input("date", "closed.first").Narrowed(), d.Input("date", "closed.last").Narrowed()
	f := d.Form(name, form.Plain(removed), form.Plain(first, last))
	f.AfterRead(func() {
		*closed = slices.DeleteFunc(*closed, removed.Has)
		if onlyRemoves(removed, first, last) {
			return
		}
		if closure, ok := d.readClosure(first, last); ok && !slices.Contains(*closed, closure) {
			*closed = append(*closed, closure)
		}
	})
	return f
}

// onlyRemoves reports whether a row's button was pressed while the inputs for a new row were empty.
func onlyRemoves(removed *form.Input, additions ...*form.Input) bool {
	isFilled := func(in *form.Input) bool { return in.Value() != "" }
	return isFilled(removed) && !slices.ContainsFunc(additions, isFilled)
}

// readClosure writes two inputs as the catalogue's run of days, or else refuses one of them.
func (d *draft) readClosure(first, last *form.Input) (closure string, ok bool) {
	if last.Value() == "" || last.Value() == first.Value() {
		_, ok = d.readComingDate(first)
		return first.Value(), ok
	}
	from, err := schedule.ParseDate(first.Value())
	if err != nil {
		first.Refuse()
		return "", false
	}
	to, ok := d.readComingDate(last)
	if ok && to < from {
		last.Refuse()
		return "", false
	}
	return first.Value() + ".." + last.Value(), ok
}

// readComingDate refuses an input unless it holds today or a later day.
func (d *draft) readComingDate(in *form.Input) (date schedule.Date, ok bool) {
	date, err := schedule.ParseDate(in.Value())
	switch {
	case err != nil:
		in.Refuse()
	case date < d.today:
		in.Error = d.Word("date.past")
	}
	return date, in.Error == ""
}

// describeClosure writes "2 sierpnia 2027 – 15 sierpnia 2027".
func (d *draft) describeClosure(closure string) string {
	run, _ := schedule.ParseDates(closure) // the directory has checked it
	text := d.locale().Date(run.First.UTC())
	if run.Last != run.First {
		text += " – " + d.locale().Date(run.Last.UTC())
	}
	return text
}

// datedHoursForm lists the hours of single dates, and sets or removes one date's.
// It refuses a date among daysOff, on which hours would count for nothing.
func (d *draft) datedHoursForm(name, path string, dated *map[string]*directoryv1.Periods, daysOff func() []string) *form.Form {
	removed := d.Options("removals", "dated.remove", d.datedOptions(*dated))
	date, hours := d.Input("date", "dated.date"), d.Input("text", "dated.hours")
	f := d.Form(name, form.Plain(removed), form.Plain(date, hours))
	f.Folded = len(*dated) == 0
	f.AfterRead(func() {
		delete(*dated, removed.Value())
		if onlyRemoves(removed, date, hours) {
			return
		}
		periods := d.readPeriods(hours)
		if hours.Value() == "" {
			hours.Refuse()
		}
		day, ok := d.readComingDate(date)
		if !ok {
			return
		}
		if isAmong(day, daysOff()) {
			date.Error = d.Word("dated.closed")
		}
		if *dated == nil {
			*dated = map[string]*directoryv1.Periods{}
		}
		(*dated)[day.String()] = &directoryv1.Periods{Periods: periods}
		hours.For(path + "." + day.String())
	})
	return f
}

func (d *draft) datedOptions(dated map[string]*directoryv1.Periods) (options []form.Option) {
	for _, date := range slices.Sorted(maps.Keys(dated)) {
		label := d.describeClosure(date) + ": " + d.describeShifts(shiftsOf(dated[date].GetPeriods()))
		options = append(options, form.Option{Value: date, Label: label})
	}
	return options
}

func isAmong(day schedule.Date, closures []string) bool {
	return slices.ContainsFunc(closures, func(closure string) bool {
		run, err := schedule.ParseDates(closure)
		return err == nil && run.First <= day && day <= run.Last
	})
}
