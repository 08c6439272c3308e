package directory

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const keepTallyDays = 90

func today() int64 { return int64(schedule.DateOf(time.Now().UTC())) }

// AddTallies implements the RPC.
func (o *Owners) AddTallies(ctx context.Context, req *directoryv1.AddTalliesRequest) (*directoryv1.AddTalliesResponse, error) {
	day := today()
	return &directoryv1.AddTalliesResponse{}, o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock("tallies") // brokers write the same rows in any order
		for business, added := range req.GetTallies() {
			for outcome, rounds := range added.GetOutcomes() {
				tx.Queue(`INSERT INTO tallies (business, day, outcome, rounds) VALUES ($1, $2, $3, $4)
					ON CONFLICT (business, day, outcome) DO UPDATE SET rounds = tallies.rounds + $4`, business, day, outcome, rounds)
			}
		}
		return nil
	})
}

func writeVerdicts(tx database.Tx, counter *tally.Counter) {
	for of, counts := range counter.Businesses {
		for verdict := range tally.Verdicts {
			if change := counts.Customers[verdict]; change != 0 {
				tx.Queue(`INSERT INTO verdicts (business, day, verdict, customers) VALUES ($1, $2, $3, $4)
					ON CONFLICT (business, day, verdict) DO UPDATE SET customers = verdicts.customers + $4`, of.Business, int64(of.Day), verdict.String(), int64(change))
			}
		}
	}
}

// GetTally implements the RPC.
func (o *Owners) GetTally(ctx context.Context, req *directoryv1.GetTallyRequest) (*directoryv1.GetTallyResponse, error) {
	rounds, err := o.sumByName(ctx, req, `SELECT outcome, rounds FROM tallies WHERE business = $1 AND day > $2`)
	if err != nil {
		return nil, err
	}
	customers, err := o.sumByName(ctx, req, `SELECT verdict, customers FROM verdicts WHERE business = $1 AND day > $2 AND customers > 0`)
	return &directoryv1.GetTallyResponse{Tally: &directoryv1.Tally{Outcomes: rounds}, Customers: customers}, err
}

// sumByName adds up the names and counts that a query finds for a business since a day.
func (o *Owners) sumByName(ctx context.Context, req *directoryv1.GetTallyRequest, query string) (map[string]int64, error) {
	sums := map[string]int64{}
	return sums, o.db.Query(ctx, func(row database.Row) error {
		var name string
		var count int64
		err := row.Scan(&name, &count)
		sums[name] += count
		return err
	}, query, req.GetBusiness(), today()-int64(req.GetDays()))
}
