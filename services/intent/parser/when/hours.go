package when

import (
	"cmp"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// Window is when a visit should start, as HH:MM. Any of its fields may be empty.
type Window struct {
	At, From, To string
}

// bound is how a time limits the start.
type bound uint8

const (
	unbounded bound = iota
	exactly
	notBefore
	notAfter
	between
	afterEnd // the range is when the person is busy
	bare     // a number that is an hour only if it stands beside a day
)

// hours is a mention of the time, before the rest of the sentence settles am or pm.
type hours struct {
	bound      bound
	start, end clock
	inclusive  bool // start itself fits a notAfter bound
}

func (r *reader) hours() (hours, bool) {
	if !r.Opens(hourOpeners) {
		return hours{}, false
	}
	h, ok := grammar.Longest(&r.Cursor, r.hourRange, r.boundedHour, r.distanceFromHour)
	if !ok || h.bound == between || h.bound == afterEnd {
		return h, ok
	}
	if side, limited := grammar.Try(&r.Cursor, r.limit); limited && side > 0 {
		h.bound = notBefore
	} else if limited {
		h.bound, h.inclusive = notAfter, true
	}
	return h, true
}

// limit reads the end of "at 5 or later", unless the words start a bound of their own: "or after 6".
func (r *reader) limit() (int, bool) {
	side, ok := r.Take(grammar.Limit)
	follows := r.SeesDigits() && !r.Has(r.At+1, grammar.Month) || r.Sees(grammar.At, grammar.Cardinal, grammar.HourWord, grammar.Noon)
	partOfNext := r.EndsAt(r.At+1, grammar.Before) > 1 || r.EndsAt(r.At+1, grammar.After) > 1 || r.EndsAt(r.At+1, grammar.DayPart) > 1
	return side, ok && !follows && !partOfNext
}

// distanceFromHour reads "godzinę przed 15" and "half an hour after 4". A length
// in digits, or one said of the visit, is none: "masaż 2 godziny po 16".
func (r *reader) distanceFromHour() (hours, bool) {
	start := r.At
	if !r.Opens(lengthOpeners) || r.SeesDigits() || r.Has(start-1, grammar.On) || r.countedAt(start-1) {
		return hours{}, false
	}
	length, ok := r.duration()
	if !ok || length.unit >= minutesPerDay || length.minutes() > 3*minutesPerHour {
		return hours{}, false
	}
	offset := length.minutes()
	if r.Sees(grammar.To) && r.Skip(grammar.Before) {
		offset = -offset
	} else if r.Named(start-1) || r.Has(start, grammar.OClock) && !r.Tokens[start].Accented || !r.Skip(grammar.Past) {
		return hours{}, false
	}
	c, ok := r.clock()
	c.minute += offset
	return hours{bound: exactly, start: c}, ok && (c.evident || !r.Counted() && !r.Sees(grammar.Month))
}

// boundedHour reads a time and its preposition. The less the preposition says,
// the more the time must look like one.
func (r *reader) boundedHour() (hours, bool) {
	h, firm, loose := hours{bound: exactly}, false, false
	switch {
	case r.Skip(grammar.After, grammar.From):
		h.bound, loose = notBefore, true
	case r.Sees(grammar.Before):
		inclusive, _ := r.Take(grammar.Before)
		h.bound, h.inclusive, loose = notAfter, inclusive == 1, true
	case r.Sees(grammar.Deadline) && r.Skip(grammar.Until):
		h.bound, loose = notAfter, true
	}
	for range 3 {
		firm = r.Skip(grammar.At) || firm
		loose = r.Skip(grammar.Around) || loose
	}
	if h.bound != exactly {
		r.Skip(grammar.On, grammar.From, grammar.Until)
	}
	on := r.Has(r.At-1, grammar.On) && r.Language(r.At-1) == grammar.Polish
	spelt := r.Sees(grammar.HourWord)
	var ok bool
	h.start, ok = r.clock()
	if !ok || h.start.evident {
		return h, ok
	}
	switch {
	case r.Counted() || r.Sees(grammar.Month) && !r.Sees(grammar.Common) || r.Glued() && r.Sees(grammar.DaySuffix):
		return h, false
	case firm, loose && (h.start.hour > 7 || r.AtBreak()):
		return h, true
	case on && (spelt || h.start.hour > 5):
		return h, r.AtBreak() && !r.Sees(grammar.Want) && (!spelt || !r.Named(r.At) || h.start.hour > 3)
	}
	h.bound = bare
	return h, !loose && (!spelt || h.start.hour > 3) && r.AtBreak()
}

// hourRange reads "między 9 a 11", "from 3 to 4pm" and "16-18".
func (r *reader) hourRange() (h hours, ok bool) {
	start := r.At
	led := r.Skip(grammar.At, grammar.Around)
	among := r.Skip(grammar.Between)
	led = r.Skip(grammar.From) || led || among
	r.Skip(grammar.At)
	h.start, ok = r.rangeClock()
	if !ok || !r.rangeLink(among) {
		return h, false
	}
	h.end, ok = r.rangeClock()
	if !ok || !h.end.evident && (r.Counted() || r.Sees(grammar.Month)) {
		return h, false
	}
	h.bound = between
	if r.EndsAt(start, grammar.Busy) > 0 {
		h.bound = afterEnd
	}
	return h, led || h.start.evident || h.end.evident || h.start.hour > 5 && r.AtBreak()
}

// rangeClock keeps "from 10 to 12" from being read as ten minutes to twelve.
func (r *reader) rangeClock() (clock, bool) {
	if r.Sees(grammar.Cardinal) && r.EndsAt(r.At, grammar.From) > 0 {
		return r.plainClock()
	}
	return r.clock()
}

func (h hours) window(context part) Window {
	start := h.start.minutes(context)
	switch h.bound {
	case notBefore:
		return Window{From: format(start)}
	case notAfter:
		if start == 0 { // Every time is before midnight.
			return Window{}
		}
		if h.inclusive {
			start++
		}
		return Window{To: format(start)}
	case between:
		return h.span(context)
	case afterEnd:
		return Window{From: h.span(noPart).To}
	}
	return Window{At: format(start)}
}

// span lets the ends of a range settle each other's half of the day: "3-4pm", "7-15", "9 to 5".
func (h hours) span(context part) Window {
	const halfDay = minutesPerDay / 2
	start, end := h.start.minutes(cmp.Or(h.end.part, context)), h.end.minutes(context)
	endFixed := h.end.part != noPart || h.end.hour > 12 || h.end.literal
	startFixed := h.start.part != noPart || h.start.hour > 12 || h.start.literal
	switch {
	case start < end:
	case !startFixed && start >= halfDay && start-halfDay < end && (endFixed || h.end.hour > 9):
		start -= halfDay
	case !endFixed && end < halfDay:
		end += halfDay
	}
	if end <= start {
		return Window{From: format(start)}
	}
	return Window{From: format(start), To: format(end)}
}

func (p part) window() Window {
	switch p {
	case morning, forenoon:
		return Window{From: "06:00", To: "12:00"}
	case afternoon:
		return Window{From: "12:00", To: "18:00"}
	case evening, night:
		return Window{From: "17:00", To: "22:00"}
	case afterWork:
		return Window{From: "17:00"}
	case afterSchool:
		return Window{From: "15:00"}
	case beforeWork:
		return Window{To: "09:00"}
	}
	return Window{}
}

// rest is what remains of the day when a part of it is ruled out.
func (p part) rest() Window {
	if p == morning || p == forenoon || p == beforeWork {
		return Window{From: p.window().To}
	}
	return Window{To: p.window().From}
}

// rest is what remains of the day when the hours are ruled out. One time leaves no bound.
func (h hours) rest(context part) Window {
	refused := h.window(context)
	switch h.bound {
	case notBefore:
		return Window{To: refused.From}
	case notAfter, between:
		return Window{From: refused.To}
	}
	return Window{}
}

// partFor gives the part of the day that the window is, if the clock can fall within it.
// A wanted time gives the part that brings the clock near it: 9 after 20:00 is 21:00.
func (w Window) partFor(c clock) part {
	const near = 2 * minutesPerHour
	if w == (Window{}) {
		return noPart
	}
	for _, p := range [...]part{morning, evening} {
		at := c.minutes(p)
		if w == p.window() && w.admits(format(at)) {
			return p
		}
		if distance := at - minutesOf(w.At); w.At != "" && max(distance, -distance) <= near {
			return p
		}
	}
	return noPart
}

// admits reports whether a start is within the bounds.
func (w Window) admits(start string) bool { return w.From <= start && (w.To == "" || start < w.To) }

// narrowed gives the starts that both windows' bounds admit, if there are any.
func (w Window) narrowed(other Window) (Window, bool) {
	both := Window{From: max(w.From, other.From), To: min(cmp.Or(w.To, other.To), cmp.Or(other.To, w.To))}
	return both, both.To == "" || both.From < both.To
}

// widened gives the bounds that take in both windows' bounds.
func (w Window) widened(other Window) Window {
	either := Window{From: min(w.From, other.From)}
	if w.To != "" && other.To != "" {
		either.To = max(w.To, other.To)
	}
	return either
}

// Within fills an open bound from a part of the day: "rano, po 9" ends at noon.
func (w Window) Within(outer Window) Window {
	filled := Window{From: cmp.Or(w.From, outer.From), To: cmp.Or(w.To, outer.To)}
	if w.At != "" || filled.From >= filled.To {
		return w
	}
	return filled
}

// mergeWindows joins mentions that each give a different field.
func mergeWindows(a, b Window, alternatives bool) (Window, bool) {
	if alternatives {
		if a.At == "" && b.At == "" {
			return a.widened(b), true
		}
		return a, a.At != "" && b.At != ""
	}
	merged := Window{cmp.Or(a.At, b.At), cmp.Or(a.From, b.From), cmp.Or(a.To, b.To)}
	agreed := merged == Window{cmp.Or(b.At, a.At), cmp.Or(b.From, a.From), cmp.Or(b.To, a.To)}
	earliest := max(merged.From, merged.At)
	return merged, agreed && (merged.At == "" || merged.At >= merged.From) && (merged.To == "" || earliest < merged.To)
}

func format(minutes int) string {
	const digits = "0123456789"
	return string([]byte{digits[minutes/600], digits[minutes/60%10], ':', digits[minutes%60/10], digits[minutes%10]})
}

// minutesOf undoes format. It gives 0 for no time.
func minutesOf(text string) int {
	if text == "" {
		return 0
	}
	minutes, _ := schedule.ParseClock(text)
	return int(minutes)
}
