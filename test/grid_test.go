package test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func everyDayAt(times ...string) object {
	return object{"mon": times, "tue": times, "wed": times, "thu": times, "fri": times, "sat": times, "sun": times}
}

// importRows books visits, each written as "business,start,service,staff,name".
func (h *hub) importRows(rows ...string) {
	h.t.Helper()
	path := filepath.Join(h.t.TempDir(), "visits.csv")
	testbed.Must(h.t, os.WriteFile(path, []byte("business,start,service,staff,name\n"+strings.Join(rows, "\n")), 0o600))
	if output, err := h.run("", "import", "--visits", path); err != nil {
		h.t.Fatal(err, output)
	}
}

// busySalon has a full day on a date, with a gap, a class and someone on leave.
func busySalon(t *testing.T, zone, date string) *hub {
	service := func(id, name string, minutes int) object {
		return object{"id": id, "name": name, "trade": "hairdresser", "durationMin": minutes, "price": "120.00"}
	}
	colour, class := service("colour", "Koloryzacja", 120), service("class", "Warsztaty upięć", 60)
	colour["gap"], colour["uses"] = object{"afterMin": 45, "min": 30}, []string{"basin"}
	class["seats"], class["classes"] = 6, everyDayAt("12:00", "15:00")
	hair := []string{"cut", "colour", "men", "style"}
	h := startHub(t, salon("a", object{
		"name": "Salon Fikcyjny Luna", "timezone": zone, "resources": []object{{"id": "basin", "name": "Myjnia", "count": 2}},
		"services": []object{service("cut", "Strzyżenie damskie", 60), colour, service("men", "Strzyżenie męskie", 30), service("style", "Modelowanie", 45), class},
		"staff": []object{
			{"id": "kasia", "name": "Kasia", "services": hair}, {"id": "ola", "name": "Ola", "services": hair},
			{"id": "marek", "name": "Marek", "services": hair, "hours": everyDayAt("12:00-17:00")},
			{"id": "zosia", "name": "Zosia"}, {"id": "ewa", "name": "Ewa", "closed": []string{date}},
		},
	}))
	var rows []string
	for visit := range strings.SplitSeq("09:30,cut,kasia,Alicja Próbna;11:00,colour,kasia,Beata Zmyślona;11:45,men,kasia,Jan Testowy;13:30,style,kasia,Dorota Wzorcowa;"+
		"14:30,cut,kasia,Iga Umowna;10:00,style,ola,Hanna Bajkowa;11:00,cut,ola,Maria Fikcyjna;12:30,colour,ola,Lena Przykładowa;12:00,men,marek,Piotr Próbny;"+
		"12:30,men,marek,Adam Umowny;13:30,cut,marek,Nina Testowa;10:30,cut,zosia,Róża Wymyślona;12:00,class,zosia,Ula Bajkowa;12:00,class,zosia,Pola Wzorcowa;13:15,style,zosia,Sara Umowna", ";") {
		rows = append(rows, "a,"+date+" "+visit)
	}
	h.importRows(rows...)
	return h
}

func TestTheGridShowsEachPersonsDayAndEachResources(t *testing.T) {
	t.Parallel()
	ola := busySalon(t, "Europe/Warsaw", day).owner("a")
	columns := strings.Split(ola.page("/panel?lang=en&date="+day).ok().body, "<section")[1:]
	testbed.Same(t, "columns", len(columns), 5)
	mentions(t, columns[0], "band gap th11 tm45 bh12 bm15", "Jan Testowy", "30 min free", "1 h 30 min free", "!Maria", "!Imported")
	testbed.Same(t, "lanes, with a visit in another's gap", strings.Count(columns[0], `class="lane"`), 1)
	mentions(t, columns[2], "band shift th12 tm0 bh17 bm0")
	mentions(t, columns[3], "2/6", "0/6", "Ula Bajkowa", "Pola Wzorcowa")
	mentions(t, columns[4], "Away", "!band shift")
	mentions(t, ola.page("/panel?view=resources&date="+day).ok().body, "Myjnia × 2", "Beata", "Lena", "!Alicja")
	mentions(t, ola.page("/panel?view=week&staff=ola&date="+day).ok().body, "Maria", "!Alicja")
}

