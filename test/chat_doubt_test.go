package test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// loseNetworkAfter lets the next call of a route reach the hub. Its answer is lost, and every call fails until regainNetwork.
func (b *browser) loseNetworkAfter(route string) {
	b.t.Helper()
	b.eval(`(real => {
		const fail = () => Promise.reject(new TypeError("offline"));
		window.regain = () => window.fetch = real;
		window.fetch = (path, init) => path !== "/api/` + route + `" ? real(path, init) : (window.fetch = fail, real(path, init).then(fail));
	})(fetch)`)
}

// regainNetwork does not tell the page, as when a connection is only poor.
func (b *browser) regainNetwork() {
	b.t.Helper()
	b.eval("void regain()")
}

// freezeSessionUntilCancel makes the tab read its session as it is now, as if later changes came just after each read.
func (b *browser) freezeSessionUntilCancel() {
	b.t.Helper()
	b.eval(`void (async real => {
		const frozen = await real("/api/session", {method: "POST", body: JSON.stringify({session: JSON.parse(sessionStorage["chat:/"]).session})});
		window.fetch = async (path, init) => {
			if (path === "/api/cancel") window.fetch = real;
			return path === "/api/session" ? frozen.clone() : real(path, init);
		};
		window.isFrozen = true;
	})(fetch)`)
	testbed.Eventually(b.t, "the session is read", func() bool { return b.eval("window.isFrozen") == "true" })
}

// holdStates lists what the hub has in the tab's session, such as "released confirmed".
func (b *browser) holdStates(h *hub) string {
	b.t.Helper()
	session := h.visitor().api("session", object{"session": b.eval(`JSON.parse(sessionStorage["chat:/"]).session`)}).ok()
	var states []string
	for i := range session.get("holds").([]any) {
		states = append(states, session.text("holds."+strconv.Itoa(i)+".status"))
	}
	return strings.Join(states, " ")
}

// duplicate opens the page in a tab that begins with a copy of this one's memory.
func (b *browser) duplicate() *browser {
	b.t.Helper()
	twin := b.newTab()
	twin.visit(b.eval("location.href"))
	twin.eval(`sessionStorage["chat:/"] = ` + string(b.quote(b.eval(`sessionStorage["chat:/"]`))))
	twin.reload()
	return twin
}

// tap clicks without asking the browser for the document, which it does not give again for a page from its cache.
func (b *browser) tap(selector string) {
	b.t.Helper()
	testbed.Eventually(b.t, selector+" shows", func() bool {
		return b.eval(`document.querySelector(`+string(b.quote(selector))+`)?.checkVisibility()`) == "true"
	})
	b.eval(`void setTimeout(() => document.querySelector(` + string(b.quote(selector)) + `).click())`)
}

// leaveBy follows a link, and marks the page so that returnFromCache can tell it from a reloaded one.
func (b *browser) leaveBy(link string) {
	b.t.Helper()
	b.eval("window.wasHere = true")
	b.tap(link)
	testbed.Eventually(b.t, "the next page opens", func() bool {
		isNext, _ := chromedp.Run(b.tab, chromedp.Evaluate[bool](`!window.wasHere && document.readyState === "complete"`)) // fails between pages
		return isNext
	})
}

func (b *browser) returnFromCache(text string) {
	b.t.Helper()
	b.back()
	b.waitFor(text)
	testbed.Same(b.t, "the page came from the back/forward cache", b.eval("window.wasHere"), "true")
}

