package market_test

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const olaLine = "{id: ola, name: Ola, services: [cut, gloss]}"

func cutWithOla() *marketv1.Bid { return bidOf(item("cut", "ola", "10:00", "11:00", 100_00)) }

func saleOf(t *testing.T, business *market.Business, bid *marketv1.Bid) *market.Sale {
	t.Helper()
	sale, err := business.SaleOf(bid)
	testbed.Must(t, err)
	return sale
}

// diaryOf takes the whole Monday from some people.
func diaryOf(t *testing.T, business *market.Business, kind schedule.Kind, people string) *schedule.Diary {
	t.Helper()
	span, err := market.SpanOf(monday("09:00"), monday("17:00"))
	testbed.Must(t, err)
	var claims []schedule.Claim
	for person := range strings.FieldsSeq(people) {
		claims = append(claims, schedule.Claim{Kind: kind, ID: person, Span: span})
	}
	return business.Schedule.NewDiary(claims)
}

// moveToNoon places a bid at 12:00, while some people are busy. It is nil if the visit does not fit.
func moveToNoon(t *testing.T, business *market.Business, bid *marketv1.Bid, named, busy string) *marketv1.Bid {
	t.Helper()
	sale := saleOf(t, business, bid)
	finder := schedule.Finder{Schedule: &business.Schedule, Diary: diaryOf(t, business, schedule.ForVisit, busy), Visit: sale.Visit(named)}
	day := business.Schedule.DayOf(sale.Start())
	placement, fits := finder.Place(&day, day.At(12*60))
	if !fits {
		return nil
	}
	business.Place(bid, &placement)
	return bid
}

func TestOnlyAColleagueOnTheSameTermsStandsIn(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		edits             []string
		named, busy, want string
	}{
		"her own person is free":        {want: "ola"},
		"an equal colleague is free":    {busy: "ola", want: "ewa"},
		"only a dearer one is free":     {busy: "ola ewa"},
		"only a slower one is free":     {busy: "ola", edits: []string{"kasia: {price: 150}", "kasia: {price: 150}, ewa: {durationMin: 75}"}},
		"she was asked for by name":     {busy: "ola", named: "ola"},
		"she has left":                  {edits: []string{"- " + olaLine, ""}, want: "ewa"},
		"the service has left the list": {busy: "ola ewa", edits: []string{"id: cut,", "id: trim,"}, want: "kasia"},
	} {
		testbed.Same(t, name, moveToNoon(t, salon(t, c.edits...), cutWithOla(), c.named, c.busy).GetStaff(), c.want)
	}
}

func TestAMoveKeepsTheNamesLengthsAndPricesThatWereSold(t *testing.T) {
	t.Parallel()
	business := salon(t, "durationMin: 60, price: 100", "durationMin: 120, price: 130")
	sold := bidOf(item("cut", "ewa", "10:00", "10:30", 80_00), item("colour", "kasia", "10:30", "12:00", 180_00))
	var got []string
	for _, moved := range moveToNoon(t, business, sold, "", "").GetItems() {
		got = append(got, moved.GetServiceName(), moved.GetStaff(), moved.GetEnd(), moved.GetPrice().GetAmount())
	}
	testbed.Same(t, "the items", got, []string{"Sold cut", "ewa", monday("12:30"), "80.00", "Sold colour", "kasia", monday("14:00"), "180.00"})
}

func TestCustomersWhoWereSoldSideBySideStaySo(t *testing.T) {
	t.Parallel()
	pair := func() *marketv1.Bid {
		return bidOf(item("cut", "ola", "10:00", "11:00", 100_00), item("cut", "ewa", "10:00", "11:00", 100_00))
	}
	testbed.Same(t, "the end", moveToNoon(t, salon(t), pair(), "", "").GetEnd(), monday("13:00"))
	testbed.Same(t, "with one of the two busy", moveToNoon(t, salon(t), pair(), "", "ewa"), nil)
}

func TestASaleIsAsListedUntilItsServiceGoesOrChangesLength(t *testing.T) {
	t.Parallel()
	for edit, want := range map[[2]string]bool{
		{"price: 100", "price: 120"}:           true,
		{"durationMin: 60", "durationMin: 45"}: false,
		{"id: cut,", "id: trim,"}:              false,
	} {
		testbed.Same(t, edit[1], saleOf(t, salon(t, edit[:]...), cutWithOla()).IsAsListed(), want)
	}
}

func TestASaleIsAttendedUntilItsPersonIsAway(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		edits   []string
		outside string
		want    bool
	}{
		"a colleague has an outside event": {outside: "ewa", want: true},
		"she has an outside event":         {outside: "ola"},
		"she has the day off":              {edits: []string{"name: Ola", `name: Ola, closed: ["2027-03-08"]`}},
		"she has left":                     {edits: []string{"- " + olaLine, ""}},
	} {
		business := salon(t, c.edits...)
		testbed.Same(t, name, saleOf(t, business, cutWithOla()).IsAttended(diaryOf(t, business, schedule.ForOutside, c.outside)), c.want)
	}
}
