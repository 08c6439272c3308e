package ledger

import (
	"errors"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

func TestAgenda(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"AnOwnersEntriesMeetTheSameGuard": func(t *testing.T, f *fixture) {
			f.hold(ten)
			testbed.Fails(t, errorOf(f.enter("ola", ten+hour/2, "")), apierror.SlotTaken)
			testbed.Fails(t, f.block("ola", ten), apierror.SlotTaken)
			walkIn, err := f.enter("", ten+hour/2, "")
			testbed.Must(t, err)
			testbed.Same(t, "entries", f.listed("salon")[1:], []*ledgerv1.Entry{walkIn})
			move := &ledgerv1.MoveEntryRequest{Business: "salon", Entry: walkIn.GetHold().GetId(), Start: ten + hour/2, Staff: "ola"}
			testbed.Fails(t, errorOf(f.owner.MoveEntry(t.Context(), move)), apierror.SlotTaken)
		},
		"PagesGiveEveryEntryOnce": func(t *testing.T, f *fixture) {
			for _, start := range []int64{ten, ten + 2*hour} {
				testbed.Must(t, errors.Join(errorOf(f.enter("ola", start, "")), errorOf(f.enter("ewa", start, ""))))
			}
			request := &ledgerv1.ListEntriesRequest{Business: "salon", From: ten - day, To: ten + day, PageSize: 1}
			var paged []*ledgerv1.Entry
			for i := range 4 {
				page, err := f.owner.ListEntries(t.Context(), request)
				testbed.Must(t, err)
				testbed.Same(t, "more follow", page.GetNext() != nil, i < 3)
				paged = append(paged, page.GetEntries()...)
				request = proto.CloneOf(request)
				request.After = page.GetNext()
			}
			testbed.Same(t, "entries", paged, f.listed("salon"))
		},
		"ANumberThatCannotExistIsBlockedOnlyAsItIsStored": func(t *testing.T, f *fixture) {
			block := func(phone string) error {
				return errorOf(f.owner.BlockPhone(t.Context(), &ledgerv1.BlockPhoneRequest{Business: "salon", Phone: phone, Blocked: true}))
			}
			testbed.Must(t, block("+48111111111"))
			testbed.Fails(t, block("601 234 5678"), apierror.InvalidInput)
		},
		"BookingsRaiseEventsOnceAndBlocksNone": func(t *testing.T, f *fixture) {
			entry, err := f.enter("ewa", ten+hour, "500100200")
			move := &ledgerv1.MoveEntryRequest{Business: "salon", Entry: entry.GetHold().GetId(), Start: ten + hour, Staff: "ola"}
			cancel := &ledgerv1.CancelEntryRequest{Business: "salon", Entry: entry.GetHold().GetId()}
			for range 2 {
				err = errors.Join(err, f.block("ola", ten), errorOf(f.owner.MoveEntry(t.Context(), move)))
			}
			testbed.Must(t, errors.Join(err, errorOf(f.owner.CancelEntry(t.Context(), cancel)), errorOf(f.owner.CancelEntry(t.Context(), cancel))))
			testbed.Same(t, "events and entries", []int{f.messages(), len(f.listed("salon"))}, []int{3, 1})
		},
		"AnOwnerReachesNoOtherBusiness": func(t *testing.T, f *fixture) {
			a, ctx := f.owner, t.Context()
			entry, err := f.enter("", ten, "500100200")
			testbed.Must(t, errors.Join(err, errorOf(a.BlockPhone(ctx, &ledgerv1.BlockPhoneRequest{Business: "salon", Phone: "601 234 567", Blocked: true}))))
			id := entry.GetHold().GetId()
			for _, err := range []error{
				errorOf(a.GetEntry(ctx, &ledgerv1.GetEntryRequest{Business: "rival", Entry: id})),
				errorOf(a.MoveEntry(ctx, &ledgerv1.MoveEntryRequest{Business: "rival", Entry: id, Start: ten + hour})),
				errorOf(a.CancelEntry(ctx, &ledgerv1.CancelEntryRequest{Business: "rival", Entry: id})),
				errorOf(a.MarkNoShow(ctx, &ledgerv1.MarkNoShowRequest{Business: "rival", Entry: id, NoShow: true})),
			} {
				testbed.Fails(t, err, apierror.UnknownHold)
			}
			record, err := a.GetRecord(ctx, &ledgerv1.GetRecordRequest{Business: "rival", Since: 1})
			testbed.Must(t, err)
			testbed.Same(t, "what each sees", []any{record, len(f.listed("rival")), f.listed("salon")}, []any{&ledgerv1.GetRecordResponse{}, 0, []*ledgerv1.Entry{entry}})
			testbed.Fails(t, errorOf(f.confirm(f.hold(ten))), apierror.NotSupported)
			elsewhere, err := f.Hold(ctx, &ledgerv1.HoldRequest{Session: "elsewhere", Bid: f.bid("rival", ten)})
			testbed.Must(t, errors.Join(err, errorOf(f.confirm(elsewhere))))
		},
		"AClientsBookingsAreFoundTogetherAndANoShowIsKept": func(t *testing.T, f *fixture) {
			past, pastErr := f.enter("", time.Now().Unix()-2*hour, "500100200")
			coming, err := f.enter("", ten, "+48500100200")
			id := past.GetHold().GetId()
			testbed.Must(t, errors.Join(pastErr, err, errorOf(f.enter("", ten, "")),
				errorOf(f.owner.MarkNoShow(t.Context(), &ledgerv1.MarkNoShowRequest{Business: "salon", Entry: id, NoShow: true}))))
			found, err := f.owner.GetEntry(t.Context(), &ledgerv1.GetEntryRequest{Business: "salon", Entry: id})
			testbed.Must(t, err)
			testbed.Same(t, "entry", []any{found.GetEntry().GetNoShow(), found.GetRelated()}, []any{true, []*ledgerv1.Entry{coming}})
		},
	})
}

// BenchmarkAgenda compares a day's agenda after 1,000 and after 100,000 past bookings of the same business.
func BenchmarkAgenda(b *testing.B) {
	cost := func(past int) float64 {
		f := newFixture(b, testbed.SQLite(b))
		f.edit(func(salon *directoryv1.Business) { salon.Services[0].DurationMin = new(int32(15)) })
		visits := make([]*ledgerv1.ImportedVisit, past+20)
		for n := range visits {
			start := ten + int64(n-past)*hour/4
			if n < past {
				start -= 100 * hour
			}
			visits[n] = visitRow(n, "ola", start)
		}
		testbed.Same(b, "faults", f.importVisits(visits...).GetFaults(), nil)
		began := time.Now()
		for range 2000 {
			testbed.Same(b, "entries", len(f.listed("salon")), 20)
		}
		return float64(time.Since(began).Microseconds()) / 2000
	}
	for b.Loop() {
		few, many := cost(1000), cost(100_000)
		b.ReportMetric(many, "µs")
		b.ReportMetric(many/few, "ratio")
	}
}
