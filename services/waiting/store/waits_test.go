package store

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/place"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const wantedDay = "2030-05-06"

// haircutIn is a standing wait in a session of its own.
func haircutIn(town, phone string) *Wait {
	now := time.Now()
	return &Wait{
		ID: ids.New(), Session: ids.New(), Channel: ByPhone, Status: Waiting, Contact: &marketv1.Contact{Name: "Anna", Phone: phone},
		Conversation: &marketv1.Conversation{Intent: &marketv1.Intent{Trade: "hairdresser", Town: town, Date: wantedDay}},
		CreatedAt:    now.UnixMilli(), ProvenAt: now.UnixMilli(), EndsAt: now.Add(time.Hour).UnixMilli(),
	}
}

func mustAdd(t *testing.T, s *Store, w *Wait) *Wait {
	t.Helper()
	stored, err := s.Add(t.Context(), w, market.New())
	testbed.Must(t, err)
	return stored
}

func TestWaitsOnEachDatabase(t *testing.T) {
	t.Parallel()
	cases := map[string]func(*testing.T, *database.DB){}
	for name, run := range map[string]func(*testing.T, *Store){
		"racing waits leave a contact three":            racingWaitsLeaveThree,
		"unproven waits use up nobody's three":          unprovenWaitsDoNotCount,
		"a wait that is over forgets its person":        tidyingForgetsThePerson,
		"a business finds those who can reach it":       nearFindsThoseInReach,
		"a business finds nobody for other work or day": nearLeavesOutTheRest,
	} {
		cases[name] = func(t *testing.T, db *database.DB) {
			s, err := Open(t.Context(), db)
			testbed.Must(t, err)
			run(t, s)
		}
	}
	testbed.OnEachDatabase(t, cases)
}

func racingWaitsLeaveThree(t *testing.T, s *Store) {
	var refused atomic.Int32
	var racers sync.WaitGroup
	for range 10 {
		racers.Go(func() {
			if _, err := s.Add(t.Context(), haircutIn("Łódź", "+48500100200"), market.New()); errors.Is(err, apierror.RateLimited) {
				refused.Add(1)
			}
		})
	}
	racers.Wait()
	counts, err := s.CountOpen(t.Context())
	testbed.Must(t, err)
	testbed.Same(t, "waiting and refused", []int{int(counts["waiting"]), int(refused.Load())}, []int{3, 7})
}

func unprovenWaitsDoNotCount(t *testing.T, s *Store) {
	var waits []*Wait
	for range MaxPerContact + 1 {
		w := haircutIn("Łódź", "+48500100200")
		w.Channel, w.Status, w.Contact.Email = ByEmail, Unproven, new("anna@example.com")
		waits = append(waits, mustAdd(t, s, w))
	}
	for i, w := range waits {
		changed, err := s.Prove(t.Context(), w, time.Now().Add(time.Hour))
		testbed.Same(t, "proven and refused", []bool{changed, errors.Is(err, apierror.RateLimited)}, []bool{i < MaxPerContact, i == MaxPerContact})
	}
	mustAdd(t, s, haircutIn("Łódź", "+48500100200")) // those waits have not proven their phone
}

func tidyingForgetsThePerson(t *testing.T, s *Store) {
	var waits []*Wait
	for _, endsIn := range []time.Duration{time.Hour, -time.Hour, -3 * time.Hour} {
		w := haircutIn("Łódź", "+48500100200")
		w.Intent().Near, w.EndsAt = &marketv1.Point{Lat: new(51.76), Lon: new(19.46)}, time.Now().Add(endsIn).UnixMilli()
		waits = append(waits, mustAdd(t, s, w))
	}
	testbed.Must(t, s.Tidy(t.Context(), 2*time.Hour))
	var left []string
	for _, w := range waits {
		kept, err := s.ByID(t.Context(), w.ID)
		testbed.Must(t, err)
		if kept != nil {
			left = append(left, fmt.Sprintf("%s %s%s %v", kept.Status, kept.Contact.GetName(), kept.Contact.GetPhone(), kept.Intent().GetNear().GetLat()))
		}
	}
	testbed.Same(t, "what is left", left, []string{"waiting Anna+48500100200 51.76", "ended  0"})
}

func salonInLodz() *market.Business {
	return &market.Business{ID: "salon", Town: "Łódź", Location: place.Centre("Łódź", ""), Services: []*market.Service{{Trade: "hairdresser"}}}
}

func nearFindsThoseInReach(t *testing.T, s *Store) {
	salon := salonInLodz()
	const directions = 12
	for i := range 2 * directions {
		km, angle := []float64{24.5, 99}[i/directions], 2*math.Pi*float64(i)/directions
		w := haircutIn("Gdzie indziej", fmt.Sprint("+48", i))
		lat := salon.Location.Lat + km*math.Sin(angle)/kmPerDegree
		lon := salon.Location.Lon + km*math.Cos(angle)/kmPerDegree/math.Cos(lat*math.Pi/180)
		w.Intent().Near, w.Intent().RadiusKm = &marketv1.Point{Lat: &lat, Lon: &lon}, new(math.Ceil(km))
		mustAdd(t, s, w)
	}
	selecting := haircutIn("Łódź", "+48500100200")
	selecting.Intent().Business = salon.ID
	mustAdd(t, s, selecting)
	found, err := s.Near(t.Context(), []Opening{{salon, wantedDay, wantedDay}})
	testbed.Must(t, err)
	testbed.Same(t, "waits found", len(found[salon.ID]), 2*directions+1)
}

func nearLeavesOutTheRest(t *testing.T, s *Store) {
	for i, change := range []func(*Wait){
		func(w *Wait) { w.Intent().Town = "Warszawa" },
		func(w *Wait) { w.Intent().Trade = "dentist" },
		func(w *Wait) { w.Intent().Date = "2030-05-07" },
		func(w *Wait) { w.Intent().Business = "rival" },
		func(w *Wait) { w.Status = Unproven },
		func(w *Wait) { w.EndsAt = 1 },
	} {
		w := haircutIn("Łódź", fmt.Sprint("+48", i))
		change(w)
		mustAdd(t, s, w)
	}
	dentist, later, rival := salonInLodz(), salonInLodz(), salonInLodz()
	dentist.ID, later.ID, rival.ID = "dentist", "later", "rival"
	dentist.Services[0].Trade = "dentist"
	found, err := s.Near(t.Context(), []Opening{
		{salonInLodz(), wantedDay, wantedDay}, {dentist, wantedDay, wantedDay}, {later, "2030-05-07", "2030-05-07"}, {rival, wantedDay, wantedDay},
	})
	testbed.Must(t, err)
	phones := map[string]string{}
	for business, waits := range found {
		for _, w := range waits {
			phones[business] += w.Contact.GetPhone()
		}
	}
	testbed.Same(t, "who waits for each", phones, map[string]string{"dentist": "+481", "later": "+482", "rival": "+483"})
}
