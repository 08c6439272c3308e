package ledger

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestAReminderFollowsItsBooking(t *testing.T) {
	t.Parallel()
	business, err := replica.NewBusiness(&directoryv1.Business{Id: "salon", Town: "Łódź"})
	testbed.Must(t, err)
	server, err := New(t.Context(), Config{DB: testbed.SQLite(t), Market: replica.Fixed(market.New(business))})
	testbed.Must(t, err)
	s := server.store
	reminders := func() []int64 {
		due, err := database.All(t.Context(), s.db, database.Column[int64], `SELECT (due_at + 30000) / 60000 * 60 FROM ledger_outbox WHERE channel = 'reminder'`)
		testbed.Must(t, err)
		return due
	}
	const start, day = ten / 60 * 60, 24 * hour
	h := booked(t, s, start)
	booked(t, s, time.Now().Unix()+day-hour) // too soon for one
	testbed.Same(t, "after booking", reminders(), []int64{start - day})

	later := anHourAt(start + day)
	later.bid.BusinessName, later.bid.Start, later.bid.End = "Ola", "2027-07-15T10:00:00+02:00", "2027-07-15T11:00:00+02:00"
	_, _, err = s.move(t.Context(), h, byCustomer, proto.CloneOf(later.bid), later.claim, ifFree)
	testbed.Must(t, err)
	testbed.Same(t, "after moving", reminders(), []int64{start})
	payloads, err := database.All(t.Context(), s.db, database.Column[[]byte], `SELECT payload FROM ledger_outbox WHERE channel = 'reminder'`)
	testbed.Must(t, err)
	letter, err := server.writeLetter(t.Context(), &outbox.Message{Channel: reminderChannel, Topic: h.id, Payload: payloads[0]})
	testbed.Must(t, err)
	testbed.Same(t, "subject", letter.Subject, "Przypomnienie: Ola, czwartek, 15 lipca 2027, 10:00")

	_, _, err = s.change(t.Context(), h, cancelAsCustomer)
	testbed.Must(t, err)
	testbed.Same(t, "after cancelling", reminders(), nil)
}
