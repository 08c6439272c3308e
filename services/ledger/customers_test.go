package ledger

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/privacy"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// lastMonth is the start of a visit that is long over.
var lastMonth = ten - 35*day

// importCustomers gives the salon a past visit for each contact.
func (f *fixture) importCustomers(from int64, contacts ...*marketv1.Contact) {
	f.t.Helper()
	visits := make([]*ledgerv1.ImportedVisit, len(contacts))
	for n, contact := range contacts {
		visits[n] = visitRow(n, "ola", from-int64(n)*hour)
		visits[n].Contact = contact
	}
	testbed.Same(f.t, "faults", f.importVisits(visits...).GetFaults(), nil)
}

func (f *fixture) bookAsCustomer(start int64, contact *marketv1.Contact) *ledgerv1.HoldResponse {
	f.t.Helper()
	held := f.hold(start)
	testbed.Must(f.t, errorOf(f.Confirm(f.t.Context(), &ledgerv1.ConfirmRequest{Session: held.GetSession(), Hold: held.GetHold().GetId(), Contact: contact})))
	return held
}

func (f *fixture) searchCustomers(business, query string) (names []string) {
	f.t.Helper()
	found, err := f.Customers().SearchCustomers(f.t.Context(), &ledgerv1.SearchCustomersRequest{Business: business, Query: query, Limit: 10})
	testbed.Must(f.t, err)
	for _, customer := range found.GetCustomers() {
		names = append(names, customer.GetName())
	}
	return names
}

// customer is the one customer of the salon that a query finds.
func (f *fixture) customer(query string) *ledgerv1.Customer {
	f.t.Helper()
	found, err := f.Customers().SearchCustomers(f.t.Context(), &ledgerv1.SearchCustomersRequest{Business: "salon", Query: query, Limit: 2})
	testbed.Must(f.t, err)
	testbed.Same(f.t, "customers found by "+query, len(found.GetCustomers()), 1)
	whole, err := f.Customers().GetCustomer(f.t.Context(), &ledgerv1.GetCustomerRequest{Business: "salon", Customer: found.GetCustomers()[0].GetId()})
	testbed.Must(f.t, err)
	return whole.GetCustomer()
}

func (f *fixture) noteCustomer(query, note, previous string) error {
	f.t.Helper()
	return errorOf(f.Customers().SetCustomerNote(f.t.Context(), &ledgerv1.SetCustomerNoteRequest{Business: "salon", Customer: f.customer(query).GetId(), Note: note, Previous: previous}))
}

// customerTables is all the text that the book stores, in lower case.
func (f *fixture) customerTables() string {
	f.t.Helper()
	rows, err := database.All(f.t.Context(), f.db, database.Column[string], `SELECT key || name || phone || email || other_names || position || note FROM customers
		UNION ALL SELECT customer || term || words FROM customer_terms UNION ALL SELECT customer FROM customer_visits`)
	testbed.Must(f.t, err)
	return strings.ToLower(strings.Join(rows, "\n"))
}

func (f *fixture) changeBooking(id string, change func(*booking.Booking)) {
	f.t.Helper()
	known, err := f.store.ByID(f.t.Context(), id)
	testbed.Must(f.t, err)
	_, _, err = f.store.Change(f.t.Context(), known, func(b *booking.Booking, _ time.Time) (bool, error) {
		change(b)
		return true, nil
	})
	testbed.Must(f.t, err)
}

func (f *fixture) runSQL(statements ...string) {
	f.t.Helper()
	testbed.Must(f.t, f.db.Write(f.t.Context(), func(tx database.Tx) error {
		for _, statement := range statements {
			tx.Queue(statement)
		}
		return nil
	}))
}

