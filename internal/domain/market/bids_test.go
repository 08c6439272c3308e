package market_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// monday writes a time of one Monday in Łódź.
func monday(clock string) string { return "2027-03-08T" + clock + ":00+01:00" }

func item(service, staff, start, end string, price money.Amount) *marketv1.Item {
	return &marketv1.Item{
		Service: service, ServiceName: "Sold " + service, Staff: staff, StaffName: "Named " + staff,
		Start: monday(start), End: monday(end), Price: price.Proto(),
	}
}

func bidOf(items ...*marketv1.Item) *marketv1.Bid {
	bid := &marketv1.Bid{}
	market.SetItems(bid, items)
	return bid
}

func TestABidOfOneItemListsNone(t *testing.T) {
	t.Parallel()
	cut := item("cut", "ola", "10:00", "11:00", 100_00)
	bid := bidOf(cut, cut)
	market.SetItems(bid, []*marketv1.Item{cut})
	testbed.Same(t, "the items listed", len(bid.GetItems()), 0)
	testbed.Same(t, "the items read back", market.Items(bid), []*marketv1.Item{cut})

	market.SetItems(bid, nil)
	testbed.Same(t, "a bid of no items", bid, &marketv1.Bid{})
}

func TestABidSumsUpItsItems(t *testing.T) {
	t.Parallel()
	items := []*marketv1.Item{
		item("cut", "ola", "10:00", "11:00", 100_00),
		item("colour", "kasia", "10:00", "11:30", 200_00),
		item("gloss", "ewa", "10:00", "10:15", 40_50),
	}
	bid := bidOf(items...)
	testbed.Same(t, "the bid", []string{bid.GetService(), bid.GetStaff(), bid.GetStart(), bid.GetEnd(), bid.GetPrice().GetAmount()},
		[]string{"cut", "ola", monday("10:00"), monday("11:30"), "340.50"})
	testbed.Same(t, "the items read back", market.Items(bid), items)
}

func TestADiscountIsSharedToTheGrosz(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		prices []money.Amount
		total  money.Amount
		want   []string // the list price, the price, and then each item's
	}{
		{[]money.Amount{100_00}, 80_00, []string{"100.00", "80.00", "80.00"}},
		{[]money.Amount{100_00, 200_00}, 150_00, []string{"300.00", "150.00", "50.00", "100.00"}},
		{[]money.Amount{50_00, 50_00, 50_00, 0}, 100_00, []string{"150.00", "100.00", "33.33", "33.33", "33.34", "0.00"}},
	} {
		var items []*marketv1.Item
		for _, price := range c.prices {
			items = append(items, item("cut", "ola", "10:00", "11:00", price))
		}
		bid := bidOf(items...)
		market.Discount(bid, c.total)
		got := []string{bid.GetListPrice().GetAmount(), bid.GetPrice().GetAmount()}
		for _, lowered := range market.Items(bid) {
			got = append(got, lowered.GetPrice().GetAmount())
		}
		testbed.Same(t, "the prices", got, c.want)
	}
}
