package board

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

const (
	// grain is the finest step, in minutes, for which positions.css has a class.
	grain = 5
	// slotMinutes is the length of a time that can be tapped, and of the shortest free time that is named.
	slotMinutes = 15
	// A board with no hours and no entries shows these minutes.
	usualOpen, usualClose = 9 * minutesInHour, 17 * minutesInHour
)

// place is a stretch of a column, in minutes on the wall clock since its day's midnight.
type place struct{ Top, Bottom int }

func (p place) isEmpty() bool { return p.Bottom <= p.Top }

func (p place) within(other place) place {
	return place{max(p.Top, other.Top), min(p.Bottom, other.Bottom)}
}

// including widens a place to take in another.
func (p place) including(other place) place {
	if p.isEmpty() {
		return other
	}
	return place{min(p.Top, other.Top), max(p.Bottom, other.Bottom)}
}

// Length is written as "45 min", "2 h" or "2 h 30 min", in either language.
func (p place) Length() string {
	length := p.Bottom - p.Top
	hours, minutes := length/minutesInHour, length%minutesInHour
	switch {
	case hours == 0:
		return fmt.Sprintf("%d min", minutes)
	case minutes == 0:
		return fmt.Sprintf("%d h", hours)
	default:
		return fmt.Sprintf("%d h %d min", hours, minutes)
	}
}

// Classes puts an element at the place, since a page may have no inline style.
func (p place) Classes() string {
	top := roundDown(p.Top, grain)
	bottom := max(roundDown(p.Bottom, grain), top+grain)
	return fmt.Sprintf("th%d tm%d bh%d bm%d", top/minutesInHour, top%minutesInHour, bottom/minutesInHour, bottom%minutesInHour)
}

// axis is the whole hours that a board shows.
type axis struct {
	At    place
	Hours []string
	// Snap is the step, in minutes, to which a dragged entry is rounded.
	Snap int
	// Slots and LateSlots are a button for each time before and after midnight. Every column repeats them.
	Slots, LateSlots template.HTML `json:"-"`
}

// layOut finds the hours to show, and places everything in them. step is the business's, in seconds.
func (b *board) layOut(step int64) {
	b.Axis = newAxis(hoursOf(b.Columns), step)
	now := time.Now().Unix()
	for _, col := range b.Columns {
		if change := col.day.clockChange(); change.Kind != "" {
			col.Bands = append(col.Bands, change)
		}
		if !b.Hosted {
			col.Bands = append(col.Bands, band{Kind: "shift", At: b.Axis.At})
		}
		col.cutTo(b.Axis.At)
		if col.isPersons && !b.IsWeek() {
			col.Bands = append(col.Bands, col.freeTimes()...)
		}
		col.Lanes = lanesOf(col.blocks)
		at := col.day.place(schedule.Span{Start: now, End: now + 60}).within(b.Axis.At)
		if !at.isEmpty() && (col.IsToday || !b.IsWeek()) {
			col.HasNow, b.Now = true, at
		}
	}
}

// hoursOf takes in every shift and visit, with an hour to spare.
// Blocks and outside events often last all day, so they count only if they would not be seen.
func hoursOf(columns []*column) (shown place) {
	var others []place
	latest := midnight
	for _, col := range columns {
		latest = max(latest, col.day.minute(col.day.Reach.End))
		for _, band := range col.Bands {
			shown = shown.including(band.At)
		}
		for _, block := range col.blocks {
			if block.Item.isVisit() {
				shown = shown.including(block.At)
			} else {
				others = append(others, block.At)
			}
		}
	}
	shown = cmp.Or(shown, place{usualOpen, usualClose})
	for _, other := range others {
		if other.within(shown).isEmpty() {
			shown = shown.including(other)
		}
	}
	spare := place{roundDown(shown.Top, minutesInHour) - minutesInHour, roundUp(shown.Bottom, minutesInHour) + minutesInHour}
	return spare.within(place{0, latest})
}

func newAxis(hours place, step int64) axis {
	a := axis{At: hours, Snap: slotMinutes}
	if step%(slotMinutes*60) != 0 {
		a.Snap = grain
	}
	for minute := hours.Top; minute < hours.Bottom; minute += minutesInHour {
		a.Hours = append(a.Hours, schedule.Clock(minute%midnight).String())
	}
	a.Slots = slotButtons(hours.Top, min(hours.Bottom, midnight))
	a.LateSlots = slotButtons(0, hours.Bottom-midnight)
	return a
}

// slotButtons is written once for a board, where a template would write it for each of 25 columns.
func slotButtons(from, to int) template.HTML {
	var buttons strings.Builder
	for minute := from; minute < to; minute += slotMinutes {
		fmt.Fprintf(&buttons, `<button name="time" value="%s" tabindex="-1"></button>`, schedule.Clock(minute))
	}
	return template.HTML(buttons.String()) //nolint:gosec // it holds only clock times
}

// NextDate is the date of the column's hours past midnight.
func (col *column) NextDate() schedule.Date { return col.Date + 1 }

// cutTo keeps the column within the hours shown, and orders its blocks.
func (col *column) cutTo(hours place) {
	for i := range col.blocks {
		drawn := &col.blocks[i]
		drawn.At = drawn.At.within(hours)
		drawn.Classes = drawn.Item.classes() + " " + drawn.At.Classes()
	}
	slices.SortStableFunc(col.blocks, func(a, b block) int { return cmp.Compare(a.At.Top, b.At.Top) })
	col.Bands = slices.DeleteFunc(col.Bands, func(b band) bool { return b.At.within(hours).isEmpty() })
}

// freeTimes are the stretches of a person's shifts that nothing takes.
func (col *column) freeTimes() (free []band) {
	var shifts, taken []place
	for _, band := range col.Bands {
		if band.Kind == "shift" {
			shifts = append(shifts, band.At)
		} else {
			taken = append(taken, band.At)
		}
	}
	for _, block := range col.blocks {
		taken = append(taken, block.At)
	}
	slices.SortFunc(taken, func(a, b place) int { return cmp.Compare(a.Top, b.Top) })
	for _, shift := range shifts {
		from := shift.Top
		for _, next := range slices.Concat(taken, []place{{shift.Bottom, shift.Bottom}}) {
			at := place{from, next.Top}.within(shift)
			if at.Bottom-at.Top >= slotMinutes && at != shift {
				free = append(free, band{Kind: "free", At: at})
			}
			from = max(from, next.Bottom)
		}
	}
	return free
}

// lanesOf gives each block, in order of start, the first lane that is free.
func lanesOf(blocks []block) (lanes [][]block) {
	for _, next := range blocks {
		free := slices.IndexFunc(lanes, func(lane []block) bool { return lane[len(lane)-1].At.Bottom <= next.At.Top })
		if free < 0 {
			lanes = append(lanes, []block{next})
		} else {
			lanes[free] = append(lanes[free], next)
		}
	}
	return lanes
}
