package test

import (
	"maps"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const firstTime = ".time.best:enabled"

// listedSalon is a salon with a price list of the real kind. Each ordinary cut takes an hour.
func listedSalon(id string, changes object) object {
	business := salon(id, object{"services": []object{
		hairLine("fringe", "Podcięcie grzywki", 15, "20"),
		hairLine("thick", "Dopłata za gęste włosy", 15, "30"),
		hairLine("men", "Strzyżenie męskie", 60, "80"),
		hairLine("short", "Strzyż. damskie wł. krótkie", 60, "95"),
		hairLine("medium", "Strzyż. damskie wł. średnie", 60, "115"),
		hairLine("long", "Strzyż. damskie wł. długie", 60, "135"),
		hairLine("child", "Dziecięce do lat 10", 60, "60"),
		hairLine("styling", "Mycie + modelowanie", 60, "75"),
		hairLine("updo", "Upięcie okolicznościowe", 90, "170"),
		hairLine("repair", "Regeneracja Olaplex", 60, "150"),
		hairLine("keratin", "Keratynowe prostowanie", 180, "450"),
		hairLine("perm", "Trwała ondulacja", 120, "240"),
	}})
	maps.Copy(business, changes)
	return business
}

func openChat(h *hub, path string) *browser {
	h.t.Helper()
	b := openBrowser(h.t)
	b.visit(h.origin() + path)
	return b
}

func (b *browser) say(text string) {
	b.t.Helper()
	b.fill("#chat:not(.busy) #text", text)
	b.pressEnter()
}

func (b *browser) giveDetails(phone string) {
	b.t.Helper()
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", phone)
	b.click("#confirm")
}

func mustContain(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Fatalf("no %q in %q", part, got)
		}
	}
}

func TestChatBooksThroughQuestionsReloadsAndMistakes(t *testing.T) {
	t.Parallel()
	h := startHub(t, listedSalon("ola", object{"name": "Ola <b>&</b>"}))
	b := openChat(h, "/")
	b.say("fryzjer " + day + " po 12")
	b.waitFor("Twoja odpowiedź")
	b.shoot("chat-question")
	b.fill("#text", "w Łodzi")
	b.reload()
	mustContain(t, b.text("#understood"), "Fryzjer", "po 12:00")
	b.click("#ask .button")
	mustContain(t, b.text("#offers"), "Ola <b>&</b>", "Zmyślona 1")
	b.text(firstTime)
	b.reload()

	const alternative = ".time:not(.best):enabled"
	start := b.on(alternative, "element.lastChild.data")
	b.click(alternative)
	b.waitFor("Trzymamy ten termin jeszcze 9:5")
	b.click("#confirm")
	b.text("#name-error")
	b.fill("#note", "Domofon 12")
	b.giveDetails("500 100 20")
	mustContain(t, b.text("#chat:not(.busy) #phone-error"), "dziewięć cyfr")
	mustContain(t, b.eval("document.activeElement.id + document.activeElement.ariaInvalid"), "phonetrue")
	b.shoot("chat-mistake")
	b.reload()
	mustContain(t, b.value("#name")+b.value("#phone")+b.value("#note"), "Anna Zmyślona500 100 20Domofon 12")
	b.fill("#phone", "500 100 200")
	b.pressEnter()
	b.waitFor("Zarezerwowane")
	b.reload()
	mustContain(t, b.text("#ticket"), start)
	b.preferDark()
	b.shoot("chat-done")
	mustContain(t, h.visitor().request(http.MethodGet, b.on("#calendar", "element.href"), "").ok().body, "BEGIN:VEVENT")
	b.click("#link")
	b.waitFor("Anna Zmyślona")
}

func TestChatOffersOtherTimesWhenOneIsTaken(t *testing.T) {
	t.Parallel()
	h := startHub(t, listedSalon("ola", nil))
	b := openChat(h, "/")
	b.say("fryzjer w Łodzi " + day)
	mustContain(t, b.text(firstTime), "09:00")
	h.visitor().book("")
	b.click(firstTime)
	b.waitFor("Ktoś właśnie zajął ten termin")
	mustContain(t, b.text(firstTime), "10:00")
	b.click(firstTime)
	b.click("#back")
	mustContain(t, b.text(firstTime), "10:00")
	b.click("#restart")
	testbed.Eventually(t, "starting over frees the time", func() bool {
		return clock(h.visitor().round("").text("bids.0.start")) == "10:00"
	})
}

