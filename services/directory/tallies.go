package directory

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const keepTallyDays = 90

func today() int64 { return int64(schedule.DateOf(time.Now().UTC())) }

// AddTallies implements the RPC.
func (o *Owners) AddTallies(ctx context.Context, req *directoryv1.AddTalliesRequest) (*directoryv1.AddTalliesResponse, error) {
	day := today()
	return &directoryv1.AddTalliesResponse{}, o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock("tallies") // brokers write the same rows in any order
		for business, tally := range req.GetTallies() {
			for outcome, rounds := range tally.GetOutcomes() {
				tx.Queue(`INSERT INTO tallies (business, day, outcome, rounds) VALUES ($1, $2, $3, $4)
					ON CONFLICT (business, day, outcome) DO UPDATE SET rounds = tallies.rounds + $4`, business, day, outcome, rounds)
			}
		}
		tx.Queue(`DELETE FROM tallies WHERE day <= $1`, day-keepTallyDays)
		return nil
	})
}

// GetTally implements the RPC.
func (o *Owners) GetTally(ctx context.Context, req *directoryv1.GetTallyRequest) (*directoryv1.GetTallyResponse, error) {
	tally := &directoryv1.Tally{Outcomes: map[string]int64{}}
	return &directoryv1.GetTallyResponse{Tally: tally}, o.db.Query(ctx, func(row database.Row) error {
		var outcome string
		var rounds int64
		err := row.Scan(&outcome, &rounds)
		tally.Outcomes[outcome] += rounds
		return err
	}, `SELECT outcome, rounds FROM tallies WHERE business = $1 AND day > $2`, req.GetBusiness(), today()-int64(req.GetDays()))
}
