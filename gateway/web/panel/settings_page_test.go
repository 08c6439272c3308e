package panel_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/net/html"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// settingsTab is a settings page in a browser without scripts.
type settingsTab struct {
	f          *fixture
	path, body string
	values     url.Values
}

func (f *fixture) openSettings(path string) *settingsTab {
	f.t.Helper()
	tab := &settingsTab{f: f, path: path}
	tab.show(f.get(path))
	return tab
}

// show takes in the values that a browser would send from a page.
func (tab *settingsTab) show(body string) {
	document, err := html.Parse(strings.NewReader(body))
	testbed.Must(tab.f.t, err)
	tab.body, tab.values = body, url.Values{}
	for node := range document.Descendants() {
		own := attributesOf(node)
		switch {
		case node.Type != html.ElementNode:
		case node.Data == "input" && own.Get("type") != "checkbox":
			tab.values.Add(own.Get("name"), own.Get("value"))
		case node.Data == "input" && own.Has("checked") && own.Has("value"):
			tab.values.Add(own.Get("name"), own.Get("value"))
		case node.Data == "input" && own.Has("checked"):
			tab.values.Add(own.Get("name"), "on")
		case node.Data == "textarea" && node.FirstChild != nil:
			tab.values.Add(own.Get("name"), strings.ReplaceAll(node.FirstChild.Data, "\n", "\r\n"))
		case node.Data == "select":
			tab.values.Add(own.Get("name"), chosenIn(node))
		}
	}
}

func attributesOf(node *html.Node) url.Values {
	attributes := url.Values{}
	for _, attribute := range node.Attr {
		attributes.Set(attribute.Key, attribute.Val)
	}
	return attributes
}

func chosenIn(list *html.Node) string {
	var offered []string
	for node := range list.Descendants() {
		option := attributesOf(node)
		if option.Has("selected") {
			return option.Get("value")
		}
		offered = append(offered, option["value"]...)
	}
	return offered[0]
}

func (tab *settingsTab) fill(pairs ...string) *settingsTab {
	for pair := range slices.Chunk(pairs, 2) {
		tab.values.Set(pair[0], pair[1])
	}
	return tab
}

func (tab *settingsTab) press(name, value string) *httptest.ResponseRecorder {
	values := maps.Clone(tab.values)
	values.Set(name, value)
	request := httptest.NewRequestWithContext(tab.f.t.Context(), http.MethodPost, tab.path, strings.NewReader(values.Encode()))
	request.Header = tab.f.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	answer := httptest.NewRecorder()
	tab.f.mux.ServeHTTP(answer, request)
	return answer
}

// save presses a form's button, and returns where that leads. The tab stays as it was.
func (tab *settingsTab) save(form string) string {
	tab.f.t.Helper()
	answer := tab.press("form", form)
	if answer.Code != http.StatusSeeOther {
		tab.f.t.Fatalf("%s, form %q: got status %d\n%s", tab.path, form, answer.Code, answer.Body)
	}
	return answer.Header().Get("Location")
}

// wantRefusal presses a form's button, and shows the page that must refuse it with those words.
func (tab *settingsTab) wantRefusal(form string, texts ...string) {
	tab.f.t.Helper()
	answer := tab.press("form", form)
	testbed.Same(tab.f.t, "the status", answer.Code, http.StatusUnprocessableEntity)
	tab.show(answer.Body.String())
	wantText(tab.f.t, tab.body, texts...)
}

func TestSavingAnUntouchedSettingsPageChangesNothing(t *testing.T) {
	t.Parallel()
	f := start(t, strings.Replace(fullCatalog, "Since 1990", `"Since\n1990"`, 1))
	before := f.business()
	for path, forms := range map[string]string{
		"/panel/business": "profile public location webhook", "/panel/hours": "week rules",
		"/panel/staff/kasia/edit": "person rota", "/panel/staff/ola/edit": "person rota",
	} {
		for _, form := range append(strings.Fields(forms), "") {
			f.openSettings(path).save(form)
		}
	}
	f.wantBusiness(before)
}

func TestAnyButtonSavesTheChangedHoursToo(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	tab := f.openSettings("/panel/hours").fill("tue", "9-5")
	tab.wantRefusal("close", "Choose a day.", `value="9-5"`)
	tab.fill("closed.first", farDay).save("close")
	f.openSettings("/panel/hours").fill("wed", "22-2").press("reopen", farDay)

	b := f.business()
	testbed.Same(t, "hours and days off", slices.Concat(b.GetHours().GetTue(), b.GetHours().GetWed(), b.GetClosed()), []string{"09:00-17:00", "22:00-02:00"})
	wantText(t, f.get("/panel/hours"), "Mon–Tue 09:00–17:00; Wed 22:00–02:00 (ends the next day)")
}

func TestARefusedRemovalKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	f.openSettings("/panel/services/cut/edit").fill("service.name", "Broda").wantRefusal("remove-service", `value="Broda"`)
}

func TestDoubtfulHoursAreAskedAboutAndNeverStored(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	before := f.business()
	f.openSettings("/panel/hours").fill("tue", "2:00-6:00", "wed", "9-13, 12-17").wantRefusal("week", "mean 14:00-18:00 or 02:00-06:00?", `id="wed-error"`)
	f.wantBusiness(before)

	application := append(serviceFields("Strzyżenie", "30", "50"), "name", "Nowy", "town", "Łódź", "email", "ola@example.com", "ownerName", "Ola", "ownerPhone", "500100200")
	wantText(t, f.post(http.StatusUnprocessableEntity, "/dolacz", append(application, "mon", "2:00-6:00")...), "14:00-18:00")
}

func TestARepeatedPostIsSavedOnceEvenInARace(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		path, form string
		fields     []string
	}{
		{"/panel/services/add", "service", serviceFields("Broda", "30", "50")},
		{"/panel/staff/add", "person", []string{"person.name", "Ola"}},
		{"/panel/staff/ola/edit", "remove-person", nil},
		{"/panel/services/home/edit", "remove-service", nil},
		{"/panel/services/home/edit", "service", []string{"service.price", "95"}},
		{"/panel/hours", "week", []string{"mon", "9am-6pm"}},
		{"/panel/hours", "close", []string{"closed.first", farDay}},
		{"/panel/business", "webhook", []string{"webhook.url", "https://example.com/a"}},
	} {
		t.Run(c.path+" "+c.form, func(t *testing.T) {
			t.Parallel()
			f := start(t, fullCatalog)
			before := f.stored().GetRevision()
			tab := f.openSettings(c.path).fill(c.fields...)
			statuses := make([]int, 4)
			var taps sync.WaitGroup
			for i := range statuses {
				taps.Go(func() { statuses[i] = tab.press("form", c.form).Code })
			}
			taps.Wait()
			testbed.Same(t, "the answers", statuses, slices.Repeat([]int{http.StatusSeeOther}, len(statuses)))
			wantText(t, f.get(tab.save(c.form)), "Saved.")
			testbed.Same(t, "edits stored", f.stored().GetRevision()-before, int64(1))
		})
	}
}

func TestANamesakeCanStillBeAdded(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	tab := f.openSettings("/panel/staff/add").fill("person.name", "Ola")
	f.openSettings("/panel/hours").fill("tue", "9-17").save("week")
	tab.save("person")
	testbed.Same(t, "people", len(f.business().GetStaff()), 3)
}

func TestTwoTabsClashOnlyOverTheSameInput(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	first, second, third := f.openSettings("/panel/hours"), f.openSettings("/panel/hours"), f.openSettings("/panel/hours")
	person := f.openSettings("/panel/staff/ola/edit")
	f.openSettings("/panel/staff/ola/edit").fill("closed.first", farDay).save("leave")
	first.fill("mon", "10-18").save("week")
	second.fill("tue", "8-12").save("week")
	person.fill("person.name", "Aleksandra").save("person")
	b := f.business()
	kept := slices.Concat(b.GetHours().GetMon(), b.GetHours().GetTue(), b.GetStaff()[1].GetClosed(), []string{b.GetStaff()[1].GetName()}, b.GetClosed())
	testbed.Same(t, "every edit", kept, []string{"10:00-18:00", "08:00-12:00", farDay, "Aleksandra"})

	third.fill("mon", "11-19").wantRefusal("week", "changed in the meantime to “10-18”", `value="11-19"`)
	f.wantBusiness(b)
	third.save("week")
	b.Hours.Mon = []string{"11:00-19:00"}
	f.wantBusiness(b)
}

