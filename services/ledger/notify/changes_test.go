package notify

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// replace has the owner give a booking a day, a person and a service.
func (x *texting) replace(b *booking.Booking, date, staff, service string) {
	plan := &store.Plan{Place: func(b *booking.Booking, taken []schedule.Allocation) ([]schedule.Allocation, error) {
		allocations, err := tenOn(date).Place(b, taken)
		b.Bid.Staff, b.Bid.Service = staff, service
		return allocations, err
	}}
	x.change(b, func(b *booking.Booking, now time.Time) (bool, error) { return b.BeginMove(now, booking.Owner(), "") }, plan)
}

func (x *texting) obstacle() ledgerv1.Obstacle {
	b, err := x.Store.ByID(x.t.Context(), "visit")
	testbed.Must(x.t, err)
	known, err := x.Hindrances(x.t.Context(), b)
	testbed.Must(x.t, err)
	return x.Reach(b, time.Now(), known).Obstacle
}

func TestATextSaysWhatChanged(t *testing.T) {
	t.Parallel()
	for want, to := range map[string][3]string{
		"przyjmie Cie inna osoba, 14.07":  {"2094-07-14", "ewa", ""},
		"zmiana uslug, nadal 14.07":       {"2094-07-14", "", "perm"},
		"nowy termin i inna osoba: 15.07": {"2094-07-15", "ewa", ""},
		"kilka zmian w wizycie: 15.07":    {"2094-07-15", "", "perm"},
	} {
		x := newTexting(t, testbed.SQLite(t))
		x.replace(x.book(booking.Proven, ""), to[0], to[1], to[2])
		testbed.Must(t, x.deliverText(t.Context(), x.waiting(textChannel)[1], time.Now()))
		testbed.Same(t, "text", <-x.texts, "Ola: "+want+" o 10:00. https://hub.example/b/visit")
	}
}

func TestNoTextIsPromised(t *testing.T) {
	t.Parallel()
	testbed.RunCases(t, map[string]func(*testing.T, *texting){
		"PastTheDailyLimit": func(t *testing.T, x *texting) {
			x.book(booking.Proven, "")
			testbed.Same(t, "at first", x.obstacle(), ledgerv1.Obstacle_OBSTACLE_UNSPECIFIED)
			for range dailyTexts {
				testbed.Must(t, x.deliverText(t.Context(), x.waiting(textChannel)[0], time.Now()))
			}
			testbed.Same(t, "obstacle", x.obstacle(), ledgerv1.Obstacle_OBSTACLE_DELAYED)
		},
		"ToARefusedNumber": func(t *testing.T, x *texting) {
			testbed.Must(t, x.Store.SetTextRefused(t.Context(), x.book(booking.Proven, ""), true))
			testbed.Same(t, "obstacle", x.obstacle(), ledgerv1.Obstacle_OBSTACLE_NUMBER_REFUSED)
			testbed.Must(t, x.deliverText(t.Context(), x.waiting(textChannel)[0], time.Now()))
			testbed.Same(t, "once a text has arrived", x.obstacle(), ledgerv1.Obstacle_OBSTACLE_UNSPECIFIED)
		},
		"WhileAnAgentHasNotAnswered": func(t *testing.T, x *texting) {
			x.cancel(x.book(booking.Proven, "ref"), booking.Owner())
			testbed.Same(t, "obstacle", x.obstacle(), ledgerv1.Obstacle_OBSTACLE_AGENT_PENDING)
		},
	}, func(t *testing.T) *texting { return newTexting(t, testbed.SQLite(t)) })
}
