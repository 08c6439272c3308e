package test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var shownReason = regexp.MustCompile(`(?s)data-reason="([a-z-]+)".*?<b>(\d+)</b>`)

// awaitReasons waits until an owner's results list just these reasons, such as "won-price 1, closed 2".
func (v visitor) awaitReasons(want string) {
	v.hub.t.Helper()
	testbed.Eventually(v.hub.t, "the results show "+want, func() bool {
		var reasons []string
		for _, match := range shownReason.FindAllStringSubmatch(v.page("/panel/results").ok().body, -1) {
			reasons = append(reasons, match[1]+" "+match[2])
		}
		return strings.Join(reasons, ", ") == want
	})
}

// staffedSalon has people p0, p1 and so on, and a colouring with a "from" price.
func staffedSalon(id string, people int) object {
	names, staff := []string{"Ola", "Ewa", "Małgorzata Przykładowa-Zmyślona"}, make([]object, people)
	for n := range staff {
		staff[n] = object{"id": fmt.Sprint("p", n), "name": fmt.Sprint(names[n%len(names)], " ", n+1)}
	}
	return salon(id, object{"staff": staff, "services": []object{
		{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "70.00"},
		{"id": "colour", "name": "Koloryzacja", "trade": "hairdresser", "durationMin": 60, "price": "219.50", "priceFrom": true},
	}})
}

// importHistory gives each person of a staffed salon a number of visits on each of the days before today.
func (h *hub) importHistory(business string, people, days int, visits func(person, daysAgo int) int) {
	h.t.Helper()
	for person := range people {
		rows := []string{"business,start,service,staff,name"}
		for ago := 1; ago <= days; ago++ {
			for n := range visits(person, ago) {
				date := time.Now().AddDate(0, 0, -ago).Format(time.DateOnly)
				rows = append(rows, fmt.Sprintf("%s,%s %02d:00,%s,p%d,Jan Zmyślony %[5]d", business, date, 9+n, []string{"cut", "cut", "colour"}[n%3], person))
			}
		}
		path := filepath.Join(h.t.TempDir(), "visits.csv")
		testbed.Must(h.t, os.WriteFile(path, []byte(strings.Join(rows, "\n")), 0o600))
		_, err := h.run("", "import", "--visits", path)
		testbed.Must(h.t, err)
	}
}

func TestACustomerWhoRefinesBooksAndMovesCountsOnce(t *testing.T) {
	t.Parallel()
	given := settings{"CATALOG": catalogOf(t, staffedSalon("cheap", 1), salon("dear", nil), salon("soon", object{"horizonDays": 3}))}
	t.Run("InOneProcess", func(t *testing.T) {
		t.Parallel()
		refineBookAndMove(t, newHub(t, given).start())
	})
	t.Run("InSeparateProcesses", func(t *testing.T) {
		t.Parallel()
		refineBookAndMove(t, newCluster(t, given).start().processes["gateway"])
	})
}

func refineBookAndMove(t *testing.T, h *hub) {
	v := h.visitor()
	round := v.search("strzyżenie")
	round = v.search("po 12", v.search("po 10", round))
	v.move(v.confirm(v.hold(round).ok()).ok(), "o 15:00")
	h.visitor().search("koloryzacja")

	h.owner("cheap").awaitReasons("won-price 1, untold 1")
	h.owner("dear").awaitReasons("not-listed 1, untold 1")
	h.owner("soon").awaitReasons("not-listed 1, horizon 1")
	mentions(t, h.owner("dear").page("/panel/results?lang=en").body, `id="asked">2<`, `id="bid">1<`, `id="won">0<`, "!Fikcyjny cheap", "!Anna")
	mentions(t, h.owner("cheap").page("/panel/customers").ok().body, "500 100 200")
}

func TestResultsInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, staffedSalon("ola", 3), salon("luna", nil))
	h.visitor().book("")
	h.visitor().round("o 21:00 do 50 zł")
	h.visitor().round("")
	h.importHistory("ola", 3, 60, func(person, ago int) int { return (ago*5 + person) % 7 * (3 - person) / 3 })
	h.owner("ola").awaitReasons("won-price 1, over-budget 1, untold 1")

	b := openBrowser(t)
	b.signIn(h, "ola")
	b.visit(h.origin() + "/panel/results")
	mentions(t, b.text("#taken"), "co najmniej")
	mentions(t, b.text("#staff + .card"), "Ewa 2", "z 240 godz.", "!Zajęte 0 ")
	b.shoot("results-month")
	b.visit(h.origin() + "/panel/results?days=90&lang=en")
	b.tabTo("main summary")
	b.pressEnter()
	b.waitFor("When")
	b.shoot("results-quarter")
	b.resize(320, phoneHeight)
	testbed.Same(t, "fits a small phone", b.eval("document.documentElement.scrollWidth <= innerWidth"), "true")
	for _, query := range []string{"days=90&lang=en", "days=90&lang=pl", "days=7"} {
		b.visit(h.origin() + "/panel/results?" + query)
		b.eval(`document.querySelectorAll("main details").forEach((details) => { details.open = true; }) ?? ""`)
		testbed.Same(t, "tables that scroll sideways with "+query,
			b.eval(`[...document.querySelectorAll(".table")].filter((table) => table.scrollWidth > table.clientWidth).length`), "0")
	}
	b.shoot("results-tables")
}

// BenchmarkResults times the page for 90 days of a salon whose 25 people each have seven visits a day.
func BenchmarkResults(b *testing.B) {
	for _, store := range []string{"sqlite", "postgres"} {
		b.Run(store, func(b *testing.B) {
			given := settings{"CATALOG": catalogOf(b, staffedSalon("ola", 25))}
			if store == "postgres" {
				given["DATABASE_URL"] = testbed.StartPostgres(b).NewDatabase(b)
			}
			h := newHub(b, given).start()
			h.importHistory("ola", 25, 89, func(int, int) int { return 7 })
			if store == "postgres" {
				testbed.Exec(b, given["DATABASE_URL"], "ANALYZE")
			}
			owner := h.owner("ola")
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				mentions(b, owner.page("/panel/results?days=90").ok().body, `id="held">15575<`)
				times = append(times, time.Since(began))
			}
			b.ReportMetric(percentile(times, 0.5), "ms")
		})
	}
}
