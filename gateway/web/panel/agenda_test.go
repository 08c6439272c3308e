package panel_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const monday = "2027-03-08"

// twoItemVisit is an imported visit at the customer's: Kasia at 10:00, and then Ola.
func twoItemVisit() *ledgerv1.Entry {
	at := func(clock string) string { return monday + "T" + clock + ":00+01:00" }
	return &ledgerv1.Entry{
		Kind: ledgerv1.EntryKind_ENTRY_KIND_IMPORTED, Address: "Długa <5>",
		Hold: &ledgerv1.Hold{Id: "h1", Status: ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED, Contact: &marketv1.Contact{Name: "Anna"}},
		Visit: &marketv1.Bid{
			Service: "cut", ServiceName: "Cut", Staff: "kasia", StaffName: "Kasia", Start: at("10:00"), End: at("12:30"),
			Items: []*marketv1.Item{
				{ServiceName: "Cut", Staff: "kasia", StaffName: "Kasia", Start: at("10:00"), End: at("11:00")},
				{ServiceName: "Colour", Staff: "ola", StaffName: "Ola", Start: at("11:00"), End: at("12:30")},
			},
		},
	}
}

func TestAnEntryListsEachOfItsItems(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.ledger.entry = twoItemVisit()

	wantText(t, f.get("/panel/entry/h1"), "10:00–11:00 · Cut · Kasia", "11:00–12:30 · Colour · Ola", "Długa &lt;5&gt;", "Imported")
}

func TestTheFeedHasAnEventForEachItem(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.ledger.entry = twoItemVisit()
	f.post(http.StatusSeeOther, "/panel/feed", "action", "new")

	events := strings.Split(f.get("/feed/"+f.stored().GetFeed()+".ics"), "BEGIN:VEVENT")[1:]
	testbed.Same(t, "events", len(events), 2)
	wantText(t, events[0], "UID:h1@", "DTSTART:20270308T090000Z", "DTEND:20270308T100000Z", "Anna – Cut – Kasia", "LOCATION:Długa <5>")
	wantText(t, events[1], "UID:h1-2@", "DTSTART:20270308T100000Z", "Anna – Colour – Ola")
}

func TestTheLedgerSaysWhatMayBeANoShow(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.ledger.entry = twoItemVisit()
	wantNoText(t, f.get("/panel/entry/h1"), `value="no-show"`)
	f.ledger.entry.MayBeNoShow = true
	wantText(t, f.get("/panel/entry/h1"), `value="no-show"`)
}

func TestARefusalShowsBesideItsInputAndKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	for input, c := range map[string]struct {
		refusal *apierror.Error
		status  int
	}{
		"phone":   {apierror.InvalidField("contact.phone", "is not name: or email: "), http.StatusUnprocessableEntity},
		"date":    {apierror.InvalidField("start", "is too far away"), http.StatusUnprocessableEntity},
		"service": {apierror.UnknownService, http.StatusUnprocessableEntity},
		"time":    {apierror.SlotTaken, http.StatusConflict},
	} {
		f.ledger.refusal = c.refusal.GRPCStatus().Err()
		page := f.post(c.status, "/panel/new", "date", monday, "time", "10:00", "name", "Jan <b>")
		wantText(t, page, `id="`+input+`-error"`, `value="Jan &lt;b&gt;"`)
		testbed.Same(t, "errors with a wrong "+input, strings.Count(page, `class="error"`), 1)
	}
}

func TestThePanelNeedsItsCookieAndItsOwnOrigin(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	f.header.Set("Sec-Fetch-Site", "cross-site")
	f.post(http.StatusForbidden, "/panel/feed", "action", "new")
	testbed.Same(t, "the feed", f.stored().GetFeed(), "")

	f.header = http.Header{}
	wantNoText(t, f.send(http.StatusUnauthorized, http.MethodGet, "/panel/business", nil), "Studio Luna")
}

func TestTheFeedReadsEveryPageOrSaysWhereItStops(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.ledger.entry = twoItemVisit()
	f.post(http.StatusSeeOther, "/panel/feed", "action", "new")
	path, notice := "/feed/"+f.stored().GetFeed()+".ics", "SUMMARY:Brakuje tu późniejszych wizyt."
	f.ledger.pages = 4
	wantText(t, f.get(path), "h1", "page1", "page4")
	wantNoText(t, f.get(path), notice)
	f.ledger.pages = 5
	wantText(t, f.get(path), "page4", notice)
}

func TestTheFeedHasANameAndARefreshIntervalAndIsNotIndexed(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.ledger.entry = twoItemVisit()
	f.post(http.StatusSeeOther, "/panel/feed", "action", "new")
	answer := httptest.NewRecorder()
	f.mux.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/feed/"+f.stored().GetFeed()+".ics", nil))
	testbed.Same(t, "X-Robots-Tag", answer.Header().Get("X-Robots-Tag"), "noindex")
	wantText(t, answer.Body.String(), "\nNAME:Studio Luna", "X-WR-CALNAME:Studio Luna", "REFRESH-INTERVAL;VALUE=DURATION:PT15M", "X-PUBLISHED-TTL:PT15M")
}
