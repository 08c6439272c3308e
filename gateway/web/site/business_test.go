package site_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// studio lists a business with seven services, of which Ola does the first and Ela all, after a change to it.
func studio(change func(*directoryv1.Business)) func(*site.Config) {
	always := []string{"09:00-17:00"}
	entry := &directoryv1.Business{
		Id: "studio", Name: "Studio", Town: "Łódź", Address: "Zmyślona 1",
		Hours: &directoryv1.Hours{Mon: always, Tue: always, Wed: always, Thu: always, Fri: always, Sat: always, Sun: always},
		Staff: []*directoryv1.Staff{{Id: "ola", Name: "Ola", Services: []string{"a"}}, {Id: "ela", Name: "Ela"}},
	}
	for id := range strings.SplitSeq("abcdefg", "") {
		entry.Services = append(entry.Services, &directoryv1.Service{
			Id: id, Name: "Usługa " + id, Trade: "hairdresser", DurationMin: new(int32(30)), Price: "50", AddOn: new(id == "g"),
		})
	}
	if change != nil {
		change(entry)
	}
	business := must(replica.NewBusiness(entry))
	business.Rating = market.NewRating(3, 14)
	return func(c *site.Config) { c.Market = replica.Fixed(market.New(business)) }
}

// fullBroker has no free time on any day.
type fullBroker struct{ brokerv1.BrokerServiceClient }

func (fullBroker) ListSlots(context.Context, *brokerv1.ListSlotsRequest, ...grpc.CallOption) (*brokerv1.ListSlotsResponse, error) {
	return &brokerv1.ListSlotsResponse{Days: make([]*brokerv1.SlotDay, 14)}, nil
}

func withFullDiary(c *site.Config) { c.Broker = fullBroker{} }

type onePhoto struct{ directoryv1.PhotoServiceClient }

func (onePhoto) ListPhotos(context.Context, *directoryv1.ListPhotosRequest, ...grpc.CallOption) (*directoryv1.ListPhotosResponse, error) {
	return &directoryv1.ListPhotosResponse{Photos: []*directoryv1.Photo{{Id: "p1", Caption: `"><i>](x)`, Width: 3, Height: 2}}}, nil
}

// twoRatingPages has one rating on each page.
type twoRatingPages struct{ ledgerv1.RatingServiceClient }

func (twoRatingPages) ListRatings(_ context.Context, req *ledgerv1.ListRatingsRequest, _ ...grpc.CallOption) (*ledgerv1.ListRatingsResponse, error) {
	switch req.GetAfter() {
	case "":
		return &ledgerv1.ListRatingsResponse{Next: "n", Reviews: []*ledgerv1.Review{{Stars: 4, Text: "Miło <i>\n# było", Reply: "Dzięki <i>"}}}, nil
	case "n":
		return &ledgerv1.ListRatingsResponse{Reviews: []*ledgerv1.Review{{Stars: 5, Text: "Dawno temu"}}}, nil
	}
	return nil, apierror.InvalidField("after", "is no cursor")
}

// sleepUntil moves a synctest bubble's clock.
func sleepUntil(instant string) { time.Sleep(time.Until(must(time.Parse(time.RFC3339, instant)))) }