func TestEveryFieldOfTheBusinessAndItsStaffHasAForm(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.openSettings("/panel/business").fill("phone", "42 630 00 00", "url", "example.com/luna", "description", "Od 1990", "features", "card",
		"district", "Widzew", "location", "https://www.openstreetmap.org/?mlat=51.757&mlon=19.532#map=12/51.7/19.4").save("")
	f.openSettings("/panel/hours").fill("cancelMin", "120", "dated.date", farDay, "dated.hours", "9-1").save("rules")
	f.openSettings("/panel/staff/ola/edit").fill("person.features", "english", "closed.first", "2099-02-01", "closed.last", "2099-02-14",
		"dated.date", farDay, "dated.hours", "nieczynne", "rota.length", "2", "rota.from", farDay, "week2.mon", "14-21", "week3.mon", "unused").save("rota")

	f.wantBusiness(start(t, strings.Replace(teamCatalog, "{id: ola, name: Ola}", `id: ola
        name: Ola
        features: [english]
        closed: ["2099-02-01..2099-02-14"]
        hoursOn: {"2099-01-05": []}
        rota: {from: "2099-01-05", weeks: [{mon: ["09:00-17:00"]}, {mon: ["14:00-21:00"]}]}
    phone: "42 630 00 00"
    url: https://example.com/luna
    description: Od 1990
    features: [card]
    district: Widzew
    location: {lat: 51.757, lon: 19.532}
    noticeMin: 60
    horizonDays: 90
    stepMin: 15
    cancelMin: 120
    hoursOn: {"2099-01-05": ["09:00-13:00"]}`, 1)).business())

	f.openSettings("/panel/staff/ola/edit").fill("rota.length", "").press("dated.remove", farDay)
	if ola := f.business().GetStaff()[1]; ola.GetRota() != nil || len(ola.GetHoursOn()) > 0 {
		t.Errorf("the rota or the dated hours are left: %v", ola)
	}
}

func TestDatesThatWouldDoNothingAreRefused(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.openSettings("/panel/hours").fill("closed.first", "2020-05-04").wantRefusal("close", "This day has passed")
	f.openSettings("/panel/hours").fill("closed.first", "2099-02-01", "closed.last", farDay).wantRefusal("close", `id="closed.last-error"`)
	f.openSettings("/panel/hours").fill("closed.first", farDay, "dated.date", farDay, "dated.hours", "9-13").wantRefusal("dated", "This is a day off")
	f.openSettings("/panel/hours").fill("dated.date", farDay, "dated.hours", "9-13, 12-14").wantRefusal("dated", `id="dated.hours-error"`)
	f.openSettings("/panel/staff/ola/edit").fill("rota.length", "2", "rota.from", "2099-01-06").wantRefusal("rota", "Choose a Monday")
}

func TestAPinIsQueriedWhereItCannotBeRight(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	tab := f.openSettings("/panel/business")
	tab.fill("location", "https://maps.app.goo.gl/abc").wantRefusal("location", "A short link does not say")
	tab.fill("location", "Piotrkowska 1").wantRefusal("location", "We found no coordinates")
	tab.fill("location", "50.06, 19.94").wantRefusal("location", "km from the centre of Łódź")
	wantText(t, f.get(tab.save("location")), `value="50.06, 19.94"`, "km from the centre of Łódź")
}

func TestAFaultElsewhereIsGivenInTheOwnersLanguage(t *testing.T) {
	t.Parallel()
	f := start(t, fullCatalog)
	tab := f.openSettings("/panel/business?lang=pl").fill("agent.url", "https://example.com/agent", "agent.agreed", "on")
	tab.wantRefusal("agent", "pomieszczenia i sprzęt", "Koloryzacja")
	wantNoText(t, tab.body, "must be", "%!")
}

func TestAnAgentIsSwitchedOffOnlyWithATick(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	f.openSettings("/panel/business").fill("agent.url", "https://example.com/agent", "agent.agreed", "on").save("agent")
	before := f.business()
	tab := f.openSettings("/panel/business").fill("mon", "10-18")
	tab.wantRefusal("profile", "Tick this to switch the agent off", `value="10-18"`)
	f.wantBusiness(before)

	tab.fill("leave-agent.agreed", "on").save("leave-agent")
	testbed.Same(t, "has an agent", f.business().GetAgent() != nil, false)
	testbed.Same(t, "Monday", f.business().GetHours().GetMon(), []string{"10:00-18:00"})
}

func TestARepeatedPostReplacesASecretOnce(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	f.openSettings("/panel/business").fill("webhook.url", "https://example.com/hook", "agent.url", "https://example.com/agent", "agent.agreed", "on").save("agent")
	secrets := func() [2]string {
		return [2]string{f.business().GetWebhook().GetSecret(), f.business().GetAgent().GetSecret()}
	}
	for range 2 {
		old := secrets()
		tab := f.openSettings("/panel/business").fill("webhook.renew", "on", "agent.renew", "on")
		tab.save("webhook")
		renewed := secrets()
		testbed.Same(t, "a secret was kept", renewed[0] == old[0] || renewed[1] == old[1], false)
		tab.save("webhook")
		testbed.Same(t, "the secrets after a repeat", secrets(), renewed)
	}
}

func TestAnArrowLeadsBackToItsRow(t *testing.T) {
	t.Parallel()
	wantText(t, start(t, fullCatalog).get("/panel/services/order"), `<li id="service-home">`, `formaction="#service-home"`)
}
