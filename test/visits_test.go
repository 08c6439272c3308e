package test

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// stylists is a salon with Ola, who cuts and teaches a class at 15:00, and Ewa, who colours, also at the customer's.
func stylists() object {
	starts := object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		starts[weekday] = []string{"15:00"}
	}
	return salon("a", object{
		"services": []object{
			{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "80.00"},
			{"id": "colour", "name": "Koloryzacja", "trade": "hairdresser", "durationMin": 90, "price": "200.00"},
			{"id": "home", "name": "Fryzura z dojazdem", "trade": "hairdresser", "durationMin": 60, "price": "150.00", "travel": object{"km": 25, "min": 15}},
			{"id": "class", "name": "Warsztat upięć", "trade": "hairdresser", "durationMin": 60, "price": "40.00", "seats": 4, "classes": starts},
		},
		"staff": []object{
			{"id": "ola", "name": "Ola", "services": []string{"cut", "class"}},
			{"id": "ewa", "name": "Ewa", "services": []string{"colour", "home"}},
		},
	})
}

func (v visitor) inEnglish() visitor {
	v.header = v.header.Clone()
	v.header.Set("Accept-Language", "en")
	return v
}

func (v visitor) addVisit(service, at string, fields ...string) reply {
	return v.submit("/panel/new", append([]string{"key", ids.New(), "service", service, "date", day, "time", at, "name", "Jan Wymyślony"}, fields...)...)
}

func entryPathIn(page reply) string {
	return regexp.MustCompile(`action="(/panel/entry/\w+)"`).FindStringSubmatch(page.ok().body)[1]
}

func TestABlockEndsOnItsOwnDayUnlessToldOtherwiseAndNamesWhatIsInItsWay(t *testing.T) {
	t.Parallel()
	ola := startHub(t, stylists()).owner("a").inEnglish()
	block := func(staff, from, until string, fields ...string) reply {
		return ola.submit("/panel/block", append(fields, "key", ids.New(), "staff", staff, "date", day, "time", from, "until", until)...)
	}
	mentions(t, block("", "14:00", "13:00").body, `id="until-error"`, `id="staff-error"`, `id="overnight"`)
	block("ola", "22:00", "02:00", "overnight", "on").ok()
	block("ewa", "00:00", "00:00").ok()
	testbed.Same(t, "a visit on a blocked day", ola.addVisit("colour", "12:00").status, http.StatusConflict)

	ola.addVisit("cut", "10:00").ok()
	refused := block("ola", "09:00", "12:00")
	testbed.Same(t, "a block over a visit", refused.status, http.StatusConflict)
	mentions(t, refused.body, "10:00–11:00 · Jan Wymyślony", "/panel/absence?staff=ola&amp;date="+day, "!/panel/hours#")
}

func TestTheFormsForVisitsWorkWithoutScripts(t *testing.T) {
	t.Parallel()
	ola := startHub(t, stylists()).owner("a").inEnglish()
	mentions(t, ola.addVisit("cut", "", "phone", "12", "email", "x").body, `id="time-error"`, `id="phone-error"`, `id="email-error"`, `!id="date-error"`)
	mentions(t, ola.addVisit("cut", "", "look", "").ok().body, `data-time="10:00"`)
	mentions(t, ola.addVisit("cut", "", "look", "", "staff", "ewa").ok().body, `data-time="15:00"`)
	mentions(t, ola.addVisit("home", "13:00").body, "has no address")
	mentions(t, ola.addVisit("home", "13:00", "address", "Zmyślona <5>").ok().body, "Zmyślona &lt;5&gt;")

	ola.addVisit("class", "15:00", "name", "Iza", "people", "3").ok()
	testbed.Same(t, "a fifth seat", ola.addVisit("class", "15:00", "people", "2").status, http.StatusConflict)
	mentions(t, ola.addVisit("class", "15:00").ok().body, "Also in this class", "Iza", "people: 3")

	shared := entryPathIn(ola.addVisit("cut", "10:00", "service2", "colour", "phone", "500100200"))
	move := []string{"action", "move", "date", day, "time", "09:30", "staff", "ola"}
	mentions(t, ola.submit(shared, move...).body, "Ola would get all of it", `name="keepPeople"`)
	move = append(move, "keepPeople", "")
	mentions(t, ola.submit(shared, move...).ok().body, "10:30–12:00 · Koloryzacja · Ewa", "have not told")
	mentions(t, ola.submit(shared, move...).ok().body, "!have not told", "!The change is saved")
	mentions(t, ola.submit(shared, "action", "cancel", "reason", "Awaria <prądu>").ok().body, "Cancelled by your business", "Awaria &lt;prądu&gt;", "have not told")
}

