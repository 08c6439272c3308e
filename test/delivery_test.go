package test

import (
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// mailingHub has a salon with two people, a mailbox and a webhook, and a rival. Only Anna's and the salon's mailboxes exist.
type mailingHub struct {
	*hub
	inbox  map[string]chan string
	events <-chan reply
	// status is what the webhook answers.
	status atomic.Int64
}

func startMailingHub(t *testing.T, given settings, ewasCalendar string) *mailingHub {
	t.Helper()
	h, mailServer := &mailingHub{hub: newHub(t, given)}, testbed.FreeAddress(t)
	h.status.Store(http.StatusOK)
	var webhook object
	webhook, h.events = receiver(t, func() int { return int(h.status.Load()) })
	h.inbox = serveMail(t, mailServer, "anna@example.com", "salon@example.com")
	h.settings["SMTP_URL"], h.settings["MAIL_FROM"] = "smtp://"+mailServer, "hub@example.com"
	h.settings["CATALOG"] = catalogOf(t, salon("b", object{"town": "Kraków"}), salon("a", object{
		"webhook": webhook, "email": "salon@example.com", "language": "en", "phone": "42 630 00 00",
		"staff": []object{{"id": "ola", "name": "Ola"}, {"id": "ewa", "name": "Ewa", "calendar": ewasCalendar}},
	}))
	h.start()
	return h
}

// bookWithOla books a start for Anna, who gives an email.
func (h *mailingHub) bookWithOla(at, email string) reply {
	v := h.visitor()
	session := v.api("intent", object{"text": day + " o " + at, "selection": object{"business": "a", "service": "cut", "staff": "ola"}}).ok().text("session")
	held := v.hold(v.api("bids", object{"session": session}).ok()).ok()
	return v.api("confirm", object{"session": session, "hold": held.text("hold.id"), "contact": object{"name": "Anna", "phone": "500100200", "email": email}}).ok()
}

// heard returns the next webhook, and the next mails to Anna and to the salon.
func (h *mailingHub) heard() (event reply, customer, business string) {
	return receive(h.t, h.events), receive(h.t, h.inbox["anna@example.com"]), receive(h.t, h.inbox["salon@example.com"])
}

func TestEveryoneIsToldWhatChangedAndWhoCancelled(t *testing.T) {
	t.Parallel()
	h := startMailingHub(t, nil, "")
	owner, booked := h.owner("a"), h.bookWithOla("10:00", "anna@example.com")
	entry, link := "/panel/entry/"+booked.text("hold.id"), booked.text("link")
	h.heard()

	mentions(t, owner.submit(entry, "action", "move", "date", day, "time", "10:00", "staff", "ewa").ok().body, "Anna dostanie od nas e-mail")
	event, customer, business := h.heard()
	mentions(t, event.body, `"changed":["staff"]`, `"previousStaff":"ola"`)
	mentions(t, customer, "Zmiana osoby: ", "Ewa (wcześniej: Ola)", "!Nowy termin", "!Poprzedni termin")
	mentions(t, business, "Booking changed: ", "with Ewa, instead of Ola", "!It was on")
	mentions(t, h.visitor().page(link).ok().body, "Przyjmie Cię inna osoba", "!przeniesiona")
	mentions(t, owner.submit(entry, "action", "move", "date", day, "time", "10:00", "staff", "ewa").ok().body, "Nic się nie zmieniło", "!dostanie")

	owner.submit("/panel/block", "key", "k", "staff", "ewa", "date", day, "time", "14:00", "until", "16:00").ok()
	start := strings.Replace(booked.text("bid.start"), "T10:", "T14:", 1)
	mentions(t, h.visitor().submit(link, "action", "move", "start", start).ok().body, "przyjmie Cię ktoś inny", "<dd>Ola</dd>")
	event, customer, _ = h.heard()
	mentions(t, event.body, `"changed":["time","staff"]`)
	mentions(t, customer, "Nowy termin i inna osoba: ", "Poprzedni termin")

	owner.submit(entry, "action", "cancel", "reason", "Ola <i>choruje").ok()
	event, customer, business = h.heard()
	testbed.Same(t, "the webhook", []string{event.text("data.cancelledBy"), event.text("data.cancelReason")}, []string{"business", "Ola <i>choruje"})
	mentions(t, customer, "Fikcyjny a odwołała", "Powód przeczytasz", "!choruje")
	mentions(t, business, "by your business", "Reason: Ola <i>choruje")
	mentions(t, h.visitor().page(link).ok().body, "Firma odwołała", "Ola &lt;i&gt;choruje")
}

func TestAnOwnerSeesWhatIsNotDelivered(t *testing.T) {
	t.Parallel()
	h := startMailingHub(t, settings{"BUDGET_PANEL_MESSAGES": "2/24h"}, serveMock(t, http.NotFound))
	h.status.Store(http.StatusGone)
	owner, booked := h.owner("a"), h.bookWithOla("10:00", "literowka@example.com")
	delivery := func() string { return owner.page("/panel/delivery?lang=en").ok().body }
	testbed.Eventually(t, "three troubles show", func() bool { return strings.Count(delivery(), "stack trouble") == 3 })
	mentions(t, delivery(), "asked us to stop", "were refused", "48500100200", "attention: Ewa", "no calendar at this address", "!410", "!550")
	mentions(t, h.owner("b").page("/panel/delivery?lang=en").ok().body, "Nothing is failing", "!Anna")

	b := openBrowser(t)
	b.signIn(h.hub, "a")
	b.visit(h.origin() + "/panel/delivery")
	b.shoot("delivery")

	receive(t, h.events)
	mentions(t, owner.submit("/panel/delivery", "channel", "webhook").ok().body, "Wysyłamy ponownie")
	receive(t, h.events)
	h.status.Store(http.StatusOK)
	b.visit(h.origin() + "/panel/delivery?lang=en")
	b.shoot("delivery-en")
	testbed.Eventually(t, "it has failed again", func() bool { return strings.Count(delivery(), "We have stopped trying") == 2 })
	b.click("button[value=webhook]")
	receive(t, h.events)
	testbed.Eventually(t, "the webhook is well", func() bool { return !strings.Contains(delivery(), "asked us to stop") })

	h.status.Store(http.StatusGone)
	mentions(t, owner.submit("/panel/entry/"+booked.text("hold.id"), "action", "cancel").ok().body, "odrzucony", "Zadzwoń", "!dostanie")
	testbed.Eventually(t, "the webhook fails", func() bool { return strings.Contains(delivery(), "asked us to stop") })
	spent := owner.submit("/panel/delivery?lang=en", "channel", "webhook")
	testbed.Same(t, "a third retry", spent.status, http.StatusTooManyRequests)
	mentions(t, spent.body, "so we sent nothing")
	testbed.Same(t, "a retry of customers' mail", owner.submit("/panel/delivery", "channel", "customer-mail").status, http.StatusBadRequest)
}

func TestTheFeedIsReplacedOnceAndOnlyAfterAQuestion(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	owner, address := h.owner("a"), regexp.MustCompile(`/feed/\w+\.ics`)
	first := address.FindString(owner.submit("/panel/feed", "action", "new").ok().body)
	mentions(t, owner.submit("/panel/feed", "action", "new").ok().body, first)
	mentions(t, owner.submit("/panel/feed", "action", "end").ok().body, first)

	version := feedVersion(owner)
	shown := make([]string, 4)
	inParallel(len(shown), func(n int) {
		shown[n] = address.FindString(owner.submit("/panel/feed", "action", "new", "version", version).ok().body)
	})
	second := address.FindString(owner.page("/panel/feed").ok().body)
	testbed.Same(t, "the addresses shown", shown, []string{second, second, second, second})
	testbed.Same(t, "old and new", []int{owner.page(first).status, owner.page(second).status}, []int{404, 200})

	mentions(t, owner.submit("/panel/feed", "action", "end", "version", feedVersion(owner)).ok().body, "Adres jest wyłączony")
	testbed.Same(t, "switched off", owner.page(second).status, http.StatusNotFound)
}

// feedVersion is what the question about replacing a feed posts with its yes.
func feedVersion(owner visitor) string {
	return regexp.MustCompile(`name="version" value="(\w*)"|$`).FindStringSubmatch(owner.page("/panel/feed?ask=new").ok().body)[1]
}

func TestABlockedNumberIsSentToTheBusinessInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"phone": "42 630 00 00"}))
	v, owner := h.visitor(), h.owner("a")
	booked := v.book("o 15:00")
	owner.submit("/panel/phones", "action", "block", "phone", "500100200").ok()
	mentions(t, v.page(booked.text("link")).ok().body, "!step=move", "step=cancel")

	b, held := openBrowser(t), v.hold(v.round("o 10:00")).ok()
	b.visit(held.text("link"))
	b.fill("#name", "Anna")
	b.fill("#phone", "500100200")
	b.click("#confirm-form button")
	b.waitFor("Skontaktuj się")
	mentions(t, strings.ToLower(b.pageText()), "nie zarezerwowano", "!odwoł", "!potwierdź")
	b.shoot("refused")
	listed := v.submit("/moje", "action", "list", "token", strings.TrimPrefix(held.text("hold.path"), "/b/"))
	mentions(t, listed.ok().body, "Nie zarezerwowano", "!Odwołano")

	b.visit(h.origin() + "/?lang=pl")
	b.say("fryzjer w Łodzi " + day + " o 10:00")
	b.waitFor("Fikcyjny a")
	b.click(firstTime)
	b.giveDetails("500100200")
	b.waitFor("Skontaktuj się")
	mentions(t, strings.ToLower(b.pageText()), "!odwoł")
	b.shoot("refused-chat")
	testbed.Same(t, "the next round's start", clock(h.visitor().round("o 10:00").text("bids.0.start")), "10:00")
}
