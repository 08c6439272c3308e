package market_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
)

func TestAFewPerfectRatingsDoNotBeatManyGoodOnes(t *testing.T) {
	t.Parallel()
	bestFirst := []*market.Rating{
		market.NewRating(100, 460), market.NewRating(10, 48), market.NewRating(50, 200), market.NewRating(10, 40), market.NewRating(3, 15),
		market.NewRating(2, 10), // counts as unrated
		market.NewRating(3, 6), market.NewRating(50, 100),
	}
	for i, worse := range bestFirst[1:] {
		if better := bestFirst[i]; better.Score() <= worse.Score() {
			t.Errorf("%v does not beat %v", better, worse)
		}
	}
}

func TestARatingShowsFromThreeOnToOneDecimal(t *testing.T) {
	t.Parallel()
	if shown := market.NewRating(2, 10).Proto(); shown != nil {
		t.Errorf("two ratings show as %v", shown)
	}
	if shown := market.NewRating(3, 14).Proto(); shown.GetAverage() != 4.7 || shown.GetCount() != 3 {
		t.Errorf("three ratings show as %v", shown)
	}
}
