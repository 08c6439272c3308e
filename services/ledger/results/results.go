// Package results sums up a business's visits, its takings, and how full its people are.
package results

import (
	"context"
	"embed"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/tally"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

//go:embed migrations
var migrations embed.FS

// Migrate makes the package's index. The bookings' tables are there already.
func Migrate(ctx context.Context, db *database.DB) error {
	return db.Migrate(ctx, "results", migrations)
}

// Committed reports a change if it has confirmed a customer's own booking.
func Committed(reporter *tally.Reporter, before, after *booking.Booking) {
	if after.Source == booking.FromMarket && before.Status != booking.Confirmed && after.Status == booking.Confirmed {
		reporter.AddBooking(after.Session, &tally.Booking{At: time.Now().UnixMicro(), Business: after.Business(), Trade: after.Conversation.GetIntent().GetTrade()})
	}
}

// Server is the ResultService.
type Server struct {
	ledgerv1.UnimplementedResultServiceServer

	DB     *database.DB
	Placer *placing.Placer
}

// GetResults implements the RPC.
func (s *Server) GetResults(ctx context.Context, req *ledgerv1.GetResultsRequest) (*ledgerv1.GetResultsResponse, error) {
	business := s.Placer.Business(ctx, req.GetBusiness())
	if business == nil {
		return nil, apierror.UnknownBusiness
	}
	today := schedule.DateOf(time.Now().In(business.Schedule.Zone))
	dates := schedule.Dates{First: today + 1 - schedule.Date(req.GetDays()), Last: today}
	days, err := s.sumDays(ctx, business, dates)
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.GetResultsResponse{Days: days}
	if business.Agent != nil {
		return response, nil
	}
	if dates.First, err = s.firstDayInUse(ctx, business, dates); err != nil {
		return nil, err
	}
	response.WorkloadsFrom = dates.First.String()
	response.Workloads, err = s.workloads(ctx, business, dates)
	return response, err
}