func TestCustomers(t *testing.T) {
	t.Parallel()
	impostor := &marketv1.Contact{Name: "Zenon Podszyty", Phone: anna.GetPhone(), Email: new("zenon@example.com")}
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"AreFoundAsPeopleType": func(t *testing.T, f *fixture) {
			const lucja, hans = "Łucja Żółć-Nowak", "Hans Nowakowski"
			f.importCustomers(lastMonth,
				&marketv1.Contact{Name: lucja, Phone: "601 234 567", Email: new("Lucja@example.com")},
				&marketv1.Contact{Name: hans, Phone: "+49 151 23456007"})
			for query, want := range map[string][]string{
				"luc": {lucja}, "ZOLC": {lucja}, "nowak": {lucja, hans}, "now łu": {lucja}, "nowak zolc lucja": {lucja}, "h nowak": {hans}, "nowak 601": {lucja},
				"601": {lucja}, "601-234-567": {lucja}, "+48 601 2": {lucja}, "0048601234567": {lucja}, "48601234567": {lucja}, "0601234567": {lucja},
				"4567": {lucja}, "007": {hans}, "+49": {hans}, "lucja@ex": {lucja},
				"owak": nil, "hans zolc": nil, "48": nil, "%": nil, "": nil, "a\x00@": nil,
			} {
				testbed.Same(t, query, f.searchCustomers("salon", query), want)
			}
		},
		"AreAPhoneElseAnEmailElseAName": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, anna, anna, &marketv1.Contact{Name: "Pani Łucja"}, &marketv1.Contact{Name: "pani lucja"},
				&marketv1.Contact{Name: "Jan", Email: new("jan@example.com")}, &marketv1.Contact{Name: "Janek", Email: new("JAN@example.com")})
			for _, query := range []string{"anna", "lucja", "jan"} {
				testbed.Same(t, "visits of "+query, f.customer(query).GetVisits(), 2)
			}
		},
		"CountTheirVisits": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, anna, anna)
			f.runSQL(fmt.Sprint(`UPDATE bookings SET no_show = TRUE WHERE starts_at = `, lastMonth))
			f.cancel(f.book(ten))
			f.book(ten + 4*hour)
			f.book(ten + 2*hour)
			f.hold(ten + 6*hour)
			got := f.customer("anna")
			testbed.Same(t, "visits, no-shows, cancelled", []int32{got.GetVisits(), got.GetNoShows(), got.GetCancelled()}, []int32{1, 1, 1})
			testbed.Same(t, "last and next", []int64{got.GetLastVisit(), got.GetNextVisit()}, []int64{lastMonth - hour, ten + 2*hour})
		},
		"ArePagedByName": func(t *testing.T, f *fixture) {
			var contacts []*marketv1.Contact
			var want, got []string
			for n := range 120 {
				want = append(want, fmt.Sprintf("Klient %03d", n))
				contacts = append(contacts, &marketv1.Contact{Name: want[n]})
			}
			f.importCustomers(lastMonth, contacts...)
			for request := (&ledgerv1.ListCustomersRequest{Business: "salon"}); len(got) == 0 || request.GetAfter() != ""; {
				page, err := f.Customers().ListCustomers(t.Context(), request)
				testbed.Must(t, err)
				for _, customer := range page.GetCustomers() {
					got = append(got, customer.GetName())
				}
				request.After = page.GetNext()
			}
			testbed.Same(t, "names", got, want)
		},
		"AreIndexedInStepsThatSayWhatIsLeft": func(t *testing.T, f *fixture) {
			contacts := make([]*marketv1.Contact, 1010)
			for n := range contacts {
				contacts[n] = &marketv1.Contact{Name: "Jan Jan", Phone: fmt.Sprint(601000000 + n)}
			}
			f.importCustomers(lastMonth, contacts...)
			waiting, err := f.keeper().Customers.CatchUpUntil(t.Context(), "salon", time.Time{})
			testbed.Must(t, err)
			testbed.Same(t, "waiting after one batch", waiting, 10)
			testbed.Same(t, "visits of the last", f.customer("601001009").GetVisits(), 1)
			if f.db.IsShared() {
				analyzed, err := database.One(t.Context(), f.db, nil, database.Column[bool], `SELECT reltuples > 0 FROM pg_class WHERE oid = 'customer_terms'::regclass`)
				testbed.Must(t, err)
				testbed.Same(t, "the terms have statistics", analyzed, true)
			}
		},
		"AreToldWhyAVisitWasCancelledOnDisclosure": func(t *testing.T, f *fixture) {
			f.cancelBecause(f.book(ten), "Ola jest chora")
			person, err := privacy.NewPerson([]string{anna.GetPhone()})
			testbed.Must(t, err)
			disclosed := privacy.Disclosure{}
			testbed.Must(t, f.Keeper().Disclose(t.Context(), person, disclosed))
			record, _ := disclosed["bookings"][0].(privacy.Record)
			testbed.Same[any](t, "the reason", record["cancelReason"], "Ola jest chora")
		},
		"BelongToOneBusiness": func(t *testing.T, f *fixture) {
			entry := f.book(ten).GetHold().GetId()
			id, rival := f.customer("anna").GetId(), f.Customers()
			testbed.Same(t, "the rival's", f.searchCustomers("rival", "anna"), nil)
			testbed.Fails(t, errorOf(rival.GetCustomer(t.Context(), &ledgerv1.GetCustomerRequest{Business: "rival", Customer: id})), apierror.NotFound)
			testbed.Fails(t, errorOf(rival.FindCustomer(t.Context(), &ledgerv1.FindCustomerRequest{Business: "rival", Entry: entry})), apierror.NotFound)
			testbed.Fails(t, errorOf(rival.SetCustomerNote(t.Context(), &ledgerv1.SetCustomerNoteRequest{Business: "rival", Customer: id})), apierror.NotFound)
			testbed.Fails(t, errorOf(rival.EraseCustomer(t.Context(), &ledgerv1.EraseCustomerRequest{Business: "rival", Customer: id})), apierror.NotFound)
		},
		"AreNotRewrittenByAnotherWithTheirPhone": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, &marketv1.Contact{Name: anna.GetName(), Phone: anna.GetPhone()})
			testbed.Must(t, f.noteCustomer("anna", "uczulona", ""))
			posed := f.bookAsCustomer(ten, impostor)
			got := f.customer("zenon")
			testbed.Same(t, "name, email, other names", []any{got.GetName(), got.GetEmail(), got.GetOtherNames()}, []any{anna.GetName(), "", []string{impostor.GetName()}})

			person, err := privacy.NewPerson([]string{impostor.GetEmail()})
			testbed.Must(t, err)
			disclosed := privacy.Disclosure{}
			testbed.Must(t, f.Keeper().Disclose(t.Context(), person, disclosed))
			testbed.Same(t, "notes disclosed to him", disclosed["customerNotes"], nil)

			f.erase(posed)
			testbed.Same(t, "he is stored", strings.Contains(f.customerTables(), "zenon"), false)
			testbed.Same(t, "her note", f.customer("anna").GetNote(), "uczulona")
		},
		"KeepTheirNoteWhenTheirPhoneIsCorrected": func(t *testing.T, f *fixture) {
			entry := f.book(ten).GetHold().GetId()
			testbed.Must(t, f.noteCustomer("anna", "uczulona", ""))
			f.changeBooking(entry, func(b *booking.Booking) { b.Contact = &marketv1.Contact{Name: "Anna", Phone: "+48700800900"} })
			f.changeBooking(entry, func(b *booking.Booking) { b.Contact = &marketv1.Contact{Name: "Hanna", Phone: "+48700800900"} })
			testbed.Same(t, "the old phone is stored", strings.Contains(f.customerTables(), "601234567"), false)
			got := f.customer("700800")
			testbed.Same(t, "name and note", []string{got.GetName(), got.GetNote()}, []string{"Hanna", "uczulona"})
		},
		"HaveANoteThatAStaleFormCannotOverwrite": func(t *testing.T, f *fixture) {
			f.book(ten)
			testbed.Must(t, f.noteCustomer("anna", "a\r\nb\x00", ""))
			testbed.Must(t, f.noteCustomer("anna", "a\r\nb", ""))
			testbed.Fails(t, f.noteCustomer("anna", "c", ""), apierror.InvalidInput)
			testbed.Fails(t, f.noteCustomer("anna", strings.Repeat("ż", 2001), "a\nb"), apierror.InvalidInput)
			testbed.Same(t, "note", f.customer("anna").GetNote(), "a\nb")
		},
		"GoWithTheirLastContact": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, anna)
			testbed.Must(t, f.noteCustomer("anna", "uczulona", ""))
			coming := f.book(ten)
			testbed.Must(t, f.Keeper().Expire(t.Context(), time.Hour))
			testbed.Same(t, "the note, while a booking remains", f.customer("anna").GetNote(), "uczulona")
			f.erase(coming)
			testbed.Same(t, "what is stored", f.customerTables(), "")
		},
		"Expire": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, anna, &marketv1.Contact{Name: "Jan"})
			testbed.Must(t, f.noteCustomer("jan", "uczulony", ""))
			testbed.Must(t, f.Keeper().Expire(t.Context(), time.Hour))
			testbed.Same(t, "what is stored", f.customerTables(), "")
		},
		"AreDisclosedAndErasedByTheOperator": func(t *testing.T, f *fixture) {
			f.book(ten)
			testbed.Must(t, f.noteCustomer("anna", "uczulona", ""))
			person, err := privacy.NewPerson([]string{anna.GetEmail()})
			testbed.Must(t, err)
			disclosed := privacy.Disclosure{}
			testbed.Must(t, f.Keeper().Disclose(t.Context(), person, disclosed))
			testbed.Same(t, "notes", disclosed["customerNotes"], []any{privacy.Record{"business": "salon", "note": "uczulona"}})
			testbed.Must(t, f.Keeper().Erase(t.Context(), person, map[string]int64{}))
			testbed.Same(t, "what is stored", f.customerTables(), "")
		},
		"AreErasedByAnOwnerAtThatBusinessOnly": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, anna)
			elsewhere := visitRow(1, "ola", lastMonth)
			elsewhere.Business, elsewhere.Contact = "rival", anna
			f.importVisits(elsewhere)
			coming := f.book(ten)
			request := &ledgerv1.EraseCustomerRequest{Business: "salon", Customer: f.customer("anna").GetId()}
			testbed.Fails(t, errorOf(f.Customers().EraseCustomer(t.Context(), request)), apierror.InvalidInput)
			f.cancel(coming)
			testbed.Must(t, errorOf(f.Customers().EraseCustomer(t.Context(), request)))
			f.expectErasure(coming, booking.Released, true)
			testbed.Same(t, "the salon's are stored", strings.Contains(f.customerTables(), "salon"), false)
			testbed.Same(t, "the rival's", f.searchCustomers("rival", "anna"), []string{anna.GetName()})
		},
		"ComeFromAnEarlierReleasesBookings": func(t *testing.T, f *fixture) {
			f.importCustomers(lastMonth, anna, anna, &marketv1.Contact{Name: "Łucja"}, &marketv1.Contact{Name: "lucja"}, &marketv1.Contact{Name: "Jan"})
			f.runSQL(`DROP TABLE customers`, `DROP TABLE customer_terms`, `DROP TABLE customer_visits`, `DROP TABLE customers_migrations`)
			f = newFixture(t, f.db)
			f.runSQL(`UPDATE bookings SET name = '' WHERE name = 'Jan'`)
			testbed.Same(t, "visits", []int32{f.customer("anna").GetVisits(), f.customer("lucja").GetVisits()}, []int32{2, 2})
			testbed.Same(t, "one who was erased before the first look", f.searchCustomers("salon", "jan"), nil)
		},
	})
}

