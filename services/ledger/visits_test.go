package ledger

import (
	"errors"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const oneWeek = 7 * day

// addColour gives the salon a second service, which Ewa alone does. Ola alone then cuts.
func (f *fixture) addColour() {
	f.edit(func(salon *directoryv1.Business) {
		salon.Services = append(salon.Services, &directoryv1.Service{Id: "colour", Name: "Kolor", DurationMin: new(int32(90)), Price: "200"})
		salon.Staff = []*directoryv1.Staff{{Id: "ola", Name: "Ola", Services: []string{"cut"}}, {Id: "ewa", Name: "Ewa", Services: []string{"colour"}}}
	})
}

func cautiousCut(start int64) *ledgerv1.EnterRequest {
	return &ledgerv1.EnterRequest{Business: "salon", Key: ids.New(), Service: "cut", Start: start, Contact: anna, Caution: &ledgerv1.Caution{}}
}

func weeklyCut(start int64, count int32) *ledgerv1.EnterRequest {
	req := cautiousCut(start)
	req.Staff, req.Recurrence = "ola", &ledgerv1.Recurrence{EveryWeeks: 1, Count: count}
	return req
}

func (f *fixture) mustEnter(req *ledgerv1.EnterRequest) *ledgerv1.EnterResponse {
	f.t.Helper()
	entered, err := f.owner.Enter(f.t.Context(), req)
	testbed.Must(f.t, err)
	return entered
}

func (f *fixture) mustCorrect(id string, req *ledgerv1.CorrectEntryRequest) *ledgerv1.CorrectEntryResponse {
	f.t.Helper()
	req.Business, req.Entry = "salon", id
	corrected, err := f.owner.CorrectEntry(f.t.Context(), req)
	testbed.Must(f.t, err)
	return corrected
}

func (f *fixture) linkedTo(entry *ledgerv1.Entry) *ledgerv1.ListLinkedResponse {
	f.t.Helper()
	linked, err := f.owner.ListLinked(f.t.Context(), &ledgerv1.ListLinkedRequest{Business: "salon", Entry: entry.GetHold().GetId()})
	testbed.Must(f.t, err)
	return linked
}

func (f *fixture) storedBooking(id string) *booking.Booking {
	f.t.Helper()
	b, err := f.store.ByID(f.t.Context(), id)
	testbed.Must(f.t, err)
	return b
}

// queuedEvents lists the events that wait on a channel of the outbox.
func (f *fixture) queuedEvents(channel string) (events []*ledgerv1.Event) {
	f.t.Helper()
	payloads, err := database.All(f.t.Context(), f.db, database.Column[[]byte], `SELECT payload FROM ledger_outbox WHERE channel = $1 ORDER BY seq`, channel)
	testbed.Must(f.t, err)
	for _, payload := range payloads {
		event := &ledgerv1.Event{}
		testbed.Must(f.t, proto.Unmarshal(payload, event))
		events = append(events, event)
	}
	return events
}

func kindsOf(warnings *ledgerv1.Warnings) string {
	var kinds []string
	for _, warning := range warnings.GetList() {
		kinds = append(kinds, strings.TrimPrefix(warning.GetKind().String(), "WARNING_KIND_"))
	}
	return strings.Join(kinds, " ")
}

func partsOf(visit *marketv1.Bid) (parts []string) {
	for _, item := range market.Items(visit) {
		parts = append(parts, strings.Join([]string{item.GetService(), item.GetStaff(), item.GetEnd()[11:16], item.GetPrice().GetAmount()}, " "))
	}
	return parts
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"AllAreListedAndAcceptedOnce": func(t *testing.T, f *fixture) {
			f.addColour()
			testbed.Must(t, errorOf(f.owner.BlockPhone(t.Context(), &ledgerv1.BlockPhoneRequest{Business: "salon", Phone: anna.GetPhone(), Blocked: true})))
			req := cautiousCut(ten - 365*day + 9*hour + hour/2)
			req.Staff = "ewa"
			asked := f.mustEnter(req)
			testbed.Same(t, "the answer", []any{kindsOf(asked.GetWarnings()), asked.GetEntry() == nil}, []any{"BLOCKED_PHONE PAST NOT_THEIR_SERVICE OUTSIDE_HOURS", true})
			req.Caution.Accepted = asked.GetWarnings().GetDigest()
			other := proto.CloneOf(req)
			other.Start -= day
			testbed.Same(t, "another day is asked about again", f.mustEnter(other).GetEntry() == nil, true)
			testbed.Same(t, "the start", f.mustEnter(req).GetEntry().GetVisit().GetStart(), stamp(req.GetStart()))
		},
		"ADayOffIsNamedAndAnOldCallerIsNotAsked": func(t *testing.T, f *fixture) {
			f.addColour()
			f.edit(func(salon *directoryv1.Business) { salon.Staff[0].Closed = []string{dateOf(ten)} })
			req := cautiousCut(ten)
			testbed.Same(t, "warnings", kindsOf(f.mustEnter(req).GetWarnings()), "DAY_OFF")
			req.Caution, req.Staff = nil, "ola"
			testbed.Same(t, "the person", f.mustEnter(req).GetEntry().GetVisit().GetStaff(), "ola")
		},
		"AllFaultsComeAtOnce": func(t *testing.T, f *fixture) {
			req := weeklyCut(0, 53)
			req.Contact, req.People, req.Service = &marketv1.Contact{Phone: "12"}, 21, "gone"
			var fields []string
			for _, violation := range apierror.From(errorOf(f.owner.Enter(t.Context(), req))).Violations {
				fields = append(fields, violation.Field)
			}
			testbed.Same(t, "fields", strings.Join(fields, " "), "start recurrence.count contact.name contact.phone people service")
		},
		"AMoveAsksBeforeItGivesASharedVisitToOnePerson": func(t *testing.T, f *fixture) {
			f.addColour()
			req := cautiousCut(ten)
			req.MoreServices = []string{"colour"}
			id := f.mustEnter(req).GetEntry().GetHold().GetId()
			moved, err := f.owner.MoveEntry(t.Context(), &ledgerv1.MoveEntryRequest{Business: "salon", Entry: id, Start: ten + hour, Staff: "ola", Caution: &ledgerv1.Caution{}})
			testbed.Must(t, err)
			testbed.Same(t, "warnings", kindsOf(moved.GetWarnings()), "NOT_THEIR_SERVICE ALL_TO_ONE")
			testbed.Same(t, "the visit", partsOf(f.storedBooking(id).Bid), []string{"cut ola 11:00 80.00", "colour ewa 12:30 200.00"})
			testbed.Same(t, "its time is still taken", f.takenAt(ten), []string{"ola"})
		},
		"HoursThatHavePassedAreNotFree": func(t *testing.T, f *fixture) {
			f.edit(func(salon *directoryv1.Business) { salon.Hours = daily("00:00-24:00") })
			now := time.Now().Unix()
			for _, date := range []string{dateOf(now - day), dateOf(now)} {
				listed, err := f.owner.ListFree(t.Context(), &ledgerv1.ListFreeRequest{Business: "salon", Service: "cut", Date: date})
				testbed.Must(t, err)
				for _, free := range listed.GetFree() {
					testbed.Same(t, stamp(free.GetStart())+" is to come", free.GetStart() >= now, true)
				}
			}
		},
	})
}

