package broker_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/broker"
)

// startRated starts a broker whose businesses have some ratings, by id, and may have agents on loopback.
func startRated(t testing.TB, ratings map[string]*market.Rating, entries ...*directoryv1.Business) *fixture {
	t.Helper()
	lex, err := loadLexicon()
	testbed.Must(t, err)
	var businesses []*market.Business
	for _, entry := range entries {
		business, err := replica.NewBusiness(entry)
		testbed.Must(t, err)
		business.Rating = ratings[business.ID]
		businesses = append(businesses, business)
	}
	f := start(t, false)
	f.Server = broker.NewServer(broker.Config{
		Market: replica.Fixed(market.New(businesses...)), Reader: pricelist.NewReader(lex), Sessions: f.sessions, Ledger: f.ledger,
		Outbound: safehttp.New([]netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}), MaxRounds: 100,
	})
	return f
}

func TestRatingsOrderBidsAfterFitAndBeforeNearness(t *testing.T) {
	t.Parallel()
	agent := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `{"offers": [{"ref": "r", "service": "cut", "start": "%[1]sT12:00:00Z", "end": "%[1]sT13:00:00Z", "price": {"amount": "90", "currency": "PLN"}}]}`, usualDay)
	}))
	t.Cleanup(agent.Close)
	hasAgent := func(b *directoryv1.Business) {
		b.Agent = &directoryv1.Endpoint{Url: agent.URL, Secret: "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="}
	}
	parks := func(b *directoryv1.Business) { b.Features = []string{"parking"} }
	ratings := map[string]*market.Rating{
		"lacking": market.NewRating(500, 2500), "many": market.NewRating(10, 40), "few": market.NewRating(3, 15), "poor": market.NewRating(5, 10),
	}
	f := startRated(t, ratings, salon("lacking", "10", eastBy(0)), salon("many", "90", parks, eastBy(0.1), hasAgent), salon("few", "80", parks, eastBy(0)),
		salon("new-near", "70", parks, eastBy(0)), salon("new-far", "60", parks, eastBy(0.1)), salon("poor", "50", parks, eastBy(0)))

	result := f.round(&marketv1.Intent{Sort: "rating", Needs: []string{"parking"}, Near: &marketv1.Point{Lat: new(51.76), Lon: new(19.46)}})
	average := func(bid *marketv1.Bid) any { return bid.GetRating().GetAverage() }
	testbed.Same(t, "bids", each(result, average), []string{"many 4", "few 5", "new-near 0", "new-far 0", "poor 2", "lacking 5"})
}

// BenchmarkRatedRound compares a round by rating over 200 rated businesses with a usual round over 200 unrated ones.
func BenchmarkRatedRound(b *testing.B) {
	entries, ratings := make([]*directoryv1.Business, 200), map[string]*market.Rating{}
	for i := range int32(200) {
		entries[i] = salon(fmt.Sprint("s", i), "80")
		ratings[entries[i].GetId()] = market.NewRating(100, 300+i*37%200)
	}
	markets, sorts := []*fixture{startRated(b, nil, entries...), startRated(b, ratings, entries...)}, []string{"", "rating"}
	var spent [2]time.Duration
	for b.Loop() {
		for i, f := range markets {
			began := time.Now()
			f.round(&marketv1.Intent{Sort: sorts[i]})
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-of-unrated")
}
