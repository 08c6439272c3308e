package test

import (
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// idle is the chat between two steps.
const idle = "#chat:not(.busy) "

func chipOf(field string) string { return idle + `#facts [data-field="` + field + `"]` }

// salonsAcrossTown has a cheap salon in the centre of Łódź, and a dearer one with parking 4.8 km east of it.
func salonsAcrossTown(t *testing.T) *hub {
	t.Helper()
	at := func(lon float64, price string, features ...string) object {
		business := object{"location": object{"lat": 51.76, "lon": lon}, "services": []object{hairLine("cut", "Strzyżenie", 60, price)}}
		if len(features) > 0 {
			business["features"] = features
		}
		return business
	}
	catalog := catalogOf(t, salon("centre", at(19.461, "50")), salon("east", at(19.531, "70", "parking")))
	return newHub(t, settings{"CATALOG": catalog, "BUDGET_BIDS": "30/1m"}).start()
}

// watchRequests makes the page list its calls in window.calls, each as its path and body.
func (b *browser) watchRequests() {
	b.t.Helper()
	b.eval(`(real => (window.calls = [], window.fetch = (path, init) => (calls.push(path + init.body), real(path, init))))(fetch)`)
}

// loseNextAnswer lets the next call reach the hub, and cuts off its answer.
func (b *browser) loseNextAnswer() {
	b.t.Helper()
	b.eval(`(real => window.fetch = (...call) => (window.fetch = real, real(...call).then(() => Promise.reject(new TypeError("offline")))))(fetch)`)
}

func (b *browser) allowLocation(origin string, setting cdpbrowser.PermissionSetting) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "geolocation"}, Setting: setting, Origin: origin,
		BrowserContextID: chromedp.FromContext(b.tab).BrowserContextID,
	})
	testbed.Must(b.t, err)
}

// standAt sets the device's position. An empty one cannot be found.
func (b *browser) standAt(position emulation.SetGeolocationOverrideParams) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, emulation.SetGeolocationOverride, position)
	testbed.Must(b.t, err)
}

func TestChatTakesBackWhatItUnderstood(t *testing.T) {
	t.Parallel()
	b := openChat(salonsAcrossTown(t), "/")
	b.say("fryzjer w Łodzi " + day + " po 12 do 60 zł")
	mentions(t, b.text(idle+"#understood"), "Fryzjer", "Łódź", "po 12:00", "do 60 zł")
	b.waitFor("Oferty: 1")
	b.shoot("chat-chips")

	b.click(chipOf("maxPrice"))
	b.waitFor("Oferty: 2")
	b.reload()
	b.doubleClick(chipOf("time"))
	mustContain(t, b.text(idle+firstTime), "09:00")
	testbed.Same(t, "chips after a double tap", b.on("#understood", "element.firstElementChild.children.length"), "3")

	testbed.Same(t, "the chip's name", b.on(chipOf("town"), "element.focus(), element.ariaLabel"), "Usuń: Łódź")
	b.pressEnter()
	b.waitFor("W jakim mieście?")
	mentions(t, b.text(idle), "!Oferty")
	testbed.Same(t, "the focus", b.eval("document.activeElement.id"), "text")
}

func TestChatPutsTheWorkAndTheTownBackOnLeavingAChoice(t *testing.T) {
	t.Parallel()
	b := openChat(newHub(t, settings{"CATALOG": catalogOf(t, twoSalons()...), "BUDGET_BIDS": "30/1m"}).start(), "/")
	b.say("fryzjer w Zgierzu " + day)
	b.text(idle + firstTime)
	asked := b.text("#understood") + b.text("#offers")
	b.watchRequests()
	b.click(idle + ".choice:enabled")
	b.text(chipOf("service"))
	b.shoot("chat-chip-choice")
	b.click(chipOf("business"))
	b.waitFor("Oferty: 2")
	testbed.Same(t, "the page", b.text(idle+"#understood")+b.text("#offers"), asked)
	testbed.Same(t, "calls in a new session", b.eval(`calls.filter(call => !call.includes("session")).length`), "0")
}

func TestChatTakesBackOneServiceThoughTheAnswerIsLost(t *testing.T) {
	t.Parallel()
	b := openChat(salonsAcrossTown(t), "/")
	b.say("manicure w Łodzi")
	b.text(chipOf("job"))
	// Another tab of the same session adds two services.
	b.eval(`fetch("/api/intent", {method: "POST", body: JSON.stringify({text: "", session: JSON.parse(sessionStorage["chat:/"]).session,
		set: {also: [{trade: "nails", job: "pedicure"}, {trade: "massage"}]}})})`)
	b.reload()
	mentions(t, b.text(idle+"#understood"), "+ Pedicure", "+ Masaż")

	b.eval(`(real => window.fetch = (path, init) => !init.body.includes("also.0") ? real(path, init) :
		(window.fetch = real, real(path, init).then(() => Promise.reject(new TypeError("offline")))))(fetch)`)
	b.click(chipOf("also.0"))
	mentions(t, b.text(idle+"#understood"), "!Pedicure", "+ Masaż")
}