func TestSeries(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"ClashesAndDaysOffAreListedBeforeAnythingIsStored": func(t *testing.T, f *fixture) {
			f.edit(func(salon *directoryv1.Business) { salon.Closed = []string{dateOf(ten + 2*oneWeek)} })
			testbed.Must(t, f.block("ola", ten+oneWeek))
			req := weeklyCut(ten, 5)
			asked := f.mustEnter(req).GetWarnings()
			testbed.Same(t, "the question", []any{kindsOf(asked), asked.GetVisits(), len(f.listed("salon")), f.messages()}, []any{"TAKEN DAY_OFF", int32(3), 0, 0})

			testbed.Must(t, f.block("ola", ten+3*oneWeek))
			req.Caution.Accepted = asked.GetDigest()
			asked = f.mustEnter(req).GetWarnings()
			testbed.Same(t, "a new clash is asked about", kindsOf(asked), "TAKEN DAY_OFF TAKEN")

			req.Caution.Accepted = asked.GetDigest()
			first, again := f.mustEnter(req).GetEntry(), f.mustEnter(req).GetEntry()
			testbed.Same(t, "a repeat", again.GetHold().GetId(), first.GetHold().GetId())
			series := f.linkedTo(first).GetSeries()
			testbed.Same(t, "the series", []any{len(series), series[1].GetVisit().GetStart()}, []any{2, stamp(ten + 4*oneWeek)})
		},
		"ItKeepsItsWallTimeAcrossClockChanges": func(t *testing.T, f *fixture) {
			f.edit(func(salon *directoryv1.Business) { salon.Timezone = "Europe/Warsaw" })
			req := weeklyCut(ten, 27)
			req.Recurrence.EveryWeeks = 2
			clocks, offsets := map[string]bool{}, map[string]bool{}
			for _, entry := range f.linkedTo(f.mustEnter(req).GetEntry()).GetSeries() {
				start := entry.GetVisit().GetStart()
				clocks[start[11:16]], offsets[start[19:]] = true, true
			}
			testbed.Same(t, "clocks and offsets", []int{len(clocks), len(offsets)}, []int{1, 2})
		},
		"ItsCustomerGetsOneLetterForTheBookingAndOneForTheCancel": func(t *testing.T, f *fixture) {
			first := f.mustEnter(weeklyCut(ten, 52)).GetEntry()
			letters := f.queuedEvents("customer-mail")
			testbed.Same(t, "letters, reminders and webhooks", []int{len(letters), len(f.queuedEvents("reminder")), len(f.queuedEvents("webhook"))}, []int{1, 52, 52})
			testbed.Same(t, "dates in the letter", len(letters[0].GetSeriesStarts()), 52)

			cancel := &ledgerv1.CancelFollowingRequest{Business: "salon", Entry: f.linkedTo(first).GetSeries()[2].GetHold().GetId(), Reason: "Wyjazd"}
			for _, want := range []int{50, 0} {
				done, err := f.owner.CancelFollowing(t.Context(), cancel)
				testbed.Must(t, err)
				testbed.Same(t, "cancelled", len(done.GetCancelled()), want)
			}
			testbed.Same(t, "standing, letters and reminders", []int{len(f.linkedTo(first).GetSeries()), len(f.queuedEvents("customer-mail")), len(f.queuedEvents("reminder"))}, []int{2, 2, 2})
			testbed.Same(t, "the reason", f.storedBooking(cancel.GetEntry()).CancelReason, "Wyjazd")
		},
		"AFormThatIsSentTwiceAtOnceMakesOne": func(t *testing.T, f *fixture) {
			req, errs := weeklyCut(ten, 4), make(chan error)
			req.Staff = ""
			for range 2 {
				go func() { errs <- errorOf(f.owner.Enter(t.Context(), req)) }()
			}
			testbed.Must(t, errors.Join(<-errs, <-errs))
			testbed.Same(t, "entries and events", []int{len(f.listed("salon")), len(f.queuedEvents("webhook"))}, []int{1, 4})
		},
	})
}

