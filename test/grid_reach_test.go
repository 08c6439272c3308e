package test

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestStaffWithOneColumnSeeAndMoveOnlyThatInTheGrid(t *testing.T) {
	t.Parallel()
	owner := busySalon(t, "Europe/Warsaw", day).owner("a")
	ola := owner.staff("ola", "column")
	for _, view := range []string{"", "&staff=kasia", "&view=week", "&view=resources"} {
		mentions(t, ola.page("/panel?date="+day+view).ok().body, "Maria", "!Alicja", "!Kasia", "!/panel/absence")
		mentions(t, ola.page("/panel/live?date="+day+view).ok().body, "Maria", "!Alicja")
	}
	firstOf := func(staff string) string {
		return regexp.MustCompile(`data-entry="(\w+)"`).FindStringSubmatch(owner.page("/panel?date=" + day + "&staff=" + staff).body)[1]
	}
	testbed.Same(t, "a colleague's visit", ola.page("/panel/drop?minute=960&date="+day+"&entry="+firstOf("kasia")).status, http.StatusNotFound)
	ola.submit("/panel/drop", "entry", firstOf("ola"), "date", day, "minute", "960", "staff", "kasia").ok().reads("Nie przeniesiono")
	elsewhere := owner.submit("/panel/drop", "business", "b", "entry", firstOf("ola"), "date", day, "minute", "960", "staff", "ola")
	testbed.Same(t, "a drop in another business's tab", elsewhere.status, http.StatusConflict)
}

func TestTheGridWarnsOfVisitsThatARotaOrAnImportHasStranded(t *testing.T) {
	t.Parallel()
	h := startHub(t, illnessSalon())
	owner := h.owner("luna")
	owner.enterVisit("ewa", "cut", "10:00", "Anna Zmyślona", "")
	owner.enterVisit("ola", "cut", "16:00", "Beata Fikcyjna", "")
	owner.page("/panel").ok().reads("!/panel/stranded", "!/panel/delivery")

	shorter := illnessSalon()
	shorter["hours"] = everyDayAt("09:00-16:00")
	if output, err := h.run("", "import", catalogOf(t, shorter)); err != nil {
		t.Fatal(err, output)
	}
	owner.page("/panel?lang=en").ok().reads("1 visit cannot take place")

	rota := []string{"rota.length", "2", "rota.from", "2024-01-01"}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		rota = append(rota, "week1."+weekday, "12-16", "week2."+weekday, "13-16")
	}
	owner.save("/panel/staff/ewa/edit", "rota", rota...).ok().reads("Zmiana jest zapisana", "Anna", "w których pracuje Ewa")
	owner.page("/panel?lang=en").ok().reads("2 visits cannot take place")
	owner.staff("ewa", "column").page("/panel?lang=en").ok().reads("1 visit cannot take place")
}

func TestTheGridWarnsOfFailingDelivery(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"staff": []object{{"id": "ola", "name": "Ola", "calendar": serveMock(t, http.NotFound)}}}))
	owner := h.owner("a")
	testbed.Eventually(t, "the line shows", func() bool { return strings.Contains(owner.page("/panel").ok().body, `href="/panel/delivery"`) })
	owner.staff("ola", "column").page("/panel").ok().reads("!/panel/delivery")
}

func TestAVisitThatWasKeptIsListedWhenItsDayIsClosedAgain(t *testing.T) {
	t.Parallel()
	owner := startHub(t, illnessSalon()).owner("luna")
	owner.enterVisit("ola", "cut", "10:00", "Anna Zmyślona", "")
	for range 2 {
		listed := owner.submit("/panel/absence", "staff", "ola", "date", day).ok().reads("Anna")
		visit := regexp.MustCompile(`name="visit" value="([^"]+)"`).FindStringSubmatch(listed.body)[1]
		owner.submit("/panel/stranded", "visit", visit, "action", "keep").ok().reads("Żadna wizyta nie czeka")
		owner.submit("/panel/absence", "action", "reopen", "staff", "ola", "date", day, "last", day).ok()
	}
}

