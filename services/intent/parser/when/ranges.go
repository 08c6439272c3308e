package when

import (
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// dateRange reads two dates that share what one leaves out: "5-8 lipca", "July 13 to 15".
func (r *reader) dateRange() (Days, bool) {
	between := r.Skip(grammar.Between)
	r.Skip(grammar.From)
	if !r.Opens(dateOpeners) {
		return Days{}, false
	}
	first, whole, ok := r.rangeEnd()
	if !ok || !r.rangeLink(between) {
		return Days{}, false
	}
	last, lastWhole, ok := r.rangeEnd()
	if !ok || !whole && !lastWhole || !lastWhole && last.day <= first.day {
		return Days{}, false
	}
	if last.month == 0 && first.day < last.day {
		last.month, last.year = first.month, first.year
	}
	end := last.resolve(r.now)
	if end.Impossible {
		return end, true
	}
	// The range starts on the last such day before its end.
	lookBack := 27
	if first.month != 0 {
		lookBack = 364
	}
	start := first.resolve(r.now.AddDate(0, 0, int(end.Last-r.today)-lookBack))
	return Days{First: start.First, Last: end.Last, Impossible: start.Impossible}, start.First <= end.Last
}

// rangeEnd reads a date, or a bare number that is no date by itself.
func (r *reader) rangeEnd() (w written, whole, ok bool) {
	w, ok = r.date()
	if ok {
		return w, true, true
	}
	w.day, ok = r.dayNumber()
	return w, false, ok && w.day <= 31 && !r.Counted() && r.Text(r.At) != ":" && !r.Sees(grammar.Meridiem, grammar.OClock)
}

func (r *reader) rangeLink(between bool) bool {
	return r.Skip(grammar.Until) || between && r.Skip(grammar.And) || r.Dash()
}

// dayRange reads "Monday - Friday" and "od jutra do soboty".
func (r *reader) dayRange() (Days, bool) {
	between := r.Skip(grammar.Between)
	r.Skip(grammar.From)
	first, ok := r.single()
	if !ok || !r.rangeLink(between) {
		return Days{}, false
	}
	last, ok := r.single()
	if first.Impossible || last.Impossible {
		return Days{Impossible: true}, ok
	}
	if last.floating && last.Last < first.First {
		last = last.shifted((first.First - last.Last + 6) / 7 * 7)
	}
	// "Friday - 12 March" names one day twice.
	if shared, same := mergeDays(first, last, false); same && first.floating != last.floating {
		return shared, ok
	}
	days := Days{First: first.First, Last: last.Last, floating: first.floating && last.floating}
	if days.floating {
		days.weekdays = weekdaysOf(days)
	}
	return days, ok && first.First <= last.Last
}

// daysAhead reads "za 2-3 dni" and "in two or three weeks".
func (r *reader) daysAhead() (Days, bool) {
	if !r.Skip(grammar.Ahead) || r.Follows(r.At-1, grammar.Lapse) {
		return Days{}, false
	}
	least, ok := r.Number()
	if !ok || !r.Dash() && !r.Skip(grammar.Or, grammar.Until) {
		return Days{}, false
	}
	most, ok := r.duration()
	if !ok || most.unit < minutesPerDay || least*100 >= most.hundredths {
		return Days{}, false
	}
	first := duration{least * 100, most.unit}.after(r.now)
	return Days{First: schedule.DateOf(first), Last: schedule.DateOf(most.after(r.now))}, true
}