func TestChatFindsTheBookingWhoseAnswerWasLost(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("ola", nil)), "BUDGET_HOLDS": "9/10m"}).start()
	b := openChat(h, "/")
	confirmAndLoseTheAnswer := func() {
		b.say("fryzjer w Łodzi " + day)
		b.click(idle + firstTime)
		b.text("#name")
		b.loseNetworkAfter("confirm")
		b.giveDetails("500100200")
		b.waitFor("nie wiemy jeszcze, czy rezerwacja doszła")
		b.regainNetwork()
	}

	confirmAndLoseTheAnswer()
	b.click(idle + "#back")
	b.waitFor("Zarezerwowane")
	testbed.Same(t, "holds after choosing another time", b.holdStates(h), "confirmed")
	b.click(idle + "#another")

	confirmAndLoseTheAnswer()
	b.fill("#phone", "500100299")
	b.click(idle + "#notice button")
	b.waitFor("Późniejszych poprawek nie zapisaliśmy")
	mentions(t, b.pageText(), "Zarezerwowane", "+48 500 100 200", "!299")
	b.shoot("chat-not-saved")
	b.click(idle + "#another")

	confirmAndLoseTheAnswer()
	b.eval(`dispatchEvent(new Event("online"))`)
	b.waitFor("Zarezerwowane")
	mentions(t, b.pageText(), "!nie wiemy", "!nie zapisaliśmy")
}

func TestADuplicatedTabNeitherBooksTwiceNorCancels(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("ola", nil))
	b := openChat(h, "/")
	b.say("fryzjer w Łodzi " + day)
	b.click(idle + firstTime)
	b.click(idle + "#back")
	b.waitFor("trzymamy jeszcze kilka minut")
	b.shoot("chat-kept")
	twins := map[string]*browser{".time:not(.best)": b.duplicate(), "#restart": b.duplicate(), "#kept .plain": b.duplicate()}
	for _, twin := range twins {
		twin.waitFor("trzymamy jeszcze kilka minut")
	}
	twins["#kept .plain"].freezeSessionUntilCancel()
	b.tap(idle + "#kept button")
	b.waitFor("Trzymamy ten termin")
	b.eval(`(document.querySelector("#name").value = "Anna", document.querySelector("#phone").value = "500100200")`)
	b.tap(idle + "#confirm")
	b.waitFor("Zarezerwowane")
	for control, twin := range twins {
		twin.tap(idle + control)
		twin.waitFor("Zarezerwowane")
	}
	testbed.Same(t, "holds", b.holdStates(h), "confirmed")
}

func TestChatFollowsASlowAgentToTheBooking(t *testing.T) {
	t.Parallel()
	agrees := make(chan struct{})
	agent := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/bid":
			offering(object{})(w, r)
		case "/confirm":
			select {
			case <-agrees:
			default:
				hang(w, r)
			}
		}
	})
	h := startHub(t, object{
		"id": "own", "name": "Fikcyjny agent", "town": "Łódź", "agent": object{"url": agent, "secret": secret},
		"services": []object{{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser"}},
	})
	tab, closeTab := chromedp.NewContext(openBrowser(t).tab) // whose console may tell of the hub's 503
	defer closeTab()
	testbed.Must(t, chromedp.Do(tab))
	b := &browser{t: t, tab: tab}
	b.visit(h.origin())
	b.say("fryzjer w Łodzi " + day)
	b.click(idle + firstTime)
	b.giveDetails("500100200")
	b.waitFor("Czekamy na potwierdzenie firmy")
	mentions(t, b.pageText(), "!nie odpowiada", "!Zarezerwowane", "!Wybierz inny termin")
	testbed.Same(t, "starting another, which would hide the outcome", b.eval(`document.querySelector("#another").hidden`), "true")
	close(agrees)
	b.shoot("chat-pending")
	b.waitFor("Zarezerwowane")
}

func TestBackShowsWhatHasBecomeOfABooking(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("ola", nil))
	b := openChat(h, "/firma/ola")
	b.say(day)
	b.click(idle + firstTime)
	b.giveDetails("500100200")
	b.waitFor("Zarezerwowane")
	v, booking := h.visitor(), object{}
	for _, field := range []string{"session", "hold"} {
		booking[field] = b.eval(`JSON.parse(sessionStorage["chat:/"]).` + field)
	}

	b.leaveBy("#link")
	v.api("intent", object{"session": booking["session"], "text": "o 15"}).ok()
	later := v.api("bids", object{"session": booking["session"], "moving": booking["hold"]}).ok().text("bids.0.id")
	v.api("reschedule", object{"session": booking["session"], "hold": booking["hold"], "bid": later}).ok()
	b.returnFromCache(", 15:00")

	b.leaveBy("#link")
	v.api("cancel", booking).ok()
	b.returnFromCache("Wizyta odwołana")
	mentions(t, b.pageText(), "!Zarezerwowane")
}