func TestACallStaysOnTheListUntilItIsTickedOff(t *testing.T) {
	t.Parallel()
	owner := startHub(t, illnessSalon()).owner("luna")
	owner.enterVisit("ola", "cut", "10:00", "Anna Zmyślona", "500100200")
	owner.enterVisit("ola", "cut", "11:00", "Beata Fikcyjna", "500100201")
	owner.enterVisit("ola", "cut", "12:00", "Celina Próbna", "500100202")
	listed := owner.submit("/panel/absence", "staff", "ola", "date", day).ok()
	visits := regexp.MustCompile(`name="visit" value="(\d+ (\w+))"`).FindAllStringSubmatch(listed.body, -1) // two forms for each

	second := owner.submit("/panel/stranded?cancelled="+cancelStranded(owner, visits[0]), "visit", visits[2][1], "action", "cancel").ok()
	second.reads("Powiadom jeszcze 1 osobę", "500100200", "500100201")
	third := owner.submit("/panel/stranded?cancelled="+visits[2][2]+"&ring="+visits[0][2], "visit", visits[4][1], "action", "keep").ok()
	third.reads("500100200", "500100201", "!500100202")
	done := regexp.MustCompile(`href="([^"]+)#calls">Już wie`).FindStringSubmatch(third.body)[1]
	owner.page(html.UnescapeString(done)).ok().reads("!500100200", "500100201")
}

// cancelStranded takes a match of a form's visit, and returns the visit's id.
func cancelStranded(owner visitor, visit []string) string {
	owner.submit("/panel/stranded", "visit", visit[1], "action", "cancel").ok()
	return visit[2]
}

func TestTheGridWorksOnANarrowScreenByKeyboardAndWithoutScriptsInABrowser(t *testing.T) {
	t.Parallel()
	const narrowest = 320
	h := busySalon(t, "Europe/Warsaw", day)
	b := openBrowser(t)
	b.signIn(h, "a")
	grid := h.origin() + "/panel?date=" + day

	b.resize(desktopWidth, desktopHeight)
	b.visit(grid)
	b.drag(`[data-staff="ola"] [data-minute="660"]`, `[data-staff="ewa"] button[value="11:30"]`)
	b.click("#drop [data-accepted]")
	b.waitFor("Przenieś mimo to")
	b.shoot("grid-anyway")
	b.pressEnter()
	b.waitFor("Przeniesiono")
	mentions(t, b.text("#drop .notice"), "Maria Fikcyjna")
	b.pressEnter()
	b.text(`[data-staff="ewa"] [data-entry]:not(.ghost)`)

	for _, path := range []string{"/panel?view=week&date=" + day, "/panel/absence", "/panel/share", "/panel?date=" + day} {
		b.resize(narrowest, phoneHeight)
		b.visit(h.origin() + path)
		testbed.Same(t, "sideways scrolling at "+path, b.eval("document.documentElement.scrollWidth > innerWidth"), "false")
	}
	b.tabTo(`[data-staff="marek"] [data-entry]`)
	testbed.Same(t, "the focus is in sight", b.on(":focus", "(box => box.left >= 0 && box.left < innerWidth - 40)(element.getBoundingClientRect())"), "true")
	b.pressEnter()
	b.text("a[href^='/panel/customers/of/']")

	b.visit(h.origin() + "/panel/absence?staff=kasia&date=" + day)
	b.click("#close")
	for _, name := range []string{"Alicja Próbna", "Beata Zmyślona"} {
		b.click(".stranded .times button")
		b.waitFor("to teraz: " + name)
	}
	mentions(t, b.text("#calls"), "Alicja")
	testbed.Same(t, "sideways scrolling in the list", b.eval("document.documentElement.scrollWidth > innerWidth"), "false")
	b.shoot("stranded-calls")

	h.owner("a").submit("/panel/stranded", "visit", b.eval(`document.querySelector("[name=visit]").value`), "action", "keep").ok()
	b.click("#other-language")
	b.waitFor("Customers who do not know yet")
	testbed.Eventually(t, "the scripts have run", func() bool { return b.eval("document.readyState") == "complete" })
	isItsOwn := `element.querySelector("[name=visit]").value.endsWith(element.id.replace("visit-", ""))`
	testbed.Same(t, "in the other language, a changed list's first form is for its first visit", b.on(".stranded", isItsOwn), "true")

	b.disableScripts()
	b.visit(grid)
	b.click(`[data-staff="ola"] button[value="15:15"]`)
	testbed.Same(t, "a tapped time", []string{b.value("#time"), b.value("#staff")}, []string{"15:15", "ola"})
}
