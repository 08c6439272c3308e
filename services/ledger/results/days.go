package results

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// inPeriod takes the business as $1, and a span as $2 and $3.
const inPeriod = ` business = $1 AND b.starts_at >= $2 AND b.starts_at < $3 AND source <> 'block'`

// sumDays gives each day's visits and takings. A booking belongs to the day on which its visit starts.
func (s *Server) sumDays(ctx context.Context, business *market.Business, dates schedule.Dates) (days []*ledgerv1.DayResult, err error) {
	for date := dates.First; date <= dates.Last; date++ {
		days = append(days, &ledgerv1.DayResult{Date: date.String()})
	}
	zone := business.Schedule.Zone
	dayOf := func(start int64) *ledgerv1.DayResult {
		return days[schedule.DateOf(time.Unix(start, 0).In(zone))-dates.First]
	}
	span := dates.Span(zone)
	cancelled, err := database.All(ctx, s.DB, database.Column[int64],
		`SELECT starts_at FROM bookings b WHERE status = 'released' AND confirmed_at IS NOT NULL AND`+inPeriod, business.ID, span.Start, span.End)
	if err != nil {
		return nil, err
	}
	for _, start := range cancelled {
		dayOf(start).Cancelled++
	}
	return days, s.DB.Query(ctx, func(row database.Row) error {
		var sold item
		if err := row.Scan(&sold.start, (*string)(&sold.source), &sold.isNoShow, &sold.position, &sold.price, &sold.bid); err != nil {
			return err
		}
		return sold.addTo(dayOf(sold.start))
	}, `SELECT b.starts_at, source, no_show, position, price, bid FROM bookings b JOIN items ON booking = id
		WHERE live AND status = 'confirmed' AND`+inPeriod, business.ID, span.Start, span.End)
}

// item is one service of a confirmed booking.
type item struct {
	start    int64 // of the booking
	source   booking.Source
	isNoShow bool
	position int
	price    string
	bid      []byte
}

// addTo adds the item's price to a day. The first item of a booking counts the booking too.
func (i *item) addTo(day *ledgerv1.DayResult) error {
	isFirst := i.position == 0
	if i.isNoShow {
		if isFirst {
			day.NoShows++
		}
		return nil
	}
	visits, takings := &day.Entered, &day.EnteredTakings
	if i.source == booking.FromMarket {
		visits, takings = &day.Online, &day.OnlineTakings
	}
	if i.price != "" {
		price, err := money.Parse(i.price)
		if err != nil {
			return err
		}
		*takings += int64(price)
	}
	if !isFirst {
		return nil
	}
	*visits++
	var bid marketv1.Bid
	err := proto.Unmarshal(i.bid, &bid)
	if bid.GetPriceFrom() {
		day.PricedFrom++
	}
	return err
}
