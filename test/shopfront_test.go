package test

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// dayAfter is some days after the tests' usual day.
func dayAfter(days int) string {
	usual, _ := time.Parse(time.DateOnly, day)
	return usual.AddDate(0, 0, days).Format(time.DateOnly)
}

// largeSalon has 150 services in ten groups, and 25 people who all do them.
func largeSalon(changes object) object {
	var staff, services []object
	for i := range 25 {
		staff = append(staff, object{"id": fmt.Sprint("p", i), "name": fmt.Sprint("Zmyślona ", i)})
	}
	groups := []string{"Strzyżenie", "Koloryzacja", "Pielęgnacja", "Upięcia", "Broda", "Dzieci", "Trwała", "Prostowanie", "Przedłużanie", "Ślub"}
	for i := range 150 {
		line := hairLine(fmt.Sprint("s", i), fmt.Sprint(groups[i%10], ", wariant ", i), 60, strconv.Itoa(80+i))
		line["category"], line["description"] = groups[i%10], "Z konsultacją, myciem i modelowaniem."
		if i%5 == 0 {
			line["byStaff"] = object{"p1": object{"price": "300", "durationMin": 45}}
		}
		services = append(services, line)
	}
	business := salon("duzy", object{
		"staff": staff, "services": services, "stepMin": 15, "phone": "42 000 00 00", "features": []string{"card", "parking"},
		"description": "Duży, zmyślony salon w centrum.\nZapraszamy <b>codziennie</b>.",
	})
	maps.Copy(business, changes)
	return business
}

// pickerStarts lists the times that a page offers.
func pickerStarts(page string) string {
	var clocks []string
	for _, found := range regexp.MustCompile(`id="at-([\d:]+)"`).FindAllStringSubmatch(page, -1) {
		clocks = append(clocks, found[1])
	}
	return strings.Join(clocks, " ")
}

func TestThePickerListsEveryFreeTimeAndSaysWhyADayHasNone(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"BUDGET_API": "5/1h", "CATALOG": catalogOf(t, luna(object{
		"horizonDays": 60, "closed": []string{dayAfter(2) + ".." + dayAfter(30)},
		"hoursOn": object{day: []string{"10:00-12:00"}, dayAfter(1): []string{"10:00-11:00"}},
	}))}).start()
	v := h.visitor()
	picker := func(query string) string { return v.page("/firma/luna?part=picker&lang=pl&" + query).ok().body }

	testbed.Same(t, "one service", pickerStarts(picker("service=cut&date="+day)), "10:00 10:30 11:00")
	both := picker("service=cut&add=colour&date=" + day)
	testbed.Same(t, "two services", pickerStarts(both), "10:00")
	mentions(t, both, "280,00", "service=cut&amp;service=colour&amp;time=10")
	mentions(t, picker("service=home&staff=kasia&date="+dayAfter(31)), "staff=kasia&amp;time=", `value="kasia" selected`)
	mentions(t, picker("service=braids&people=3&date="+dayAfter(31)), `id="at-16:00"`, "150,00", "4 miejsca")
	mentions(t, picker("service=cut&date="+dayAfter(2)), "firma jest nieczynna", "Następny wolny dzień", "date="+dayAfter(31), "!to-wait")
	mentions(t, picker("service=cut&date="+dayAfter(70)), "Zapisy na ten dzień jeszcze nie ruszyły", "!nie ma wolnych", "!to-wait")

	v.holdAtLuna(dayAfter(1), "cut").ok() // the pages have left the `api` budget whole
	mentions(t, picker("service=cut&date="+dayAfter(1)), "nie ma wolnych terminów", "Następny wolny dzień", "to-wait")
}

func TestAPriceListKeepsItsOwnersGroups(t *testing.T) {
	t.Parallel()
	line := func(id, category string) object {
		service := hairLine(id, "Usługa "+id, 30, "50")
		service["category"] = category
		return service
	}
	h := startHub(t, salon("a", object{"services": []object{line("x", "Włosy <i>"), line("y", "Broda"), line("z", "Włosy <i>"), line("w", "")}}))
	for _, form := range []string{"", "&format=md"} {
		page := h.visitor().page("/firma/a?lang=pl" + form).ok().body
		_, list, _ := strings.Cut(page, "Usługi i ceny")
		order := regexp.MustCompile(`Włosy|Broda|Pozostałe|[> ]Usługa [w-z][< ]`).FindAllString(list, -1)
		got := strings.NewReplacer("<", "", ">", "", " ", "").Replace(strings.Join(order, ","))
		testbed.Same(t, "the order", got, "Włosy,Usługax,Usługaz,Broda,Usługay,Pozostałe,Usługaw")
		mentions(t, page, "!<i>")
	}
}

