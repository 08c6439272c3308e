package directory_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	"github.com/intenthub/intenthub/services/directory"
)

// counting is a directory with a reporter in front of it.
type counting struct {
	t        testing.TB
	owners   *directory.Owners
	reporter tally.Reporter
	// losesAnswers makes each report seem to fail after it has been stored.
	losesAnswers bool
}

func newCounting(t testing.TB, db *database.DB) *counting {
	t.Helper()
	lex, err := lexicon.Load()
	testbed.Must(t, err)
	server, err := directory.New(t.Context(), db, lex, func(context.Context) error { return nil })
	testbed.Must(t, err)
	c := &counting{t: t, owners: server.Owners(budget.Quotas{}, directory.Mailing{})}
	c.reporter.Directory = c
	return c
}

func (c *counting) AddSearches(ctx context.Context, req *directoryv1.AddSearchesRequest, _ ...grpc.CallOption) (*directoryv1.AddSearchesResponse, error) {
	response, err := c.owners.AddSearches(ctx, req)
	if c.losesAnswers {
		return nil, apierror.Unavailable
	}
	return response, err
}

// fared is one business in a round: an offer that was shown, unless it has a verdict.
type fared struct {
	business                string
	verdict                 tally.Verdict
	price, lateness, metres int64
}

// searchStep is a round or a booking of a session, at a time.
type searchStep func(c *counting, session string, at int64)

func roundOf(businesses ...fared) searchStep { return roundLike(func(*tally.Round) {}, businesses...) }

func roundByName(business string) searchStep {
	return roundLike(func(round *tally.Round) { round.ByName = true }, fared{business: business})
}

func roundLike(change func(*tally.Round), businesses ...fared) searchStep {
	return func(c *counting, session string, at int64) {
		shown := &directoryv1.ShownOffers{}
		round, roster := &tally.Round{At: at, Trade: "hairdresser", Town: "Łódź", Shown: shown}, make([]string, len(businesses))
		for place, b := range businesses {
			roster[place], round.Verdicts = b.business, append(round.Verdicts, byte(b.verdict))
			if b.verdict == tally.Shown {
				shown.Places, shown.Prices, shown.Similar = append(shown.Places, int64(place)), append(shown.Prices, b.price), append(shown.Similar, false)
				shown.Lateness, shown.Distances = append(shown.Lateness, b.lateness), append(shown.Distances, b.metres)
			}
		}
		change(round)
		c.reporter.AddRound(session, round, roster)
	}
}

func bookingAt(business string) searchStep {
	return func(c *counting, session string, at int64) {
		c.reporter.AddBooking(session, &tally.Booking{At: at, Business: business, Trade: "hairdresser"})
	}
}

// play reports each step by itself, a second apart.
func (c *counting) play(session string, steps ...searchStep) {
	for i := range steps {
		c.playStep(session, steps, i)
	}
}

func (c *counting) playStep(session string, steps []searchStep, i int) {
	steps[i](c, session, time.Now().Truncate(24*time.Hour).Add(time.Duration(i)*time.Second).UnixMicro())
	testbed.Must(c.t, c.reporter.Flush(c.t.Context()))
}

// counts gives the verdicts of the businesses "a" and "b", as "a closed 1".
func (c *counting) counts() (counts []string) {
	for _, business := range []string{"a", "b"} {
		got, err := c.owners.GetTally(c.t.Context(), &directoryv1.GetTallyRequest{Business: business, Days: 7})
		testbed.Must(c.t, err)
		for verdict, customers := range got.GetCustomers() {
			counts = append(counts, fmt.Sprint(business, " ", verdict, " ", customers))
		}
	}
	slices.Sort(counts)
	return counts
}

var (
	aIsCheaper = roundOf(fared{business: "a", price: 70}, fared{business: "b", price: 80})
	bothClosed = roundOf(fared{business: "a", verdict: tally.Closed}, fared{business: "b", verdict: tally.Closed})
)

func TestASearchCountsOnceByHowItEnded(t *testing.T) {
	t.Parallel()
	mixed := []fared{{business: "a", price: 70}, {business: "b", price: 80, lateness: 60}}
	timed := func(round *tally.Round) { round.Priority = directoryv1.Priority_PRIORITY_TIME }
	for name, search := range map[string]struct {
		steps []searchStep
		a, b  string
	}{
		"refined twice":           {[]searchStep{bothClosed, aIsCheaper, aIsCheaper, bookingAt("a")}, "won-price", "price"},
		"left":                    {[]searchStep{bothClosed, aIsCheaper}, "nowhere", "nowhere"},
		"left on a closed day":    {[]searchStep{aIsCheaper, bothClosed}, "closed", "closed"},
		"chose the dearer":        {[]searchStep{aIsCheaper, bookingAt("b")}, "elsewhere", "won"},
		"wanted a time":           {[]searchStep{roundLike(timed, mixed...), bookingAt("a")}, "won-time", "time"},
		"chose the nearer":        {[]searchStep{roundOf(fared{business: "a", metres: 900}, fared{business: "b", metres: 4000}), bookingAt("a")}, "won-distance", "distance"},
		"had one offer":           {[]searchStep{roundOf(fared{business: "a"}, fared{business: "b", verdict: tally.Full}), bookingAt("a")}, "won-alone", "full"},
		"asked by name":           {[]searchStep{roundByName("b"), roundByName("a"), bookingAt("a")}, "won-name", "elsewhere"},
		"found it, then named it": {[]searchStep{aIsCheaper, roundByName("a"), bookingAt("a")}, "won-price", "price"},
		"browsed on afterwards":   {[]searchStep{aIsCheaper, bookingAt("a"), bothClosed}, "won-price", "price"},
		"booked twice":            {[]searchStep{aIsCheaper, bookingAt("a"), aIsCheaper, bookingAt("a")}, "won-price", "price"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newCounting(t, testbed.SQLite(t))
			c.play("s", search.steps...)
			testbed.Same(t, "counts", c.counts(), []string{"a " + search.a + " 1", "b " + search.b + " 1"})
		})
	}
}

