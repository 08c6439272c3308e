package directory

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const maxDemandListed = 200

// AddDemand implements the RPC, by which the brokers of earlier releases count rounds.
func (o *Operator) AddDemand(ctx context.Context, req *directoryv1.AddDemandRequest) (*directoryv1.AddDemandResponse, error) {
	day := today()
	return &directoryv1.AddDemandResponse{}, o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock(searchesLock)
		for _, count := range req.GetDemand() {
			o.directory.addDemand(tx, day, count)
		}
		return nil
	})
}

func (o *Owners) writeUnmet(tx database.Tx, counter *tally.Counter) {
	for asked, unmet := range counter.Unmet {
		o.directory.addDemand(tx, int64(asked.Day), &directoryv1.Demand{
			Trade: asked.Trade, Town: asked.Town, CustomersNoBid: int64(unmet.NoBid), CustomersWidened: int64(unmet.Widened),
		})
	}
}

// addDemand stores only the lexicon's own trades and towns, so nothing that a caller typed is kept, and the rows of a day are bounded.
func (s *Server) addDemand(tx database.Tx, day int64, count *directoryv1.Demand) {
	if _, known := s.lex.Trade(count.GetTrade()); !known {
		return
	}
	tx.Queue(`INSERT INTO demand (day, trade, town, no_bid, widened, customers_no_bid, customers_widened) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (day, trade, town) DO UPDATE SET no_bid = demand.no_bid + $4, widened = demand.widened + $5,
			customers_no_bid = demand.customers_no_bid + $6, customers_widened = demand.customers_widened + $7`,
		day, count.GetTrade(), s.knownTown(count.GetTown()), count.GetNoBid(), count.GetWidened(), count.GetCustomersNoBid(), count.GetCustomersWidened())
}

// knownTown is the lexicon's name for a town, and empty for a place that it lacks.
func (s *Server) knownTown(town string) string {
	if !s.lex.KnowsTown(town) {
		return ""
	}
	return s.lex.Town(town)
}

// ListDemand implements the RPC.
func (o *Operator) ListDemand(ctx context.Context, req *directoryv1.ListDemandRequest) (*directoryv1.ListDemandResponse, error) {
	counts, err := database.All(ctx, o.db, scanDemand, `SELECT trade, town, CAST(sum(no_bid) AS BIGINT), CAST(sum(widened) AS BIGINT),
			CAST(sum(customers_no_bid) AS BIGINT), CAST(sum(customers_widened) AS BIGINT)
		FROM demand WHERE day > $1 GROUP BY trade, town HAVING sum(no_bid + widened + customers_no_bid + customers_widened) > 0
		ORDER BY sum(customers_no_bid + customers_widened) DESC, sum(no_bid + widened) DESC, trade, town LIMIT $2`,
		today()-int64(req.GetDays()), maxDemandListed)
	return &directoryv1.ListDemandResponse{Demand: counts}, err
}

func scanDemand(row database.Row) (*directoryv1.Demand, error) {
	count := &directoryv1.Demand{}
	return count, row.Scan(&count.Trade, &count.Town, &count.NoBid, &count.Widened, &count.CustomersNoBid, &count.CustomersWidened)
}
