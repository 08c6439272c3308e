package test

import (
	"html"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/charmap"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const (
	uploadPrices = "/panel/upload/prices"
	uploadVisits = "/panel/upload/visits"
)

// sendParts posts a form with files: a file, unless it is empty, and pairs of names and values.
func (v visitor) sendParts(path, file string, fields ...string) reply {
	var body strings.Builder
	parts := multipart.NewWriter(&body)
	if file != "" {
		part, err := parts.CreateFormFile("file", "plik.csv")
		testbed.Must(v.hub.t, err)
		_, _ = part.Write([]byte(file))
	}
	for i := 0; i < len(fields); i += 2 {
		testbed.Must(v.hub.t, parts.WriteField(fields[i], fields[i+1]))
	}
	testbed.Must(v.hub.t, parts.Close())
	v.header = v.header.Clone()
	v.header.Set("Content-Type", parts.FormDataContentType())
	return v.request(http.MethodPost, path, body.String())
}

var hiddenInput = regexp.MustCompile(`<input type="hidden" name="([^"]+)" value="([^"]*)">`)

// sendBack posts what a preview carries, with more fields.
func (v visitor) sendBack(path string, preview reply, fields ...string) reply {
	for _, input := range hiddenInput.FindAllStringSubmatch(preview.body, -1) {
		fields = append(fields, input[1], html.UnescapeString(input[2]))
	}
	return v.sendParts(path, "", fields...)
}

func (h *hub) exportedCatalog() string {
	exported, err := h.run("", "export")
	testbed.Must(h.t, err)
	return exported
}

func TestAPriceListIsSavedAsItWasPreviewed(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"services": []object{hairLine("cut", "Strzyżenie", 60, "80"), hairLine("perm", "Trwała", 90, "200")}}), salon("b", nil))
	ola, before := h.owner("a"), h.exportedCatalog()
	preview := ola.sendParts(uploadPrices, "Cennik 2027\nNazwa;Czas;Cena;Miasto\nstrzyżenie;;95;Kraków\nPAZNOKCIE\nManicure hybrydowy;1,5 h;od 120 zł\n<b>Henna;długo;1.200\n").ok()
	mentions(t, preview.body, "80,00 zł → 95,00 zł", "90 min · od 120,00 zł", "Grupa: PAZNOKCIE", "Wiersz 6", "&lt;b&gt;Henna", "„długo”", "„1.200”",
		"Tych kolumn nie czytamy: Miasto", "Trwała", "Zapisz 2 usługi")
	testbed.Same(t, "after the preview", h.exportedCatalog(), before)

	for range 2 {
		mentions(t, ola.sendBack(uploadPrices, preview).ok().body, "Zapisano", "95,00", "Trwała", "!Henna")
	}
	saved := h.exportedCatalog()
	mentions(t, saved, "trade: nails", "durationMin: 90", "!Kraków")
	testbed.Same(t, "manicures", strings.Count(saved, "Manicure hybrydowy"), 1)

	ola.save("/panel/services/add", "service", "service.name", "Upięcie", "service.trade", "hairdresser", "service.durationMin", "1 h", "service.price", "99").ok()
	ola.sendBack(uploadPrices, preview, "remove", "on").ok()
	mentions(t, h.exportedCatalog(), "!Trwała", "Upięcie") // only what the preview listed is removed

	ola.save("/panel/services/cut/edit", "service", "service.name", "Strzyżenie", "service.trade", "hairdresser", "service.durationMin", "30", "service.price", "50").ok()
	changed := ola.sendBack(uploadPrices, preview)
	testbed.Same(t, "after another edit", changed.status, http.StatusConflict)
	mentions(t, changed.body, "50,00 zł → 95,00 zł")
}

func TestAnUploadReachesOnlyItsOwnBusiness(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil), salon("b", nil))
	ola, before := h.owner("a"), h.exportedCatalog()
	prices := ola.sendParts(uploadPrices, "business id;service;price\nb;Strzyżenie;1\n").ok()
	visits := ola.sendParts(uploadVisits, "firma;termin;usługa;klient\nb;"+day+" 10:00;cut;Obca\n").ok()
	mentions(t, prices.body, "innej firmy", `!name="save"`)
	mentions(t, visits.body, "innej firmy", `!name="save"`)
	testbed.Same(t, "the catalogue", h.exportedCatalog(), before)
	testbed.Same(t, "signed out", h.visitor().sendParts(uploadPrices, "usługa;cena\n").status, http.StatusUnauthorized)
}

