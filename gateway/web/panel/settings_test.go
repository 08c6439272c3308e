package panel_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// farDay is a Monday that has not passed.
const farDay = "2099-01-05"

// fullCatalog has the rarer fields.
const fullCatalog = `
businesses:
  - id: luna
    name: Studio Luna
    town: Łódź
    timezone: Europe/Warsaw
    language: pl
    phone: "42 630 00 00"
    description: Since 1990
    url: https://example.com/luna
    district: Widzew
    location: {lat: 51.757, lon: 19.532}
    features: [card]
    noticeMin: 60
    horizonDays: 90
    stepMin: 15
    cancelMin: 120
    hours: {mon: ["09:00-17:00"]}
    hoursOn: {"2027-12-31": ["09:00-13:00"]}
    resources: [{id: chair, name: Chair, count: 2}]
    staff:
      - id: kasia
        name: Kasia
        closed: ["2027-02-01..2027-02-14"]
        hoursOn: {"2027-03-09": ["12:00-20:00"]}
        rota: {from: "2027-01-04", weeks: [{mon: ["07:00-14:00"]}, {mon: ["14:00-21:00"]}]}
      - {id: ola, name: Ola, services: [colour, course]}
    services:
      - id: colour
        name: Koloryzacja
        trade: hairdresser
        durationMin: 120
        price: "200.00"
        description: With a wash
        uses: [chair]
        gap: {afterMin: 30, min: 45}
        byStaff: {kasia: {price: "250.00"}, ola: {durationMin: 150}}
      - {id: course, name: Kurs, trade: hairdresser, durationMin: 60, price: "50.00", seats: 12, classes: {mon: ["10:00"]}}
      - {id: home, name: Z dojazdem, trade: hairdresser, durationMin: 60, price: "90.00", travel: {km: 25, min: 30}}
`

func serviceFields(name, minutes, price string) []string {
	return []string{"service.name", name, "service.trade", "hairdresser", "service.durationMin", minutes, "service.price", price}
}

func TestSavingAFormKeepsWhatItDoesNotShow(t *testing.T) {
	t.Parallel()
	f := start(t, fullCatalog)
	before := f.business()
	f.save("/panel/business", "profile", "name", "Studio Luna", "town", "Łódź", "language", "pl", "timezone", "Europe/Warsaw")
	f.save("/panel/business", "webhook")
	f.save("/panel/hours", "week", "mon", "9-17")
	f.save("/panel/hours", "rules", "noticeMin", "60", "horizonDays", "90", "stepMin", "15", "cancelMin", "120")
	f.save("/panel/hours", "close", "closed.first", farDay)
	f.save("/panel/hours", "close", "reopen", farDay)
	f.save("/panel/staff/kasia/edit", "person", "person.name", "Kasia")
	f.openSettings("/panel/services/colour/edit").save("service")
	f.openSettings("/panel/services/course/edit").save("service")
	f.openSettings("/panel/services/home/edit").save("service")
	f.wantBusiness(before)

	page := f.get("/panel/staff/kasia/edit")
	wantText(t, page, "works to a rota")
	wantNoText(t, page, "person.own-hours")
}

func TestAnEditThatBreaksAnotherFieldSaysWhy(t *testing.T) {
	t.Parallel()
	f := start(t, fullCatalog)
	before := f.business()
	f.openSettings("/panel/services/colour/edit").fill("service.durationMin", "40").wantRefusal("service", `href="#service.gap`)
	f.wantBusiness(before)
}

func TestAPersonsOwnTermsGoWithThePersonOrTheSkill(t *testing.T) {
	t.Parallel()
	f := start(t, fullCatalog)
	want := f.business()
	want.Staff[1].Services = []string{"course"}
	delete(want.Services[0].ByStaff, "ola")
	f.save("/panel/staff/ola/edit", "person", "person.name", "Ola", "person.some", "on", "person.services", "course")
	f.wantBusiness(want)

	f = start(t, fullCatalog)
	want.Staff = want.Staff[:1]
	f.save("/panel/staff/ola/edit", "remove-person")
	f.wantBusiness(want)
}

func TestRemovingAServiceTidiesListsButNeverEmptiesOne(t *testing.T) {
	t.Parallel()
	f := start(t, fullCatalog)
	f.save("/panel/services/colour/edit", "remove-service")
	testbed.Same(t, "Ola's services", f.business().GetStaff()[1].GetServices(), []string{"course"})

	before := f.business()
	wantText(t, f.submit(http.StatusUnprocessableEntity, "/panel/services/course/edit", "remove-service"), "Ola does only this service")
	f.wantBusiness(before)
}

// addPerson returns the new person's id.
func (f *fixture) addPerson(name string) string {
	f.t.Helper()
	f.save("/panel/staff/add", "person", "person.name", name)
	staff := f.business().GetStaff()
	return staff[len(staff)-1].GetId()
}

