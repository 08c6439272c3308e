// Package tally counts customers for the businesses that they asked.
//
// Brokers report each round, and ledgers each booking, through a [Reporter]. The
// directory joins them into one search for each session with [Merge], and keeps
// its counts true with a [Counter]: it takes back what a search counted for
// before, and adds what it counts for now.
package tally

// Verdict is how a search ended for one business. Searches are stored with these numbers, so new ones go at the end.
type Verdict uint8

// What a round can tell.
const (
	// Shown is an offer that the customer saw. It counts as one of the verdicts that a booking decides.
	Shown Verdict = iota
	NotListed
	Closed
	Full
	BeyondHorizon
	InsideNotice
	OverBudget
	Outranked
	OutrankedOnPrice
	OutrankedOnTime
	OutrankedOnDistance
	AgentHadNoTime
	AgentDeclined
	AgentTimedOut
	AgentFailed

	// What a booking, or the lack of one, decides.

	BookedNowhere
	BookedElsewhere
	LostOnPrice
	LostOnTime
	LostOnDistance
	Won
	WonOnPrice
	WonOnTime
	WonOnDistance
	WonAlone
	WonByName

	// Verdicts is how many there are.
	Verdicts
)

var names = [Verdicts]string{
	Shown: "shown", NotListed: "not-listed", Closed: "closed", Full: "full", BeyondHorizon: "horizon", InsideNotice: "notice", OverBudget: "over-budget",
	Outranked: "outranked", OutrankedOnPrice: "outranked-price", OutrankedOnTime: "outranked-time", OutrankedOnDistance: "outranked-distance",
	AgentHadNoTime: "no-slot", AgentDeclined: "declined", AgentTimedOut: "timeout", AgentFailed: "error",
	BookedNowhere: "nowhere", BookedElsewhere: "elsewhere", LostOnPrice: "price", LostOnTime: "time", LostOnDistance: "distance",
	Won: "won", WonOnPrice: "won-price", WonOnTime: "won-time", WonOnDistance: "won-distance", WonAlone: "won-alone", WonByName: "won-name",
}

// String is the verdict's name in the database and the API.
func (v Verdict) String() string { return names[v] }

// IsWin reports whether the customer booked at the business.
func (v Verdict) IsWin() bool { return Won <= v && v <= WonByName }

// SawOffer reports whether the customer was shown an offer of the business.
func (v Verdict) SawOffer() bool { return BookedNowhere <= v && v <= WonByName }
