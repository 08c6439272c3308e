package schedule

import "slices"

// fits reports whether one item can take place, beside those of the visit's other lines.
func (f *Finder) fits(item *Item) bool {
	switch {
	case item.Service.Class != nil:
		return f.fitsClass(item)
	case item.End-f.start > MaxDuration && !f.Visit.isBlock:
		return false
	}
	return f.isPersonFree(item) && f.isAtWork(item) && f.areResourcesFree(item, true)
}

// isAtWork holds an item against its person's hours, as the finder's rule asks.
func (f *Finder) isAtWork(item *Item) bool {
	switch f.Rule {
	case Anytime:
		return true
	case Overtime:
		return f.Schedule.works(item.Person, f.day) || f.isShutFor(item.Person)
	}
	mustBeOnGrid := f.Rule == OnGrid && item.line == 0 && item.Start == f.start
	last := today
	if item.Start >= f.day.Span().End {
		last = morrow
	}
	for shift := range f.Schedule.shifts(item.Person, f.day, last) {
		if shift.Start <= item.Start && item.End <= shift.End && (!mustBeOnGrid || (item.Start-shift.Start)%f.Schedule.Step == 0) {
			return true
		}
	}
	return false
}

// isShutFor reports whether the day is no more a day off for this person than for the whole business.
func (f *Finder) isShutFor(person *Person) bool {
	return !includes(person.Leave, f.day.Date) && !slices.ContainsFunc(f.Schedule.Staff, func(other *Person) bool {
		return f.Schedule.works(other, f.day) || includes(other.Leave, f.day.Date) && len(other.usualHours(f.day, today)) > 0
	})
}

func (f *Finder) isPersonFree(item *Item) bool {
	for _, span := range item.Service.personSpans(item.Span) {
		if span.IsEmpty() {
			continue
		}
		if !f.isUnbooked(item.Person, span) || !f.Visit.isBlock && (f.teaches(item.Person, span) || !f.leavesStandIns(item, span)) {
			return false
		}
	}
	for i := range f.items {
		if other := &f.items[i]; other.line != item.line && other.Person == item.Person && other.Overlaps(item.Span) {
			return false
		}
	}
	return true
}

func (f *Finder) isUnbooked(person *Person, span Span) bool {
	return laneOf(f.Diary.booked, person).isFree(span) && (f.Rule == Anytime || laneOf(f.Diary.outside, person).isFree(span))
}

// leavesStandIns reports whether, with an item's person taken, someone is still free
// for each visit of those who have left. The owner may overrule that by naming the person.
func (f *Finder) leavesStandIns(item *Item, span Span) bool {
	needed, during := mostAtOnce(f.Diary.unstaffed, span), span
	for _, visit := range f.Diary.unstaffed {
		if visit.Overlaps(span) {
			during = Span{min(during.Start, visit.Start), max(during.End, visit.End)}
		}
	}
	if needed == 0 || f.Rule == Anytime && len(f.Schedule.Staff) > 1 {
		return true
	}
	for _, other := range f.Schedule.Staff {
		isInVisit := slices.ContainsFunc(f.items, func(placed Item) bool { return placed.Person == other && placed.line != item.line })
		if other != item.Person && !isInVisit && f.Schedule.works(other, f.day) && f.isUnbooked(other, during) {
			needed--
		}
	}
	return needed <= 0
}

// areResourcesFree reports whether each of an item's resources has a unit to
// spare throughout. withClasses also counts the classes that nobody has booked yet.
func (f *Finder) areResourcesFree(item *Item, withClasses bool) bool {
	span := item.Service.resourceSpan(item.Span)
	for _, resource := range item.Service.Uses {
		f.uses = f.Diary.appendUses(f.uses[:0], resource, span)
		if withClasses {
			f.uses = f.appendUnbookedClasses(f.uses, resource)
		}
		for line := range item.line {
			f.uses = appendLineUses(f.uses, f.items, line, resource)
		}
		if len(f.uses) >= resource.Count && mostAtOnce(f.uses, span) >= resource.Count {
			return false
		}
	}
	return true
}

// appendLineUses adds the time for which one line of a visit keeps one unit of a resource. Its classes have their own.
func appendLineUses(uses []Span, items []Item, line int, resource *Resource) []Span {
	first := len(uses)
	for i := range items {
		if item := &items[i]; item.line == line && item.Service.Class == nil && slices.Contains(item.Service.Uses, resource) {
			uses = append(uses, item.Service.resourceSpan(item.Span))
		}
	}
	return uses[:first+len(union(uses[first:]))]
}

// mostAtOnce is the greatest number of the claims that share an instant within a span.
func mostAtOnce(claims []Span, span Span) (most int) {
	for _, claim := range claims {
		if !claim.Overlaps(span) {
			continue
		}
		instant, count := max(claim.Start, span.Start), 0
		for _, other := range claims {
			if other.Start <= instant && instant < other.End {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}

// Attends reports whether a person is still to be expected for work over a span:
// they have not been given the day off, and the diary has no outside event of theirs then.
func (s *Schedule) Attends(person *Person, service *Service, work Span, diary *Diary) bool {
	day := s.DayOf(work.Start)
	for _, span := range service.personSpans(work) {
		if !span.IsEmpty() && !laneOf(diary.outside, person).isFree(span) {
			return false
		}
	}
	if service.Class != nil {
		return s.runs(person, &day, today, work)
	}
	return s.works(person, &day)
}
