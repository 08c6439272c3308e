package broker

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// maxBids is how many bids a round answers.
const maxBids = 20

const (
	sortByPrice    = "price"
	sortByDistance = "distance"
	sortByRating   = "rating"

	// stepKm is the distance within which two businesses count as equally near.
	stepKm = 2
	// unknownKm puts a business whose place is unknown behind all others.
	unknownKm = math.MaxInt32
)

// rank returns the best of the bidders that have a bid, in order.
func (r *round) rank(bidders []*bidder) []*bidder {
	seed := xxhash.Sum64String(r.intent.GetId())
	order := r.ordering()
	best := make([]*bidder, 0, min(len(bidders), maxBids)+1)
	for _, b := range bidders {
		if !b.hasBid() {
			continue
		}
		b.tieBreak = mix(seed ^ xxhash.Sum64String(b.business.ID))
		if r.showsDistance() {
			b.km = r.kmTo(b.business)
		}
		if len(best) == maxBids && order.compare(b, best[maxBids-1]) > 0 {
			continue
		}
		place, _ := slices.BinarySearchFunc(best, b, order.compare)
		best = slices.Insert(best, place, b)
		best = best[:min(len(best), maxBids)]
	}
	return best
}

func (r *round) ordering() ordering {
	return ordering{sort: r.intent.GetSort(), bySteps: r.isAroundPoint()}
}

// isAroundPoint reports whether the person has said where in the town they are.
func (r *round) isAroundPoint() bool {
	return r.intent.GetDistrict() != "" || r.intent.GetNear() != nil
}

func (r *round) showsDistance() bool {
	return r.isAroundPoint() || r.isWidened || r.intent.GetRadiusKm() > 0 || r.intent.GetSort() == sortByDistance
}

// kmTo is rounded to a tenth, as a bid shows it.
func (r *round) kmTo(business *market.Business) float64 {
	if !r.area.Origin.IsKnown() || !business.Location.IsKnown() {
		return unknownKm
	}
	return math.Round(10*r.area.Origin.KmTo(business.Location)) / 10
}

// ordering is what an intent says about the order of bids.
type ordering struct {
	sort    string
	bySteps bool // of distance
}

// compare orders bids by fit, the wanted sort, nearness, time, price and start. Lots, drawn for each intent, settle the rest.
func (o ordering) compare(a, b *bidder) int {
	if a.similar != b.similar {
		if a.similar {
			return 1
		}
		return -1
	}
	return cmp.Or(
		cmp.Compare(a.lacks.Count(), b.lacks.Count()),
		o.compareAsAsked(a, b),
		cmp.Compare(a.lateness, b.lateness),
		cmp.Compare(a.price, b.price),
		cmp.Compare(a.start, b.start),
		cmp.Compare(a.tieBreak, b.tieBreak),
	)
}

func (o ordering) compareAsAsked(a, b *bidder) int {
	switch {
	case o.sort == sortByPrice && a.price != b.price:
		return cmp.Compare(a.price, b.price)
	case o.sort == sortByRating && a.business.Rating.Score() != b.business.Rating.Score():
		return cmp.Compare(b.business.Rating.Score(), a.business.Rating.Score())
	case o.sort == sortByDistance:
		return cmp.Compare(a.km, b.km)
	case o.bySteps:
		return cmp.Compare(int(a.km/stepKm), int(b.km/stepKm))
	}
	return 0
}

// mix scatters a number, the same way on every replica.
func mix(number uint64) uint64 {
	return xxhash.Sum64(binary.LittleEndian.AppendUint64(make([]byte, 0, 8), number))
}
