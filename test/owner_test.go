package test

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// owner is a visitor who is signed in to a business's panel.
func (h *hub) owner(business string) visitor {
	h.t.Helper()
	link, err := h.run("", "invite", business)
	testbed.Must(h.t, err)
	v := h.visitor()
	v.header.Set("Cookie", "owner="+strings.TrimSpace(link[strings.LastIndex(link, "/")+1:]))
	return v
}

func (v visitor) page(path string) reply { return v.request(http.MethodGet, path, "") }

func (v visitor) walkIn(at string) reply {
	return v.submit("/panel/new", "key", ids.New(), "service", "cut", "date", day, "time", at, "name", "Jan <b>Wymyślony")
}

// submitAnyway posts a form of the agenda, and accepts its warnings if it has any.
func (v visitor) submitAnyway(path string, fields ...string) reply {
	answer := v.submit(path, fields...)
	if digest := regexp.MustCompile(`name="accept" value="([^"]+)"`).FindStringSubmatch(answer.body); digest != nil {
		return v.submit(path, append(fields, "accept", digest[1])...)
	}
	return answer
}

// save posts one form of a settings page, as it stands now.
func (v visitor) save(path, form string, fields ...string) reply {
	revision := regexp.MustCompile(`name="revision" value="(\d+)"`).FindStringSubmatch(v.page(path).ok().body)[1]
	return v.submit(path, append(fields, "form", form, "revision", revision)...)
}

func TestAnOwnersEntriesPassTheSameGuardAndRaiseTheSameEvents(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	h := startHub(t, salon("a", object{"webhook": webhook}))
	ola, v := h.owner("a"), h.visitor()
	held := v.hold(v.round("o 10:00")).ok()
	refused := ola.walkIn("10:30")
	testbed.Same(t, "a walk-in over a hold", refused.status, http.StatusConflict)
	mentions(t, refused.body, `id="time-error"`, "Jan &lt;b&gt;")
	mentions(t, ola.page("/panel?date="+day).ok().body, "10:00–11:00", "!Wymyślony")

	entry := "/panel/entry/" + v.confirm(held).ok().text("hold.id")
	mentions(t, ola.submit(entry, "action", "move", "date", day, "time", "12:00").ok().body, "Zadzwoń", "48500100200")
	mentions(t, ola.walkIn("10:30").ok().body, "10:30–11:30", "Jan &lt;b&gt;")
	second := v.book("o 15:00").text("hold.id")
	mentions(t, ola.page(entry).ok().body, `name="also" value="`+second)
	ola.submit(entry, "action", "block").ok()
	ola.submit(entry, "action", "cancel", "also", second).ok()
	heard := map[string]int{}
	for range 6 {
		heard[receive(t, events).text("type")]++
	}
	testbed.Same(t, "events", heard, map[string]int{"booking.confirmed": 3, "booking.moved": 1, "booking.cancelled": 2})
	other := h.visitor()
	other.confirm(other.hold(other.round("o 12:00")).ok()).refused(http.StatusBadRequest, "not-supported")
}

func TestAnOwnerReachesOnlyTheirOwnBusiness(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil), salon("b", object{"town": "Kraków"}))
	v, rival := h.visitor(), h.owner("b")
	booked := v.book("o 10:00")
	entry := "/panel/entry/" + booked.text("hold.id")
	pages := strings.FieldsSeq("/panel /panel/new /panel/block /panel/phones /panel/feed /panel/results /panel/services /panel/services/add " +
		"/panel/services/cut/edit /panel/hours /panel/staff /panel/staff/add /panel/business")
	for path := range pages {
		for _, language := range []string{"en", "pl"} {
			mentions(t, rival.page(path+"?date="+day+"&lang="+language).ok().body, "Fikcyjny b", "!Fikcyjny a", "!Anna")
		}
		testbed.Same(t, path, []int{v.page(path).status, v.submit(path).status, rival.page(path + "?business=a").status}, []int{401, 401, 409})
	}
	for action := range strings.FieldsSeq("look move cancel no-show came block unblock") {
		testbed.Same(t, action, rival.submit(entry, "action", action, "date", day, "time", "12:00").status, http.StatusNotFound)
	}
	own := regexp.MustCompile(`/panel/entry/\w+`).FindString(rival.walkIn("09:00").ok().body)
	testbed.Same(t, "cancelled together", rival.submit(own, "action", "cancel", "also", booked.text("hold.id")).status, http.StatusNotFound)
	mentions(t, rival.page(own+"?done=cancel&told="+booked.text("hold.id")).body, "!Anna")
	rival.save("/panel/business", "profile", "id", "a", "name", "Przejęty", "town", "Kraków", "address", "Inna 1", "language", "pl").ok()
	mentions(t, v.page("/firma/a").ok().body, "!Przejęty")

	ola := h.owner("a")
	ola.header.Set("Sec-Fetch-Site", "cross-site")
	testbed.Same(t, "from another site", ola.submit(entry, "action", "cancel").status, http.StatusForbidden)
	testbed.Same(t, "the booking", v.session(booked).text("holds.0.status"), "confirmed")
	_, err := h.run("", "revoke", "b")
	testbed.Must(t, err)
	testbed.Same(t, "after revoking", []int{rival.page("/panel").status, ola.page("/panel").status}, []int{401, 200})
}

