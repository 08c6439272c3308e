package test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

const studioRooms, studioSeats = 2, 3

// studio has more people than rooms, and a class twice a day that takes one of the rooms. Only Ola cuts, and she does not colour.
func studio(changes object) object {
	classes := object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		classes[weekday] = []string{"09:00", "12:00"}
	}
	service := func(id, name string, more object) object {
		line := object{"id": id, "name": name, "trade": "hairdresser", "durationMin": 60, "price": "80.00"}
		maps.Copy(line, more)
		return line
	}
	business := salon("studio", changes)
	business["resources"] = []object{{"id": "room", "name": "Gabinet", "count": studioRooms}}
	business["staff"] = []object{
		{"id": "ola", "name": "Ola", "services": []string{"cut", "laser"}},
		{"id": "ewa", "name": "Ewa", "services": []string{"colour", "laser"}},
		{"id": "ula", "name": "Ula", "services": []string{"colour", "laser", "home"}},
		{"id": "iza", "name": "Iza", "services": []string{"class", "laser"}},
	}
	business["services"] = []object{
		service("cut", "Strzyżenie", nil),
		service("colour", "Koloryzacja", nil),
		service("laser", "Laser", object{"uses": []string{"room"}}),
		service("class", "Warsztaty", object{"uses": []string{"room"}, "seats": studioSeats, "classes": classes}),
		service("home", "Upięcie z dojazdem", object{"travel": object{"km": 20, "min": 30}}),
	}
	return business
}

type studioVisit struct {
	services []string
	people   int
}

// studioVisits are what customers ask of the studio.
func studioVisits() []studioVisit {
	return []studioVisit{
		{[]string{"laser"}, 1},
		{[]string{"laser"}, 2},
		{[]string{"class"}, 1},
		{[]string{"class"}, 2},
		{[]string{"cut", "colour"}, 1},
		{[]string{"colour", "laser"}, 1},
	}
}

// supply is a person, a resource or a class, and how many may use it at once.
type supply struct {
	kind, name string
	capacity   int
}

// use is one item's claim on a supply. The seats of a class share one user for its teacher and its room.
type use struct {
	item
	user  string
	until time.Time // the end of its spell
}

// uses works out what a spell takes from the catalogue alone, without the hub's own reckoning.
func (s spell) uses() map[supply][]use {
	uses := map[supply][]use{}
	for position, i := range s.items() {
		add := func(kind, name string, capacity int, user string) {
			of := supply{kind, s.Business + "/" + name, capacity}
			uses[of] = append(uses[of], use{i, user, s.to})
		}
		user := fmt.Sprint(s.hold, "/", position)
		if i.Service == "class" {
			add("class", i.Service, studioSeats, user)
			user = "the class at " + i.Start.Format(time.RFC3339)
		}
		add("person", i.Staff, 1, user)
		if i.Service == "class" || i.Service == "laser" {
			add("resource", "room", studioRooms, user)
		}
	}
	return uses
}

// overbooked lists the times when holds that were live at once took more of a supply than there is.
func (h *history) overbooked() (found []string) {
	slices.SortFunc(h.spells, func(a, b spell) int { return a.from.Compare(b.from) })
	live := map[supply][]use{}
	for _, next := range h.spells {
		if !next.to.After(next.from) {
			continue
		}
		for of, added := range next.uses() {
			live[of] = slices.DeleteFunc(live[of], func(u use) bool { return !u.until.After(next.from) })
			live[of] = append(live[of], added...)
			for _, u := range added {
				if users := mostUsers(live[of], u.item); len(users) > of.capacity {
					found = append(found, fmt.Sprintf("overbooked %s %s at %v: %q", of.kind, of.name, u.Start, users))
				}
			}
		}
	}
	return found
}

// mostUsers is the largest group of users who share an instant during an item.
func mostUsers(uses []use, during item) (most []string) {
	for _, first := range uses {
		if first.Start.Before(during.Start) || !first.Start.Before(during.End) {
			continue
		}
		var users []string
		for _, u := range uses {
			if !u.Start.After(first.Start) && u.End.After(first.Start) && !slices.Contains(users, u.user) {
				users = append(users, u.user)
			}
		}
		if len(users) > len(most) {
			most = users
		}
	}
	return most
}

// untried lists what no customer has managed yet, and a run therefore proves nothing about.
func (h *history) untried() (found []string) {
	h.note(func() {
		for _, visit := range studioVisits() {
			isBooked := slices.ContainsFunc(h.promises, func(p promise) bool {
				return p.at.Service == visit.services[0] && len(p.at.items()) == len(visit.services)*visit.people
			})
			if !isBooked {
				found = append(found, fmt.Sprintf("nobody booked %v for %d", visit.services, visit.people))
			}
		}
		if h.replaced == 0 {
			found = append(found, "no hold was replaced")
		}
	})
	return found
}
