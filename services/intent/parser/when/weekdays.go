package when

import (
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// weekdaySet has bit 1 for Monday, and so on to bit 7 for Sunday.
type weekdaySet uint8

const (
	weekStart  weekdaySet = 1<<1 | 1<<2 | 1<<3
	weekMiddle weekdaySet = 1<<2 | 1<<3 | 1<<4
	weekEnding weekdaySet = 1<<4 | 1<<5 | weekend
	weekend    weekdaySet = 1<<6 | 1<<7
)

func weekdayOf(date schedule.Date) weekdaySet { return 1 << (date - date.Monday() + 1) }

func (s weekdaySet) has(date schedule.Date) bool { return s&weekdayOf(date) != 0 }

func weekdaysOf(days Days) (set weekdaySet) {
	for date := days.First; date <= days.capped().Last; date++ {
		if days.Has(date) {
			set |= weekdayOf(date)
		}
	}
	return set
}

// on gives those of the days that fall on the weekdays.
func (d Days) on(weekdays weekdaySet) Days { return d.Where(weekdays.has) }

// firstOn gives the first of the days for each of the weekdays.
func (d Days) firstOn(weekdays weekdaySet) Days {
	all := d.on(weekdays)
	return all.between(all.First, all.First+6)
}

// fortnight is today and the 13 days after it.
func (r *reader) fortnight() Days { return Days{First: r.today, Last: r.today + MaxDays - 1} }

// every gives all such weekdays of the coming fortnight.
func (r *reader) every(weekdays weekdaySet) Days {
	days := r.fortnight().on(weekdays)
	days.floating, days.recurring, days.weekdays = true, true, weekdays
	return days
}

// recurring reads "w soboty", "on a weekday" and "every Tuesday".
func (r *reader) recurring() (Days, bool) {
	before := r.At - 1
	if r.Skip(grammar.Every) {
		one, ok := grammar.Longest(&r.Cursor, r.weekday, r.weekOrWeekend)
		return r.every(one.weekdays), ok && one.floating
	}
	digits, ok := r.Take(grammar.Weekdays)
	if !ok {
		return Days{}, false
	}
	var weekdays weekdaySet
	for ; digits > 0; digits /= 10 {
		weekdays |= 1 << (digits % 10)
	}
	// "Dwa razy w tygodniu" says how often, and "3 dni robocze" how long.
	counted := r.Has(before, grammar.Measure) || r.Has(before, grammar.Unit) || r.Has(before, grammar.Cardinal) || r.countedAt(before)
	// "Zamiast soboty" is the genitive of one Saturday.
	genitive := r.Has(before+1, grammar.Weekday) && r.Language(before+1) == grammar.Polish && r.Has(before, grammar.Negation)
	return r.every(weekdays), !genitive && (!counted || r.Has(before+1, grammar.Weekday))
}

// countedAt reports whether digits at a token count the unit that follows them.
func (r *reader) countedAt(at int) bool {
	return at >= 0 && r.Tokens[at].Kind == words.Number && r.Has(at+1, grammar.Unit)
}