func TestAnOwnersEditsReachTheMarketAndOutliveARestart(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	ola, cut := h.owner("a"), []string{"service.name", "Strzyżenie", "service.trade", "hairdresser", "service.durationMin", "60", "service.price"}
	wrong := ola.save("/panel/services/cut/edit", "service", append(cut, "dużo")...)
	mentions(t, wrong.body, `name="service.price" aria-invalid="true"`, `value="dużo"`)
	ola.save("/panel/services/cut/edit", "service", append(cut, "79,90 zł")...).ok()
	mentions(t, ola.submit("/panel/hours", "form", "close", "revision", "1", "closed.first", day).body, "W międzyczasie")
	ola.save("/panel/hours", "week", "mon", "11-15", "tue", "11-15", "wed", "11-15", "thu", "11-15", "fri", "11-15", "sat", "od 11 do 15", "sun", "11.00–15").ok()
	ola.save("/panel/staff/add", "person", "person.name", "Ola").ok()
	h.kill()
	round := h.start().visitor().round("")
	testbed.Same(t, "the bid", []string{round.text("bids.0.price.amount"), clock(round.text("bids.0.start")), round.text("bids.0.staffName")}, []string{"79.90", "11:00", "Ola"})
	ola.save("/panel/hours", "close", "closed.first", day).ok()
	testbed.Same(t, "a day off", h.visitor().round("").text("outcomes.0.status"), "closed")
}

func TestTheFeedIsPrivateAndRevocable(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil), salon("b", object{"town": "Kraków"}))
	v := h.visitor()
	booked := v.book("o 10:00").text("hold.id")
	renew := func(owner visitor) string {
		return regexp.MustCompile(`/feed/\w+\.ics`).FindString(owner.submit("/panel/feed", "action", "new", "version", feedVersion(owner)).ok().body)
	}
	ola := h.owner("a")
	for _, name := range []string{"Ewa", "Iza"} { // one form, filled in again after going back
		ola.submit("/panel/new", "key", "k", "service", "cut", "date", day, "time", map[string]string{"Ewa": "12:00", "Iza": "13:00"}[name], "name", name, "note", "a\r\nb\x00").ok()
	}
	mentions(t, ola.submit("/panel/block", "key", "k", "date", day, "time", "22:00", "until", "02:00", "overnight", "on").ok().body, "22:00–24:00")
	first := renew(ola)
	mentions(t, v.page(first).ok().body, "UID:"+booked, "Anna Zmyślona", "+48500100200", "Ewa", "Iza", `a\nb`)
	mentions(t, v.page(renew(h.owner("b"))).ok().body, "!Anna")
	second := renew(ola)
	ola.submit("/panel/feed", "action", "end", "version", feedVersion(ola)).ok()
	testbed.Same(t, "old addresses", []int{v.page(first).status, v.page(second).status}, []int{404, 404})
}