func TestChatHoldsAgainAfterAHoldExpires(t *testing.T) {
	t.Parallel()
	b := openChat(newHub(t, settings{"CATALOG": catalogOf(t, listedSalon("ola", nil)), "HOLD_TTL": "3s"}).start(), "/")
	b.say("fryzjer w Łodzi " + day)
	b.click(firstTime)
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500 100 200")
	b.waitFor("Czas na potwierdzenie minął")
	b.shoot("chat-expired")
	b.click("#notice button")
	b.text("#left")
	b.click("#confirm")
	b.waitFor("Zarezerwowane")
}

func TestChatLeadsOnFromAnEmptyRound(t *testing.T) {
	t.Parallel()
	dayOff, err := time.Parse(time.DateOnly, day)
	testbed.Must(t, err)
	b := openChat(newHub(t, settings{"CATALOG": catalogOf(t, salon("ola", object{"closed": []string{day}})), "BUDGET_BIDS": "30/1m"}).start(), "/")
	open := dayOff.AddDate(0, 0, 1)
	for _, c := range []struct{ said, told, step string }{
		{"fryzjer w Łodzi " + day, "Najbliższy wolny dzień", "first"},
		{"fryzjer w Radomiu " + open.Format(time.DateOnly), "nie mamy jeszcze takiej firmy", "first"},
		{"koloryzacja w Łodzi " + open.Format(time.DateOnly), "nie ma tej usługi", "first"},
		{"fryzjer w Łodzi do 50 zł " + open.Format(time.DateOnly), "powyżej Twojej ceny", "first"},
		{"fryzjer w Łodzi " + open.Format(time.DateOnly) + " wieczorem", "O dowolnej porze", "last"},
	} {
		b.say(c.said)
		b.waitFor(c.told)
		b.click("#notice button:" + c.step + "-child")
		mustContain(t, b.text(firstTime), " "+strconv.Itoa(open.Day())+" ", "09:00")
		b.click("#restart")
	}
}

func TestChatOffersARetryWhenRefusedOrCutOff(t *testing.T) {
	t.Parallel()
	b := openChat(newHub(t, settings{"CATALOG": catalogOf(t, listedSalon("ola", nil)), "BUDGET_BIDS": "1/10m"}).start(), "/?lang=en")
	b.eval(`(real => window.fetch = () => (window.fetch = real, Promise.reject(new TypeError("offline"))))(fetch)`)
	b.say("a hairdresser in Łódź on " + day)
	b.waitFor("We cannot connect")
	b.click("#notice button")
	b.text(firstTime)
	b.say("after 2 pm")
	b.waitFor("try again in 10 minutes")
	mustContain(t, b.text("#notice button"), "Try again")
}

func TestChatUnderstandsItsOwnSuggestions(t *testing.T) {
	t.Parallel()
	b := openBrowser(t)
	h := newHub(t, settings{"DEMO": "true", "BUDGET_BIDS": "30/1m"}).start()
	h.must("import", catalogOf(t, listedSalon("ola", nil)))
	testbed.Eventually(t, "the business has a page", func() bool { return h.visitor().request(http.MethodGet, "/firma/ola", "").status == http.StatusOK })
	for path, count := range map[string]int{"/?lang=pl": 3, "/?lang=en": 3, "/firma/ola?lang=pl": 4, "/firma/ola?lang=en": 4} {
		b.visit(h.origin() + path)
		for i := range count {
			b.click("#suggestions > :nth-child(" + strconv.Itoa(i+1) + ")")
			b.text("#chat:not(.busy) #facts li")
			if b.on("#log", "element.children.length") != "1" {
				t.Errorf("%s asks a question: %s", path, b.text("#log"))
			}
			b.click("#restart")
		}
	}
}

