package test

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const annasAddress = "anna@example.com"

// provingHub can prove a phone and an email. Its one salon has two services and two people.
type provingHub struct {
	*hub
	codes chan string
	inbox map[string]chan string
}

func startProvingHub(t *testing.T, given settings) *provingHub {
	t.Helper()
	codes, mailServer := make(chan string, 100), testbed.FreeAddress(t)
	gateway := serveMock(t, func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Text string }
		body, _ := io.ReadAll(r.Body)
		_ = json.Unmarshal(body, &message)
		if code := regexp.MustCompile(`\b\d{6}\b`).FindString(message.Text); code != "" {
			codes <- code
		}
	})
	h := newHub(t, given)
	h.settings["CATALOG"] = catalogOf(t, salon("a", object{
		"staff":    []object{{"id": "ewa", "name": "Ewa"}, {"id": "ola", "name": "Ola"}},
		"services": []object{hairLine("men", "Strzyżenie męskie", 60, "80"), hairLine("perm", "Trwała ondulacja", 60, "240")},
	}))
	h.settings["SMS_URL"], h.settings["SMS_SECRET"] = gateway, secret
	h.settings["SMTP_URL"], h.settings["MAIL_FROM"] = "smtp://"+mailServer, "hub@example.com"
	inbox := serveMail(t, mailServer, annasAddress, "Anna@example.com", "nobody@example.com")
	return &provingHub{h.start(), codes, inbox}
}

// bookProven books a perm with Ola for Anna, who proves her phone, and waits for her confirmation.
func (h *provingHub) bookProven() reply {
	v := h.visitor()
	session := v.api("intent", object{"text": day, "selection": object{"business": "a", "service": "perm", "staff": "ola"}}).ok().text("session")
	held := v.hold(v.api("bids", object{"session": session}).ok()).ok()
	confirm := object{"session": session, "hold": held.text("hold.id"), "contact": object{"name": "Anna", "phone": "500100200", "email": "Anna@example.com"}}
	v.api("confirm", confirm).refused(http.StatusConflict, "code-required")
	confirm["code"] = receive(h.t, h.codes)
	booked := v.api("confirm", confirm).ok()
	receive(h.t, h.inbox["Anna@example.com"])
	return booked
}

func (h *provingHub) mailedLink(to string) string {
	return regexp.MustCompile(`http\S+/moje/link\S+`).FindString(receive(h.t, h.inbox[to]))
}

func tokenOfLink(link string) string { return link[strings.LastIndexByte(link, '/')+1:] }

func TestOnlyAProvenContactListsItsBookings(t *testing.T) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		listsOnlyWhatIsProven(t, startProvingHub(t, nil))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		listsOnlyWhatIsProven(t, startProvingHub(t, settings{"DATABASE_URL": testbed.StartPostgres(t).NewDatabase(t), "CLUSTER_TOKEN": clusterToken}))
	})
}

