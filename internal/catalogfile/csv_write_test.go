package catalogfile_test

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestEveryFieldSurvivesAnExport(t *testing.T) {
	t.Parallel()
	full := salonWith(`"1079.90"`, `"12.05", floorPrice: 0, priceFrom: false, addOn: false, bufferMin: 0, job: haircut`) + `
    address: 3 Maja 1/2
    timezone: UTC
    email: a@example.com
    language: en
    noticeMin: 0
    horizonDays: 5
    stepMin: 5
    webhook: ` + endpoint("https://example.com/a;b,-c", secretOf(32)) + `
    staff:
      - {id: b, name: "Nowak, Ola", services: cut, hours: {sat: ["9:00 – 12:00", "22:00-02:00"]}, calendar: "webcal://example.com/a"}
      - {id: a, name: "Nowak, Ola", hours: {}}
`
	businesses, err := load(t, full+strings.TrimPrefix(garage("", ""), "businesses:\n"))
	testbed.Must(t, err)
	wantRoundTrip(t, businesses)
}

func TestExportedCellsStayTextInASpreadsheet(t *testing.T) {
	t.Parallel()
	businesses, err := load(t, salon)
	testbed.Must(t, err)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+48 Salon": "'+48 Salon", "-A": "'-A", "@Ola": "'@Ola", "007": "'007", "1e3": "'1e3", "1/2": "'1/2",
		"mar-1": "'mar-1", "Maj 5": "'Maj 5", "PRAWDA": "'PRAWDA", "'Ola": "''Ola", "B,=1": "B,'=1", "B,'=1": "B,''=1",
		"Studio 54": "Studio 54", "Maja": "Maja",
	} {
		businesses[0].Name = name
		var written strings.Builder
		testbed.Must(t, catalogfile.Write(&written, catalogfile.CSV, businesses))
		for _, cells := range []string{"\r\n'7;" + want + ";", ";45;;1079,90;", ";'09:00-17:00;", ";'2027-05-04;"} {
			if !strings.Contains(written.String(), cells) {
				t.Errorf("no %q in:\n%s", cells, &written)
			}
		}
		wantRoundTrip(t, businesses)
	}
}
