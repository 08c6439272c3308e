package test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// salonOfTwo has Ola until noon, and Ewa from then on.
func salonOfTwo() object {
	shift := func(span string) object {
		hours := object{}
		for day := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
			hours[day] = []string{span}
		}
		return hours
	}
	return salon("a", object{"horizonDays": 30, "phone": "42 630 00 00", "staff": []object{
		{"id": "ola", "name": "Ola", "hours": shift("09:00-12:00")}, {"id": "ewa", "name": "Ewa", "hours": shift("12:00-17:00")},
	}})
}

func TestAHubWithoutAnOriginStillHasPrivatePages(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	h := newHub(t, settings{"PUBLIC_ORIGIN": "", "CATALOG": catalogOf(t, salon("a", object{"webhook": webhook}))}).start()
	v := h.visitor()
	booked := v.book("o 10:00")
	path := booked.text("hold.path")
	testbed.Same(t, "link and path", []any{booked.get("link"), v.session(booked).text("holds.0.path")}, []any{nil, path})
	mentions(t, v.request(http.MethodGet, path, "").ok().body, `value="`+h.origin()+path+`"`)
	mentions(t, v.submit("/moje", "token", tokenOfLink(path)).ok().body, `href="`+path)
	mentions(t, receive(t, events).body, "!"+tokenOfLink(path))
}

func TestAnOldAddressOrFormNeverContradictsTheBooking(t *testing.T) {
	t.Parallel()
	v := startHub(t, salonOfTwo()).visitor()
	held := v.hold(v.round("o 10:00")).ok()
	link := held.text("link")
	get := func(query string) string { return v.request(http.MethodGet, link+query, "").ok().body }
	seen := func() string {
		return regexp.MustCompile(`name="seen" value="(\w+)"`).FindStringSubmatch(get("?step=cancel"))[1]
	}
	mentions(t, get("?done=confirm"), "!Wizyta jest zarezerwowana")

	whileHeld := seen()
	v.confirm(held).ok()
	mentions(t, v.submit(link, "action", "cancel", "seen", whileHeld).body, "niczego nie zrobiliśmy", "Zarezerwowano")
	corrected := v.submit(link, "action", "confirm", "name", "Anna Zmyślona", "phone", "500100999")
	mentions(t, corrected.body, "Nowych nie zapisaliśmy", "500100200", "!500100999")

	whileBooked := seen()
	for range 2 { // the second is a retry
		mentions(t, v.submit(link, "action", "cancel", "seen", whileBooked).ok().body, "Termin został zwolniony")
	}
	for _, query := range []string{"?done=confirm", "?done=move", "?step=cancel", "?step=move"} {
		mentions(t, get(query), "Odwołano", "!Wizyta jest zarezerwowana", "!Wizyta ma nowy termin", "!Odwołać tę wizytę?", "!Wybierz nowy termin")
	}
}

func TestADayPastTheHorizonIsNotCalledFull(t *testing.T) {
	t.Parallel()
	v := startHub(t, salonOfTwo()).visitor()
	warsaw, err := time.LoadLocation("Europe/Warsaw")
	testbed.Must(t, err)
	inDays := func(days int) string { return time.Now().In(warsaw).AddDate(0, 0, days).Format(time.DateOnly) }
	outcome := func(when string) []any {
		round := v.api("bids", object{"session": v.api("intent", object{"text": "fryzjer w Łodzi " + when}).ok().text("session")}).ok()
		return []any{round.text("outcomes.0.status"), round.get("outcomes.0.beyondHorizon"), round.get("outcomes.0.lastDate")}
	}
	testbed.Same(t, "the day after the last", outcome(inDays(31)), []any{"no-slot", true, inDays(30)})
	testbed.Same(t, "the last day, after hours", outcome(inDays(30)+" po 20:00"), []any{"no-slot", nil, nil})
	moving := v.request(http.MethodGet, v.book("o 10:00").text("link")+"?step=move&date="+inDays(31), "").ok()
	mentions(t, moving.body, "z takim wyprzedzeniem", "date="+inDays(30), "!nie ma wolnych godzin")
}

