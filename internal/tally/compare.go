package tally

import (
	"slices"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// noticeableMetres is the least difference in distance that counts as a reason.
const noticeableMetres = 500

// criterion is one thing by which offers compare. Offers are named by their index among those shown.
type criterion struct {
	isBetter  func(shown *directoryv1.ShownOffers, a, b int) bool
	won, lost Verdict
}

var (
	byPrice    = criterion{isCheaper, WonOnPrice, LostOnPrice}
	byTime     = criterion{isBetterTimed, WonOnTime, LostOnTime}
	byDistance = criterion{isNearer, WonOnDistance, LostOnDistance}

	// criteria has the order in which reasons are tried, where several are true.
	criteria = map[directoryv1.Priority][]criterion{
		directoryv1.Priority_PRIORITY_UNSPECIFIED: {byPrice, byTime, byDistance},
		directoryv1.Priority_PRIORITY_TIME:        {byTime, byPrice, byDistance},
		directoryv1.Priority_PRIORITY_DISTANCE:    {byDistance, byPrice, byTime},
	}
)

func isCheaper(shown *directoryv1.ShownOffers, a, b int) bool {
	return shown.GetPrices()[a] < shown.GetPrices()[b]
}

func isBetterTimed(shown *directoryv1.ShownOffers, a, b int) bool {
	return shown.GetLateness()[a] < shown.GetLateness()[b]
}

func isNearer(shown *directoryv1.ShownOffers, a, b int) bool {
	metres := shown.GetDistances()
	return metres[a] >= 0 && metres[a]+noticeableMetres <= metres[b]
}

// whyLost says what the offer that was booked had over another.
func whyLost(round *Round, loser, winner int) Verdict {
	shown := round.GetShown()
	if shown.GetSimilar()[loser] && !shown.GetSimilar()[winner] {
		return BookedElsewhere // they offered different work, so their prices do not compare
	}
	for _, c := range criteria[round.GetPriority()] {
		if c.isBetter(shown, winner, loser) {
			return c.lost
		}
	}
	return BookedElsewhere
}

// whyWon finds a criterion by which the offer that was booked beat some others, and was beaten by none.
func whyWon(round *Round, winner int) Verdict {
	shown := round.GetShown()
	if len(shown.GetPlaces()) == 1 {
		return WonAlone
	}
	for _, c := range criteria[round.GetPriority()] {
		var beats, isBeaten bool
		for other := range shown.GetPlaces() {
			beats = beats || c.isBetter(shown, winner, other)
			isBeaten = isBeaten || c.isBetter(shown, other, winner)
		}
		if beats && !isBeaten {
			return c.won
		}
	}
	return Won
}

// IsWhole reports whether a round fits its roster, so that a [Counter] can read it.
func IsWhole(round *Round, roster *directoryv1.Roster) bool {
	shown, size := round.GetShown(), len(roster.GetBusinesses())
	offers := len(shown.GetPlaces())
	if roster == nil || len(round.GetVerdicts()) != size {
		return false
	}
	if size > 0 && Verdict(slices.Max(round.GetVerdicts())) >= Verdicts {
		return false
	}
	if slices.ContainsFunc(shown.GetPlaces(), func(place int64) bool { return place < 0 || place >= int64(size) }) {
		return false
	}
	return len(shown.GetPrices()) == offers && len(shown.GetLateness()) == offers &&
		len(shown.GetDistances()) == offers && len(shown.GetSimilar()) == offers
}
