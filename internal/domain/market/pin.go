package market

import "github.com/intenthub/intenthub/internal/domain/place"

// Pin is the business's own point on the map. ok is false where its Location is only the centre of its district or town.
func (b *Business) Pin() (pin place.Point, ok bool) {
	if !b.Location.IsKnown() || b.Location == place.Centre(b.Town, b.District) {
		return place.Point{}, false
	}
	return b.Location, true
}
