package test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func (v visitor) submit(link string, fields ...string) reply {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	v.header = v.header.Clone()
	v.header.Set("Content-Type", "application/x-www-form-urlencoded")
	return v.request(http.MethodPost, link, form.Encode())
}

func TestThePrivatePageDoesEverythingWithoutAScript(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	h := startHub(t, salon("a", object{"webhook": webhook}))
	v := h.visitor()
	held := v.hold(v.round("o 10:00")).ok()
	link := held.text("link")
	v.request(http.MethodGet, link+"?action=cancel&step=cancel", "").ok()
	wrong := v.submit(link, "action", "confirm", "name", "<b>Anna", "phone", "12")
	mentions(t, wrong.body, `value="&lt;b&gt;Anna"`, `id="phone-error"`, "!name-error", "!"+held.text("session"))
	testbed.Same(t, "answer", []any{wrong.status, wrong.header.Get("Referrer-Policy"), wrong.header.Get("Cache-Control")}, []any{400, "no-referrer", "no-store"})
	mentions(t, v.submit(link, "action", "confirm", "name", "Anna", "phone", "500100200").ok().body, "Zarezerwowano")

	for _, to := range []string{"10:30", "15:00"} { // the same link again moves the same booking
		offered := v.request(http.MethodGet, link+"?step=move", "").ok().body
		offset := offered[strings.Index(offered, "T"+to)+len("T15:00:00&#43;"):][:len("01:00")]
		v.submit(link, "action", "move", "start", day+"T"+to+":00+"+offset).ok()
	}
	testbed.Same(t, "the old time", clock(h.visitor().round("o 10:30").text("bids.0.start")), "10:30")
	testbed.Same(t, "a time outside the hours", h.visitor().submit(link, "action", "move", "start", day+"T23:00:00Z").status, http.StatusConflict)
	mentions(t, v.request(http.MethodGet, link+".ics", "").ok().body, "UID:"+held.text("hold.id"), "SEQUENCE:2")

	mentions(t, v.submit(link, "action", "cancel").ok().body, "Odwołano", "Anna")
	for _, want := range []string{"booking.confirmed", "booking.moved", "booking.moved", "booking.cancelled"} {
		testbed.Same(t, "event", receive(t, events).text("type"), want)
	}
	mentions(t, v.submit(link, "action", "erase").ok().body+v.session(held).ok().body, "!Anna", "!500100200")
	for _, guess := range []string{"/b/" + held.text("hold.id"), link + "a", "/b/%00", "/b/x"} {
		testbed.Same(t, guess, v.request(http.MethodGet, guess, "").status, http.StatusNotFound)
	}
}

func TestACustomerConfirmsAnAgentsHoldInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"staff": []object{{"id": "ola", "name": "Ola"}}}))
	b := openBrowser(t)
	b.visit(h.visitor().hold(h.visitor().round("o 10:00")).ok().text("link"))
	b.shoot("link-held")
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500 100 200")
	b.click(`[value="confirm"]`)
	b.waitFor("Wizyta jest zarezerwowana")
	b.shoot("link-booked")
	b.click(`[href*="step=move"]`)
	b.waitFor("Wybierz nowy termin")
	b.shoot("link-move")
	b.click(`[value*="T12:00"]`)
	b.waitFor("Wizyta ma nowy termin")
	mentions(t, b.text(".when"), "12:00")
}
