package grammar

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// Number reads a whole number, in digits or in words.
func (c *Cursor) Number() (int, bool) {
	if value, width := c.Digits(); width > 0 {
		return value, true
	}
	return c.Spelt()
}

// Spelt reads a number in words: "dwieście pięćdziesiąt", "two hundred".
func (c *Cursor) Spelt() (int, bool) {
	const most = 1_000_000
	total, room := 0, most
	for {
		value, length := c.Find(c.At, Cardinal)
		if factor, n := c.Find(c.At, Multiplier); n > 0 && total < factor {
			total, room = max(total, 1)*factor, factor
			c.At += n
			continue
		}
		if length == 0 || value >= room {
			return total, room != most
		}
		total, room = total+value, roomAfter(value)
		c.At += length
	}
}

// roomAfter bounds the word that may follow another in one number: "twenty
// five" is one number, and "five twenty" is two.
func roomAfter(value int) int {
	switch {
	case value >= 100:
		return 100
	case value >= 20:
		return 10
	}
	return 0
}

// Ranked reads an ordinal of a class, of one word or two: "dwudziestego
// piątego", "twenty first".
func (c *Cursor) Ranked(class Class) (int, bool) {
	tens, length := c.Find(c.At, class)
	if length == 0 {
		tens, length = c.Find(c.At, Cardinal)
	}
	if units, n := c.Find(c.At+length, class); (tens == 20 || tens == 30) && n > 0 && units < 10 {
		c.At += length + n
		return tens + units, true
	}
	return c.Take(class)
}

// Suffix reads an ending of a class that is attached to digits: "5th", "5-go".
func (c *Cursor) Suffix(class Class) bool {
	start := c.At
	if c.Glued() {
		c.Mark("-")
		if c.Skip(class) {
			return true
		}
	}
	c.At = start
	return false
}

// Hundredths reads a number that may have a fraction: "2", "2.5", "79,90", "3/4".
func (c *Cursor) Hundredths() (int, bool) {
	whole, ok := c.Number()
	if !ok {
		return 0, false
	}
	start := c.At
	for _, point := range [...]string{".", ","} {
		switch part, width := c.Joined(point); width {
		case 1:
			return whole*100 + part*10, true
		case 2:
			return whole*100 + part, true
		}
		c.At = start
	}
	if divisor, _ := c.Joined("/"); divisor == 2 || divisor == 4 {
		return whole * 100 / divisor, true
	}
	c.At = start
	return whole * 100, true
}

// Counted reports whether the number just read counts or measures something,
// or is a piece of a longer one, and so is no day, hour or price by itself.
func (c *Cursor) Counted() bool {
	if c.Sees(Measure, Currency, Multiplier) || c.Sees(Unit) && !c.Sees(OClock, At, On) {
		return true
	}
	if !c.Glued() {
		return false
	}
	next := c.At + 1
	continued := next < len(c.Tokens) && c.Tokens[next].Glued && c.Tokens[next].Kind == words.Number
	return c.Tokens[c.At].Kind == words.Word && !c.Tagged(c.At) || continued && (c.Text(c.At) == "/" || c.Text(c.At) == ".")
}

// Noise reads numbers that mean nothing to a booking: phones, addresses, models.
func (c *Cursor) Noise() bool {
	_, ok := Longest(c, c.phone, c.labelled, c.streetFirst, c.numberFirst, c.dioptres, c.wheelSize, c.compound, c.measurement)
	return ok
}

func (c *Cursor) phone() (struct{}, bool) {
	const phoneDigits, yearDigits = 9, 4
	c.Mark("+")
	total := 0
	for total < phoneDigits+2 {
		start := c.At
		if total > 0 {
			c.Mark("-")
		}
		_, width := c.Digits()
		isoDate := c.Text(c.At) == "-" && c.Text(c.At+2) == "-"
		if width < 2 || width == yearDigits && (total == 0 || isoDate) || c.Text(c.At) == ":" {
			c.At = start
			break
		}
		total += width
	}
	return struct{}{}, total >= phoneDigits
}

