package market_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestTownsThatLookAlikeHaveTheirOwnSlugs(t *testing.T) {
	t.Parallel()
	for name, slug := range map[string]string{
		"Łódź": "lodz", "Bielsko-Biała": "bielsko-biala", "Św Anna": "sw-anna", "Św. Anna": "sw_2e-anna", "Św_2e Anna": "sw_5f2e-anna", "-": "_20",
	} {
		testbed.Same(t, name, market.TownSlug(name), slug)
	}
}

func FuzzATownIsFoundAtItsSlug(f *testing.F) {
	for _, name := range []string{"Łódź", "Київ", "a/b?c#d", "100% _2f", "..", " - ", "\xff", "\u0cc0"} {
		f.Add(name)
	}
	plain := regexp.MustCompile(`^[a-z0-9_-]+$`)
	f.Fuzz(func(t *testing.T, name string) {
		current := market.New(&market.Business{ID: "a", Town: name})
		slug := market.TownSlug(name)
		if !plain.MatchString(slug) || current.TownAt(slug) == nil {
			t.Errorf("%q is not at %q", name, slug)
		}
		current.TownAt(name) // anything may be typed into an address
	})
}

func TestEveryBusinessLeadsItsTownOnSomeDay(t *testing.T) {
	t.Parallel()
	businesses := make([]*market.Business, 30)
	for i := range businesses {
		businesses[i] = &market.Business{ID: fmt.Sprint("b", i), Town: "Łódź"}
	}
	town, leaders := market.New(businesses...).Town("Łódź"), map[string]bool{}
	for day := range schedule.Date(2 * len(businesses)) {
		lineup, shown := town.Lineup("", 20_000+day), map[string]bool{}
		for place := range lineup.Len() {
			shown[lineup.At(place).ID] = true
		}
		testbed.Same(t, "those shown in a day", len(shown), len(businesses))
		leaders[lineup.At(0).ID] = true
	}
	testbed.Same(t, "those who have led", len(leaders), len(businesses))
}

func TestTheStartingPriceIsOfAPaidVisit(t *testing.T) {
	t.Parallel()
	for want, business := range map[string]*market.Business{
		"100.00": salon(t), // not the add-on's
		"70.00":  salon(t, "price: 150", "price: 70"),
		"150.00": salon(t, "price: 100", "price: 0"),
	} {
		price, _ := business.StartingPrice("hairdresser")
		testbed.Same(t, "price", price.String(), want)
	}
	_, ok := salon(t).StartingPrice("vet")
	testbed.Same(t, "another trade has one", ok, false)
}