func TestANewPersonNeverGetsARemovedOnesID(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	wantText(t, f.get("/panel/staff"), "takes over the existing bookings")
	id := f.addPerson("Ola")
	testbed.Same(t, "the first person's id", id, "main")

	used := map[string]bool{}
	for _, name := range []string{"Ola", "Ola", "Main"} {
		used[id] = true
		f.save("/panel/staff/"+id+"/edit", "remove-person")
		wantNoText(t, f.get("/panel/staff"), "takes over the existing bookings")
		id = f.addPerson(name)
		if used[id] {
			t.Errorf("%s got the id %q of someone who was removed", name, id)
		}
	}
}

func TestStaffThatAnImportRemovedCountsAsListed(t *testing.T) {
	t.Parallel()
	f := start(t, teamCatalog)
	f.importCatalog(soloCatalog)
	testbed.Same(t, "people after the import", len(f.business().GetStaff()), 0)
	if id := f.addPerson("Ola"); id == "main" || id == "ola" {
		t.Errorf("the new person got the id %q", id)
	}
}

func TestASecretIsMadeKeptAndRenewedButNeverRead(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	save := func(pairs ...string) *directoryv1.Endpoint {
		f.save("/panel/business", "webhook", pairs...)
		return f.business().GetWebhook()
	}
	first := save("webhook.url", "https://example.com/a").GetSecret()
	wantText(t, first, "whsec_")

	kept := save("webhook.url", "https://example.com/b", "webhook.secret", "whsec_"+strings.Repeat("A", 44))
	testbed.Same(t, "after a new address", []string{kept.GetUrl(), kept.GetSecret()}, []string{"https://example.com/b", first})

	if save("webhook.url", "https://example.com/b", "webhook.renew", "on").GetSecret() == first {
		t.Error("the secret was not renewed")
	}
}

func TestARefusedFormShowsEveryErrorAndStoresNothing(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	before := f.business()
	const path = "/panel/services/cut/edit"

	page := f.submit(http.StatusUnprocessableEntity, path, "service", serviceFields("Nowa", "long", "dear")...)
	wantText(t, page, `id="service.durationMin-error"`, `id="service.price-error"`, `value="dear"`)

	page = f.submit(http.StatusUnprocessableEntity, path, "service", serviceFields("Nowa", "long", "90")...)
	wantNoText(t, page, `id="service.price-error"`)

	page = f.post(http.StatusUnprocessableEntity, path, append(serviceFields("Nowa", "30", "90"), "form", "service", "revision", "0")...)
	wantText(t, page, "changed in the meantime")
	f.wantBusiness(before)
}

func TestAnApplicationWithAnErrorIsNotStored(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	fields := append(serviceFields("Strzyżenie", "30", "50"), "name", "Nowy", "town", "Łódź", "email", "ola@example.com", "mon", "9-17", "ownerPhone", "500100200")
	wantText(t, f.post(http.StatusUnprocessableEntity, "/dolacz", fields...), `id="ownerName-error"`)
	f.post(http.StatusSeeOther, "/dolacz", append(fields, "ownerName", "Ola")...)

	waiting, err := f.owners.ListApplications(t.Context(), &directoryv1.ListApplicationsRequest{})
	testbed.Must(t, err)
	testbed.Same(t, "applications", len(waiting.GetApplications()), 1)
}

func TestAMistypedTownIsQueriedOnceInAnApplication(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	fields := append(serviceFields("Strzyżenie", "30", "50"),
		"name", "Nowy", "town", "Warszwa", "email", "ola@example.com", "mon", "9-17", "ownerName", "Ola", "ownerPhone", "500100200")
	wantText(t, f.post(http.StatusUnprocessableEntity, "/dolacz", fields...), "Czy to Warszawa?", `name="townQueried" value="Warszwa"`)
	f.post(http.StatusSeeOther, "/dolacz", append(fields, "townQueried", "Warszwa")...)

	waiting, err := f.owners.ListApplications(t.Context(), &directoryv1.ListApplicationsRequest{})
	testbed.Must(t, err)
	testbed.Same(t, "applications", len(waiting.GetApplications()), 1)
}

func TestAMistypedTownIsQueriedOnceInThePanel(t *testing.T) {
	t.Parallel()
	f := start(t, soloCatalog)
	fields := []string{"name", "Studio Luna", "town", "Warszwa", "language", "pl", "timezone", "Europe/Warsaw"}
	wantText(t, f.submit(http.StatusUnprocessableEntity, "/panel/business", "profile", fields...), "Did you mean Warszawa?")
	testbed.Same(t, "town", f.business().GetTown(), "Łódź")
	f.save("/panel/business", "profile", append(fields, "townQueried", "Warszwa")...)
	f.save("/panel/business", "profile", fields...) // A stored town is not queried again.
}