func TestAnOutsideCalendarBlocksItsPersonAndFlagsAClash(t *testing.T) {
	t.Parallel()
	var event atomic.Value
	event.Store("")
	url := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		switch start := event.Load().(string); {
		case r.URL.Path == "/moved":
			http.Redirect(w, r, "/ola.ics", http.StatusFound)
		case start == "":
			w.WriteHeader(http.StatusBadGateway)
		default:
			_, _ = io.WriteString(w, "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20200101T"+start+"00\nDURATION:PT1H\nRRULE:FREQ=DAILY\nEND:VEVENT\nEND:VCALENDAR\n")
		}
	})
	h := newHub(t, settings{"CALENDAR_POLL": "1s", "CATALOG": catalogOf(t, salon("a", object{"staff": []object{{"id": "ola", "name": "Ola", "calendar": url + "/moved"}}}))}).start()
	ola := h.owner("a")
	shows := func(text string) {
		testbed.Eventually(t, "the agenda shows "+text, func() bool { return strings.Contains(ola.page("/panel?date="+day).ok().body, text) })
	}
	shows("nie udało się jeszcze odczytać")
	testbed.Same(t, "before it is read", h.visitor().round("").text("outcomes.0.status"), "no-slot")
	event.Store("0900")
	shows("09:00–10:00")
	v := h.visitor()
	testbed.Same(t, "the first start", clock(v.book("").text("bid.start")), "10:00")
	offered := v.round("")
	event.Store("1030")
	shows("Koliduje")
	v.api("hold", object{"session": offered.text("session"), "bid": offered.text("bids.0.id")}).refused(http.StatusConflict, "slot-taken")
	event.Store("2500")
	shows("Blokujemy czas")
	event.Store("1030")
	shows("10:30–11:30")
	event.Store("")
	shows("ostatni odczyt kalendarza się nie udał")
	h.kill()
	testbed.Same(t, "after a failure and a restart", clock(h.start().visitor().round("po 10").text("bids.0.start")), "11:30")
}

func TestAnOwnersFirstDayInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("other", object{"town": "Kraków"}))
	b := openBrowser(t)
	fill := func(fields ...string) {
		for i := 0; i < len(fields); i += 2 {
			b.fill(`[id="`+fields[i]+`"]`, fields[i+1])
		}
	}
	b.visit(h.origin() + "/dolacz")
	fill("name", "Salon Zmyślony", "address", "Zmyślona 2", "town", "Łódź", "email", "ola@example.com", "service.name", "Strzyżenie", "service.trade", "hairdresser",
		"service.durationMin", "60", "service.price", "79,90", "sat", "9-17", "sun", "9-17", "ownerName", "Ola", "ownerPhone", "12")
	b.click("#form-join button")
	b.waitFor("dziewięć cyfr")
	b.shoot("join")
	fill("ownerPhone", "500 100 300")
	b.click("#form-join button")
	b.waitFor("Dziękujemy")
	waiting, err := h.run("", "applications", "list")
	testbed.Must(t, err)
	link, err := h.command("applications", "approve", reply{t: t, body: waiting}.text("id")).Output()
	testbed.Must(t, err)

	b.visit(strings.TrimSpace(string(link)))
	b.shoot("signin")
	b.click("#signin")
	b.waitFor("Dodaj wizytę")
	b.visit(h.origin() + "/panel/hours")
	b.click("#openOnHolidays")
	b.click("#form-rules button")
	b.waitFor("Zapisano")
	for _, name := range []string{"Ola", "Ewa"} {
		b.visit(h.origin() + "/panel/staff/add")
		fill("person.name", name)
		b.click("#form-person button")
		b.waitFor("Zapisano")
	}
	h.visitor().book("o 10:00")
	b.visit(h.origin() + "/panel/block?date=" + day)
	ewa := strings.Trim(b.eval(`[...document.querySelectorAll("#staff option")].find(o => o.text == "Ewa").value`), `"`)
	fill("staff", ewa, "time", "12:00", "until", "13:00", "note", "Obiad")
	b.shoot("block")
	b.click("#save")
	b.waitFor("Blokada")
	b.visit(h.origin() + "/panel/new?date=" + time.Now().AddDate(0, 0, 9).Format(time.DateOnly))
	fill("date", day, "name", "Jan Wymyślony", "note", "Krótko po bokach")
	b.click(`[data-time="09:00"]`)
	b.shoot("visit")
	b.click("#save")
	b.waitFor("09:00–10:00")
	b.visit(h.origin() + "/panel?date=" + day)
	b.shoot("day")
	b.click(`a.item:has(.badge)`)
	b.click("#move summary")
	b.click(`[data-time="14:00"]`)
	b.shoot("entry")
	b.click("#save")
	b.waitFor("Zadzwoń: +48500100200")
	for path := range strings.FieldsSeq("?view=week&date=" + day + " /services /services/strzyzenie/edit /hours /staff/main/edit /business /feed /phones") {
		b.visit(h.origin() + "/panel" + path)
		testbed.Same(t, path+" fits a phone", b.eval("document.documentElement.scrollWidth <= innerWidth"), "true")
		b.shoot("panel-" + regexp.MustCompile(`\w+`).FindString(path) + map[bool]string{true: "-edit"}[strings.HasSuffix(path, "edit")])
	}
	testbed.Eventually(t, "the round is counted", func() bool {
		b.visit(h.origin() + "/panel/results")
		return b.text("#asked")+b.text("#bid")+b.text("#won") == "111"
	})
	b.shoot("results")
}