func TestCustomersFollowAnOlderReleaseThatSharesTheDatabase(t *testing.T) {
	t.Parallel()
	f := newFixture(t, openCustomersPostgres(t, testbed.StartPostgres(t).NewDatabase(t)))
	f.importCustomers(lastMonth, anna)
	testbed.Must(t, f.noteCustomer("anna", "uczulona", ""))
	f.importCustomers(lastMonth+day, &marketv1.Contact{Name: "Jan"})
	f.runSQL(`UPDATE bookings SET name = '', phone = '', email = '' WHERE phone <> ''`, `DELETE FROM customer_visits WHERE NOT in_index`)
	testbed.Must(t, f.Keeper().Expire(t.Context(), 365*24*time.Hour))
	testbed.Same(t, "the one that it erased is stored", strings.Contains(f.customerTables(), "601234567"), false)
	testbed.Same(t, "the one that it booked", f.searchCustomers("salon", "jan"), []string{"Jan"})
}

func TestALongBacklogOfCustomersIsIndexedBeforeTheOwnerLooks(t *testing.T) {
	t.Parallel()
	f := newFixture(t, testbed.SQLite(t))
	f.importCustomers(lastMonth, slices.Repeat([]*marketv1.Contact{anna}, 2000)...)
	testbed.Must(t, f.Keeper().Expire(t.Context(), 365*24*time.Hour))
	testbed.Same(t, "her name is indexed", strings.Contains(f.customerTables(), "probna"), true)
}

func openCustomersPostgres(t testing.TB, url string) *database.DB {
	db, err := database.OpenPostgres(t.Context(), url, "case_"+ids.New())
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, db.Close()) })
	return db
}