func TestChatKeepsItsOffersWhenAReplyChangesNothing(t *testing.T) {
	t.Parallel()
	b := openChat(salonsAcrossTown(t), "/")
	b.say("fryzjer w Łodzi " + day)
	b.text(idle + firstTime)
	b.watchRequests()
	b.say("hmm, no nie wiem")
	b.text(idle + "#log .caution")
	b.say("chcę odwołać wizytę")
	mustContain(t, b.text(idle+"#log > :last-child:not(.mine, .caution)"), "Wizytę odwołasz")
	b.shoot("chat-unread")
	mentions(t, b.eval("calls"), "!/api/bids", `"language":"pl"`)
	b.reload()
	b.waitFor("Oferty: 2")

	b.loseNextAnswer()
	b.say("po 14")
	mustContain(t, b.text(idle+firstTime), "14:00")
}

func TestChatAsksForTheLocationOnlyOnATap(t *testing.T) {
	t.Parallel()
	h := salonsAcrossTown(t)
	b := openChat(h, "/")
	b.allowLocation(h.origin(), cdpbrowser.PermissionSettingDenied)
	b.click("#near")
	b.waitFor("nie ma zgody")
	b.shoot("chat-location-refused")

	b.allowLocation(h.origin(), cdpbrowser.PermissionSettingGranted)
	b.standAt(emulation.SetGeolocationOverrideParams{})
	b.click("#near")
	b.waitFor("Nie udało się ustalić")

	b.standAt(emulation.SetGeolocationOverrideParams{Latitude: new(51.760123), Longitude: new(19.531234), Accuracy: new(5.0)})
	b.watchRequests()
	b.say("fryzjer " + day)
	b.waitFor("W jakim mieście?")
	mentions(t, b.eval("calls"), "!near")
	b.click(idle + "#near")
	b.text(idle + firstTime)
	mentions(t, b.text("#offers > :first-child"), "Fikcyjny east", "Łódź · 0")
	b.waitFor("4,8 km")
	b.shoot("chat-near")
	mentions(t, b.eval("calls"), `"near":{"lat":51.76,"lon":19.531}`)

	b.reload()
	b.text(chipOf("near"))
	mentions(t, b.eval("JSON.stringify([sessionStorage, localStorage, history.state, location.href, document.cookie])"), "!51.76", "!19.53")
	b.click(chipOf("near"))
	b.text(idle + "#near")
	mentions(t, b.text("#offers"), "! km")
}

func TestChatSaysWhatAnOfferLacksAndThatItIsFurtherAway(t *testing.T) {
	t.Parallel()
	b := openChat(salonsAcrossTown(t), "/?lang=en")
	b.say("hairdresser with parking in Zgierz on " + day)
	b.text(idle + firstTime)
	b.reload()
	mentions(t, b.text(idle+"#widened"), "within 25 km")
	mentions(t, b.text("#offers > :first-child"), "Fikcyjny east", "Łódź · ", "km", "!Not confirmed")
	mentions(t, b.text("#offers > :last-child"), "Not confirmed by this business: parking")
	b.shoot("chat-widened")
	b.say("in Łódź")
	mentions(t, b.text(idle+"#round"), "!within 25 km")
}

func TestTerminalTakesBackAndHearsRepliesToItsOffers(t *testing.T) {
	t.Parallel()
	replies := []string{"hmm, no nie wiem", "chcę odwołać wizytę", "-9", "-4", "później", "", "Anna Zmyślona", "500 100 200", ""}
	output, err := salonsAcrossTown(t).run(strings.Join(replies, "\n"), "ask", "fryzjer w Łodzi "+day+" do 60 zł")
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	mentions(t, output, "Rozumiem: Fryzjer [-1] · Łódź [-2]", "do 60 zł [-4]", "Wizytę odwołasz", "Nie ma nic pod tym numerem", "Zarezerwowano", "!Zarezerwowano: "+day+" 09:00")
	testbed.Same(t, "rounds", strings.Count(output, "  1. "), 3)
}

func TestTerminalPutsTheTownBackOnLeavingAChoice(t *testing.T) {
	t.Parallel()
	output, _ := startHub(t, twoSalons()[0]).run("1f\n0\n", "ask", "fryzjer w Zgierzu "+day) // fails, since the input ends before a booking
	testbed.Same(t, output, strings.Count(output, "Rozumiem: Fryzjer [-1] · Zgierz [-2]"), 2)
}

func TestTerminalSaysWhatAnOfferLacksAndThatItIsFurtherAway(t *testing.T) {
	t.Parallel()
	output, _ := salonsAcrossTown(t).run("", "ask", "fryzjer z parkingiem w Zgierzu "+day) // fails, since the input ends before a booking
	mentions(t, output, "z parkingiem [-4]", "z okolicy, do 25 km", "Łódź · ", " km\n", "Firma nie potwierdza: parkingu")
}