func TestOpeningHoursAreThoseThatTheStaffReallyKeep(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		hub := start(t, studio(func(b *directoryv1.Business) {
			morning, night := []string{"08:00-12:00"}, []string{"20:00-02:00"}
			b.Closed = []string{"2027-01-08"}
			b.HoursOn = map[string]*directoryv1.Periods{"2027-01-07": {Periods: []string{"10:00-11:00"}}}
			b.Staff[0].Hours = &directoryv1.Hours{Mon: morning, Tue: morning, Wed: morning, Thu: morning, Fri: morning}
			b.Staff[0].Closed = []string{"2027-01-12"}
			b.Staff[1].Rota = &directoryv1.Rota{From: "2027-01-04", Weeks: []*directoryv1.Hours{
				{Mon: []string{"11:00-15:00"}, Tue: []string{"13:00-18:00"}, Sat: night}, {},
			}}
		}))
		sleepUntil("2027-01-04T12:30:00+01:00")
		expect(t, hub.text("/firma/studio?format=md"), true, "Teraz otwarte, do 15:00",
			"4 stycznia | 08:00–15:00 |", "5 stycznia | 08:00–12:00, 13:00–18:00 |", " 6 stycznia | nieczynne", " 7 stycznia | 10:00–11:00 |",
			" 8 stycznia | nieczynne", "9 stycznia | 20:00–02:00 następnego dnia", "11 stycznia | 08:00–12:00 |", "12 stycznia | nieczynne")
		page := hub.text("/firma/studio")
		expect(t, page, true, `"closes":"00:00","dayOfWeek":"Wednesday","opens":"00:00","validFrom":"2027-01-06"`, "6 stycznia (święto)")
		expect(t, page, false, "Ola", "Ela")
		for _, moment := range [][2]string{
			{"2027-01-05T12:00:00+01:00", "Teraz zamknięte, otwarcie dziś o 13:00"},
			{"2027-01-05T18:00:00+01:00", "Teraz zamknięte, otwarcie w czwartek 7 stycznia o 10:00"},
			{"2027-01-10T01:00:00+01:00", "Teraz otwarte, do 02:00"},
			{"2027-01-10T02:00:00+01:00", "Teraz zamknięte, otwarcie jutro o 08:00"},
		} {
			sleepUntil(moment[0])
			expect(t, hub.text("/firma/studio"), true, moment[1])
		}
	})
}

func TestADayWithoutTimesIsCalledWhatItIs(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		hub := start(t, withFullDiary, studio(func(b *directoryv1.Business) {
			b.HorizonDays = new(int32(365))
			b.Staff[0].Closed = []string{"2027-01-07"}
			b.Services[1].Seats, b.Services[1].Classes = new(int32(4)), &directoryv1.Hours{Mon: []string{"10:00"}}
		}))
		sleepUntil("2027-01-04T16:30:00+01:00")
		for query, want := range map[string]string{
			"service=a&date=2027-01-04":           "najpóźniej 1 h przed wizytą",
			"service=a&date=2027-01-05":           "nie ma wolnych terminów",
			"service=a&date=2027-01-06":           "firma jest nieczynna",
			"service=a&date=2027-01-07&staff=ola": "nie ma wolnych terminów", // and not that she is away
			"service=a&date=2028-01-05":           "rezerwacje do 4 stycznia 2028",
			"service=b&date=2027-01-05":           "Tego dnia nie ma tych zajęć",
			"service=a":                           "Aż do 11 kwietnia 2027 nie ma nic wolnego",
			"service=a&people=2":                  `date=2027-04-12&amp;lang=pl&amp;people=2&amp;service=a#picker">Szukaj dalej`,
		} {
			expect(t, hub.text("/firma/studio?part=picker&"+query), true, want)
		}
	})
}

func TestABadChoiceIsNamedAndTheRestKept(t *testing.T) {
	t.Parallel()
	hub := start(t, withFullDiary, studio(nil))
	for query, want := range map[string]string{
		"service=%3Ci%3E": "nie ma w cenniku", "staff=nobody": "nie ma w zespole", "staff=ola": "Ola nie wykonuje",
		"people=7": "dla 1–6 osób", "people=x": "dla 1–6 osób", "date=2027-02-30": "Nie rozumiemy daty", "date=2001-01-01": "już minął",
		"time=25:00": "Nie rozumiemy godziny", "add=a&add=c&add=d&add=e&add=f&add=g": "najwyżej 6 usług",
	} {
		expect(t, hub.textWith(http.StatusBadRequest, "/firma/studio?service=b&"+query), true, want, `name="service" value="b"`)
	}
	expect(t, hub.text("/firma/studio?service=g"), true, "tylko z inną usługą. Wybierz ją")
	expect(t, hub.text("/firma/studio?service=b&staff=&people=&date="), false, `class="notice warning" data-announce`)
}

