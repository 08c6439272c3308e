package catalogfile_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// studio is the salon with more fields for its service, and more lines for itself.
func studio(service string, lines ...string) string {
	source := salon
	if service != "" {
		source = salonWith("id: cut,", "id: cut, "+service+",")
	}
	return source + "    " + strings.Join(lines, "\n    ") + "\n"
}

const (
	twoPeople = "staff: [{id: a, name: A, services: cut}, {id: b, name: B}]"
	oneRoom   = "resources: [{id: room, name: Room}]"
	sixPM     = "seats: 5, classes: {mon: 18:00}"
	// secondClass starts while the salon's service runs, if that starts at 18:00.
	secondClass = "  - {id: late, name: B, trade: barber, durationMin: 60, price: 0, seats: 5, uses: room, classes: {mon: 18:30}}"
)

func TestFaultsOfResourcesClassesAndRotasHaveTheirPlaces(t *testing.T) {
	t.Parallel()
	person := func(fields string) string { return studio("", "staff: [{id: a, name: A, "+fields+"}]") }
	for _, c := range [][2]string{
		{studio("uses: laser"), `.services[0].uses[0]: "laser" is not`},
		{studio("uses: [room, room]", oneRoom), `.uses[1]: "room" is listed twice`},
		{studio("", "resources: [{id: a, name: A, count: 101}]"), ".resources[0].count: must be from 1 to 100"},
		{studio("byStaff: {c: {price: 1}}", twoPeople), ".byStaff.c: is not the id"},
		{studio("byStaff: {a: {}}", twoPeople), ".byStaff.a: must give a price"},
		{studio("byStaff: {a: 150}", twoPeople), ".byStaff.a: must be keys with values"},
		{studio("gap: {afterMin: 15, min: 30}"), ".gap: ends after 45 minutes"},
		{studio("gap: {afterMin: 0, min: 30}"), ".gap.afterMin: must be from 1"},
		{studio("gap: {afterMin: 10, min: 20}, byStaff: {a: {durationMin: 30}}", twoPeople), ".byStaff.a.durationMin: must be over 30"},
		{studio("travel: {km: 5, min: 241}"), ".travel.min: must be from 0 to 240"},
		{studio("seats: 5"), ".classes: is required beside seats"},
		{studio("classes: {mon: 18:00}"), ".seats: is required beside classes"},
		{studio("seats: 501, classes: {mon: 18:00}"), ".seats: must be from 1 to 500"},
		{studio("seats: 5, classes: {}"), ".classes: must list at least one"},
		{studio("seats: 5, classes: {mon: 24:00}"), `.classes.mon[0]: "24:00" is not a start`},
		{studio(sixPM + ", gap: {afterMin: 1, min: 1}"), ".gap: must be left out of a class"},
		{studio(sixPM + ", travel: {km: 1}"), ".travel: must be left out of a class"},
		{studio("seats: 5, classes: {sun: 23:30, mon: 0:00}"), ".classes.mon[0]: 00:00 overlaps the class"},
		{studio("seats: 5, bufferMin: 20, classes: {mon: [18:00, 19:00]}"), ".classes.mon[1]: 19:00 overlaps"},
		{studio(sixPM, secondClass, oneRoom), `.services[1].classes.mon[0]: 18:30 overlaps the class "cut" at 18:00`},
		{studio(sixPM+", uses: room", secondClass, oneRoom, twoPeople), `at 18:30, 2 classes use "room", and its count is 1`},
		{studio("", secondClass, oneRoom, "staff: [{id: a, name: A, services: cut}]"), ".services[1]: nobody does it"},
		{person("rota: {from: 2027-01-05, weeks: [{}, {}]}"), ".rota.from: must be a Monday, and 2027-01-05 is a Tuesday"},
		{person("rota: {from: 2027-01-04, weeks: [{}]}"), ".rota.weeks: must list from 2 to 6"},
		{person("hours: {}, rota: {from: 2027-01-04, weeks: [{}, {}]}"), ".rota: takes the place of hours"},
		{person("rota: {from: 2027-01-04, weeks: [{sun: 22:00-08:00}, {mon: 07:00-09:00}]}"), ".weeks[1].mon[0]: 07:00-09:00 overlaps"},
		{person("closed: soon"), ".staff[0].closed[0]:"},
		{person("hoursOn: {2027-02-30: []}"), ".staff[0].hoursOn.2027-02-30: must be one date"},
		{studio("", "hoursOn: {2027-12-31: [09:00-13:00, 12:00-14:00]}"), "file:10: businesses[0] (7).hoursOn.2027-12-31[1]: 12:00-14:00 overlaps"},
		{studio("", "hoursOn: {2027-12-31: }"), ".hoursOn.2027-12-31"},
		{studio("", "features: [homeVisit]"), "did you mean home-visit?"},
		{studio("", "phone: 12"), ".phone:"},
		{studio("", "url: javascript:alert(1)"), ".url: must be a whole URL"},
		{studio("", "location: {lat: NaN, lon: 0}"), ".location.lat: must be from -90 to 90"},
		{studio("", "location: {lat: 51}"), ".location.lon: is required"},
		{studio("", "cancelMin: -1"), ".cancelMin: must be from 0"},
		{garage("", oneRoom), ".resources: must be left out beside agent"},
		{garage("travel: {km: 1}", ""), ".services[0].travel: must be left out beside agent"},
	} {
		_, err := load(t, c[0])
		wantError(t, err, c[1])
		wantError(t, err, "has a fault,")
	}
}

