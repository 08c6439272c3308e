package broker

import (
	"math"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const daysInWeek = 7

// week numbers runs of seven days. Diaries are loaded and forgotten a week at a time, so a booking never costs a whole diary.
type week int

// weekRange is a run of weeks, both ends included.
type weekRange struct{ first, last week }

func weekOf(date schedule.Date) week { return week(max(date, 0) / daysInWeek) }

func weeksOf(dates schedule.Dates) weekRange {
	return weekRange{weekOf(dates.First), weekOf(dates.Last)}
}

func (w week) dates() schedule.Dates {
	first := schedule.Date(w * daysInWeek)
	return schedule.Dates{First: first, Last: first + daysInWeek - 1}
}

// reach is all the time that a visit can take if it starts in the week, in any zone.
func (w week) reach() schedule.Span {
	const widestOffset = 14 * 60 * 60
	start := int64(w) * daysInWeek * schedule.SecondsPerDay
	return schedule.Span{
		Start: start - widestOffset - schedule.MaxTravel,
		End:   start + daysInWeek*schedule.SecondsPerDay + widestOffset + schedule.MaxDuration + schedule.MaxBuffer,
	}
}

// diaryWeek is a business's diary for the visits that start in one week.
type diaryWeek struct {
	week  week
	diary *schedule.Diary
	// validUntil is when its first hold lapses, in milliseconds since the epoch.
	validUntil int64
}

// newDiaryWeek takes from some claims those within the week's reach.
func newDiaryWeek(business *market.Business, w week, claims []*ledgerv1.Claim) diaryWeek {
	made := diaryWeek{week: w, validUntil: math.MaxInt64}
	var within []*ledgerv1.Claim
	for _, claim := range claims {
		if !w.reach().Overlaps(schedule.Span{Start: claim.GetStart(), End: claim.GetEnd()}) {
			continue
		}
		within = append(within, claim)
		if claim.GetExpiresAt() != 0 {
			made.validUntil = min(made.validUntil, claim.GetExpiresAt())
		}
	}
	made.diary = business.Schedule.WithOpenings(replica.NewDiary(business, within), w.dates())
	return made
}

// diaryWeeks are some weeks of one business's diary, in no order. They are never changed in place.
type diaryWeeks []diaryWeek

func (weeks diaryWeeks) find(w week) *diaryWeek {
	for i := range weeks {
		if weeks[i].week == w {
			return &weeks[i]
		}
	}
	return nil
}

// on gives the diary for a day, whose week must have been loaded.
func (weeks diaryWeeks) on(date schedule.Date) *schedule.Diary { return weeks.find(weekOf(date)).diary }

// cover reports whether all the wanted weeks are there, and none has a hold that has lapsed by now.
func (weeks diaryWeeks) cover(wanted weekRange, now int64) bool {
	for w := wanted.first; w <= wanted.last; w++ {
		if found := weeks.find(w); found == nil || found.validUntil <= now {
			return false
		}
	}
	return true
}

func (weeks diaryWeeks) lacking(wanted weekRange) (absent []week) {
	for w := wanted.first; w <= wanted.last; w++ {
		if weeks.find(w) == nil {
			absent = append(absent, w)
		}
	}
	return absent
}

// current leaves out the weeks that are over, or have a hold that has lapsed.
func (weeks diaryWeeks) current(now int64) diaryWeeks {
	return slices.DeleteFunc(slices.Clone(weeks), func(w diaryWeek) bool { return w.validUntil <= now || w.week.reach().End < now/1000 })
}

// without leaves out the weeks that a change touches.
func (weeks diaryWeeks) without(changed schedule.Span) diaryWeeks {
	return slices.DeleteFunc(slices.Clone(weeks), func(w diaryWeek) bool { return w.week.reach().Overlaps(changed) })
}

func (weeks diaryWeeks) bytes() (total int) {
	for i := range weeks {
		total += weeks[i].diary.Bytes()
	}
	return total
}
