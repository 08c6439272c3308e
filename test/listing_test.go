package test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// listedStart reads the day and the time of the first free start on a listing.
func (v visitor) listedStart(path string) (date, start string) {
	v.hub.t.Helper()
	body := v.page(path).ok().body
	found := regexp.MustCompile(`class="next-free" href="([^"]+)".*?(\d\d:\d\d)`).FindStringSubmatch(body)
	if found == nil {
		v.hub.t.Fatalf("no free time in:\n%s", body)
	}
	link, err := url.Parse(html.UnescapeString(found[1]))
	testbed.Must(v.hub.t, err)
	v.page(link.String()).ok()
	return link.Query().Get("date"), found[2]
}

func TestAListedTimeCanBeBookedAndIsThenGone(t *testing.T) {
	t.Parallel()
	// With two days' notice and one start a day, the first start changes only once a day.
	hours := object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		hours[weekday] = []string{"09:00-10:00"}
	}
	h := startHub(t, salon("a", object{"noticeMin": 2 * 24 * 60, "hours": hours}))
	v := h.visitor()
	date, start := v.listedStart("/miasta/lodz/hairdresser")
	booked := v.confirm(v.hold(v.roundAt("a", date)).ok()).ok()
	mentions(t, booked.body, date+"T"+start)
	if next, _ := v.listedStart("/miasta/lodz"); next <= date {
		t.Errorf("%s is booked, and the listing offers %s", date, next)
	}
	h.output("suspend", "a")
	testbed.Eventually(t, "the town is gone", func() bool { return h.visitor().page("/miasta/lodz").status == http.StatusNotFound })
	mentions(t, v.page("/miasta").ok().body+v.page("/").ok().body, "!lodz", "!/firma/a")
}

func TestBrowsingLeadsFromTheHomePageToABusiness(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"DEMO": "true"}).start()
	b := openBrowser(t)
	b.visit(h.origin() + "/?lang=pl")
	b.click(`a[href="/miasta?lang=pl"]`)
	b.waitFor("Firmy według miast")
	b.shoot("browse-towns")
	b.click(`a[href="/miasta/lodz?lang=pl"]`)
	b.waitFor("Najbliższy wolny termin")
	b.resize(320, 700)
	b.click(".filters summary")
	testbed.Same(t, "the page fits the phone", b.eval("String(document.documentElement.scrollWidth <= innerWidth)"), "true")
	b.click(`a[href="/miasta/lodz/hairdresser?lang=pl"]`)
	b.waitFor("Fryzjer, Łódź")
	b.click("#other-language")
	b.waitFor("Hairdresser in Łódź")
	b.shoot("browse-trade")
	name := b.text(".card:has(.next-free) h2")
	b.click(".next-free")
	testbed.Eventually(t, "the business's page opens", func() bool { return b.text("h1") == name })
}

// startWithTowns is a country of so many businesses. Of those, 100 salons are in the town Małe, and some more in Duże.
func startWithTowns(b *testing.B, count, inLarge int) *hub {
	const inSmall = 100
	businesses := salons(b, inSmall+inLarge)
	for i, business := range businesses {
		business["town"] = "Duże"
		if i < inSmall {
			business["town"] = "Małe"
		}
	}
	h := startCountry(b, count-len(businesses))
	h.output("import", catalogOf(b, businesses...))
	testbed.Eventually(b, "the towns have pages", func() bool { return h.visitor().page("/miasta/male").status == http.StatusOK })
	return h
}

func (h *hub) viewListing(path string) { mentions(h.t, h.visitor().page(path).ok().body, "next-free") }

func (h *hub) listingViews(path string) load {
	return func() cost { return h.drive(1, func(int) { h.viewListing(path) }) }
}

// firstViews measures the view that follows each of some edits of a business, and not the edits.
func (h *hub) firstViews(path, business string) load {
	const views = 30
	cookie, edits := h.owner(business).header.Get("Cookie"), 0
	return func() (mean cost) {
		for range views {
			edits++
			v, name := h.visitor(), fmt.Sprint("Strzyżenie nr ", edits)
			v.header.Set("Cookie", cookie)
			v.save("/panel/services/hairdresser-1/edit", "service", "service.name", name,
				"service.trade", "hairdresser", "service.durationMin", "30", "service.price", "50").ok()
			testbed.Eventually(h.t, "the edit shows", func() bool { return strings.Contains(h.visitor().page("/firma/"+business).body, name) })
			one := h.measure(func() int { h.viewListing(path); return 1 })
			mean.cpu, mean.rate = mean.cpu+one.cpu/views, mean.rate+one.rate/views
		}
		return mean
	}
}

// BenchmarkTownPage holds a town's page among 100,000 businesses against that of a town of 100 among 1,000.
func BenchmarkTownPage(b *testing.B) {
	large, small := startWithTowns(b, 100_000, 5000), startWithTowns(b, 1000, 0)
	baseline := small.listingViews("/miasta/male")
	b.Run("same-town", func(b *testing.B) { compare(b, large.listingViews("/miasta/male"), baseline) })
	b.Run("town-of-5000", func(b *testing.B) { compare(b, large.listingViews("/miasta/duze"), baseline) })
	b.Run("its-last-page", func(b *testing.B) { compare(b, large.listingViews("/miasta/duze?page=250"), baseline) })
	b.Run("after-an-edit", func(b *testing.B) {
		compare(b, large.firstViews("/miasta/duze", salonID(100)), small.firstViews("/miasta/male", salonID(0)))
	})
}