func TestACorrectionFromAnOldTabUndoesNoLaterOne(t *testing.T) {
	t.Parallel()
	ola := startHub(t, stylists()).owner("a")
	path := entryPathIn(ola.addVisit("cut", "10:00")) + "/correct"
	shown := html.UnescapeString(regexp.MustCompile(`name="previous" value="([^"]*)"`).FindStringSubmatch(ola.page(path).ok().body)[1])
	ola.submit(path, "previous", shown, "service", "cut", "name", "Jan Poprawiony").ok()
	mentions(t, ola.submit(path, "previous", shown, "service", "cut", "name", "Jan Wymyślony", "note", "Z psem").ok().body, "Jan Poprawiony", "Z psem")
}

func TestGoingBackReportsNothingThatHasBeenUndone(t *testing.T) {
	t.Parallel()
	ola := startHub(t, stylists()).owner("a").inEnglish()
	entry := entryPathIn(ola.addVisit("cut", "10:00", "phone", "500100200"))
	mentions(t, ola.submit(entry, "action", "block").ok().body, "can no longer book")
	ola.submit(entry, "action", "unblock").ok()
	mentions(t, ola.page(entry+"?done=block").ok().body, "!can no longer book")

	mentions(t, ola.page(entry+"?done=move").ok().body, "The change is saved")
	ola.submit(entry, "action", "cancel").ok()
	mentions(t, ola.page(entry+"?done=move").ok().body, "!The change is saved")
	mentions(t, ola.submit(entry, "action", "cancel").ok().body, "We have not told Jan")
}

func TestASeriesIsMailedOnceAndACorrectedAddressGetsTheOnlyLink(t *testing.T) {
	t.Parallel()
	address := testbed.FreeAddress(t)
	inboxes := serveMail(t, address, "jan@example.com", "iza@example.com")
	h := newHub(t, settings{"CATALOG": catalogOf(t, stylists()), "SMTP_URL": "smtp://" + address, "MAIL_FROM": "hub@example.com"}).start()
	ola, linkIn := h.owner("a").inEnglish(), regexp.MustCompile(`/b/\w+`).FindString
	added := ola.addVisit("cut", "10:00", "email", "jan@example.com", "weeks", "2", "count", "3")
	mentions(t, added.ok().body, "Its series has 3 visits", "email")
	first := receive(t, inboxes["jan@example.com"])
	mentions(t, first, "dotyczy wizyt z serii")
	h.visitor().page(linkIn(first)).ok()

	corrected := ola.submit(entryPathIn(added)+"/correct", "name", "Iza", "email", "iza@example.com", "following", "on")
	mentions(t, corrected.ok().body, "old link no longer works")
	second := receive(t, inboxes["iza@example.com"])
	testbed.Same(t, "the old and the new link", []int{h.visitor().page(linkIn(first)).status, h.visitor().page(linkIn(second)).status}, []int{404, 200})

	ola.submit(entryPathIn(added), "action", "cancel-following", "reason", "Remont").ok()
	mentions(t, receive(t, inboxes["iza@example.com"]), "odwołana", "dotyczy wizyt z serii")
	mentions(t, h.visitor().page(linkIn(second)).body, "Remont")
	testbed.Same(t, "further mail", len(inboxes["jan@example.com"])+len(inboxes["iza@example.com"]), 0)
}

func TestAnOwnerBooksCorrectsAndCancelsASeriesInABrowser(t *testing.T) {
	t.Parallel()
	h, b := startHub(t, stylists()), openBrowser(t)
	first, err := time.Parse(time.DateOnly, day)
	testbed.Must(t, err)
	h.owner("a").addVisit("cut", "10:00", "date", first.AddDate(0, 0, 7).Format(time.DateOnly)).ok()
	b.signIn(h, "a")

	b.visit(h.origin() + "/panel/new?name=Anna+Zmyślona&phone=500100200&date=" + day)
	b.click("#more summary")
	b.fill("#service2", "colour")
	b.fill("#weeks", "1")
	b.fill("#time", "10:00")
	b.shoot("visit-series")
	b.click("#save")
	b.waitFor("Te terminy pominiemy")
	b.shoot("visit-warnings")
	b.doubleClick("#accept")
	b.waitFor("Wizyty w tej serii: 3")
	mentions(t, b.text("#series"), "Ola, Ewa")
	b.shoot("visit-added")

	b.click("#correct")
	b.waitFor("Popraw wizytę")
	b.fill("#price", "249,50")
	b.shoot("visit-correct")
	b.click("#save")
	b.waitFor("249,50")

	b.resize(1280, 900)
	b.visit(h.origin() + strings.Trim(b.eval("location.pathname"), `"`) + "?lang=en&time=19:30&staff=ewa")
	b.click("#save")
	b.waitFor("Ewa would get all of it")
	b.shoot("visit-move")
	b.click("#cancel summary")
	b.click(`[value="cancel-following"]`)
	b.waitFor("later ones of its series are cancelled")
	b.shoot("visit-cancelled")

	b.resize(320, 700)
	b.visit(h.origin() + "/panel/block?staff=ola&date=" + first.AddDate(0, 0, 7).Format(time.DateOnly))
	b.click("#wholeDay")
	b.click("#save")
	b.waitFor("Jan Wymyślony")
	b.shoot("block-refused")
}