func TestBookingAnewDoesNotReopenACancelledBooking(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("ola", nil))
	b := openChat(h, "/firma/ola")
	b.say(day)
	b.click(idle + firstTime)
	b.giveDetails("500100200")
	link := b.value("#link-text")
	h.visitor().api("cancel", object{"session": b.eval(`JSON.parse(sessionStorage["chat:/"]).session`), "hold": b.eval(`JSON.parse(sessionStorage["chat:/"]).hold`)}).ok()
	b.visit(link)
	b.click(`.actions [href^="/firma/ola"]`)
	b.say(day)
	mentions(t, b.text(idle+firstTime)+b.text("#chat"), "09:00", "!zwolniony", "!odwołana")
}

func TestChangingOnesMindAcrossPagesCostsOneHold(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, listedSalon("ola", nil)), "BUDGET_HOLDS": "1/1h"}).start()
	b := openChat(h, "/")
	b.say("strzyżenie męskie w Łodzi " + day + " po 10 do 100 zł")
	b.text(idle + firstTime)
	asked := b.text("#understood")
	b.leaveBy("#offers h3 a")
	b.tap(`[id="at-10:00"]`)
	b.waitFor("Trzymamy ten termin")
	mentions(t, b.eval(`document.querySelector("#ticket").innerText`), "10:00", "Strzyżenie męskie")

	b.returnFromCache("trzymamy jeszcze kilka minut")
	b.tap(idle + firstTime)
	b.waitFor("Trzymamy ten termin")
	testbed.Same(t, "holds after picking the same time", b.holdStates(h), "held")
	b.reload()
	for _, reply := range []string{"o 12", "o 14", "o 16"} {
		b.click(idle + "#back")
		if reply == "o 12" {
			testbed.Same(t, "the home page's wishes", b.text(idle+"#understood"), asked)
		}
		b.say(reply)
		b.click(idle + firstTime)
	}
	mustContain(t, b.text(idle+"#ticket"), "16:00")
	testbed.Same(t, "holds", b.holdStates(h), "released released released held")

	b.visit(h.origin() + "/firma/ola?service=men&date=" + day)
	b.text(idle + "#kept")
	for _, start := range []string{"09:00", "12:00"} {
		b.click(`[id="at-` + start + `"]`)
		b.waitFor(", " + start)
		b.text(idle + "#ticket")
	}
	testbed.Same(t, "holds after two picks in the picker", b.holdStates(h), strings.Repeat("released ", 5)+"held")
}

func TestChatKeepsTheWishesThroughRetriesAndRestarts(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("ola", nil)), "BUDGET_BIDS": "30/1m"}).start()
	b := openChat(h, "/")
	b.say("koloryzacja w Łodzi " + day + " po 12 do 100 zł")
	b.waitFor("nie ma tej usługi")
	b.click(idle + "#notice button")
	mustContain(t, b.text(idle+firstTime)+b.text("#understood"), "po 12:00", "do 100 zł")

	b.loseNetworkAfter("intent")
	b.say("później")
	b.waitFor("Nie możemy się teraz połączyć")
	b.regainNetwork()
	b.click(idle + "#notice button")
	mustContain(t, b.text(idle+firstTime), "12:30")

	h.kill()
	h.start()
	b.click(idle + firstTime)
	b.waitFor("oferta jest już nieaktualna")
	mustContain(t, b.text(idle+firstTime)+b.text("#understood"), "12:30", "do 100 zł")

	b.say(time.Now().AddDate(0, 0, 200).Format(time.DateOnly))
	b.waitFor("nie ma jeszcze zapisów")
	b.click(idle + "#notice button")
	b.text(idle + firstTime)

	b.visit(h.origin() + "/?lang=en")
	b.click(idle + "#restart")
	b.say("barber Krakow")
	testbed.Same(t, "the question's language", b.on(idle+"#log > :last-child:not(.mine)", "element.lang"), "en")
}
