package test

import (
	"encoding/csv"
	"fmt"
	"html"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// customerRows are fictional visits at the salon "a", one to a day, that are all over.
func (h *hub) customerRows(customers ...string) {
	h.t.Helper()
	var file strings.Builder
	file.WriteString("business,start,service,name,phone,email\n")
	for n, customer := range customers {
		fmt.Fprintf(&file, "a,%s 10:00,cut,%s\n", time.Now().AddDate(0, 0, -2-n).Format(time.DateOnly), customer)
	}
	path := filepath.Join(h.t.TempDir(), "visits.csv")
	testbed.Must(h.t, os.WriteFile(path, []byte(file.String()), 0o600))
	_, err := h.run("", "import", "--visits", path)
	testbed.Must(h.t, err)
}

// customerPath is the page of the first customer that a search finds.
func (v visitor) customerPath(query string) string {
	return regexp.MustCompile(`<li><a href="(/panel/customers/[^"]+)"`).FindStringSubmatch(v.page("/panel/customers?q=" + query).ok().body)[1]
}

func TestCustomersAreSeenOnlyByThoseWhoMay(t *testing.T) {
	t.Parallel()
	h, _ := startTeamHub(t)
	h.customerRows("Staś,601234567,", "Łucja <b>Wymyślona,601234567,")
	owner, rival := h.owner("a"), h.owner("b")
	reception, column := owner.staff("kasia", "agenda"), owner.staff("ola", "column")
	lucja := owner.customerPath("lucja")

	mentions(t, reception.submit(lucja, "action", "note", "note", "Farba <i>6/7").ok().body, "Łucja &lt;b&gt;", "Farba &lt;i&gt;", `!value="erase"`)
	for _, action := range []string{"erase", "block"} {
		testbed.Same(t, "staff's "+action, reception.submit(lucja, "action", action).status, http.StatusForbidden)
	}
	testbed.Same(t, "staff's export", reception.page("/panel/customers/export").status, http.StatusForbidden)
	for _, path := range []string{"/panel/customers", "/panel/customers/suggest?q=luc", lucja} {
		testbed.Same(t, "one column's "+path, column.page(path).status, http.StatusForbidden)
	}
	testbed.Same(t, "a rival's look", rival.page(lucja).status, http.StatusNotFound)
	mentions(t, reception.page("/panel/customers/suggest?q=stas").ok().body, `"name":"Staś"`, "601 234 567")
	mentions(t, rival.page("/panel/customers/suggest?q=luc").ok().body, "!Wymy")

	stale := owner.submit(lucja, "action", "note", "note", "Z drugiej karty")
	mentions(t, stale.body, "Nie zapisano", "Farba &lt;i&gt;", "Z drugiej karty</textarea>")
	mentions(t, owner.submit(lucja, "action", "block").ok().body, "numer zablokowany")
	mentions(t, owner.submit(lucja, "action", "erase").ok().body, "zostały usunięte", "!Wymy")
	owner.submit(lucja, "action", "erase").ok()
	mentions(t, owner.page("/panel/phones").ok().body, "!601")
}

func TestAnEntryLeadsToItsCustomerAndOnToANewVisit(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	owner, entry := h.owner("a"), h.visitor().book("o 10:00").text("hold.id")
	customer := owner.page("/panel/customers/of/" + entry).ok().body
	mentions(t, customer, "Nadchodzące wizyty", "/panel/entry/"+entry, `!value="erase"`)
	newVisit := regexp.MustCompile(`id="add-visit" href="([^"]+)"`).FindStringSubmatch(customer)[1]
	mentions(t, owner.page(html.UnescapeString(newVisit)).ok().body, `value="500 100 200"`)
	mentions(t, owner.submit(owner.customerPath("500100"), "action", "erase").body, "Niczego nie usunięto")
	mentions(t, owner.page("/panel/customers?q="+strings.Repeat("a", 121)).body, "najwyżej 120 znaków")
}

func TestCustomersAreExportedWholeWithinABudget(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"BUDGET_PANEL": "150/1h", "CATALOG": catalogOf(t, salon("a", nil))}).start()
	customers := []string{"=A1,601234567,ola@example.com"}
	for n := range 300 {
		customers = append(customers, fmt.Sprintf("Żaneta %d,,", n))
	}
	h.customerRows(customers...)
	owner := h.owner("a")

	text, hasMark := strings.CutPrefix(owner.page("/panel/customers/export").ok().body, "\uFEFF")
	testbed.Same(t, "a byte order mark", hasMark, true)
	file := csv.NewReader(strings.NewReader(text))
	file.Comma = ';'
	rows, err := file.ReadAll()
	testbed.Must(t, err)
	testbed.Same(t, "rows", len(rows), 1+len(customers))
	testbed.Same(t, "the first", rows[1][:5], []string{"'=A1", "(+48) 601 234 567", "ola@example.com", "", "1"})
	testbed.Same(t, "a second export", owner.page("/panel/customers/export").status, http.StatusTooManyRequests)
	mentions(t, owner.page("/panel/customers").ok().body, `rel="next"`)
}

func TestFindingACustomerAndBookingThemInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	const lucja = "Łucja Wymyślona-Żółć,601234567,lucja.wymyslona@example.com"
	h.customerRows("Staś Wymyślony,601234567,", lucja, lucja, "Łukasz Próbny,602345678,", "Pani Basia,,", "Anna Przykładowa,+4915123456007,")
	b := openBrowser(t)
	b.signIn(h, "a")
	b.visit(h.origin() + "/panel/customers")
	b.shoot("customers")

	b.tabTo("#q")
	b.press("4567")
	b.waitFor("Pasuje 1 osoba")
	b.tabTo("#matches a")
	b.pressEnter()
	b.waitFor("Minione wizyty")
	b.back()
	b.waitFor("Pasuje 1 osoba")
	b.click("#matches a")
	b.waitFor("Minione wizyty")
	b.fill("#note", "Farba 6/7, bez amoniaku.\nKawa z mlekiem.")
	b.doubleClick(`[value="note"]`)
	b.waitFor("Notatka zapisana")
	b.click(`[value="block"]`)
	b.waitFor("numer zablokowany")
	b.shoot("customer")

	b.visit(h.origin() + "/panel/new?lang=en")
	b.tabTo("#name")
	b.press("lu")
	b.waitFor("Łukasz Próbny")
	b.press(kb.ArrowDown)
	b.shoot("suggestions")
	// pressEnter would send the character too, which a real keyboard drops once the key is handled.
	goesOn := b.on("#name", `element.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", cancelable: true}))`)
	testbed.Same(t, "Enter submits the form", goesOn, "false")
	testbed.Same(t, "filled in", []string{b.value("#name"), b.value("#phone"), b.value("#email")},
		[]string{"Łucja Wymyślona-Żółć", "601 234 567", "lucja.wymyslona@example.com"})
	b.press("\t") // which selects the phone, so typing replaces it
	b.press("602")
	b.waitFor("Łukasz Próbny")
	b.click("#phone-suggestions li")
	testbed.Same(t, "nothing of the first is left", []string{b.value("#name"), b.value("#email")}, []string{"Łukasz Próbny", ""})
}