func TestThePagesLanguageReachesTheTextsAndTheMail(t *testing.T) {
	t.Parallel()
	gateway, texts := receiver(t, accept)
	mailServer := testbed.FreeAddress(t)
	inbox := serveMail(t, mailServer, annasAddress)
	barber := salon("a", object{"town": "Kraków", "services": []object{{"id": "cut", "name": "Strzyżenie", "trade": "barber", "durationMin": 60, "price": "80"}}})
	v := newHub(t, settings{
		"CATALOG": catalogOf(t, barber), "SMS_URL": gateway["url"].(string), "SMS_SECRET": secret, "SMTP_URL": "smtp://" + mailServer, "MAIL_FROM": "hub@example.com",
	}).start().visitor()
	asked := v.api("intent", object{"text": "barber Krakow", "language": "en"}).ok()
	session := asked.text("session")
	v.api("intent", object{"session": session, "text": day, "language": "en"}).ok()
	held := v.hold(v.api("bids", object{"session": session}).ok()).ok()
	confirm := object{"session": session, "hold": held.text("hold.id"), "contact": object{"name": "Anna", "phone": "500100200", "email": annasAddress}}
	v.api("confirm", confirm).refused(http.StatusConflict, "code-required")
	code := receive(t, texts).text("text")
	confirm["code"] = regexp.MustCompile(`\b\d{6}\b`).FindString(code)
	v.api("confirm", confirm).ok()

	testbed.Same(t, "languages", []string{asked.text("language"), v.session(held).text("language")}, []string{"en", "en"})
	mentions(t, code, "code")
	mentions(t, receive(t, texts).text("text"), "confirmed")
	mentions(t, strings.ToLower(receive(t, inbox[annasAddress])), "book", "!rezerw")
	mentions(t, v.request(http.MethodGet, held.text("link"), "").ok().body, `<html lang="en">`)
}

func TestThePrivatePageShowsWhatTheHubKnows(t *testing.T) {
	t.Parallel()
	h := startHub(t, salonOfTwo())
	v := h.visitor()
	held := v.hold(v.round("o 10:00")).ok()
	b := openBrowser(t)
	b.visit(held.text("link"))
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500 100 200")
	b.click(`[value="confirm"]`)
	b.waitFor("Wizyta jest zarezerwowana")
	testbed.Same(t, "the link on show", b.value("#private-link"), held.text("link"))
	b.click("#copy-link")
	b.waitFor("Skopi") // "copied", or "copy it by hand" where the browser withholds its clipboard
	b.shoot("private-booked")

	b.click(`[href*="step=move"]`)
	b.waitFor("U innej osoby: Ewa")
	mentions(t, b.text(".starts:has(.stand-ins)"), "12:00", "!11:00")
	b.shoot("private-move")
	b.click(`[value*="T14:00"]`)
	b.waitFor("Wizyta ma nowy termin")
	b.eval("void setTimeout(() => history.go(-2))")
	b.waitFor("Wizyta jest zarezerwowana")
	b.waitFor("14:00")

	list := b.newTab()
	list.visit(h.origin() + "/moje")
	list.waitFor("Zarezerwowano")
	second := b.newTab()
	second.visit(held.text("link") + "?step=cancel")
	second.click(`[value="cancel"]`)
	second.waitFor("Termin został zwolniony")
	list.waitFor("Odwołano")
	b.bringToFront()
	b.waitFor("Odwołano")
	mentions(t, b.pageText(), "!Wizyta jest zarezerwowana")
}

func TestThePrivatePageFollowsASlowAgentThroughALostConnection(t *testing.T) {
	t.Parallel()
	var isAnswering atomic.Bool
	agent := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/bid":
			offering(object{})(w, r)
		case r.URL.Path == "/hold" || isAnswering.Load():
			_, _ = io.WriteString(w, "{}")
		default:
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	v := startHub(t, remote("own", agent)).visitor()
	held := v.hold(v.round("")).ok()
	b := openBrowser(t)
	b.visit(held.text("link"))
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500 100 200")
	b.click(`[value="confirm"]`)
	b.waitFor("Firma jeszcze nie potwierdziła tej wizyty")
	b.offline(true)
	b.waitFor("może być nieaktualna")
	b.shoot("private-pending")
	isAnswering.Store(true)
	v.confirm(held).ok() // asks the agent now, as the hub would within a minute
	b.offline(false)
	b.waitFor("Wizyta jest zarezerwowana")
}

