package email

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// homeVisit is two services by two people, at the customer's.
func homeVisit() Data {
	const start, middle, end = "2027-03-09T10:00:00+01:00", "2027-03-09T10:45:00+01:00", "2027-03-09T12:00:00+01:00"
	return Data{
		Type: Confirmed,
		Town: "Łódź",
		From: "hub@example.com",
		Link: "https://hub.example/b/PRIVATE",
		Bid:  &marketv1.Bid{BusinessName: "Luna", Address: "Piotrkowska 1", Phone: "42 630 00 00", NeedsAddress: new(true)},
		Booking: &ledgerv1.Booking{
			Hold: "h1", ServiceName: "Cut", StaffName: "Ola", Start: start, End: end,
			Price:   &marketv1.Money{Amount: "280.00"},
			Contact: &marketv1.Contact{Name: "WRITTEN name", Email: new("anna@example.com")},
			Address: "WRITTEN street", Note: "WRITTEN note",
			Items: []*marketv1.Item{
				{ServiceName: "Cut", StaffName: "Ola", Start: start, End: middle},
				{ServiceName: "Colour", StaffName: "Kasia", Start: middle, End: end},
			},
		},
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestTheBusinessReadsEachItemAndTheAddress(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"pl", "en"} {
		message, err := homeVisit().ToBusiness(language, "luna@example.com")
		if err != nil {
			t.Fatal(err)
		}
		wantParts(t, message.Subject, "Cut + Colour")
		wantParts(t, message.Body, "\n- 10:00–10:45 Cut, Ola\n- 10:45–12:00 Colour, Kasia\n", ": WRITTEN street\n")
	}
}

func TestTheCustomerReadsThePhoneAndNothingThatTheCallerWrote(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"pl", "en"} {
		message, err := homeVisit().ToCustomer(language)
		if err != nil {
			t.Fatal(err)
		}
		file := strings.ReplaceAll(string(message.Calendar), "\r\n ", "")
		wantParts(t, message.Body, "Cut + Colour", "10:45–12:00 Colour, Kasia", "42 630 00 00")
		wantParts(t, file, "SUMMARY:Cut + Colour – Luna", `10:45–12:00 Colour\, Kasia`, "42 630 00 00")
		for _, unwanted := range []string{"WRITTEN", "Piotrkowska"} {
			if strings.Contains(message.Subject+message.Body+file, unwanted) {
				t.Errorf("%s: the mail has %q", language, unwanted)
			}
		}
	}
}

func TestEveryMailedFileIsAnITIPMessage(t *testing.T) {
	t.Parallel()
	for event, want := range map[string]struct{ method, status string }{
		Confirmed: {"REQUEST", "CONFIRMED"}, Moved: {"REQUEST", "CONFIRMED"}, Reminder: {"REQUEST", "CONFIRMED"}, Cancelled: {"CANCEL", "CANCELLED"},
	} {
		data := homeVisit()
		data.Type, data.Booking.Sequence = event, 2
		check := func(letter *mail.Letter, err error) {
			testbed.Must(t, err)
			testbed.Same(t, event, letter.CalendarMethod, want.method)
			wantParts(t, strings.ReplaceAll(string(letter.Calendar), "\r\n ", ""),
				"METHOD:"+want.method, "STATUS:"+want.status, "UID:h1@intenthub", "SEQUENCE:2", "DTSTAMP:", "DTSTART:20270309T090000Z",
				"ORGANIZER:mailto:hub@example.com", "ATTENDEE;PARTSTAT=ACCEPTED;RSVP=FALSE:mailto:"+letter.To)
		}
		check(data.ToCustomer("pl"))
		if event != Reminder {
			check(data.ToBusiness("pl", "luna@example.com"))
		}
	}
}

func TestTheBusinessFileBlocksNobodyAndHasNoPrivateLink(t *testing.T) {
	t.Parallel()
	letter, err := homeVisit().ToBusiness("en", "luna@example.com")
	testbed.Must(t, err)
	wantParts(t, string(letter.Calendar), "TRANSP:TRANSPARENT")
	testbed.Same(t, "the link", strings.Contains(string(letter.Calendar), "PRIVATE"), false)
}

func TestTheDownloadedFileIsNoMessage(t *testing.T) {
	t.Parallel()
	file, err := homeVisit().Calendar()
	testbed.Must(t, err)
	for _, property := range []string{"METHOD", "ORGANIZER", "ATTENDEE"} {
		testbed.Same(t, property, strings.Contains(string(file), property), false)
	}
}

func TestASeriesIsListedInTheLetterAndNotInTheCalendarsTitle(t *testing.T) {
	t.Parallel()
	series := homeVisit()
	series.SeriesStarts = []string{series.Booking.GetStart(), "2027-03-30T10:00:00+02:00"}
	letter, err := series.ToCustomer("en")
	testbed.Must(t, err)
	wantParts(t, letter.Body, "Service: Cut + Colour\n", "about 2 visits of a series:\n- ", "30 March")
	wantParts(t, string(letter.Calendar), "SUMMARY:Cut + Colour – Luna\r\n")
}
