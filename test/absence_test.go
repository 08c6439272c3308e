package test

import (
	"html"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// illnessSalon has Ola, who cuts and teaches a class, and Ewa, who only cuts.
func illnessSalon() object {
	timetable := object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		timetable[weekday] = []string{"15:00"}
	}
	return salon("luna", object{
		"staff": []object{{"id": "ola", "name": "Ola"}, {"id": "ewa", "name": "Ewa", "services": []string{"cut"}}},
		"services": []object{
			{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "80.00"},
			{"id": "braids", "name": "Warsztaty z warkoczy", "trade": "hairdresser", "durationMin": 60, "price": "50.00", "seats": 8, "classes": timetable},
		},
	})
}

func (v visitor) enterVisit(staff, service, at, name, phone string) {
	v.submit("/panel/new", "key", ids.New(), "staff", staff, "service", service, "date", day, "time", at, "name", name, "phone", phone).ok()
}

// reads checks a page's text, with its entities decoded.
func (r reply) reads(texts ...string) reply {
	r.t.Helper()
	mentions(r.t, html.UnescapeString(r.body), texts...)
	return r
}

func TestAnAbsenceOfABusinessWithoutStaffClosesItOnceAndCanBeTakenBack(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("luna", nil))
	owner := h.owner("luna")
	owner.walkIn("10:00").ok()
	refused := owner.submit("/panel/absence", "date", day, "last", "2020-01-01")
	testbed.Same(t, "an end before the start", refused.status, http.StatusUnprocessableEntity)
	refused.reads("nie wcześniejszy niż pierwszy", day)
	owner.submit("/panel/absence", "date", "2020-01-01").reads("już minęły")

	owner.submit("/panel/absence", "date", day)
	listed := owner.submit("/panel/absence", "date", day).ok().reads("firma jest nieczynna", "Jan <b>Wymyślony")
	testbed.Same(t, "the name is markup", strings.Contains(listed.body, "<b>Wymy"), false)
	testbed.Same(t, "the closures", strings.Count(owner.page("/panel/absence").body, `value="reopen"`), 1)
	testbed.Same(t, "the day is on sale", h.visitor().round("").get("bids.0") != nil, false)

	owner.submit("/panel/absence", "action", "reopen", "date", day, "last", day).ok().reads("Cofnięto")
	owner.page("/panel/stranded").ok().reads("Żadna wizyta nie czeka")
	testbed.Same(t, "the day is on sale again", h.visitor().round("").get("bids.0") != nil, true)
}

func TestARemedyThatHasGoneIsAnsweredAndARepeatedOneIsOneChange(t *testing.T) {
	t.Parallel()
	owner := startHub(t, illnessSalon()).owner("luna")
	owner.enterVisit("ola", "cut", "10:00", "Anna Zmyślona", "500100200")
	owner.submit("/panel/absence", "date", day).reads("Wybierz, kogo nie będzie")
	listed := owner.submit("/panel/absence", "staff", "ola", "date", day).ok()
	visit := regexp.MustCompile(`name="visit" value="([^"]+)"`).FindStringSubmatch(listed.body)[1]
	remedies := regexp.MustCompile(`name="remedy" value="([^"]+)"`).FindAllStringSubmatch(listed.body, -1)

	owner.enterVisit("ewa", "cut", "10:00", "Beata Zmyślona", "")
	owner.submit("/panel/stranded", "visit", visit, "remedy", remedies[0][1]).ok().reads("nie jest już wolna")
	for range 2 {
		owner.submit("/panel/stranded", "visit", visit, "remedy", remedies[2][1]).ok().reads("Zmieniono", "500100200")
	}
	owner.submit("/panel/stranded", "visit", visit, "action", "cancel").ok().reads("Ktoś w międzyczasie zmienił")
	testbed.Same(t, "a form without a choice", owner.submit("/panel/stranded", "visit", visit).status, http.StatusBadRequest)
}

func TestWhatIsSharedLeadsToTheBusinessAndKeepsItsNameAsText(t *testing.T) {
	t.Parallel()
	catalog := catalogOf(t, salon("luna", object{"name": `Luna <i> & "Syn"`}))
	owner := newHub(t, settings{"CATALOG": catalog, "PUBLIC_ORIGIN": "https://hub.example"}).start().owner("luna")
	shared := owner.page("/panel/share").ok().reads(`<a href="https://hub.example/firma/luna"`, `Luna &lt;i&gt; &amp; &#34;Syn&#34;</a>`)
	testbed.Same(t, "it warns of a local address", strings.Contains(shared.body, `id="local"`), false)
	owner.page("/firma/luna").ok()
	picture, err := png.Decode(strings.NewReader(owner.page("/panel/share/qr.png").ok().body))
	testbed.Must(t, err)
	testbed.Same(t, "the code is large enough to print", picture.Bounds().Dx() >= 1000, true)
}

func TestSomeoneFallsIllInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, illnessSalon())
	owner := h.owner("luna")
	owner.enterVisit("ola", "cut", "10:00", "Anna Zmyślona", "500100200")
	owner.enterVisit("ola", "cut", "12:00", "Beata Fikcyjna", "500100201")
	owner.enterVisit("ewa", "cut", "12:00", "Celina Próbna", "")
	for _, name := range []string{"Dorota Próbna", "Edyta Próbna", "Franka Próbna"} {
		owner.enterVisit("", "braids", "15:00", name, "")
	}
	b := openBrowser(t)
	b.signIn(h, "luna")

	b.visit(h.origin() + "/panel/absence?staff=ola&date=" + day)
	b.shoot("absence")
	b.doubleClick("#close")
	b.waitFor("Ola ma tego dnia nieobecność")
	b.shoot("stranded")
	b.eval(`addEventListener("submit", event => { window.isSent = true; event.preventDefault() }, {signal: (window.spy = new AbortController()).signal})`)
	b.clickAgain(b.scrollTo(".colleagues button")) // the double tap that opened this page may end on any of its buttons
	testbed.Same(t, "whether a form was sent", b.eval("spy.abort(), window.isSent"), "undefined")
	b.tabTo(".colleagues button")
	b.pressEnter()
	b.waitFor("Zmieniono")
	testbed.Same(t, "whom to ring", b.text("#reports a[href^=tel]"), "+48500100200")
	b.click(".stranded:has(.attendees) > .risky summary")
	b.click(".stranded:has(.attendees) > .risky button")
	b.waitFor("Odwołano: Franka")
	b.shoot("stranded-cancelled")
	b.visit(h.origin() + "/panel/stranded?lang=en")
	b.shoot("stranded-english")
	b.click("button[value=keep]")
	b.waitFor("No visit needs sorting out")

	b.visit(h.origin() + "/panel/share")
	b.waitFor("no public address")
	b.click("[data-copy=link]")
	testbed.Same(t, "what is selected", b.eval("getSelection().toString()"), h.origin()+"/firma/luna")
	b.shoot("share")
	b.click("#to-poster")
	b.waitFor("Book your visit online")
	b.shoot("poster")
}
