package calendar

import (
	"cmp"
	_ "embed" // for the Windows names
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-ical"
)

//go:embed windows.tsv
var windowsNames string

// ianaName translates a Windows zone name, and leaves any other as it is.
func ianaName(name string) string {
	_, rest, _ := strings.Cut(windowsNames, "\n"+name+"\t")
	iana, _, _ := strings.Cut(rest, "\n")
	return cmp.Or(iana, name)
}

// zone turns what a clock shows, written as a UTC time, into seconds since the epoch.
type zone func(wall time.Time) int64

// zoneOf reads a skipped or repeated time by the offset before the change, as RFC 5545 says.
func zoneOf(location *time.Location) zone {
	offset := func(instant int64) int64 {
		_, seconds := time.Unix(instant, 0).In(location).Zone()
		return int64(seconds)
	}
	return func(wall time.Time) int64 {
		before, after := offset(wall.Unix()-day), offset(wall.Unix()+day)
		if early, late := wall.Unix()-before, wall.Unix()-after; offset(early) == before || offset(late) != after {
			return early
		}
		return wall.Unix() - after
	}
}

// zone finds a TZID among the IANA names, the Windows names, and then the file's own zones.
func (r *reader) zone(id string) (zone, error) {
	if known := r.zones[id]; known != nil {
		return known, nil
	}
	if location, err := time.LoadLocation(ianaName(id)); err == nil && id != "Local" {
		r.zones[id] = zoneOf(location)
		return r.zones[id], nil
	}
	described := r.described[id]
	if described == nil {
		return nil, fmt.Errorf("the time zone %.80q is neither known nor described", id)
	}
	own, err := r.describedZone(described)
	r.zones[id] = own
	return own, err
}

// change is the wall time from which an offset holds.
type change struct {
	from   time.Time
	offset int64
}

func (r *reader) describedZone(described *ical.Component) (zone, error) {
	var changes []change
	for _, part := range described.Children {
		first, firstErr := time.Parse(wallLayout, value(part, ical.PropDateTimeStart))
		offset, offsetErr := time.Parse("-0700", fmt.Sprintf("%.5s", value(part, ical.PropTimezoneOffsetTo)))
		if err := errors.Join(firstErr, offsetErr); err != nil {
			return nil, errors.New("a time zone's rules are malformed")
		}
		_, seconds := offset.Zone()
		repeats, err := r.repeats(part, moment{wall: first, zone: time.Time.Unix})
		if err != nil {
			return nil, err
		}
		for _, repeat := range repeats {
			changes = append(changes, change{repeat.wall, int64(seconds)})
		}
	}
	if len(changes) == 0 {
		return nil, errors.New("a time zone has no rules")
	}
	slices.SortFunc(changes, func(a, b change) int { return a.from.Compare(b.from) })
	return func(wall time.Time) int64 {
		next, _ := slices.BinarySearchFunc(changes, wall, func(c change, wall time.Time) int { return cmp.Or(c.from.Compare(wall), -1) })
		return wall.Unix() - changes[max(next-1, 0)].offset
	}, nil
}

func describedZones(calendar *ical.Calendar) map[string]*ical.Component {
	zones := map[string]*ical.Component{}
	for _, child := range calendar.Children {
		if child.Name == ical.CompTimezone {
			zones[strings.ReplaceAll(value(child, ical.PropTimezoneID), `\`, "")] = child
		}
	}
	return zones
}
