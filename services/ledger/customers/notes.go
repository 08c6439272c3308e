package customers

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const maxNote = 2000

// setNote replaces a customer's note, unless it is no longer the one that its writer saw. A repeat succeeds.
func (b *Book) setNote(ctx context.Context, customer record, note, previous string) error {
	note, previous = cleanNote(note), cleanNote(previous)
	if utf8.RuneCountInString(note) > maxNote {
		return apierror.InvalidField("note", "must be at most %d characters", maxNote)
	}
	return b.Store.Locked(ctx, customer.business, func(tx database.Tx) error {
		changed, err := tx.Exec(ctx, `UPDATE customers SET note = $2 WHERE id = $1 AND note IN ($2, $3)`, customer.GetId(), note, previous)
		if err == nil && changed == 0 {
			return apierror.InvalidField("previous", "is no longer the note: someone has changed it")
		}
		return err
	})
}

// cleanNote trims a note, and drops the control characters other than line feeds and tabs.
func cleanNote(note string) string {
	return strings.TrimSpace(keepOnly(note, func(r rune) bool { return r == '\n' || r == '\t' || !unicode.IsControl(r) }))
}

// Disclose adds the businesses' notes about a person who has these bookings. The rest of the book only repeats the bookings.
func (b *Book) Disclose(ctx context.Context, person *privacy.Person, bookings []*booking.Booking, found privacy.Disclosure) error {
	noted, err := b.notedAbout(ctx, person, bookings)
	for _, r := range noted {
		found.Add("customerNotes", privacy.Record{"business": r.business, "note": r.GetNote()})
	}
	return err
}

// EraseNotes removes the notes about a person who has these bookings, and counts them.
// It does not wait for a visit that cannot be cancelled.
func (b *Book) EraseNotes(ctx context.Context, person *privacy.Person, bookings []*booking.Booking) (int64, error) {
	noted, err := b.notedAbout(ctx, person, bookings)
	if err != nil {
		return 0, err
	}
	for erased, r := range noted {
		err := b.Store.Locked(ctx, r.business, func(tx database.Tx) error {
			tx.Queue(`UPDATE customers SET note = '' WHERE key = $1`, r.key)
			return nil
		})
		if err != nil {
			return int64(erased), err
		}
	}
	return int64(len(noted)), nil
}

// notedAbout returns the customers with a note who are this person: by the phone, or by having no
// booking but the person's. So giving one's own email with another's phone opens nobody's note.
func (b *Book) notedAbout(ctx context.Context, person *privacy.Person, bookings []*booking.Booking) (noted []record, err error) {
	var keys []string
	isPersons := map[string]bool{}
	for _, own := range bookings {
		keys = append(keys, keyOfBooking(own))
		isPersons[own.ID] = true
	}
	records, err := b.byKeys(ctx, keys)
	if err != nil {
		return nil, err
	}
	for _, r := range records {
		ids, err := b.bookingsOf(ctx, r.key)
		if err != nil {
			return nil, err
		}
		isShared := slices.ContainsFunc(ids, func(id string) bool { return !isPersons[id] })
		if r.GetNote() != "" && (!isShared || slices.Contains(person.Phones, r.GetPhone())) {
			noted = append(noted, r)
		}
	}
	return noted, nil
}