func TestTheGridFollowsTheWallClockPastMidnightAndAcrossAChange(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"hours": everyDayAt("20:00-04:00")}))
	h.importRows("a,2027-03-28 03:00,cut,,Nocna Próbna")
	ola := h.owner("a")
	mentions(t, ola.page("/panel?lang=en&date=2027-03-27").ok().body, "band forward th26 tm0 bh27 bm0", "th27 tm0 bh28 bm0", "03:00–04:00", `name="date" value="2027-03-28"`)
	mentions(t, ola.page("/panel?lang=en&date=2027-03-28").ok().body, "band forward th2 tm0 bh3 bm0", "th3 tm0 bh4 bm0", "Nocna")
	mentions(t, ola.page("/panel?lang=en&date=2027-10-31").ok().body, "band back th2 tm0 bh3 bm0")
}

func TestAnOpenGridHearsOfCustomersChangesOnAnyDay(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	ola, v := h.owner("a"), h.visitor()
	valueOf := func(name, page string) string {
		return regexp.MustCompile(name + `="(\w+)"`).FindStringSubmatch(page)[1]
	}
	poll := "/panel/live?lang=en&date=2027-01-01&version=" + valueOf("data-version", ola.page("/panel?lang=en&date=2027-01-01").ok().body)
	testbed.Same(t, "with no change", ola.page(poll).status, http.StatusNoContent)
	testbed.Same(t, "from another business's tab", ola.page(poll+"&business=b").status, http.StatusConflict)

	booked := v.book("o 10:00")
	drawn := ola.page(poll).ok().body
	mentions(t, drawn, "1 new change", "badge booked", "Anna")
	v.cancel(booked).ok()
	after := ola.submit("/panel/seen", "through", valueOf(`name="through" value`, drawn)).ok().body
	mentions(t, after, "badge cancelled")
	mentions(t, ola.submit("/panel/seen", "through", valueOf(`name="through" value`, after)).ok().body, "!badge")
}

// swipe puts a finger on an element and pulls it down. If rests is set, it first waits until the element is lifted.
func (b *browser) swipe(selector string, pixels float64, rests bool) {
	b.t.Helper()
	b.on(selector, `element.scrollIntoView({block: "center", inline: "center", behavior: "instant"})`)
	var x, y float64
	_, err := fmt.Sscan(b.on(selector, `(box => box.x + box.width / 2 + " " + (box.y + box.height / 2))(element.getBoundingClientRect())`), &x, &y)
	testbed.Must(b.t, err)
	touch := func(step input.DispatchTouchEventParams, points ...*input.TouchPoint) {
		step.TouchPoints = append([]*input.TouchPoint{}, points...)
		_, err := chromedp.Call(b.tab, input.DispatchTouchEvent, step)
		testbed.Must(b.t, err)
	}
	touch(input.DispatchTouchEventParams{Type: "touchStart"}, &input.TouchPoint{X: x, Y: y})
	if rests {
		b.text(".ghost")
	}
	for _, part := range []float64{0.3, 0.6, 1} {
		touch(input.DispatchTouchEventParams{Type: "touchMove"}, &input.TouchPoint{X: x, Y: y + pixels*part})
	}
	touch(input.DispatchTouchEventParams{Type: "touchEnd"})
}

