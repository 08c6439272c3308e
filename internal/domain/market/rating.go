package market

import (
	"math"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// MinRatings is how many ratings a business needs before their average is shown or used.
const MinRatings = 3

// A score counts priorRatings imagined ratings of priorStars beside the real ones.
const (
	priorRatings = 10
	priorStars   = 3.0
)

// Rating sums up a business's ratings. It never changes.
type Rating struct {
	// Average is from 1 to 5, to one decimal.
	Average float64
	Count   int32

	score float64
}

// NewRating sums up a number of ratings that have so many stars in all. It is nil under [MinRatings].
func NewRating(count, stars int32) *Rating {
	if count < MinRatings {
		return nil
	}
	return &Rating{
		Average: math.Round(10*float64(stars)/float64(count)) / 10,
		Count:   count,
		score:   (float64(stars) + priorRatings*priorStars) / (float64(count) + priorRatings),
	}
}

// Score orders businesses: the higher, the better. It is the average, shrunk towards three stars, so
// that a few perfect ratings do not beat many good ones. A business with no rating scores three.
func (r *Rating) Score() float64 {
	if r == nil {
		return priorStars
	}
	return r.score
}

// Proto is the rating as a bid shows it. It is nil for nil.
func (r *Rating) Proto() *marketv1.Rating {
	if r == nil {
		return nil
	}
	return &marketv1.Rating{Average: r.Average, Count: r.Count}
}
