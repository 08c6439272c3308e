package results

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// customers is how the searches that concerned a business ended. Won and Lost add up to Asked.
type customers struct {
	Asked, SawOffer int64
	Won, Lost       reasons
	// EarlierRounds is what earlier releases counted. It is no part of the other figures.
	EarlierRounds int64
}

// reasons are the verdicts of one kind, the most common first.
type reasons struct {
	Kind  string
	Total int64
	List  []reason
}

type reason struct {
	Name      string
	Customers int64
	// Mend is the page of the settings that the advice is about, if any.
	Mend string
}

var mendPages = map[tally.Verdict]string{
	tally.NotListed: "services", tally.OverBudget: "services", tally.LostOnPrice: "services", tally.OutrankedOnPrice: "services",
	tally.Closed: "hours", tally.BeyondHorizon: "hours", tally.InsideNotice: "hours",
	tally.LostOnDistance: "business", tally.OutrankedOnDistance: "business",
}

const (
	// fewestTold is how many customers must have done the same after leaving an offer before the page says what.
	// An owner may know who looked today, and must not learn from a count of one that she booked a rival.
	fewestTold = 3
	// untold names the reason that stands for all the rarer ones.
	untold = "untold"
)

func newCustomers(counted *directoryv1.GetTallyResponse) customers {
	c := customers{Won: reasons{Kind: "won"}, Lost: reasons{Kind: "lost"}}
	var tooFew int64
	for verdict := tally.Shown + 1; verdict < tally.Verdicts; verdict++ {
		count := counted.GetCustomers()[verdict.String()]
		c.Asked += count
		if verdict.SawOffer() {
			c.SawOffer += count
		}
		switch {
		case verdict.IsWin():
			c.Won.add(reason{Name: verdict.String(), Customers: count})
		case verdict.SawOffer() && count < fewestTold:
			tooFew += count
		default:
			c.Lost.add(reason{Name: verdict.String(), Customers: count, Mend: mendPages[verdict]})
		}
	}
	c.Lost.add(reason{Name: untold, Customers: tooFew})
	for _, rounds := range counted.GetTally().GetOutcomes() {
		c.EarlierRounds += rounds
	}
	return c
}

func (r *reasons) add(added reason) {
	if added.Customers == 0 {
		return
	}
	r.Total += added.Customers
	r.List = append(r.List, added)
	slices.SortStableFunc(r.List, func(a, b reason) int { return cmp.Compare(b.Customers, a.Customers) })
}
