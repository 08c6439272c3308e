package ledger

import (
	"context"
	"errors"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// twoSalons is a directory of "salon" and "rival", each with Ola and Ewa and a webhook.
type twoSalons struct {
	directoryv1.DirectoryServiceClient
}

func (twoSalons) ListChanges(context.Context, *directoryv1.ListChangesRequest, ...grpc.CallOption) (*directoryv1.ListChangesResponse, error) {
	page := &directoryv1.ListChangesResponse{Revision: 1}
	for _, id := range []string{"salon", "rival"} {
		page.Businesses = append(page.Businesses, &directoryv1.Business{
			Id: id, Town: "Łódź", Webhook: &directoryv1.Endpoint{}, Staff: []*directoryv1.Staff{{Id: "ola"}, {Id: "ewa"}},
			Services: []*directoryv1.Service{{Id: "cut", DurationMin: new(int32(60)), Price: "80"}},
		})
	}
	return page, nil
}

func openAgenda(t testing.TB, db *database.DB) *Agenda {
	server, err := New(t.Context(), Config{DB: db, Market: replica.New(twoSalons{})})
	testbed.Must(t, err)
	return server.Agenda()
}

var soon = time.Now().Unix() + 100*hour

func enter(t testing.TB, a *Agenda, staff string, start int64, phone string) (*ledgerv1.Entry, error) {
	entered, err := a.Enter(t.Context(), &ledgerv1.EnterRequest{
		Business: "salon", Key: ids.New(), Service: "cut", Staff: staff, Start: start, Contact: &marketv1.Contact{Name: "Jan", Phone: phone},
	})
	return entered.GetEntry(), err
}

func listed(t testing.TB, a *Agenda, business string) []*ledgerv1.Entry {
	list, err := a.ListEntries(t.Context(), &ledgerv1.ListEntriesRequest{Business: business, From: soon - 24*hour, To: soon + 24*hour})
	testbed.Must(t, err)
	return list.GetEntries()
}

func errorOf[T any](_ T, err error) error { return err }

func TestAgenda(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"AnOwnersEntriesMeetTheSameGuard": func(t *testing.T, db *database.DB) {
			a := openAgenda(t, db)
			added(t, a.ledger.store, soon, time.Hour)
			testbed.Fails(t, errorOf(enter(t, a, "ola", soon+hour/2, "")), apierror.SlotTaken)
			block := &ledgerv1.BlockTimeRequest{Business: "salon", Key: "k", Staff: "ola", Start: soon, End: soon + hour}
			testbed.Fails(t, errorOf(a.BlockTime(t.Context(), block)), apierror.SlotTaken)
			walkIn, err := enter(t, a, "", soon+hour/2, "")
			testbed.Must(t, err)
			testbed.Same(t, "entries", listed(t, a, "salon")[1:], []*ledgerv1.Entry{walkIn})
			move := &ledgerv1.MoveEntryRequest{Business: "salon", Entry: walkIn.GetHold().GetId(), Start: soon + hour/2, Staff: "ola"}
			testbed.Fails(t, errorOf(a.MoveEntry(t.Context(), move)), apierror.SlotTaken)
		},
		"BookingsRaiseEventsOnceAndBlocksNone": func(t *testing.T, db *database.DB) {
			a := openAgenda(t, db)
			block := &ledgerv1.BlockTimeRequest{Business: "salon", Key: "k", Staff: "ola", Start: soon, End: soon + hour}
			entry, err := enter(t, a, "ewa", soon+hour, "500100200")
			move := &ledgerv1.MoveEntryRequest{Business: "salon", Entry: entry.GetHold().GetId(), Start: soon + hour, Staff: "ola"}
			cancel := &ledgerv1.CancelEntryRequest{Business: "salon", Entry: entry.GetHold().GetId()}
			for range 2 {
				err = errors.Join(err, errorOf(a.BlockTime(t.Context(), block)), errorOf(a.MoveEntry(t.Context(), move)))
			}
			testbed.Must(t, errors.Join(err, errorOf(a.CancelEntry(t.Context(), cancel)), errorOf(a.CancelEntry(t.Context(), cancel))))
			events, err := database.All(t.Context(), db, database.Column[string], `SELECT id FROM ledger_outbox`)
			testbed.Must(t, err)
			testbed.Same(t, "events and entries", []int{len(events), len(listed(t, a, "salon"))}, []int{3, 1})
		},
		"AnOwnerReachesNoOtherBusiness": func(t *testing.T, db *database.DB) {
			a, ctx := openAgenda(t, db), t.Context()
			entry, err := enter(t, a, "", soon, "500100200")
			testbed.Must(t, errors.Join(err, errorOf(a.BlockPhone(ctx, &ledgerv1.BlockPhoneRequest{Business: "salon", Phone: "500 100 200", Blocked: true}))))
			id := entry.GetHold().GetId()
			for _, err := range []error{
				errorOf(a.GetEntry(ctx, &ledgerv1.GetEntryRequest{Business: "rival", Entry: id})),
				errorOf(a.MoveEntry(ctx, &ledgerv1.MoveEntryRequest{Business: "rival", Entry: id, Start: soon + hour})),
				errorOf(a.CancelEntry(ctx, &ledgerv1.CancelEntryRequest{Business: "rival", Entry: id})),
				errorOf(a.MarkNoShow(ctx, &ledgerv1.MarkNoShowRequest{Business: "rival", Entry: id, NoShow: true})),
			} {
				testbed.Fails(t, err, apierror.UnknownHold)
			}
			record, err := a.GetRecord(ctx, &ledgerv1.GetRecordRequest{Business: "rival"})
			testbed.Must(t, errors.Join(err, a.ledger.store.checkNotBlocked(ctx, "rival", "+48500100200")))
			testbed.Fails(t, a.ledger.store.checkNotBlocked(ctx, "salon", "+48500100200"), apierror.NotSupported)
			testbed.Same(t, "what each sees", []any{record, len(listed(t, a, "rival")), listed(t, a, "salon")}, []any{&ledgerv1.GetRecordResponse{}, 0, []*ledgerv1.Entry{entry}})
		},
		"AClientsBookingsAreFoundTogetherAndANoShowIsKept": func(t *testing.T, db *database.DB) {
			a := openAgenda(t, db)
			past, pastErr := enter(t, a, "", time.Now().Unix()-2*hour, "500100200")
			coming, err := enter(t, a, "", soon, "+48500100200")
			id := past.GetHold().GetId()
			testbed.Must(t, errors.Join(pastErr, err, errorOf(enter(t, a, "", soon, "")),
				errorOf(a.MarkNoShow(t.Context(), &ledgerv1.MarkNoShowRequest{Business: "salon", Entry: id, NoShow: true}))))
			found, err := a.GetEntry(t.Context(), &ledgerv1.GetEntryRequest{Business: "salon", Entry: id})
			testbed.Must(t, err)
			testbed.Same(t, "entry", []any{found.GetEntry().GetNoShow(), found.GetRelated()}, []any{true, []*ledgerv1.Entry{coming}})
		},
	})
}

// BenchmarkAgenda compares a day's agenda after 1,000 and after 100,000 past bookings of the same business.
func BenchmarkAgenda(b *testing.B) {
	cost := func(past int64) float64 {
		a := openAgenda(b, testbed.SQLite(b))
		testbed.Must(b, a.ledger.store.db.Write(b.Context(), func(tx database.Tx) (err error) {
			for n := range past + 20 {
				start := soon + (n-past)*hour
				if n < past {
					start -= 100 * hour
				}
				h := anHourAt(start)
				h.status, h.confirmedAt, h.contact = confirmed, new(int64(1)), anna
				err = errors.Join(err, insert(tx, h))
			}
			return err
		}))
		began := time.Now()
		for range 2000 {
			testbed.Same(b, "entries", len(listed(b, a, "salon")), 20)
		}
		return float64(time.Since(began).Microseconds()) / 2000
	}
	for b.Loop() {
		few, many := cost(1000), cost(100_000)
		b.ReportMetric(many, "µs")
		b.ReportMetric(many/few, "ratio")
	}
}