func TestCountsOfCustomers(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"ReplicasMayReportInAnyOrderAndTwice": func(t *testing.T, db *database.DB) {
			c, steps := newCounting(t, db), []searchStep{bothClosed, aIsCheaper, roundByName("a"), bookingAt("a")}
			for session := range 20 {
				for _, i := range rand.Perm(2 * len(steps)) {
					c.playStep(fmt.Sprint(session), steps, i%len(steps))
				}
			}
			testbed.Same(t, "counts", c.counts(), []string{"a won-price 20", "b price 20"})
		},
		"AFailedReportIsRepeatedAndCountsOnce": func(t *testing.T, db *database.DB) {
			c := newCounting(t, db)
			for session := range 600 { // more than one batch
				bothClosed(c, fmt.Sprint(session), time.Now().UnixMicro())
			}
			c.losesAnswers = true
			testbed.Fails(t, c.reporter.Flush(t.Context()), apierror.Unavailable)
			c.losesAnswers = false
			testbed.Must(t, c.reporter.Flush(t.Context()))
			testbed.Same(t, "counts", c.counts(), []string{"a closed 600", "b closed 600"})
		},
		"UnmetDemandCountsCustomersApartFromEarlierRounds": func(t *testing.T, db *database.DB) {
			c := newCounting(t, db)
			_, err := c.owners.Operator().AddDemand(t.Context(), &directoryv1.AddDemandRequest{Demand: []*directoryv1.Demand{{Trade: "hairdresser", Town: "Łódź", NoBid: 7}}})
			testbed.Must(t, err)
			c.play("gave up", bothClosed, bothClosed, roundOf())
			c.play("found one", bothClosed, aIsCheaper)
			c.play("typed a place", roundLike(func(round *tally.Round) { round.Town, round.Widened = "U cioci Zosi", true }, fared{business: "a"}))
			listed, err := c.owners.Operator().ListDemand(t.Context(), &directoryv1.ListDemandRequest{Days: 7})
			testbed.Must(t, err)
			testbed.Same(t, "demand", listed.GetDemand(), []*directoryv1.Demand{
				{Trade: "hairdresser", Town: "Łódź", NoBid: 7, CustomersNoBid: 1}, {Trade: "hairdresser", CustomersWidened: 1},
			})
		},
		"EndedSearchesAreForgottenAndTheirCountsStay": func(t *testing.T, db *database.DB) {
			c := newCounting(t, db)
			c.play("old", aIsCheaper)
			testbed.Must(t, db.Write(t.Context(), func(tx database.Tx) error {
				tx.Queue(`UPDATE searches SET day = day - 3`)
				tx.Queue(`UPDATE rosters SET day = day - 3`)
				return nil
			}))
			c.play("new", roundByName("a"))
			testbed.Must(t, c.owners.Expire(t.Context(), time.Hour))
			kept, err := database.All(t.Context(), db, database.Column[int64], `SELECT count(*) FROM searches UNION ALL SELECT count(*) FROM rosters`)
			testbed.Must(t, err)
			testbed.Same(t, "searches and rosters", kept, []int64{1, 1})
			testbed.Same(t, "counts", c.counts(), []string{"a nowhere 2", "b nowhere 1"})
		},
		"ARoundMustFitItsRoster": func(t *testing.T, db *database.DB) {
			_, err := newCounting(t, db).owners.AddSearches(t.Context(), &directoryv1.AddSearchesRequest{
				Searches: []*tally.Search{{Rounds: []*tally.Round{{Roster: 1, Verdicts: []byte{200}}}}}, Rosters: tally.Rosters{1: {Businesses: []string{"a"}}},
			})
			testbed.Same(t, "status", apierror.From(err).Status, 400)
		},
	})
}

// BenchmarkAddSearches gives what it costs to store and count a new customer's round of 300 businesses, among 2,000 that are reported together.
func BenchmarkAddSearches(b *testing.B) {
	const customers = 2000
	c, town := newCounting(b, testbed.SQLite(b)), make([]fared, 300)
	for i := range town {
		town[i] = fared{business: fmt.Sprint("salon-fryzjerski-", i), price: 8000}
		if i >= 20 {
			town[i].verdict = tally.Outranked
		}
	}
	for b.Loop() {
		b.StopTimer()
		for range customers {
			roundOf(town...)(c, fmt.Sprint(rand.Int()), time.Now().UnixMicro())
		}
		b.StartTimer()
		testbed.Must(b, c.reporter.Flush(b.Context()))
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*customers), "µs/round")
}
