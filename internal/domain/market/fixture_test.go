package market_test

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
)

// salonFile has Ola and Ewa, who cut on the same terms, and Kasia, who is dearer and alone colours.
const salonFile = `
businesses:
  - id: salon
    town: Łódź
    hours: {mon: ["09:00-17:00"]}
    staff:
      - {id: ola, name: Ola, services: [cut, gloss]}
      - {id: kasia, name: Kasia}
      - {id: ewa, name: Ewa, services: [cut, gloss]}
    services:
      - {id: cut, name: Strzyżenie damskie, trade: hairdresser, durationMin: 60, price: 100, byStaff: {kasia: {price: 150}}}
      - {id: colour, name: Koloryzacja, trade: hairdresser, durationMin: 90, price: 200}
      - {id: gloss, name: Tonowanie, trade: hairdresser, durationMin: 15, price: 40, addOn: true}
`

func readBusinesses(t *testing.T, catalog string) (businesses []*market.Business) {
	t.Helper()
	file, err := catalogfile.Read("catalog.yaml", strings.NewReader(catalog), "")
	testbed.Must(t, err)
	testbed.Must(t, file.Explain(nil))
	for _, entry := range file.Businesses {
		business, err := replica.NewBusiness(entry)
		testbed.Must(t, err)
		businesses = append(businesses, business)
	}
	return businesses
}

// salon reads salonFile after some edits, which are pairs of old and new text.
func salon(t *testing.T, edits ...string) *market.Business {
	t.Helper()
	return readBusinesses(t, strings.NewReplacer(edits...).Replace(salonFile))[0]
}

func idsOf(services []*market.Service) string {
	ids := make([]string, len(services))
	for i, service := range services {
		ids[i] = service.ID
	}
	return strings.Join(ids, " ")
}