// compound reads a number that is part of a word: "7-latka", "90-minutowy". An ending, as in "15-tego", is shorter or known.
func (c *Cursor) compound() (struct{}, bool) {
	const shortest = 4
	_, width := c.Digits()
	if width == 0 || !c.Glued() || !c.Mark("-") || !c.Glued() {
		return struct{}{}, false
	}
	return struct{}{}, len(c.Text(c.At)) >= shortest && c.Tokens[c.At].Kind == words.Word && !c.Sees(Month, HourSuffix, DaySuffix, DayPart)
}

// measurement reads a number that would otherwise pass for a date or an hour: "3,5 kg", or 17 with an inch mark.
func (c *Cursor) measurement() (struct{}, bool) {
	start := c.At
	if _, width := c.Digits(); width == 0 {
		return struct{}{}, false
	}
	if c.Glued() && c.Text(c.At) == `"` {
		return struct{}{}, !slices.ContainsFunc(c.Tokens[:start], func(t words.Token) bool { return t.Text == `"` || t.Text == "„" })
	}
	_, decimals := c.Joined(",")
	if decimals == 0 {
		_, decimals = c.Joined(".")
	}
	return struct{}{}, decimals == 1 && c.Sees(Measure)
}

// dioptres reads the strength of a lens: "-2.5", "+1,75".
func (c *Cursor) dioptres() (struct{}, bool) {
	const strongest, step = 10 * 100, 25
	sign := c.At - 1
	if c.Text(sign) != "-" && c.Text(sign) != "+" || !c.Glued() {
		return struct{}{}, false
	}
	if sign > 0 && (c.Tokens[sign].Glued || c.Tokens[sign-1].Kind == words.Number) { // the dash of a range
		return struct{}{}, false
	}
	strength, ok := c.Hundredths()
	return struct{}{}, ok && strength < strongest && strength%step == 0 && strength%100 != 0 && !c.Counted()
}

// wheelSize reads the inches of "opony na 17", unless what follows makes them an hour or a day.
func (c *Cursor) wheelSize() (struct{}, bool) {
	const smallest, largest = 13, 22
	if !c.SeesDigits() || c.EndsAt(c.At, Sized) == 0 {
		return struct{}{}, false
	}
	inches, _ := c.Digits()
	continued := c.Glued() && c.Text(c.At) != "," && c.At+1 < len(c.Tokens) && c.Tokens[c.At+1].Glued
	return struct{}{}, inches >= smallest && inches <= largest && !continued && !c.Sees(Month, OClock, HourSuffix, DaySuffix, DayPart, DayAway)
}

func (c *Cursor) labelled() (struct{}, bool) {
	if !c.Skip(Label) {
		return struct{}{}, false
	}
	c.Mark(".")
	return struct{}{}, c.houseNumber()
}

// streetFirst reads "ul. Długa 5/12" and "al. 3 Maja".
func (c *Cursor) streetFirst() (struct{}, bool) {
	if follows, ok := c.Take(Street); !ok || follows == 1 {
		return struct{}{}, false
	}
	c.Mark(".")
	c.Digits()
	if c.At == len(c.Tokens) || c.Tokens[c.At].Kind != words.Word {
		return struct{}{}, false
	}
	c.At++
	if !c.houseNumber() && c.At < len(c.Tokens) && c.Tokens[c.At].Capital && !c.tags[c.At].named {
		c.At++
		c.houseNumber()
	}
	return struct{}{}, true
}

// numberFirst reads "at 7 Mill Road".
func (c *Cursor) numberFirst() (struct{}, bool) {
	c.Skip(At, Until)
	if !c.houseNumber() || c.At == len(c.Tokens) || c.Tagged(c.At) {
		return struct{}{}, false
	}
	c.At++
	follows, ok := c.Take(Street)
	return struct{}{}, ok && follows == 1
}

func (c *Cursor) houseNumber() bool {
	start := c.At
	_, width := c.Digits()
	c.Joined("/")
	if _, more := c.Joined("."); width == 0 || more > 0 || c.Text(c.At) == ":" || c.Sees(Month) {
		c.At = start
		return false
	}
	return true
}