func TestChatGivesThePrivateLinkAndCancelsWithoutAPublicOrigin(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, listedSalon("ola", nil)), "PUBLIC_ORIGIN": ""}).start()
	b := openChat(h, "/")
	b.say("fryzjer w Łodzi " + day)
	b.click(firstTime)
	b.giveDetails("500100200")
	link := b.value("#link-text")
	mustContain(t, link, h.origin()+"/b/")
	mustContain(t, h.visitor().request(http.MethodGet, link, "").ok().body, "Anna Zmyślona")
	b.eval(`navigator.clipboard.writeText = async text => window.copied = text`)
	b.click("#copy")
	b.waitFor("Skopiowano")
	testbed.Same(t, "the clipboard", b.eval("copied"), link)
	b.click(idle + "#cancel")
	b.waitFor("Wizyta odwołana")
	mustContain(t, h.visitor().round("").text("bids.0.start"), "T09:00")
}

func TestBusinessPageBooksThatBusinessAlone(t *testing.T) {
	t.Parallel()
	h := startHub(t, listedSalon("ela", nil), listedSalon("ola", object{"services": []object{
		{"id": "gloss", "name": "Nabłyszczanie", "trade": "hairdresser", "durationMin": 15, "price": "40.00", "addOn": true},
		hairLine("cut", "Strzyżenie damskie", 60, "90"),
		hairLine("fringe", "Grzywka", 15, "20"),
		hairLine("roots", "Odrost do 2 cm", 90, "180"),
		hairLine("dye", "Koloryzacja", 120, "250"),
	}}))
	b := openChat(h, "/firma/ola?service=cut&date="+day+"&time=12:00")
	b.shoot("business")
	mustContain(t, b.text(idle+firstTime), "12:00")
	mentions(t, b.text("#chat"), "Oferty: 1", "Fikcyjny ola", "Strzyżenie", "!Trzymamy")
	b.say("koloryzacja")
	b.waitFor("Koloryzacja · 120 min")
	b.say("po 13")
	mentions(t, b.text(idle+"#round"), "Koloryzacja · 120 min", "13:00")
	b.click(firstTime)
	b.giveDetails("500100200")
	b.waitFor("Zarezerwowane")
	mustContain(t, b.text("#ticket"), "Fikcyjny ola", "Koloryzacja", "250")
}

// mustBeLight adds up one of the sizes that the browser gives for each file that the page has loaded.
func (b *browser) mustBeLight(name, size string) {
	b.t.Helper()
	weight, err := strconv.Atoi(b.eval(`["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
		.reduce((sum, file) => sum + file.` + size + `, 0)`))
	b.t.Logf("%s weighs %d bytes", name, weight)
	if err != nil || weight >= 100_000 {
		b.t.Errorf("that is not under 100 KB: %v", err)
	}
}

func TestHomePageIsLightAndMarksSamples(t *testing.T) {
	t.Parallel()
	b := openChat(newHub(t, settings{"DEMO": "true"}).start(), "/")
	b.mustBeLight("the home page, uncompressed,", "decodedBodySize")
	b.shoot("home")
	b.say("strzyżenie męskie w Warszawie w przyszły wtorek po 15")
	b.text(firstTime)
	b.waitFor("Firma fikcyjna")
	b.shoot("chat-offers")
	b.preferDark()
	b.shoot("chat-offers-dark")

	newcomer := openBrowser(t) // with an empty cache
	newcomer.visit(b.on("#offers h3 a", "element.href"))
	newcomer.text("#picker-body")
	newcomer.text(idle + "#ask")
	newcomer.mustBeLight("a business's page, as it is sent,", "encodedBodySize")
}

func TestHomePageServesAgentsAndBrowsersWithoutScripts(t *testing.T) {
	t.Parallel()
	h := startHub(t, listedSalon("ola", nil))
	b := openBrowser(t)
	_, err := chromedp.Call(b.tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		window.tools = new Promise(resolve => {
			const byName = {};
			document.modelContext = {registerTool: tool => (byName[tool.name] = tool, resolve(byName))};
		})`})
	testbed.Must(t, err)
	b.visit(h.origin())
	mustContain(t, b.eval(`tools.then(async ({find_offers, get_booking}) => {
		const {session} = await find_offers.execute({text: "fryzjer w Łodzi `+day+`", business: null});
		return (await get_booking.execute({session})).bids[0].businessName;
	})`), "Fikcyjny ola")

	b.disableScripts()
	b.reload()
	if mustContain(t, b.pageText(), "Jak to działa", "Fikcyjny ola", "wymaga JavaScriptu"); strings.Contains(b.pageText(), "Szukaj") {
		t.Error("the form shows, though it cannot work")
	}
}
