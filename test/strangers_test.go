package test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// onNetwork is a new client on one of several IPv4 networks.
func (h *hub) onNetwork(network int) visitor {
	return visitor{h, http.Header{"X-Forwarded-For": {fmt.Sprintf("198.18.%d.%d", network, clients.Add(1)%250+1)}}}
}

func (v visitor) tryToBook() reply { return v.confirm(v.hold(v.round("")).ok()) }

func TestStrangersSpendABudgetThatTheOwnerControls(t *testing.T) {
	t.Parallel()
	smtpAddress := testbed.FreeAddress(t)
	inbox := serveMail(t, smtpAddress, "salon@example.com")["salon@example.com"]
	catalog := catalogOf(t, salon("a", object{"phone": "42 630 00 00", "email": "salon@example.com", "language": "en", "staff": []object{{"id": "ola", "name": "Ola"}, {"id": "ewa", "name": "Ewa"}}}),
		salon("rival", object{"town": "Kraków"}))
	// Two people make it two hours. The hour's cut costs a third of that, which is also one network's share.
	h := newHub(t, settings{"BUDGET_STRANGERS": "1/8760h", "SMTP_URL": "smtp://" + smtpAddress, "MAIL_FROM": "hub@example.com", "CATALOG": catalog}).start()
	owner := h.owner("a")
	wantLeft := func(left string) {
		t.Helper()
		mentions(t, owner.page("/panel/strangers").ok().body, "Left: "+left)
	}

	first := h.onNetwork(1).tryToBook().ok()
	refused := h.onNetwork(1).tryToBook().refused(http.StatusTooManyRequests, "rate-limited")
	mentions(t, strings.ReplaceAll(refused.text("detail"), " ", ""), "426300000", refused.header.Get("Retry-After")+"s")
	owner.header.Add("Cookie", "language=en")
	wantLeft("1 h 20 min of 2 h")
	mentions(t, owner.page("/panel?date="+day).ok().body, "we refused a booking", "<small>Unverified number")

	second := h.onNetwork(2).tryToBook().ok()
	h.onNetwork(3).tryToBook().ok()
	h.onNetwork(4).tryToBook().refused(http.StatusTooManyRequests, "rate-limited")
	for range 2 {
		h.visitor().cancel(first).ok()
	}
	wantLeft("0 h 40 min of 2 h")
	h.onNetwork(1).tryToBook().ok()
	for letter := ""; !strings.Contains(letter, "The limit on bookings"); { // the others tell of bookings
		letter = receive(t, inbox)
	}

	owner.submit("/panel/strangers", "multiple", "3").ok()
	mentions(t, owner.page("/panel").ok().body, "!we refused a booking")
	h.onNetwork(1).tryToBook().ok()
	wantLeft("5 h of 6 h")
	testbed.Same(t, "past the limit", owner.submit("/panel/strangers", "multiple", "11").status, http.StatusUnprocessableEntity)

	id := second.text("hold.id")
	testbed.Same(t, "a rival's cancel", h.owner("rival").submit("/panel/strangers/visits", "entry", id).status, http.StatusNotFound)
	mentions(t, owner.submit("/panel/strangers/visits", "entry", id).ok().body, "Visits cancelled: 1")
	byItsCustomer := first.text("hold.id")
	mentions(t, owner.submit("/panel/strangers/visits", "entry", byItsCustomer).ok().body, "Visits cancelled: 0", "already been cancelled", "!tel:")
	wantLeft("5 h of 6 h") // it was booked before the refill

	h.kill()
	h.start()
	_, err := h.run("", "import", catalog)
	testbed.Must(t, err)
	wantLeft("6 h of 6 h")
}

func TestAnOwnAgentsRefusalGivesAStrangersTimeBackOnce(t *testing.T) {
	t.Parallel()
	var refuses atomic.Bool
	url := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/bid":
			offering(nil)(w, r)
		case r.URL.Path == "/confirm" && refuses.Load():
			w.WriteHeader(http.StatusConflict)
		}
	})
	h := newHub(t, settings{"BUDGET_STRANGERS": "2/8760h", "CATALOG": catalogOf(t, remote("own", url))}).start()
	h.onNetwork(1).tryToBook().ok()
	refuses.Store(true)
	h.onNetwork(2).tryToBook().refused(http.StatusConflict, "hold-expired")
	mentions(t, h.owner("own").page("/panel/strangers").ok().body, "5 godz. z 6 godz.")
}

func TestAnOwnerCancelsStrangersInABrowser(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"BUDGET_STRANGERS": "6/8760h", "CATALOG": catalogOf(t, salon("a", nil))}).start()
	kept := h.onNetwork(1).tryToBook().ok()
	cancelled := h.onNetwork(1).tryToBook().ok()
	h.onNetwork(1).tryToBook().refused(http.StatusTooManyRequests, "rate-limited")
	h.owner("a").walkIn("15:00").ok()

	b := openBrowser(t)
	b.signIn(h, "a")
	b.waitFor("odmówiliśmy rezerwacji")
	b.visit(h.origin() + "/panel?date=" + day)
	b.shoot("strangers-board")
	b.click(`.notice a[href="/panel/strangers"]`)
	b.waitFor("Zostało: 4 godz. z 6 godz.")
	b.shoot("strangers")
	b.fill("#booked", "1h")
	b.click("#preview")
	b.waitFor("Nadchodzące wizyty: 2")
	b.preferDark()
	b.shoot("strangers-preview")
	b.resize(320, phoneHeight)
	testbed.Same(t, "fits a narrow phone", b.eval("document.documentElement.scrollWidth <= innerWidth"), "true")

	meanwhile := h.onNetwork(2).tryToBook().ok()
	b.click(`[value="` + kept.text("hold.id") + `"]`)
	b.click("#cancel-all")
	b.waitFor("Odwołane wizyty: 1")
	b.shoot("strangers-cancelled")
	status := func(booked reply) string { return h.visitor().session(booked).ok().text("holds.0.status") }
	testbed.Same(t, "statuses", []string{status(kept), status(cancelled), status(meanwhile)}, []string{"confirmed", "released", "confirmed"})
	b.click(".back")
	b.click("#refill")
	b.waitFor("Zostało: 6 godz. z 6 godz.")
}