func TestUploadedVisitsTakeTheirTimesOnce(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	ola := h.owner("a")
	file := strings.ReplaceAll("data;godzina;usługa;klient;telefon\nDAY;10:00;Strzyżenie;Żaneta;500100200\nDAY;10:30;Strzyżenie;Druga;\n"+
		"DAY;12:00;Masaż;Trzecia;\nDAY;rano;Strzyżenie;Czwarta;\nDAY;14:00;Strzyżenie;Piąta;12\n", "DAY", day)
	fromExcel, err := charmap.Windows1250.NewEncoder().String(file)
	testbed.Must(t, err)
	asked := ola.sendParts(uploadVisits, fromExcel)
	preview := ola.sendBack(uploadVisits, asked, "encoding", "windows-1250").ok()
	mentions(t, preview.body, "Żaneta", "inną wizytę z pliku: Wiersz 2", "„Masaż”", "„rano”", "„12”: Sprawdź numer", "Dodaj 1 wizytę")
	mentions(t, ola.page("/panel?date="+day).ok().body, "!Żaneta")
	for range 2 {
		mentions(t, ola.sendBack(uploadVisits, preview).ok().body, "1 wizyta z pliku")
	}
	mentions(t, ola.page("/panel?date="+day).ok().body, "Żaneta", "!Druga")
	mentions(t, ola.sendParts(uploadVisits, file).ok().body, "Bez zmian: 1", `!name="save"`)
	longer := ola.sendParts(uploadVisits, file+day+";15:00;Strzyżenie;Szósta;\n").ok()
	mentions(t, longer.body, "Bez zmian: 1", `id="added"`, "Dodaj 1 wizytę")
	mentions(t, ola.page("/panel/services").ok().body, `href="`+uploadVisits)
	mentions(t, ola.page(uploadPrices).ok().body, `href="`+uploadVisits)
}

func TestUploadsHaveSamplesLimitsAndABudget(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("a", nil)), "BUDGET_UPLOADS": "5/1h"}).start()
	ola := h.owner("a")
	for _, path := range []string{uploadPrices, uploadVisits} {
		for _, language := range []string{"pl", "en"} {
			sample := ola.page(path + "/sample?lang=" + language).ok().body
			mentions(t, ola.sendParts(path, sample).ok().body, `name="save"`, `!id="faulty"`, "!nie czytamy")
		}
	}
	testbed.Same(t, "too large", ola.sendParts(uploadPrices, strings.Repeat("x", 4<<20+1)).status, http.StatusRequestEntityTooLarge)
	mentions(t, ola.sendParts(uploadPrices, "Dzień dobry").body, "wiersza z nazwami kolumn")
	testbed.Same(t, "over the budget", ola.sendParts(uploadPrices, "usługa;cena\nStrzyżenie;1").status, http.StatusTooManyRequests)
}

func TestEveryFieldOfAServiceHasAForm(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"staff": []object{{"id": "kasia", "name": "Kasia"}, {"id": "ola", "name": "Ola"}}}))
	ola := h.owner("a")
	ola.save("/panel/services/resources/add", "resource", "resource.name", "Myjnia", "resource.count", "2", "resource.services", "cut").ok()
	colour := []string{
		"service.name", "Koloryzacja", "service.trade", "hairdresser", "service.durationMin", "1,5 h", "service.price", "od 120 zł",
		"service.newCategory", "Kolor", "service.description", "Z myciem", "service.uses", "myjnia", "service.features", "english",
		"service.gap.afterMin", "30", "service.gap.min", "pół godziny", "service.by.price.kasia", "150", "service.travel.km", "25",
	}
	ola.save("/panel/services/add", "service", colour...).ok()
	ola.save("/panel/services/add", "service", colour...).ok()
	class := []string{"service.name", "Joga", "service.trade", "hairdresser", "service.durationMin", "60", "service.price", "40", "service.classes.mon", "9, 18.30"}
	mentions(t, ola.save("/panel/services/add", "service", class...).body, `id="service.seats-error"`)
	mentions(t, ola.save("/panel/services/add", "service", append(class, "service.seats", "12")...).ok().body, "Sprawdź branżę")
	exported := h.exportedCatalog()
	mentions(t, exported, "durationMin: 90", "priceFrom: true", "category: Kolor", "Z myciem", "english", "afterMin: 30", "150.00", "km: 25", "18:30", "seats: 12", "count: 2", "!koloryzacja-2")
	testbed.Same(t, "mentions of the basin", strings.Count(exported, "myjnia"), 3)

	ola.save("/panel/services/resources/myjnia/edit", "remove-resource").ok()
	mentions(t, h.exportedCatalog(), "!myjnia")
}

