package test

import (
	"database/sql"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// pastVisit books the dearer salon "b" for a contact, as if for some days ago. It returns the private page's path.
func pastVisit(owner visitor, contact object, daysAgo int) string {
	v := owner.hub.visitor()
	session := v.api("intent", object{"text": day, "selection": object{"business": "b", "service": "cut"}}).ok().text("session")
	held := v.hold(v.api("bids", object{"session": session}).ok()).ok()
	booked := v.api("confirm", object{"session": session, "hold": held.text("hold.id"), "contact": contact}).ok()
	moveToPast(owner, booked, daysAgo)
	owner.hub.forgetBackdating()
	return "/b/" + tokenOfLink(booked.text("link"))
}

func moveToPast(owner visitor, booked reply, daysAgo int) {
	date := time.Now().AddDate(0, 0, -daysAgo).Format(time.DateOnly)
	owner.submitAnyway("/panel/entry/"+booked.text("hold.id"), "action", "move", "date", date, "time", "10:00")
}

// forgetBackdating makes the visits that were moved into the past count as booked for then. It stands in for waiting until they are over.
func (h *hub) forgetBackdating() {
	driver, source := "sqlite", filepath.Join(h.settings["DATA_DIR"], "hub.db")+"?_pragma=busy_timeout(10000)"
	if address := h.settings["DATABASE_URL"]; address != "" {
		driver, source = "pgx", address
	}
	db, err := sql.Open(driver, source)
	testbed.Must(h.t, err)
	defer db.Close()
	_, err = db.ExecContext(h.t.Context(), `DELETE FROM backdated_bookings`)
	testbed.Must(h.t, err)
}

// ratedHub can prove only emails.
type ratedHub struct {
	*hub
	inbox map[string]chan string
}

// ratingSettings has two salons, and a mail server with the inboxes of three customers.
func ratingSettings(t *testing.T) (settings, map[string]chan string) {
	t.Helper()
	mailServer := testbed.FreeAddress(t)
	dearer := salon("b", object{"services": []object{hairLine("cut", "Strzyżenie", 60, "120")}})
	given := settings{"CATALOG": catalogOf(t, salon("a", nil), dearer), "SMTP_URL": "smtp://" + mailServer, "MAIL_FROM": "hub@example.com"}
	return given, serveMail(t, mailServer, "c0@example.com", "c1@example.com", "c2@example.com")
}

func startRatedHub(t *testing.T) *ratedHub {
	t.Helper()
	given, inbox := ratingSettings(t)
	return &ratedHub{newHub(t, given).start(), inbox}
}

func ratingCustomer(number int) object {
	digit := strconv.Itoa(number)
	return object{"name": "Klientka", "phone": "50010020" + digit, "email": "c" + digit + "@example.com"}
}

// mailedCode skips the mails about the booking itself.
func (h *ratedHub) mailedCode(customer int) string {
	for {
		mail := receive(h.t, h.inbox["c"+strconv.Itoa(customer)+"@example.com"])
		if code := regexp.MustCompile(`(?m)^\d{6}\b`).FindString(mail); code != "" {
			return code
		}
	}
}

func TestThreeProvenRatingsReachTheBidsAndTheirOrder(t *testing.T) {
	t.Parallel()
	const text = "<b>Super</b> & tanio"
	const escaped = "&lt;b&gt;Super&lt;/b&gt; &amp; tanio"
	h := startRatedHub(t)
	owner, v := h.owner("b"), h.visitor()
	var link string
	for i, stars := range []string{"5", "4", "5"} {
		link = pastVisit(owner, ratingCustomer(i), 2+i) + "?lang=en"
		rating := []string{"action", "rate", "stars", stars, "text", text}
		mentions(t, v.submit(link, rating...).body, "not published yet", escaped)
		mentions(t, v.submit(link, append(rating, "code", "1")...).body, "That code is wrong", escaped)
		v.submit(link, append(rating, "code", h.mailedCode(i))...)
		mentions(t, v.page(link).body, "Your rating", escaped, "!"+text)
	}
	mentions(t, v.submit(link, "action", "rate", "stars", "6", "text", "kept").body, "from one to five", "kept</textarea>")
	mentions(t, v.submit(link, "action", "rate", "stars", "1", "text", strings.Repeat("ż", 1001)).body, "Shorten it to 1000")
	unprovable := pastVisit(owner, object{"name": "Jan", "phone": "500100209"}, 9)
	mentions(t, v.page(unprovable+"?lang=en").body, "cannot send a code", "!rating-form")

	bestRated := func() reply { return h.visitor().round("z dobrymi opiniami") }
	testbed.Eventually(t, "the rated salon leads", func() bool { return bestRated().text("bids.0.business") == "b" })
	h.kill()
	h.start()
	round := bestRated()
	testbed.Same(t, "the rating", round.get("bids.0.rating"), any(object{"average": 4.7, "count": 3.0}))
	testbed.Same(t, "the other's rating", round.get("bids.1.rating"), nil)
	testbed.Same(t, "first in the usual order", v.round("").text("bids.0.business"), "a")

	mentions(t, v.page("/firma/b").ok().body, "4,7", escaped, "!"+text)
	mentions(t, owner.page("/panel/ratings?lang=pl").body, "4,7", escaped, "!"+text)
	id := regexp.MustCompile(`id="r-(\w+)"`).FindStringSubmatch(owner.page("/panel/ratings").ok().body)[1]
	testbed.Same(t, "another owner's reply", h.owner("a").submit("/panel/ratings", "id", id, "reply", "Nie").status, http.StatusNotFound)
	owner.submit("/panel/ratings", "id", id, "reply", "<i>Dziękujemy")
	mentions(t, v.page(link).body, "&lt;i&gt;Dziękujemy")

	removal := []string{"business", "b", "id", id, "remove", "rating"}
	testbed.Same(t, "an owner's removal", owner.submit("/operator/ratings", removal...).status, http.StatusUnauthorized)
	operator := h.operator()
	mentions(t, operator.page("/operator/ratings").ok().body, escaped, "!"+text)
	operator.submit("/operator/ratings", removal...)
	mentions(t, v.submit(link, "action", "rate", "stars", "5").body, "has removed your rating", "!rating-form")
	testbed.Eventually(t, "two ratings are not shown", func() bool { return bestRated().text("bids.0.business") == "a" })
}

func TestARatingGivenWhileTheDirectoryIsDownReachesASeparateBroker(t *testing.T) {
	t.Parallel()
	given, inbox := ratingSettings(t)
	c := newCluster(t, given).start()
	h, directory := &ratedHub{c.processes["gateway"], inbox}, c.processes["directory"]
	owner, v := directory.owner("b"), h.visitor()
	owner.hub = h.hub
	var links []string
	for i := range 3 {
		links = append(links, pastVisit(owner, ratingCustomer(i), 2+i))
	}

	directory.kill()
	for i, link := range links {
		v.submit(link, "action", "rate", "stars", "4")
		v.submit(link, "action", "rate", "stars", "4", "code", h.mailedCode(i))
	}
	directory.start()
	testbed.Eventually(t, "the rated salon leads", func() bool { return h.visitor().round("z dobrymi opiniami").text("bids.0.business") == "b" })
	testbed.Same(t, "the rating", v.round("z dobrymi opiniami").get("bids.0.rating"), any(object{"average": 4.0, "count": 3.0}))
}

func TestAPhoneProvenAtBookingRatesWithoutAnotherCode(t *testing.T) {
	t.Parallel()
	h := startProvingHub(t, nil)
	booked, v := h.bookProven(), h.visitor()
	link := "/b/" + tokenOfLink(booked.text("link")) + "?lang=en"
	mentions(t, v.page(link).body, "!rating-form")
	owner := h.owner("a")
	moveToPast(owner, booked, 2)
	mentions(t, v.page(link).body, "moved this visit into the past", "!rating-form")
	h.forgetBackdating()
	v.submit(link, "action", "rate", "stars", "3", "text", "Bez kodu")
	mentions(t, v.page(link).body, "Your rating", "Bez kodu", "!from this rating")

	owner.submit(owner.customerPath("500100"), "action", "erase")
	mentions(t, v.page(link).body, "Bez kodu", "Erase my details from this rating")
	v.submit(link, "action", "erase")
	mentions(t, v.page(link).body, "!Bez kodu")
}

func TestACustomerRatesAndTheOwnerRepliesInABrowser(t *testing.T) {
	t.Parallel()
	b := openBrowser(t)
	h := startRatedHub(t)
	link := h.origin() + pastVisit(h.owner("b"), ratingCustomer(0), 2)

	b.visit(link)
	b.click("#stars-4")
	b.fill("#rating-text", "Pani Ola ostrzygła mnie świetnie, choć czekałam kwadrans.")
	b.click("#rate")
	b.waitFor("Wpisz kod wysłany na c0@example.com")
	b.shoot("rating-code")
	b.fill("#code", h.mailedCode(0))
	b.pressEnter()
	b.waitFor("Twoja opinia jest opublikowana")

	b.signIn(h.hub, "b")
	b.visit(h.origin() + "/panel/ratings?lang=pl")
	b.click("article summary")
	b.fill("article textarea", "Dziękujemy i przepraszamy za czekanie.")
	b.click("article button")
	b.waitFor("Odpowiedź jest opublikowana")
	b.shoot("rating-panel")

	b.visit(link + "?lang=en")
	b.waitFor("przepraszamy za czekanie")
	b.shoot("rating-given")

	b.visit(h.output("invite", "--operator"))
	b.click("main button")
	b.click(`a[href="/operator/ratings"]`)
	b.click("summary")
	b.shoot("rating-operator")

	owner := h.owner("b")
	owner.submit(owner.customerPath("500100"), "action", "erase")
	b.visit(link + "?lang=pl")
	b.click("#rating summary")
	b.shoot("rating-erase")
	b.click("#rating button")
	b.waitFor("Twoje dane zostały usunięte z")
}
