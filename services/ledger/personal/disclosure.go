package personal

import (
	"context"

	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Disclose implements [privacy.Keeper].
func (k *Keeper) Disclose(ctx context.Context, person *privacy.Person, found privacy.Disclosure) error {
	bookings, err := k.Store.OfPerson(ctx, person)
	if err != nil {
		return err
	}
	for _, b := range bookings {
		if b.Source == booking.Block {
			found.Add("notesOnBlockedTime", privacy.Record{"business": b.Business(), "start": b.Bid.GetStart(), "note": b.Note})
		} else {
			found.Add("bookings", bookingRecord(b))
		}
	}
	for _, phone := range person.Phones {
		businesses, err := k.Store.BlockedBy(ctx, phone)
		if err != nil {
			return err
		}
		for _, business := range businesses {
			found.Add("blockedNumbers", privacy.Record{"business": business, "phone": phone})
		}
	}
	if err := k.Ratings.Disclose(ctx, person, bookings, found); err != nil {
		return err
	}
	return k.Customers.Disclose(ctx, person, bookings, found)
}

// bookingRecord leaves out the session and the link's secret, either of which opens the booking.
func bookingRecord(b *booking.Booking) privacy.Record {
	record := privacy.Record{
		"id": b.ID, "status": b.Status, "source": b.Source, "noShow": b.NoShow, "createdAt": privacy.Time(b.CreatedAt),
		"contact": privacy.Message(b.Contact), "note": b.Note, "address": b.Address,
		"visit": privacy.Message(b.Bid), "request": privacy.Message(b.Conversation),
		"trust": b.Trust, "clientHash": b.Client, "networkHash": b.Network, "erasureWaits": b.ErasureWaits,
	}
	if b.ConfirmedAt != nil {
		record["confirmedAt"] = privacy.Time(*b.ConfirmedAt)
	}
	if b.CancelReason != "" {
		record["cancelReason"] = b.CancelReason
	}
	if b.ReleasedAt != nil {
		record["cancelledAt"] = privacy.Time(*b.ReleasedAt)
	}
	return record
}