func TestABusinessPageOutlivesTheServicesBehindIt(t *testing.T) {
	t.Parallel()
	page := start(t, studio(nil)).text("/firma/studio?service=a")
	expect(t, page, true, "Nie możemy teraz odczytać wolnych terminów", "Nie możemy teraz pokazać opinii", "Usługa b")
	expect(t, page, false, `id="shown-day"`)
}

func TestAnOwnAgentsPageSaysWhyItHasNoPicker(t *testing.T) {
	t.Parallel()
	page := start(t, studio(func(b *directoryv1.Business) {
		b.Agent, b.Hours, b.Staff = &directoryv1.Endpoint{Url: "https://secret.example", Secret: "secret"}, nil, nil
	})).text("/firma/studio?service=a")
	expect(t, page, true, "prowadzi własny kalendarz", `id="chat"`)
	expect(t, page, false, `id="pick"`, `name="add"`, "nieczynne", "openingHours", "secret")
}

func TestDirectionsNeverLeadToATownsCentre(t *testing.T) {
	t.Parallel()
	pinned := start(t, studio(func(b *directoryv1.Business) { b.Location = &directoryv1.Location{Lat: new(51.7), Lon: new(19.5)} }))
	expect(t, pinned.text("/firma/studio"), true, "destination=51.700000,19.500000", `"latitude":51.7`)
	byAddress := start(t, studio(nil))
	expect(t, byAddress.text("/firma/studio?format=md"), true, "destination=Zmy%C5%9Blona+1%2C+%C5%81%C3%B3d%C5%BA)")
	expect(t, byAddress.text("/firma/studio"), false, "latitude")
	nowhere := start(t, studio(func(b *directoryv1.Business) { b.Address = "" }))
	expect(t, nowhere.text("/firma/studio"), false, "maps", "latitude")
}

func TestPhotosAndRatingsShowInEveryFormAndStayText(t *testing.T) {
	t.Parallel()
	hub := start(t, studio(nil), func(c *site.Config) { c.Photos, c.Ratings = onePhoto{}, twoRatingPages{} })
	page, markdown := hub.text("/firma/studio?people=2"), hub.text("/firma/studio?format=md")
	expect(t, page, true, "/photos/p1-small.jpg", "4,7 na 5", "3 opinie", "★★★★☆", "Dzięki &lt;i&gt;", "?people=2&amp;ratings=n#ratings",
		`"ratingCount":3,"ratingValue":4.7`, `"image":["`+base+`/photos/p1.jpg"]`)
	expect(t, markdown, true, `\](x)](`+base+"/photos/p1.jpg)", `Miło \<i\> \# było`, "ratings=n")
	expect(t, page+markdown, false, "<i>")
	expect(t, hub.text("/firma/studio?ratings=n"), true, "Dawno temu", "Najnowsze opinie")
	expect(t, hub.textWith(http.StatusBadRequest, "/firma/studio?ratings=x"), true, "Nie ma takiej strony opinii")
}

func FuzzPickerQuery(f *testing.F) {
	for _, seed := range []string{"service=a&add=g&staff=ola&people=2&date=9999-12-31&time=24:00", "date=0000-01-01&service=b", "service=%ff&ratings=%00"} {
		f.Add(seed)
	}
	hub := start(f, withFullDiary, studio(nil))
	f.Fuzz(func(t *testing.T, query string) {
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/firma/studio", nil)
		r.URL.RawQuery = query
		hub.mux.ServeHTTP(w, r)
		isPage := w.Code == http.StatusOK || w.Code == http.StatusBadRequest
		if !isPage || strings.Contains(w.Body.String(), "picker.why") {
			t.Errorf("%q: %d %s", query, w.Code, w.Body)
		}
	})
}
