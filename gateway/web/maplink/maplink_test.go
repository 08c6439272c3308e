package maplink_test

import (
	"errors"
	"math"
	"testing"

	"github.com/intenthub/intenthub/gateway/web/maplink"
	"github.com/intenthub/intenthub/internal/domain/place"
)

var linksToOneDoor = []string{
	"51.757, 19.532", "51.757 19.532", "(51.757,19.532)", "51,757 19,532", "51,757; 19,532", "51,757, 19,532",
	`51°45'25.2"N 19°31'55.2"E`, "51,75700° N, 19,53200° E",
	"https://www.google.com/maps/place/Luna/@51.7,19.4,17z/data=!3m1!4b1!3d50.1!4d18.2!4m6!8m2!3d51.757!4d19.532!16s",
	"https://www.google.com/maps/@51.757,19.532,17z",
	"https://www.google.com/maps/search/51.757,+19.532/@51.7,19.4,12z",
	"https://www.google.com/maps/search/?api=1&query=51.757%2C19.532",
	"Studio Luna https://maps.google.com/?ll=51.7,19.4&q=51.757,19.532",
	"google.pl/maps/@51.757,19.532,17z",
	"https://maps.apple.com/?ll=51.757,19.532&q=Luna",
	"https://maps.apple.com/place?center=51.7,19.4&coordinate=51.757%2C19.532",
	"https://www.openstreetmap.org/?mlat=51.757&mlon=19.532#map=12/51.7/19.4",
	"https://www.openstreetmap.org/#map=19/51.757/19.532",
	"geo:51.757,19.532;u=35", "geo:0,0?q=51.757,19.532(Luna)",
}

func TestAPointIsReadFromCoordinatesOrALinksPin(t *testing.T) {
	t.Parallel()
	for _, text := range linksToOneDoor {
		if got, err := maplink.ReadPoint(text); err != nil || got.KmTo(place.Point{Lat: 51.757, Lon: 19.532}) > 0.001 {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestATextWithoutAPointSaysWhy(t *testing.T) {
	t.Parallel()
	for want, texts := range map[error][]string{
		maplink.ErrShortLink: {"https://maps.app.goo.gl/abc", "maps.app.goo.gl/abc", "https://osm.org/go/0Oy", "https://maps.apple/p/abc"},
		maplink.ErrNoPoint: {
			"", "Piotrkowska 1", "51,757", "91.5, 19.5", "geo:0,0?q=Luna", "https://maps.google.com/?q=Luna",
			"https://www.google.com/maps/dir/A/B/@51.7,19.4,12z",
		},
	} {
		for _, text := range texts {
			if got, err := maplink.ReadPoint(text); !errors.Is(err, want) {
				t.Errorf("%s: got %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func FuzzReadPoint(f *testing.F) {
	for _, seed := range linksToOneDoor {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		point, err := maplink.ReadPoint(text)
		onEarth := point.IsKnown() && math.Abs(point.Lat) <= 90 && math.Abs(point.Lon) <= 180
		if onEarth != (err == nil) {
			t.Errorf("%q gave %v, %v", text, point, err)
		}
	})
}
