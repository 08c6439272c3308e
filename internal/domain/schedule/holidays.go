package schedule

import "time"

// IsHoliday reports whether the day is one of Poland's 14 statutory days off.
func IsHoliday(date Date) bool {
	year, month, day := date.UTC().Date()
	switch int(month)*100 + day {
	case 101, 106, 501, 503, 815, 1101, 1111, 1224, 1225, 1226:
		return true
	}
	const easterMonday, pentecost, corpusChristi = 1, 49, 60
	switch date - Easter(year) {
	case 0, easterMonday, pentecost, corpusChristi:
		return true
	}
	return false
}

// Easter is Easter Sunday in the Gregorian calendar, by Gauss's rule as
// Lichtenberg restated it.
func Easter(year int) Date {
	century, golden := year/100, year%19
	solar := (3*century + 3) / 4
	seed := (19*golden + 15 + solar - (8*century+13)/25) % 30
	fullMoon := 21 + seed - (seed+golden/11)/29 // as a day of March
	firstSunday := 7 - (year+year/4+2-solar)%7
	return DateOf(time.Date(year, time.March, fullMoon+7-(fullMoon-firstSunday)%7, 0, 0, 0, 0, time.UTC))
}
