// Package visittext words a visit of several items, alike in both languages.
package visittext

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Visit is a bid or a booking. It has items only where there are several.
type Visit interface {
	GetServiceName() string
	GetStaffName() string
	GetItems() []*marketv1.Item
}

// Title names each service once, in order, with its count: "Cut × 2 + Colour".
func Title(visit Visit) string {
	if len(visit.GetItems()) == 0 {
		return visit.GetServiceName()
	}
	var names []string
	counts := map[string]int{}
	for _, item := range visit.GetItems() {
		name := item.GetServiceName()
		if counts[name] == 0 {
			names = append(names, name)
		}
		counts[name]++
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = fmt.Sprintf("%s × %d", name, counts[name])
		}
	}
	return strings.Join(names, " + ")
}

// People names each person of a visit once.
func People(visit Visit) string {
	names := []string{visit.GetStaffName()}
	for _, item := range visit.GetItems() {
		if !slices.Contains(names, item.GetStaffName()) {
			names = append(names, item.GetStaffName())
		}
	}
	return strings.Join(names, ", ")
}

// JoinSeats makes one item of those that have the same service, person and start, as
// a party's seats in a class do. It is named "Yoga × 3". The given items stay as they are.
func JoinSeats(items []*marketv1.Item) (joined []*marketv1.Item) {
	type run struct{ service, staff, start string }
	runOf := func(item *marketv1.Item) run { return run{item.GetService(), item.GetStaff(), item.GetStart()} }
	seats := map[run]int{}
	for _, item := range items {
		if seats[runOf(item)] == 0 {
			joined = append(joined, proto.CloneOf(item))
		}
		seats[runOf(item)]++
	}
	for _, item := range joined {
		if count := seats[runOf(item)]; count > 1 {
			item.ServiceName = fmt.Sprintf("%s × %d", item.GetServiceName(), count)
		}
	}
	return joined
}

// Item gives an item's time, service and person: "10:00–10:45 Cut, Ola".
func Item(item *marketv1.Item) string {
	text := clock(item.GetStart()) + "–" + clock(item.GetEnd()) + " " + item.GetServiceName()
	if person := item.GetStaffName(); person != "" {
		text += ", " + person
	}
	return text
}

// clock is an RFC 3339 time's hour and minute, in its own offset.
func clock(instant string) string {
	t, err := time.Parse(time.RFC3339, instant)
	if err != nil {
		return instant
	}
	return t.Format("15:04")
}

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...string) string {
	filled := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	return strings.Join(filled, separator)
}
