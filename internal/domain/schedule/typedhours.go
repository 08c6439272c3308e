package schedule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// MaxTypedHours is the longest text that [ReadShifts] reads, in bytes.
const MaxTypedHours = 400

const (
	noon Clock = 12 * 60
	// dawn is the earliest time at which a day's work is taken to start.
	dawn Clock = 5 * 60

	clockPattern = `(\d\d?)(?:[:.]?(\d\d))?(?: ?([ap])\.?m\.?|h)?`
)

var (
	typedPeriod = regexp.MustCompile(`^(?:(?:od|from) ?)?` + clockPattern + ` ?(?:\p{Pd}|−|do|to|till|until) ?` + clockPattern)
	separator   = regexp.MustCompile(`^(?:[ ,;/&]|i |oraz |and )+`)
	closedDay   = regexp.MustCompile(`^(?:|\p{Pd}|closed|off|nieczynne|zamkni[eę]te|wolne)\.?$`)
	wholeDay    = regexp.MustCompile(`^(?:24 ?h|24/7|all day|ca[lł][aą] dob[eę]|ca[lł]odobowo)$`)
)

// AmbiguousError is a period that people mean in two ways, such as "2-6".
type AmbiguousError struct {
	Text       string
	Either, Or Shift
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%q may mean %s or %s: write one of those", e.Text, e.Either, e.Or)
}

// ReadShifts reads one day's hours as people type them: "9-5", "9am-5pm",
// "9.30-17", "9–13, 14–18", "od 9 do 17" or "nieczynne". Whatever [Shift.String]
// writes keeps its meaning. Where it would have to guess, the error is an [*AmbiguousError].
func ReadShifts(typed string) ([]Shift, error) {
	if len(typed) > MaxTypedHours {
		return nil, fmt.Errorf("a day's hours take at most %d characters", MaxTypedHours)
	}
	rest := strings.ToLower(strings.Join(strings.Fields(typed), " "))
	if closedDay.MatchString(rest) {
		return nil, nil
	}
	if wholeDay.MatchString(rest) {
		return []Shift{{0, EndOfDay}}, nil
	}
	var shifts []Shift
	for rest != "" {
		parts := typedPeriod.FindStringSubmatch(rest)
		if parts == nil {
			return nil, fmt.Errorf("%q is not a period such as 09:00-17:00", rest)
		}
		shift, err := readPeriod(parts, shifts)
		if err != nil {
			return nil, err
		}
		shifts = append(shifts, shift)
		rest = rest[len(parts[0]):]
		gap := separator.FindString(rest)
		if gap == "" && rest != "" {
			return nil, fmt.Errorf("%q is not a period such as 09:00-17:00", parts[0]+rest)
		}
		rest = rest[len(gap):]
	}
	return shifts, nil
}

// typedClock is a time as it was typed.
type typedClock struct {
	Clock
	// marked is set by am or pm, and padded by a leading zero.
	marked, padded bool
	// full is set where it has all four digits.
	full bool
}

func readClock(hours, minutes, half string) (typedClock, bool) {
	hour, _ := strconv.Atoi(hours)     // the pattern admits only digits
	minute, _ := strconv.Atoi(minutes) // none are zero
	if minute > 59 || half != "" && hour > 12 {
		return typedClock{}, false
	}
	switch half {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	clock := Clock(hour*60 + minute)
	return typedClock{clock, half != "", hours[0] == '0', len(hours+minutes) == 4}, clock <= EndOfDay
}

// mayBeTwelveHour reports whether the time could mean twelve hours later or earlier.
func (c typedClock) mayBeTwelveHour() bool {
	return !c.marked && c.Clock >= 60 && c.Clock < noon+60
}

// otherHalf is the same time in the other half of the day.
func (c typedClock) otherHalf() Clock { return (c.Clock + noon) % EndOfDay }

// between is the shift from one time until the clock next shows the other.
func between(opens, closes Clock) Shift {
	if closes <= opens {
		closes += EndOfDay
	}
	return Shift{opens, closes}
}

func (s Shift) length() Clock { return s.Close - s.Open }

// readPeriod reads a match of typedPeriod, which follows the day's earlier shifts.
func readPeriod(parts []string, earlier []Shift) (Shift, error) {
	opens, opensOK := readClock(parts[1], parts[2], parts[3])
	closes, closesOK := readClock(parts[4], parts[5], parts[6])
	if !opensOK || !closesOK {
		return Shift{}, fmt.Errorf("%q has a time that is not from 00:00 to 24:00", parts[0])
	}
	var likely, rival Shift
	if opens.marked || closes.marked {
		likely, rival = markedReadings(opens, closes)
	} else {
		likely, rival = bareReadings(opens, closes, earlier)
	}
	if rival != (Shift{}) {
		return Shift{}, &AmbiguousError{parts[0], likely, rival}
	}
	return ParseShift(likely.String())
}

// markedReadings reads a period with am or pm. An end without one is taken so
// that the period is shortest. The longer reading is a rival if it too is a day's work.
func markedReadings(opens, closes typedClock) (likely, rival Shift) {
	literal := between(opens.Clock, closes.Clock)
	var other Shift
	switch {
	case opens.mayBeTwelveHour() && !opens.padded:
		other = between(opens.otherHalf(), closes.Clock)
	case closes.mayBeTwelveHour() && !closes.padded:
		other = between(opens.Clock, closes.otherHalf())
	default:
		return literal, Shift{}
	}
	shorter, longer := literal, other
	if other.length() < literal.length() {
		shorter, longer = other, literal
	}
	if longer.Open > dawn && longer.Close <= EndOfDay {
		return shorter, longer
	}
	return shorter, Shift{}
}

// bareReadings reads a period without am or pm. It has a rival only where both readings are common.
func bareReadings(opens, closes typedClock, earlier []Shift) (likely, rival Shift) {
	literal := between(opens.Clock, closes.Clock)
	if opens.full && closes.full || !closes.mayBeTwelveHour() {
		return literal, Shift{}
	}
	if opens.mayBeTwelveHour() && !opens.padded && opens.Clock < closes.Clock {
		afternoon := between(opens.otherHalf(), closes.otherHalf())
		switch {
		case followsMorning(earlier, opens.Clock): // "9-1, 2-6"
			return afternoon, Shift{}
		case opens.Clock < dawn: // "2-6"
			return afternoon, literal
		}
	}
	sameDay := between(opens.Clock, closes.otherHalf())
	switch {
	case opens.Clock < closes.Clock || sameDay.Close > EndOfDay: // "8-12", "22-2"
		return literal, Shift{}
	case opens.mayBeTwelveHour() && !closes.padded: // "9-5"
		return sameDay, Shift{}
	}
	return sameDay, literal // "14-6", "09-05"
}

// followsMorning reports whether the last shift opened in the morning, and later than a time.
func followsMorning(earlier []Shift, clock Clock) bool {
	if len(earlier) == 0 {
		return false
	}
	last := earlier[len(earlier)-1]
	return last.Open < noon && clock < last.Open
}
