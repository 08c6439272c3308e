package ledger

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// salonWithCustomers has a past visit for each of them. A tenth are Annas, and one in twenty is a Nowak.
func salonWithCustomers(b *testing.B, db *database.DB, count int) *fixture {
	firsts := strings.Fields("Anna Maria Katarzyna Małgorzata Agnieszka Barbara Ewa Piotr Łukasz Zofia")
	lasts := strings.Fields(`Nowak Kowalska Wiśniewska Wójcik Kowalczyk Kamińska Lewandowska Zielińska Szymańska Woźniak
		Dąbrowska Kozłowska Jankowska Mazur Kwiatkowska Krawczyk Piotrowska Grabowska Nowakowska Pawłowska`)
	random := rand.New(rand.NewPCG(1, 2)) // the same customers in every run
	f := newFixture(b, db)
	f.edit(func(salon *directoryv1.Business) { salon.Services[0].DurationMin = new(int32(15)) })
	visits := make([]*ledgerv1.ImportedVisit, count)
	for n := range visits {
		visits[n] = visitRow(n, "ola", lastMonth-int64(n)*hour/4)
		name := firsts[random.IntN(len(firsts))] + " " + lasts[random.IntN(len(lasts))]
		visits[n].Contact = &marketv1.Contact{Name: name, Phone: fmt.Sprintf("60%07d", n*7919%10_000_000)}
	}
	for chunk := range slices.Chunk(visits, 1000) {
		testbed.Same(b, "faults", f.importVisits(chunk...).GetFaults(), nil)
	}
	began := time.Now()
	f.searchCustomers("salon", "anna")
	b.Logf("indexing %d customers took %v", count, time.Since(began))
	return f
}

// BenchmarkCustomerSearch compares a search among 20,000 customers with the same among 2,000, straight after their import.
func BenchmarkCustomerSearch(b *testing.B) {
	compare := func(b *testing.B, open func() *database.DB) {
		few, many := salonWithCustomers(b, open(), 2000), salonWithCustomers(b, open(), 20_000)
		for b.Loop() {
			for _, query := range []string{"a", "kowal", "anna nowak", "katarzyna kr", "anna kx", "60", "600007919", "919", "xyz"} {
				fewCost, manyCost := medianSearches(few, many, query)
				b.ReportMetric(manyCost/fewCost, "ratio:"+strings.ReplaceAll(query, " ", "_"))
				b.ReportMetric(manyCost, "µs:"+strings.ReplaceAll(query, " ", "_"))
			}
		}
	}
	b.Run("sqlite", func(b *testing.B) { compare(b, func() *database.DB { return testbed.SQLite(b) }) })
	b.Run("postgres", func(b *testing.B) {
		url := testbed.StartPostgres(b).NewDatabase(b)
		compare(b, func() *database.DB { return openCustomersPostgres(b, url) })
	})
}

// medianSearches searches two salons in turn, and gives each one's median in microseconds.
func medianSearches(first, second *fixture, query string) (float64, float64) {
	const turns = 201
	var costs [2][]float64
	for range turns {
		for i, f := range []*fixture{first, second} {
			began := time.Now()
			f.searchCustomers("salon", query)
			costs[i] = append(costs[i], float64(time.Since(began).Microseconds()))
		}
	}
	slices.Sort(costs[0])
	slices.Sort(costs[1])
	return costs[0][turns/2], costs[1][turns/2]
}
