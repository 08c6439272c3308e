package test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

var slotSeeds = flag.Int("slot-seeds", 50, "how many random businesses to hold against the brute-force search")

func TestSlotsAreWhatABruteForceSearchFinds(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		hub, booked := assemble(t, testbed.SQLite(t)), map[string]int{}
		// All but the first lead into a clock change or a holiday.
		dates := []string{"2027-02-09", "2027-03-26", "2027-10-29", "2027-12-22", "2028-03-24"}
		for i, date := range dates {
			sleepUntil(t, date+"T09:07:30Z")
			for seed := i; seed < *slotSeeds; seed += len(dates) {
				trial := newSlotTrial(hub, seed, booked)
				for range 14 {
					trial.step()
				}
			}
		}
		t.Log("slots booked:", booked)
		for _, kind := range []string{"1 services", "2 services", "3 services", "2 people", "3 people", "named", "class", "several staff"} {
			if booked[kind] < 20 {
				t.Errorf("only %d slots were of the kind %q", booked[kind], kind)
			}
		}
	})
}

// slotTrial books one random business, in the hub and in the oracle alike.
type slotTrial struct {
	*inProcess

	random   *rand.Rand
	oracle   *oracle
	standing []trialBooking
	// booked counts the slots that were tried, by kind.
	booked map[string]int
}

type trialBooking struct {
	session, hold string
	plan          plan
}

func newSlotTrial(hub *inProcess, seed int, booked map[string]int) *slotTrial {
	random := rand.New(rand.NewPCG(uint64(seed), 5))
	business := drawBusiness(random, fmt.Sprint("seed-", seed), time.Now())
	var entry object
	text, writeErr := json.Marshal(business)
	zone, zoneErr := time.LoadLocation(business.Timezone)
	testbed.Must(hub.t, errors.Join(writeErr, zoneErr, json.Unmarshal(text, &entry)))
	hub.add(entry)
	return &slotTrial{inProcess: hub, random: random, oracle: newOracle(business, zone, time.Now()), booked: booked}
}

func (s *slotTrial) failf(format string, args ...any) {
	s.t.Helper()
	business, err := json.Marshal(s.oracle.drawnBusiness)
	testbed.Must(s.t, err)
	for _, b := range s.standing {
		s.t.Log("booked:", s.describe(b.plan))
	}
	s.t.Fatalf("%s\nat %s", fmt.Sprintf(format, args...), business)
}

func (s *slotTrial) drawWish() (w wish, request *brokerv1.ListSlotsRequest) {
	w.people = pick(s.random, 1, 1, 1, 2, 3)
	date := time.Now().AddDate(0, 0, pick(s.random, 0, 1, 1, 2, 2, 2, 3)).Format(time.DateOnly)
	request = &brokerv1.ListSlotsRequest{Business: s.oracle.ID, Date: date, People: market.Count(w.people)}
	for _, i := range s.random.Perm(len(s.oracle.Services))[:min(pick(s.random, 1, 1, 2, 3), 6/w.people)] {
		w.services = append(w.services, s.oracle.Services[i])
		request.Services = append(request.Services, s.oracle.Services[i].ID)
	}
	if oneIn(s.random, 4) {
		w.staff = pick(s.random, s.oracle.performers(w.services[0])...)
		request.Staff = &w.staff.ID
	}
	return w, request
}

// step compares one day's slots with the oracle's, and books and cancels each. Then it changes the diary for good.
func (s *slotTrial) step() {
	w, request := s.drawWish()
	listed, err := s.broker.ListSlots(s.t.Context(), request)
	testbed.Must(s.t, err)
	slots := listed.GetDays()[0].GetSlots()
	allowed := s.compare(w, request, slots)
	slots = slices.DeleteFunc(slices.Clone(slots), s.isInRepeatedHour)
	for _, slot := range slots {
		b := s.book(request, slot, allowed[slot.GetStart()])
		s.cancel(b)
		s.count(w, b.plan)
	}
	if len(slots) > 0 {
		slot := pick(s.random, slots...)
		b := s.book(request, slot, allowed[slot.GetStart()])
		s.oracle.book(b.plan, 1)
		s.standing = append(s.standing, b)
	}
	if len(s.standing) > 0 && oneIn(s.random, 6) {
		i := s.random.IntN(len(s.standing))
		s.cancel(s.standing[i])
		s.oracle.book(s.standing[i].plan, -1)
		s.standing = slices.Delete(s.standing, i, i+1)
	}
}

func (s *slotTrial) count(w wish, visit plan) {
	for kind, is := range map[string]bool{
		fmt.Sprint(len(w.services), " services"): true, fmt.Sprint(w.people, " people"): true,
		"named": w.staff != nil, "class": w.services[0].Seats > 0, "several staff": w.people == 1 && visit.hasSeveralPeople(),
	} {
		if is {
			s.booked[kind]++
		}
	}
}