func TestCorrections(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"ANameOrANoteTellsNobodyAndKeepsTheLink": func(t *testing.T, f *fixture) {
			id := f.book(ten).GetHold().GetId()
			before, messages := f.storedBooking(id), f.messages()
			req := &ledgerv1.CorrectEntryRequest{Contact: &marketv1.Contact{Name: "Anna Nowa", Phone: "601 234 567", Email: anna.Email}, Note: "Grzywka"}
			first, again := f.mustCorrect(id, req), f.mustCorrect(id, req)
			after := f.storedBooking(id)
			testbed.Same(t, "changed, news, and changed again", []bool{first.GetChanged(), first.GetIsNews(), again.GetChanged()}, []bool{true, false, false})
			testbed.Same(t, "the booking", []any{after.Contact.GetName(), after.Note, after.Token(), f.messages()}, []any{"Anna Nowa", "Grzywka", before.Token(), messages})
		},
		"AnotherContactEndsTheLinkTheSessionAndTheProofs": func(t *testing.T, f *fixture) {
			held := f.book(ten)
			id, ctx := held.GetHold().GetId(), t.Context()
			_, _, err := f.store.Change(ctx, f.storedBooking(id), func(b *booking.Booking, _ time.Time) (bool, error) {
				b.Trust = booking.Proven
				return true, nil
			})
			testbed.Must(t, errors.Join(err, f.store.MarkMailed(ctx, id)))
			other := &marketv1.Contact{Name: "Iza", Phone: "+48500100200", Email: new("iza@example.com")}
			corrected := f.mustCorrect(id, &ledgerv1.CorrectEntryRequest{Contact: other})
			testbed.Same(t, "link ended, and news", []bool{corrected.GetLinkEnded(), corrected.GetIsNews()}, []bool{true, true})

			testbed.Fails(t, f.moveByLink(held, ten+hour), apierror.NotFound)
			ofSession, sessionErr := f.store.OfSession(ctx, held.GetSession())
			byPhone, phoneErr := f.store.OfProvenPhones(ctx, []string{anna.GetPhone(), other.GetPhone()}, 9)
			byEmail, emailErr := f.store.OfMailedAddresses(ctx, []string{anna.GetEmail(), other.GetEmail()}, 9)
			testbed.Must(t, errors.Join(sessionErr, phoneErr, emailErr))
			testbed.Same(t, "found", len(ofSession)+len(byPhone)+len(byEmail), 0)
			letters := f.queuedEvents("customer-mail")
			testbed.Same(t, "mail", []any{len(letters), letters[0].GetType(), len(f.queuedEvents("reminder"))}, []any{1, "booking.confirmed", 1})
		},
		"AContactCanBeMendedForTheRestOfASeries": func(t *testing.T, f *fixture) {
			first := f.mustEnter(weeklyCut(ten, 3)).GetEntry()
			second := f.linkedTo(first).GetSeries()[1].GetHold().GetId()
			f.mustCorrect(second, &ledgerv1.CorrectEntryRequest{Contact: &marketv1.Contact{Name: "Iza", Email: new("iza@example.com")}, Following: true})
			var names []string
			for _, entry := range f.linkedTo(first).GetSeries() {
				names = append(names, entry.GetHold().GetContact().GetName())
			}
			testbed.Same(t, "names and letters", []any{names, len(f.queuedEvents("customer-mail"))}, []any{[]string{anna.GetName(), "Iza", "Iza"}, 2})
		},
		"WhatWasSoldChangesWithAnEventAndKeepsAgreedTerms": func(t *testing.T, f *fixture) {
			f.addColour()
			id := f.mustEnter(cautiousCut(ten)).GetEntry().GetHold().GetId()
			for i, step := range []struct {
				req  *ledgerv1.CorrectEntryRequest
				want []string
			}{
				{&ledgerv1.CorrectEntryRequest{Price: "60"}, []string{"cut ola 11:00 60.00"}},
				{&ledgerv1.CorrectEntryRequest{Minutes: 30}, []string{"cut ola 10:30 60.00"}},
				{&ledgerv1.CorrectEntryRequest{Services: []string{"cut", "colour"}}, []string{"cut ola 10:30 60.00", "colour ewa 12:00 200.00"}},
				{&ledgerv1.CorrectEntryRequest{Staff: "ewa", Price: "130"}, []string{"cut ewa 10:30 30.00", "colour ewa 12:00 100.00"}},
				{&ledgerv1.CorrectEntryRequest{Services: []string{"colour"}}, []string{"colour ewa 11:30 100.00"}},
			} {
				step.req.Contact = anna
				f.mustCorrect(id, step.req)
				testbed.Same(t, "a repeat changes something", f.mustCorrect(id, step.req).GetChanged(), false)
				testbed.Same(t, "the parts", partsOf(f.storedBooking(id).Bid), step.want)
				events := f.queuedEvents("webhook")
				testbed.Same(t, "events", []any{len(events), events[i+1].GetType()}, []any{i + 2, "booking.moved"})
			}
			testbed.Same(t, "taken", f.takenAt(ten), []string{"ewa"})
		},
		"OneThatDoesNotFitChangesNothing": func(t *testing.T, f *fixture) {
			entry, err := f.enter("ola", ten, "")
			testbed.Must(t, errors.Join(err, f.block("ola", ten+hour)))
			req := &ledgerv1.CorrectEntryRequest{Business: "salon", Entry: entry.GetHold().GetId(), Contact: anna, Minutes: 90}
			testbed.Fails(t, errorOf(f.owner.CorrectEntry(t.Context(), req)), apierror.SlotTaken)
			req.Minutes, req.OnlyStaff = 0, "ewa"
			testbed.Fails(t, errorOf(f.owner.CorrectEntry(t.Context(), req)), apierror.UnknownHold)
			req.OnlyStaff, req.Business = "", "rival"
			testbed.Fails(t, errorOf(f.owner.CorrectEntry(t.Context(), req)), apierror.UnknownHold)
			testbed.Same(t, "the entry", f.listed("salon")[0], entry)
		},
	})
}

func TestWinsAreCountedOnlyForAPeriod(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"OfOneBooking": func(t *testing.T, f *fixture) {
			f.book(ten)
			for since, want := range map[int64]int64{0: 0, time.Now().Unix() - hour: 1} {
				record, err := f.owner.GetRecord(t.Context(), &ledgerv1.GetRecordRequest{Business: "salon", Since: since})
				testbed.Must(t, err)
				testbed.Same(t, "won", record.GetWon(), want)
			}
		},
	})
}