func TestServicesAreOrderedAndGroupedWithoutAScript(t *testing.T) {
	t.Parallel()
	var services []object
	for id := range strings.FieldsSeq("p q r s") {
		services = append(services, hairLine(id, "Strzyżenie "+id, 30, "50"))
	}
	ola := startHub(t, salon("a", object{"services": services})).owner("a")
	wantOrder := func(want string) {
		t.Helper()
		var shown []string
		for _, found := range regexp.MustCompile(`/services/(\w)/edit|<h2>([^<]+)</h2>`).FindAllStringSubmatch(ola.page("/panel/services").body, -1) {
			shown = append(shown, found[1]+found[2])
		}
		testbed.Same(t, "the list", strings.Join(shown, " "), want)
	}
	for range 2 {
		ola.save("/panel/services/order", "", "step", "r q").ok()
		wantOrder("p r q s")
	}
	ola.save("/panel/services/group", "gather", "gather.services", "r", "service.newCategory", "Nowe").ok()
	wantOrder("Bez grupy p q s Nowe r")
	ola.save("/panel/services/group", "move-service", "move.service", "s", "move.before", "r").ok()
	ola.save("/panel/services/order", "", "group-step", "s p").ok()
	ola.save("/panel/services/group", "rename-group", "rename.group", "Nowe", "rename.name", "Modne").ok()
	wantOrder("Modne s r Bez grupy p q")
}

func TestAnOwnerUploadsAndArrangesAPriceListInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"staff": []object{{"id": "kasia", "name": "Kasia"}, {"id": "ola", "name": "Ola"}}}))
	list := "kategoria;usługa;czas;cena\n;Strzyżenie;;90\nKolor;Farbowanie odrostów, włosy długie;1,5 h;od 180 zł\nKolor;Tonowanie;chwila;80\n"
	for name := range strings.FieldsSeq("Balayage Sombre Refleksy Dekoloryzacja Pasemka Henna Trwała Upięcie Modelowanie Keratyna Grzywka") {
		list += "Włosy;" + name + ";45;100\n"
	}
	path := filepath.Join(t.TempDir(), "cennik.csv")
	testbed.Must(t, os.WriteFile(path, []byte(list), 0o600))
	b := openBrowser(t)
	b.signIn(h, "a")
	b.visit(h.origin() + uploadPrices)
	inBrowser(b, "choosing a file", chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	b.click("#choose button")
	b.waitFor("Z błędami: 1")
	b.shoot("upload-preview")
	b.click(".save")
	b.waitFor("Zapisano")
	b.shoot("services")
	b.fill("#narrow", "odrostow")
	testbed.Same(t, "lines left", b.eval(`String(document.querySelectorAll(".items > li:not([hidden])").length)`), "1")
	b.click(".items > li:not([hidden]) a")
	b.waitFor("Jak znajdą ją klienci")
	b.shoot("service")
	v := h.visitor()
	session := v.api("intent", object{"text": b.text("#found-example")}).ok().text("session")
	testbed.Same(t, "what the example finds", v.api("bids", object{"session": session}).ok().text("bids.0.price.amount"), "180.00")

	b.visit(h.origin() + "/panel/services/order?lang=en")
	b.click(`[title="Move up: Grzywka"]`)
	b.waitFor("Saved")
	b.on(`[title="Move up: Grzywka"]:focus`, `element.title`)
	b.shoot("services-order")
	b.resize(desktopWidth, desktopHeight)
	b.visit(h.origin() + "/panel/services/group")
	b.shoot("services-group")
}