func TestResourcesClassesAndRotasSurviveAnExport(t *testing.T) {
	t.Parallel()
	example, err := os.ReadFile("../../examples/catalog.yaml")
	testbed.Must(t, err)
	for _, source := range []string{
		string(example),
		studio(sixPM+", uses: room", secondClass, "resources: [{id: room, name: Room, count: 2}]", twoPeople),
		studio("floorPrice: 900, byStaff: {a: {price: 12.05}, b: {durationMin: 5}}, travel: {km: 1, min: 0}", twoPeople),
		studio("", `description: "a; b\n\n=1 | c"`, "location: {lat: 0, lon: -0.00001}", "phone: +48 42 000 00 00", "url: https://example.com/#a"),
		studio("", "hoursOn: {2027-12-24: [], 2027-12-31: [9:00 – 12:00, 22:00-02:00]}"),
		studio("", "staff: [{id: a, name: A, rota: {from: 2027-01-04, weeks: [{}, {sun: [22:00-08:00], mon: [07:00-09:00, 10:00-11:00]}]}}]"),
	} {
		businesses, err := load(t, source)
		testbed.Must(t, err)
		wantRoundTrip(t, businesses)
	}
}

const polishStudio = `Firma;Miasto;Pon;Godziny w dniu;Branża;Usługa;Czas;Cena;Używa;Według pracownika;Miejsca;Zajęcia pon;Pracownik;Grafik od;Grafik;Zasób;Liczba sztuk
Luna;Łódź;9-17;31.12.2027: 9-13 | 24.12.2027 nieczynne;fryzjer;Cięcie;45;80;Duża sala;"Żaneta: 1 150,50 zł, 30 min
Ola: 90 min";;;;;;;
;;;;;Kurs;60;40;;Ola: 35;12;9, 18.30;;;;;
;;;;;;;;;;;;Żaneta;4.01.2027;pon-wt 7-11, 12-14 | wolne;;
;;;;;;;;;;;;Ola;;;;
;;;;;;;;;;;;;;;Duża sala;2
`

func TestPolishCellsMeanWhatTheYAMLDoes(t *testing.T) {
	t.Parallel()
	want, err := load(t, `businesses:
  - id: luna
    name: Luna
    town: Łódź
    hours: {mon: 09:00-17:00}
    hoursOn: {2027-12-31: 09:00-13:00, 2027-12-24: []}
    resources: [{id: duza-sala, name: Duża sala, count: 2}]
    staff:
      - {id: zaneta, name: Żaneta, rota: {from: 2027-01-04, weeks: [{mon: &a [07:00-11:00, 12:00-14:00], tue: *a}, {}]}}
      - {id: ola, name: Ola}
    services:
      - {id: ciecie, name: Cięcie, trade: hairdresser, durationMin: 45, price: 80, uses: duza-sala,
         byStaff: {zaneta: {price: 1150.50, durationMin: 30}, ola: {durationMin: 90}}}
      - {id: kurs, name: Kurs, trade: hairdresser, durationMin: 60, price: 40, byStaff: {ola: {price: 35}}, seats: 12, classes: {mon: [9:00, 18:30]}}
`)
	testbed.Must(t, err)
	got, err := load(t, polishStudio)
	if diff := cmp.Diff(want, got, protocmp.Transform()); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestAFaultWithinACellNamesItsRowAndColumn(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"Ola: 35", "Jan: 35", "row 3, column J (Według pracownika): Jan: is not the id"},
		{"Ola: 35", "Ola 35", "row 3, column J (Według pracownika): must be like"},
		{"Ola: 35", "Ola: 35 | ola: 40", "row 3, column J (Według pracownika): Ola: is not the id"},
		{"9-13", "2-6", "row 2, column D (Godziny w dniu): 2027-12-31:"},
		{"pon-wt", "wt-pon", "row 4, column O (Grafik): must be like"},
		{"12-14", "10-14", "row 4, column O (Grafik): mon: 10:00-14:00 overlaps"},
		{"4.01.2027", "5.01.2027", "row 4, column N (Grafik od): must be a Monday"},
		{"sala;2", "sala;0", "row 6, column Q (Liczba sztuk): must be from 1"},
		{"18.30;;;;;", "18.30;;;;Sala;", "row 3, column P (Zasób): belongs on a row of the resource's own"},
	} {
		_, err := load(t, strings.Replace(polishStudio, c[0], c[1], 1))
		wantError(t, err, c[2])
	}
}