func TestAnOwnerRunsTheDayFromTheGridInABrowser(t *testing.T) {
	t.Parallel()
	noon := fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12) // where it is between 12:00 and 13:00
	h := busySalon(t, noon, time.Now().UTC().Format(time.DateOnly))
	b := openBrowser(t)
	b.signIn(h, "a")
	testbed.Same(t, "now is in sight", b.on(".now", `(y => y > 0 && y < innerHeight)(element.getBoundingClientRect().top)`), "true")

	const iga = `[data-staff="kasia"] [data-minute="870"]:not(.ghost)`
	b.on(iga, "element.focus()")
	scrolled := b.on("#grid", "element.scrollTop")
	h.visitor().book("o 10:00")
	b.eval(`dispatchEvent(new Event("online"))`)
	b.waitFor("1 nowa zmiana")
	testbed.Same(t, "focus and scroll", []string{b.eval("document.activeElement.dataset.minute"), b.on("#grid", "element.scrollTop")}, []string{"870", scrolled})
	b.eval(`(document.activeElement.blur(), document.getElementById("grid").scrollTop = 240, scrollTo(0, 0))`)
	b.shoot("grid")

	_, err := chromedp.Call(b.tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	testbed.Must(t, err)
	b.swipe(iga, 96, true)
	b.waitFor("15:30 · Kasia")
	b.shoot("grid-move")
	b.click("#drop [data-accepted]")
	b.waitFor("Przeniesiono")
	b.pressEnter()
	b.waitFor("15:30–16:30")
	b.swipe(`[data-minute="930"]`, 96, false)
	testbed.Same(t, "a finger that moves at once only scrolls", b.eval(`document.querySelector(".ghost, #drop[open]")`), "null")

	b.resize(desktopWidth, desktopHeight)
	b.reload()
	b.drag(`[data-staff="kasia"] [data-minute="810"]`, `[data-staff="marek"] [data-minute="810"]`)
	b.click("#drop [data-accepted]")
	b.waitFor("Nie przeniesiono")
	b.pressEnter()
	b.click(`[data-staff="ola"] button[value="15:15"]`)
	testbed.Same(t, "a tapped time", []string{b.value("#time"), b.value("#staff")}, []string{"15:15", "ola"})

	b.resize(phoneWidth, phoneHeight)
	b.visit(h.origin() + "/panel?view=week&lang=en")
	b.click("#changes")
	b.shoot("grid-week")
	b.eval(`(window.reach = fetch, window.fetch = () => Promise.reject(new Error("offline")), dispatchEvent(new Event("online")))`)
	b.waitFor("may be out of date")
	_, err = h.run("", "revoke", "a")
	testbed.Must(t, err)
	b.eval(`(window.fetch = reach, dispatchEvent(new Event("online")))`)
	b.waitFor("This sign-in has ended")
}

// gridLoad draws a full day of a salon in which each person has had six visits a day.
func gridLoad(b *testing.B, people, days int) load {
	var staff []object
	for n := range people {
		staff = append(staff, object{"id": fmt.Sprint("p", n), "name": fmt.Sprint("Osoba ", n)})
	}
	h := newHub(b, settings{"CATALOG": catalogOf(b, salon("a", object{"staff": staff})), "BUDGET_PANEL": "100000000/1m"}).start()
	var rows []string
	for ago := range days {
		date := time.Now().AddDate(0, 0, -ago).Format(time.DateOnly)
		for n := range 6 * people {
			rows = append(rows, fmt.Sprintf("a,%s %d:00,cut,p%d,Anna Próbna", date, 10+n%6, n/6))
		}
		if len(rows) > 5000 || ago == days-1 {
			h.importRows(rows...)
			rows = nil
		}
	}
	ola, path := h.owner("a"), "/panel?date="+time.Now().Format(time.DateOnly)
	for range 200 { // warms the caches, and lets the imports' garbage be collected
		ola.page(path).ok()
	}
	testbed.Same(b, "visits shown", strings.Count(ola.page(path).ok().body, "data-entry="), 6*people)
	return func() cost { return h.drive(1, func(int) { ola.page(path).ok() }) }
}

func BenchmarkADaysGrid(b *testing.B) {
	full := gridLoad(b, 25, 365)
	b.Run("AgainstATenthOfTheHistory", func(b *testing.B) { compare(b, full, gridLoad(b, 25, 37)) })
	b.Run("AgainstATenthOfThePeopleAndHistory", func(b *testing.B) { compare(b, full, gridLoad(b, 3, 37)) })
}
