package agenda

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify"
)

func (s *Server) entries(bookings []*booking.Booking, outside []*ledgerv1.Claim) []*ledgerv1.Entry {
	entries := make([]*ledgerv1.Entry, len(bookings))
	for i, b := range bookings {
		entries[i] = s.entry(b, outside)
	}
	return entries
}

// entry writes a booking out, and flags it if it clashes with an outside event.
func (s *Server) entry(b *booking.Booking, outside []*ledgerv1.Claim) *ledgerv1.Entry {
	entry := &ledgerv1.Entry{
		Hold: b.Proto(), Visit: b.Bid, Kind: kindOf(b.Source), Note: b.Note, Address: b.Address, Sequence: b.Sequence,
		NoShow: b.NoShow, MayBeNoShow: b.MayBeNoShow(time.Now()), Stranger: b.Trust == booking.Stranger,
		Clash: b.Source != booking.Block && slices.ContainsFunc(outside, func(event *ledgerv1.Claim) bool { return clashes(b, event) }),
	}
	if b.Status == booking.Released {
		entry.CancelledBy, entry.CancelReason = string(b.CancelledBy), b.CancelReason
	}
	setReach(entry, s.Notifier.Reach(b, time.Now(), notify.Hindrances{}))
	return entry
}

// checkedEntry is entry for one booking, whose customer's messages it also checks on.
// If that check fails it promises none, and does not fail a change that has been made.
func (s *Server) checkedEntry(ctx context.Context, b *booking.Booking, outside []*ledgerv1.Claim) *ledgerv1.Entry {
	entry := s.entry(b, outside)
	known, err := s.Notifier.Hindrances(ctx, b)
	if err != nil {
		slog.WarnContext(ctx, "cannot check on a customer's messages", "error", err)
		known = notify.Hindrances{MailDelayed: true, TextsDelayed: true}
	}
	setReach(entry, s.Notifier.Reach(b, time.Now(), known))
	return entry
}

func setReach(entry *ledgerv1.Entry, reach notify.Reach) {
	entry.Mailed, entry.Texted, entry.Obstacle = reach.Mailed, reach.Texted, reach.Obstacle
}

func clashes(b *booking.Booking, event *ledgerv1.Claim) bool {
	return slices.ContainsFunc(market.Items(b.Bid), func(item *marketv1.Item) bool {
		if item.GetStaff() != event.GetStaff() {
			return false
		}
		span := market.TimeOf(item)
		if item.GetEnd() == b.Bid.GetEnd() {
			span.End = b.Span.End // with its buffer
		}
		return span.Overlaps(schedule.Span{Start: event.GetStart(), End: event.GetEnd()})
	})
}

func kindOf(source booking.Source) ledgerv1.EntryKind {
	switch source {
	case booking.Entered:
		return ledgerv1.EntryKind_ENTRY_KIND_ENTERED
	case booking.Imported:
		return ledgerv1.EntryKind_ENTRY_KIND_IMPORTED
	case booking.Block:
		return ledgerv1.EntryKind_ENTRY_KIND_BLOCK
	default:
		return ledgerv1.EntryKind_ENTRY_KIND_MARKET
	}
}