func TestAVisitIsPickedAndBookedOnAPhone(t *testing.T) {
	t.Parallel()
	h := startHub(t, largeSalon(nil))
	b := openBrowser(t)
	b.resize(320, 640)
	b.visit(h.origin() + "/firma/duzy?lang=pl&date=" + day)
	b.eval("window.isSamePage = true")
	b.fill("#service-search", "strzyzenie 140")
	b.tabTo("button[name=add]")
	b.pressEnter()
	b.text("#at-09\\:00")
	b.fill("#pick-staff", "p1")
	b.waitFor("300,00 zł · 45 min")
	b.tabTo("#day-" + day)
	b.shoot("shopfront-picker")
	mustContain(t, b.eval("location.search"), "service=s140", "staff=p1", "date="+day)

	b.offline(true)
	b.fill("#pick-people", "2")
	b.waitFor("mogą być nieaktualne")
	testbed.Same(t, "the people whose times are shown", b.value("#pick-people"), "1")
	b.offline(false)
	b.text(`#picker-body[data-query*="people=2"]`)
	b.back()
	b.text(`#picker-body:not([data-query*="people"])`)

	b.tabTo("#at-10\\:15")
	b.pressEnter()
	b.text("#contact")
	b.click("#chat:not(.busy) #back")
	b.text("#chat:not(.busy) #kept")
	b.text(`#picker-body:not(:has(#at-10\:15))`)
	mustContain(t, b.text("#held-time"), "Trzymamy dla Ciebie", "10:15")
	b.shoot("shopfront-held")
	b.click("#held-time")
	b.text("#chat:not(.busy) #contact")
	b.giveDetails("500100200")
	b.waitFor("Zarezerwowane")
	mustContain(t, b.text("#ticket"), "10:15", "wariant 140", "Zmyślona 1", "300")
	b.text(`#picker-body:not(:has(#at-10\:15)):has(#picker-held[hidden])`)
	testbed.Same(t, "the page was never reloaded", b.eval("window.isSamePage"), "true")
	testbed.Same(t, "it fits the phone", b.eval("document.documentElement.scrollWidth <= innerWidth"), "true")
}

func TestThePickerListsTimesWithoutScripts(t *testing.T) {
	t.Parallel()
	h := startHub(t, luna(nil))
	b := openBrowser(t)
	b.disableScripts()
	b.visit(h.origin() + "/firma/luna?lang=en&date=" + day)
	b.click(`button[value="cut"]`)
	b.waitFor("16:00")
	b.click(`button[value="colour"]`)
	b.waitFor("280.00 PLN")
}

// BenchmarkBusinessPage gives the CPU time of a large salon's page, beside that of the
// ListSlots that it makes. All 25 people are booked for 14 days, but for one hour of each.
func BenchmarkBusinessPage(b *testing.B) {
	h := newHub(b, settings{"CATALOG": catalogOf(b, largeSalon(nil)), "BUDGET_REQUESTS": "1000000/1m", "BUDGET_API": "1000000/1m"}).start()
	var rows []string
	for days := range 14 {
		for person := range 25 {
			for hour := 9; hour < 17; hour++ {
				if hour != 9+person%8 {
					rows = append(rows, fmt.Sprintf("duzy;%s %02d:00;s1;p%d;Klientka", dayAfter(days+6), hour, person))
				}
			}
		}
	}
	file := filepath.Join(b.TempDir(), "visits.csv")
	testbed.Must(b, os.WriteFile(file, []byte("business;start;service;staff;name\n"+strings.Join(rows, "\n")), 0o600))
	h.must("import", "--visits", file)
	v := h.visitor()
	chosen := "/firma/duzy?service=s1&date=" + dayAfter(8)
	for b.Loop() {
		slots := h.cpuPerCall(func() {
			v.api("slots", object{"business": "duzy", "services": []string{"s1"}, "date": dayAfter(6), "dateTo": dayAfter(19)}).ok()
		})
		b.ReportMetric(slots, "µs/slots")
		for name, path := range map[string]string{
			"bare": "/firma/duzy", "page": chosen, "picker": chosen + "&part=picker", "six": chosen + "&part=picker&add=s2&add=s3&add=s4&add=s5&add=s6&people=6",
		} {
			b.ReportMetric(h.cpuPerCall(func() { v.request(http.MethodGet, path, "").ok() }), "µs/"+name)
		}
	}
}
