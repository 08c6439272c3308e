package test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestDiscloseGivesOnePersonsDataAndNoCredential(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"email": "anna@example.com", "webhook": object{"url": serveMock(t, func(http.ResponseWriter, *http.Request) {}), "secret": secret}}))
	booked := leaveTraces(h, h.owner("a"))
	h.refuses("neither a phone number nor", "disclose", "Anna")

	printed := h.must("disclose", "500 100 200", "anna@example.com")
	var records map[string][]object
	testbed.Must(t, json.Unmarshal([]byte(printed), &records))
	for _, kind := range []string{"bookings", "blockedNumbers", "inquiries", "mentionsInInquiries", "applications", "businesses", "signIns"} {
		testbed.Same(t, kind, len(records[kind]), 1)
	}
	_, token, _ := strings.Cut(booked.text("link"), booked.text("hold.id"))
	mentions(t, printed, "Uwaga od Anna", "!Inny Klient", "!szef@", "!joanna@", "!"+booked.text("session"), "!"+token, "!"+secret)
	testbed.Same(t, "a stranger", strings.TrimSpace(h.must("disclose", "500 100 777")), "{}")
}

func TestErasureWaitsWhereAnAgentDoesNotCancel(t *testing.T) {
	t.Parallel()
	for name, status := range map[string]int{"refuses": http.StatusBadRequest, "fails": http.StatusInternalServerError} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			agent := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
				switch r.URL.Path {
				case "/bid":
					offering(object{})(w, r)
				case "/cancel":
					http.Error(w, `{"error": "not-supported"}`, status)
				}
			})
			h := startHub(t, remote("own", agent))
			v := h.visitor()
			link := strings.TrimPrefix(v.book("").text("link"), h.origin())
			mentions(t, v.request(http.MethodGet, link+"?step=erase", "").ok().body, "Jeśli firma nie przyjmie odwołania")
			mentions(t, v.submit(link, "action", "erase").ok().body, "rezerwacja pozostaje ważna", "Anna", "!zostały usunięte")
			mentions(t, h.must("erase", "500 100 200"), "bookings: 0", "erased once they are over: 1")
		})
	}
}

func TestTheOperatorsTermsAndNoticeAreLinked(t *testing.T) {
	t.Parallel()
	site := t.TempDir()
	for name, text := range map[string]string{
		"company.yaml": "name: Terminy\ndescription: Rezerwacje.\nemail: team@example.com", "terms.md": "# Our terms\n\nCome on time.", "privacy.md": "We keep little.",
	} {
		testbed.Must(t, os.WriteFile(filepath.Join(site, name), []byte(text), 0o600))
	}
	v := newHub(t, settings{"SITE_DIR": site, "CATALOG": catalogOf(t, salon("a", nil))}).start().visitor()
	get := func(path string) string { return v.request(http.MethodGet, path, "").ok().body }
	mentions(t, get("/terms"), ">Our terms</h1>")
	testbed.Same(t, "the notice", get("/privacy?format=md"), "We keep little.\n")
	for _, path := range []string{"/", "/dolacz", "/moje", "/panel/signin", "/sitemap.xml", "/developers/"} {
		mentions(t, get(path), "/terms", "/privacy")
	}
}

func TestTheBuiltInNoticeStatesTheLedgersSettings(t *testing.T) {
	t.Parallel()
	c := newCluster(t, settings{"CATALOG": catalogOf(t, salon("a", nil))})
	ledger := c.processes["ledger"]
	ledger.settings["KEEP_CONTACTS"], ledger.settings["SMS_URL"] = "720h", "smsapi://token@"+testbed.FreeAddress(t)+"?from=Hub"
	v := c.start().processes["gateway"].visitor()
	testbed.Eventually(t, "the notice has the ledger's period", func() bool {
		return strings.Contains(v.request(http.MethodGet, "/privacy?lang=en", "").ok().body, "erased 30 days after the visit")
	})
	mentions(t, v.request(http.MethodGet, "/privacy", "").ok().body, "30 dni po wizycie", "SMSAPI", "!/terms")
	mentions(t, v.page("/panel?lang=en").header.Get("Set-Cookie"), "language=en", "Path=/panel")
	mentions(t, v.request(http.MethodGet, "/privacy?lang=en", "").ok().body, "even before signing in")
	testbed.Same(t, "terms", v.request(http.MethodGet, "/terms", "").status, http.StatusNotFound)
	ledger.kill()
	mentions(t, v.request(http.MethodGet, "/privacy?lang=en", "").ok().body, "cannot be shown just now", "!we send none")
}

func TestACustomerErasesTheirDetailsInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	b := openBrowser(t)
	b.resize(320, 700)
	b.preferDark()
	b.visit(h.visitor().book("").text("link"))
	b.click(`[href*="step=erase"]`)
	b.waitFor("odwołuje też tę wizytę")
	b.shoot("link-erase")
	b.click(`[value="erase"]`)
	b.waitFor("Twoje dane zostały usunięte")
	mentions(t, strings.ToLower(b.pageText()), "odwołano", "!anna")
	b.click(`footer [href^="/privacy"]`)
	b.waitFor("Co przechowujemy")
	b.shoot("privacy")
}