func listsOnlyWhatIsProven(t *testing.T, h *provingHub) {
	const attempt, otherAttempt = "aaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbb"
	booked, v := h.bookProven(), h.visitor()
	token := tokenOfLink(booked.text("link"))
	post := func(fields ...string) reply { return v.submit("/moje", append(fields, "attempt", attempt)...) }

	known, code := post("action", "text", "phone", "500 100 200").ok(), receive(t, h.codes)
	unknown, othersCode := post("action", "text", "phone", "500 100 300").ok(), receive(t, h.codes)
	testbed.Same(t, "the answer for an unknown phone", strings.ReplaceAll(unknown.body, "100300", "100200"), known.body)
	testbed.Same(t, "headers", []string{known.header.Get("Cache-Control"), known.header.Get("X-Robots-Tag")}, []string{"no-store", "noindex"})
	mentions(t, post("action", "code", "texted", "500100200", "code", othersCode).body, "kod jest błędny", "!"+token)
	mentions(t, v.submit("/moje", "action", "code", "texted", "500100200", "code", code, "attempt", otherAttempt).body, "kod jest błędny")
	mentions(t, post("action", "code", "texted", "500100200", "code", code).ok().body, token, "service=perm&amp;staff=ola")
	mentions(t, post("action", "code", "texted", "500100200", "code", code).body, "kod jest błędny", "!"+token)
	mentions(t, post("action", "code", "texted", "500100300", "code", othersCode).ok().body, "Nie znaleźliśmy", "!"+token)
	mentions(t, post("action", "text", "phone", "42 630 00 00").body, "nie wysyłamy SMS")

	known, unknown = post("action", "mail", "email", annasAddress).ok(), post("action", "mail", "email", "nobody@example.com").ok()
	testbed.Same(t, "the answer for an unknown address", strings.ReplaceAll(unknown.body, "nobody@", "anna@"), known.body)
	link := h.mailedLink(annasAddress)
	v.request(http.MethodGet, link, "").ok()
	mentions(t, post("action", "open", "link", link+"a").body, "link jest błędny")
	mentions(t, post("action", "open", "link", link).ok().body, token)
	mentions(t, post("action", "open", "link", link).body, "link jest błędny", "!"+token)
	mentions(t, post("action", "open", "link", h.mailedLink("nobody@example.com")).ok().body, "!"+token)

	post("action", "mail", "email", annasAddress).ok()
	spent := post("action", "mail", "email", annasAddress, "token", token)
	testbed.Same(t, "the sixth code or link", spent.status, http.StatusTooManyRequests)
	mentions(t, spent.body, "Zbyt wiele", token)

	v.cancel(booked).ok()
	mentions(t, post("token", token, "proof", "forged").ok().body, "Odwołano", "!Nadchodzące")
	post("token", "\x00\x00").ok()
	mentions(t, post("token", booked.text("hold.id")+attempt).ok().body, "!"+token)
}

func TestTheListSaysWhenNothingCanBeProvenAndCostsOneCall(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("a", nil)), "BUDGET_API": "6/1h"}).start()
	first, second := tokenOfLink(h.visitor().book("o 10:00").text("link")), tokenOfLink(h.visitor().book("o 12:00").text("link"))
	v := h.visitor()
	mentions(t, v.request(http.MethodGet, "/moje", "").ok().body, "Nie wysyłamy tu kodów SMS ani linków", `!id="phone"`, `!id="email"`)
	v.header.Set("Content-Type", "application/x-www-form-urlencoded")
	for range 6 {
		mentions(t, v.request(http.MethodPost, "/moje", "token="+first+"&token="+second).ok().body, first, second)
	}
	testbed.Same(t, "the seventh list", v.submit("/moje", "token", first).status, http.StatusTooManyRequests)
}

func TestACustomerFindsABookingAndBooksAgainInABrowser(t *testing.T) {
	t.Parallel()
	h := startProvingHub(t, nil)
	h.bookProven()
	b := openChat(h.hub, "/goscie")
	b.click(`[href^="/moje"]`)
	b.waitFor("nie pamięta żadnych")
	b.shoot("mine-empty")
	b.fill("#phone", "500 100 200")
	b.doubleClick(`[value="text"]`)
	b.waitFor("Kod wysłany")
	b.reload()
	b.fill("#code", "1")
	b.pressEnter()
	b.waitFor("kod jest błędny")
	b.shoot("mine-code")
	b.fill("#code", receive(t, h.codes))
	b.pressEnter()
	b.waitFor("Trwała ondulacja")

	b.click(".again")
	b.waitFor("Wybierz termin")
	b.waitFor("Ola")
	b.reload()
	b.say(day)
	b.click(firstTime)
	mentions(t, b.text("#ticket"), "Trwała ondulacja", "Ola")
	b.giveDetails("500 100 200") // the device has the proof, so no code is asked for
	b.text("#link")
	b.visit(h.origin() + "/moje")
	b.text("#coming li:nth-child(2)")
	b.preferDark()
	b.shoot("mine-list")
	b.resize(320, phoneHeight)
	testbed.Same(t, "the page's width", b.eval("document.documentElement.scrollWidth"), "320")

	b.eval("window.confirm = () => true")
	b.click("#forget")
	b.waitFor("nie pamięta żadnych")
	b.fill("#email", annasAddress)
	b.click(`[value="mail"]`)
	b.waitFor("Wysyłamy link")
	b.visit(h.mailedLink(annasAddress))
	b.click("#open button")
	b.waitFor("Trwała ondulacja")
	b.reload()
	b.waitFor("Trwała ondulacja")
}
