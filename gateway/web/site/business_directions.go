package site

import (
	"fmt"
	"net/url"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// directionsLink leads to a map that shows the way to a business.
type directionsLink struct{ Name, URL string }

// directionsTo leads to a business's pin, else to its address. A business with
// neither has no directions, and nor has a fictional one.
func directionsTo(business *market.Business) []directionsLink {
	pin, isPinned := business.Pin()
	if business.Sample || !isPinned && business.Address == "" {
		return nil
	}
	destination := url.QueryEscape(business.Address + ", " + business.Town)
	openStreetMap := "search?query=" + destination
	if isPinned {
		destination = fmt.Sprintf("%.6f,%.6f", pin.Lat, pin.Lon)
		openStreetMap = fmt.Sprintf("?mlat=%.6f&mlon=%.6f", pin.Lat, pin.Lon)
	}
	return []directionsLink{
		{"Google Maps", "https://www.google.com/maps/dir/?api=1&destination=" + destination},
		{"Apple Maps", "https://maps.apple.com/?daddr=" + destination},
		{"OpenStreetMap", "https://www.openstreetmap.org/" + openStreetMap},
	}
}
