package mine

import (
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

func (s *Server) describe(b *booking.Booking, now time.Time) *ledgerv1.MyBooking {
	return &ledgerv1.MyBooking{
		Token:  b.Token(),
		State:  stateOf(b, now),
		Bid:    b.Bid,
		Place:  s.Notifier.Current(b).Place(),
		Repeat: repeatOf(b.Bid, s.Notifier.Market.Current().Listed(b.Business())),
	}
}

func stateOf(b *booking.Booking, now time.Time) string {
	switch {
	case b.CancelledBy == booking.ByRefusal:
		return "refused"
	case !b.IsLive():
		return string(b.Status)
	case b.Pending != booking.Nothing:
		return "pending"
	case b.NoShow:
		return "no-show"
	case b.Status == booking.Confirmed && hasEnded(b, now):
		return "ended"
	}
	return string(b.Status)
}

func hasEnded(b *booking.Booking, now time.Time) bool {
	end, _ := time.Parse(time.RFC3339, b.Bid.GetEnd()) // the hub wrote it
	return !now.Before(end)
}

// repeatOf is as much of a visit as its business still sells. It is nil without a business.
func repeatOf(bid *marketv1.Bid, business *market.Business) *ledgerv1.Repeat {
	if business == nil {
		return nil
	}
	var services []string
	for _, item := range market.Items(bid) {
		if !slices.Contains(services, item.GetService()) {
			services = append(services, item.GetService())
		}
	}
	for _, staff := range []string{onlyPerson(bid), ""} {
		if _, _, err := business.Select(services, staff); err == nil {
			return &ledgerv1.Repeat{Services: services, Staff: staff}
		}
	}
	return &ledgerv1.Repeat{}
}

// onlyPerson is the id of the named person who does all of a visit, if there is one.
func onlyPerson(bid *marketv1.Bid) string {
	for _, item := range market.Items(bid) {
		if item.GetStaff() != bid.GetStaff() || item.GetStaffName() == "" {
			return ""
		}
	}
	return bid.GetStaff()
}
