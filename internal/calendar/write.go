// Package calendar writes iCalendar files, and reads busy time from them.
package calendar

import (
	"bytes"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/emersion/go-ical"
)

// Visit is one event of a calendar.
type Visit struct {
	// ID stays the same through every change, and Sequence counts the changes.
	ID       string
	Sequence int32
	// Place and Details may be empty.
	Title, Place, Details string
	Start, End            time.Time
	Cancelled             bool
}

// File is a calendar of visits, in UTC. There may be none.
func File(now time.Time, visits ...Visit) ([]byte, error) {
	file := ical.NewCalendar()
	file.Props.SetText(ical.PropVersion, "2.0")
	file.Props.SetText(ical.PropProductID, "-//Intent Hub//Bookings//EN")
	file.Props.SetText(ical.PropMethod, "PUBLISH")
	for _, visit := range visits {
		file.Children = append(file.Children, visit.event(now).Component)
	}
	if len(visits) == 0 { // RFC 5545 asks for at least one component
		file.Children = append(file.Children, utcZone())
	}
	var text bytes.Buffer
	err := ical.NewEncoder(&text).Encode(file)
	return fold(text.Bytes()), err
}

func utcZone() *ical.Component {
	always := ical.NewComponent(ical.CompTimezoneStandard)
	for name, value := range map[string]string{
		ical.PropDateTimeStart: "19700101T000000", ical.PropTimezoneOffsetFrom: "+0000", ical.PropTimezoneOffsetTo: "+0000",
	} {
		always.Props.Set(&ical.Prop{Name: name, Value: value})
	}
	zone := ical.NewComponent(ical.CompTimezone)
	zone.Props.SetText(ical.PropTimezoneID, "UTC")
	zone.Children = append(zone.Children, always)
	return zone
}

func (v Visit) event(now time.Time) *ical.Event {
	event := ical.NewEvent()
	for name, text := range map[string]string{
		ical.PropUID: v.ID + "@intenthub", ical.PropSummary: v.Title, ical.PropLocation: v.Place, ical.PropDescription: v.Details,
	} {
		if text != "" {
			event.Props.SetText(name, strings.Map(printable, text))
		}
	}
	event.Props.Set(&ical.Prop{Name: ical.PropSequence, Value: strconv.Itoa(int(v.Sequence))})
	event.Props.SetDateTime(ical.PropDateTimeStamp, now.UTC())
	event.Props.SetDateTime(ical.PropDateTimeStart, v.Start.UTC())
	event.Props.SetDateTime(ical.PropDateTimeEnd, v.End.UTC())
	if event.SetStatus(ical.EventConfirmed); v.Cancelled {
		event.SetStatus(ical.EventCancelled)
	}
	return event
}

// printable drops the control characters that a calendar cannot carry.
func printable(r rune) rune {
	if r != '\n' && unicode.IsControl(r) {
		return -1
	}
	return r
}

// fold breaks lines at 75 bytes, between characters. The encoder does not.
func fold(text []byte) (folded []byte) {
	const width = 75
	for line := range bytes.Lines(text) {
		for room := width; len(line) > room+len("\r\n"); room = width - len(" ") {
			cut := room
			for !utf8.RuneStart(line[cut]) {
				cut--
			}
			folded, line = append(append(folded, line[:cut]...), "\r\n "...), line[cut:]
		}
		folded = append(folded, line...)
	}
	return folded
}