func TestBackAfterALostAnswerShowsTheBookingAsItWasSaved(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	hubAddress, err := url.Parse(h.origin())
	testbed.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(hubAddress)
	lossy := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && strings.HasPrefix(r.URL.Path, "/b/") {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	})
	b := openBrowser(t)
	b.visit(lossy + h.visitor().hold(h.visitor().round("o 10:00")).ok().text("hold.path"))
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500 100 200")
	b.click(`[value="confirm"]`)
	b.waitFor("ERR_EMPTY_RESPONSE")
	b.back()
	b.waitFor("Anna Zmyślona, +48500100200")
	b.visit(lossy + "/moje")
	b.waitFor("Zarezerwowano")
}

func TestAWaitsOfferOpensWithTheWaitersDetails(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, settings{"WAIT_HOURS": "00:00-24:00"})
	rival, v := h.visitor(), h.visitor()
	taken := rival.hold(rival.round("o 9:00")).ok()
	round := v.round("do 10:00")
	wait := object{"session": round.text("session"), "contact": anna}
	v.api("wait", wait).refused(http.StatusConflict, "code-required")
	wait["code"] = h.nextCode("500100200")
	v.api("wait", wait).ok()
	rival.cancel(taken).ok()
	var path string
	testbed.Eventually(t, "the offer is held", func() bool {
		path = h.visitor().session(round).text("holds.0.path")
		return path != ""
	})
	mentions(t, v.request(http.MethodGet, path, "").ok().body, "Zwolnił się termin", `value="Anna Zmyślona"`, `48500100200"`)
	mentions(t, v.submit(path, "action", "confirm", "name", "Anna Zmyślona", "phone", "+48500100200").ok().body, "Zarezerwowano", "!Zwolnił się termin")
}

func TestBookingANewTimeDoesNotReopenTheCancelledOne(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	b := openBrowser(t)
	b.visit(h.origin() + "/firma/a?service=cut&date=" + day)
	b.waitFor("Wybierz termin") // and so for the scripts, without which a time only shows its offer
	b.click("a[data-pick]")
	b.giveDetails("500 100 200")
	b.waitFor("Zarezerwowan")
	b.visit(b.eval(`document.querySelector("#chat a[href*='/b/']").href.replace(/\.ics$|\?.*/, "")`) + "?step=cancel")
	b.click(`[value="cancel"]`)
	b.waitFor("Termin został zwolniony")
	b.click(".actions a")
	b.waitFor("Wybierz termin")
	b.click("a[data-pick]")
	mentions(t, b.text("#chat:has(#name)"), "!Odwołan")
	b.giveDetails("500 100 200")
	b.waitFor("Zarezerwowan")
}

// bringToFront looks at a tab again, after another has been opened over it.
func (b *browser) bringToFront() {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, page.BringToFront, cdp.Empty{})
	testbed.Must(b.t, err)
}

func TestARepeatedConfirmSaysThatItsChangedNoteIsNotSaved(t *testing.T) {
	t.Parallel()
	v := startHub(t, salon("a", nil)).visitor()
	path := v.hold(v.round("o 10:00")).ok().text("hold.path")
	confirm := func(note string) reply {
		return v.submit(path, "action", "confirm", "name", "Anna Zmyślona", "phone", "500100200", "note", note)
	}
	for range 2 { // the second is a retry
		mentions(t, confirm("domofon 7\r\nparter").ok().body, "Wizyta jest zarezerwowana")
	}
	mentions(t, confirm("domofon 9").body, "Nowych nie zapisaliśmy", "!Wizyta jest zarezerwowana", "!domofon 7")
}