// compare tries every minute of the day, and returns the plans that each listed start may have. For several customers
// with several services the hub's search is greedy, so there it may miss a start or pick a dearer plan.
func (s *slotTrial) compare(w wish, request *brokerv1.ListSlotsRequest, slots []*brokerv1.Slot) map[string][]plan {
	o, allowed, isGreedy := s.oracle, map[string][]plan{}, w.people > 1 && len(w.services) > 1
	date, err := time.Parse(time.DateOnly, request.GetDate())
	testbed.Must(s.t, err)
	for minute, end := o.at(date, 0), o.at(date, minutesInDay); minute < end; minute++ {
		start := s.stamp(minute)
		isListed := len(slots) > 0 && slots[0].GetStart() == start
		if !o.isBookable(minute, time.Now()) || isGreedy && !isListed {
			continue
		}
		plans := o.best(w, minute)
		if isGreedy {
			plans = append(o.plans(w, minute, true), o.inTurn(w, minute)...)
		}
		switch {
		case isListed && len(plans) == 0:
			s.failf("%v lists %v, which is not free", request, slots[0])
		case isListed:
			allowed[start], slots = plans, slots[1:]
		case len(plans) > 0:
			s.failf("%v misses %s", request, s.describe(plans[0]))
		}
	}
	if len(slots) > 0 {
		s.failf("%v lists %v, which is out of order or cannot be booked now", request, slots[0])
	}
	return allowed
}

func (s *slotTrial) stamp(minute int) string { return s.oracle.instant(minute).Format(time.RFC3339) }

func (s *slotTrial) describe(visit plan) (items []string) {
	for _, p := range visit {
		items = append(items, fmt.Sprintf("%s by %s %s-%s for %d.00;", p.service.ID, p.person.ID, s.stamp(p.start), s.stamp(p.end), p.price))
	}
	return items
}

// isInRepeatedHour reports whether the clock has shown a slot's time before on that night.
// A round's time of day names only the first showing, so no round can ask for such a slot.
func (s *slotTrial) isInRepeatedHour(slot *brokerv1.Slot) bool {
	date, err := time.Parse(time.DateOnly, slot.GetStart()[:10])
	testbed.Must(s.t, err)
	return s.stamp(s.oracle.at(date, minutesOf(slot.GetStart()[11:16]))) != slot.GetStart()
}

// book bids, holds and confirms a slot, which must come out as listed and as one of the allowed plans.
func (s *slotTrial) book(request *brokerv1.ListSlotsRequest, slot *brokerv1.Slot, allowed []plan) trialBooking {
	round := s.round(&marketv1.Intent{
		Business: request.GetBusiness(), Services: request.GetServices(), Staff: request.GetStaff(), People: request.People,
		Date: request.GetDate(), Time: slot.GetStart()[11:16],
	})
	if len(round.GetBids()) != 1 || round.GetBids()[0].GetStart() != slot.GetStart() {
		s.failf("%v lists %v, but a round gives %v", request, slot, round)
	}
	held, err := s.hold(round, round.GetBids()[0].GetId())
	if err != nil {
		s.failf("%v lists %v, but holding it fails: %v", request, slot, err)
	}
	confirmed, err := s.ledger.Confirm(s.t.Context(), &ledgerv1.ConfirmRequest{
		Session: round.GetSession(), Hold: held.GetHold().GetId(), Contact: &marketv1.Contact{Name: "A", Phone: "500100200"}, Address: "Zmyślona 2",
	})
	if err != nil {
		s.failf("%v lists %v, but confirming it fails: %v", request, slot, err)
	}
	var sold []string
	for _, item := range market.Items(confirmed.GetBid()) {
		sold = append(sold, fmt.Sprintf("%s by %s %s-%s for %s;", item.GetService(), item.GetStaff(), item.GetStart(), item.GetEnd(), item.GetPrice().GetAmount()))
	}
	i := slices.IndexFunc(allowed, func(visit plan) bool { return slices.Equal(s.describe(visit), sold) })
	if i < 0 {
		s.failf("%v sells %s, and the rules give %s", request, sold, s.describe(allowed[0]))
	}
	visit := allowed[i]
	if slot.GetEnd() != s.stamp(visit.end()) || slot.GetStaff() != visit[0].person.ID || slot.GetPrice().GetAmount() != fmt.Sprint(visit.price(), ".00") {
		s.failf("%v lists %v, but sells %s", request, slot, sold)
	}
	return trialBooking{round.GetSession(), held.GetHold().GetId(), visit}
}

func (s *slotTrial) cancel(b trialBooking) {
	_, err := s.ledger.Cancel(s.t.Context(), &ledgerv1.CancelRequest{Session: b.session, Hold: b.hold})
	testbed.Must(s.t, err)
}
