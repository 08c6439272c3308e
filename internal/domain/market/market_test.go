package market_test

import (
	"slices"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

type fixedSource struct{ business *market.Business }

func (s fixedSource) Business() *market.Business { return s.business }

// edited is a market after the salon has been replaced by one with some edits.
func edited(t *testing.T, before *market.Market, edits ...string) *market.Market {
	t.Helper()
	business := salon(t, edits...)
	return before.With([]*market.Entry{market.NewEntry(business, fixedSource{business})})
}

func TestABusinessThatMovesLeavesItsTownInTheLaterMarketOnly(t *testing.T) {
	t.Parallel()
	before := market.New(salon(t))
	after := edited(t, before, "Łódź", "Kraków")
	testbed.Same(t, "towns after", len(after.Towns()), 1)
	testbed.Same(t, "the town after", after.Towns()[0].Businesses("hairdresser")[0].Town, "Kraków")
	testbed.Same(t, "the town before", before.Town("lodz").Businesses("hairdresser")[0].Town, "Łódź")
	testbed.Same(t, "the business before", before.Business("salon").Town, "Łódź")
	testbed.Same(t, "entries after", len(slices.Collect(after.Entries())), 1)
}

func TestAVersionChangesOnlyWithWhatItCovers(t *testing.T) {
	t.Parallel()
	type changed struct{ IDs, Layout, Calendars bool }
	before := market.New(salon(t))
	for edit, want := range map[[2]string]changed{
		{"price: 200", "price: 210"}:                         {},
		{"id: salon", "id: other"}:                           {IDs: true, Layout: true},
		{"Łódź", "Kraków"}:                                   {Layout: true},
		{"hairdresser", "barber"}:                            {Layout: true},
		{"name: Kasia", "calendar: 'https://example.com/a'"}: {Calendars: true},
	} {
		after := edited(t, before, edit[:]...)
		was, is := before.Versions(), after.Versions()
		testbed.Same(t, edit[1], changed{was.IDs != is.IDs, was.Layout != is.Layout, was.Calendars != is.Calendars}, want)
		testbed.Same(t, "calendars with "+edit[1], after.HasCalendars(), want.Calendars)
		testbed.Same(t, "calendars once it is undone", edited(t, after).HasCalendars(), false)
	}
}

func TestTheWordsOfALineComeAndGoWithIt(t *testing.T) {
	t.Parallel()
	lex, err := lexicon.Load()
	testbed.Must(t, err)
	reader := pricelist.NewReader(lex)
	expect := func(what string, m *market.Market, want int) {
		t.Helper()
		inTown, anywhere := map[string]int{}, map[string]int{}
		m.Town("Łódź").TradesListing(reader, reader.Words("flumbrowanie"), inTown)
		m.TradesListing(reader, reader.Words("flumbrowanie"), anywhere)
		testbed.Same(t, what, []int{inTown["hairdresser"], anywhere["hairdresser"]}, []int{want, want})
	}
	plain := market.New(salon(t))
	expect("at first", plain, 0)
	one := edited(t, plain, "Koloryzacja", "Flumbrowanie")
	expect("once a business lists it", one, 1)
	expect("once it is renamed back", edited(t, one), 0)
	two := edited(t, one, "Koloryzacja", "Flumbrowanie", "id: salon", "id: other")
	expect("once two list it", two, 1)
	expect("while the other still lists it", edited(t, two), 1)
	expect("in the first market", plain, 0)
}
