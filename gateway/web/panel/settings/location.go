package settings

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/maplink"
	"github.com/intenthub/intenthub/internal/domain/place"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// farKm is a distance from a town's centre beyond which even Warsaw has ended.
const farKm = 25

// locationForm sets the district and the pin. A new pin that is far from the
// town is refused once: sending it again keeps it.
func (d *draft) locationForm() *form.Form {
	b := d.business
	stored := writeLocation(b.GetLocation())
	pin := d.Input("text", "location", stored).For("location.lat", "location.lon")
	queried := d.Input("hidden", "locationQueried")
	f := d.Form("location", form.Plain(d.Text("district", &b.District), pin, queried))
	f.AfterRead(func() {
		if pin.Value() == stored {
			return
		}
		b.Location = d.readLocation(pin)
		read := writeLocation(b.GetLocation())
		if warning := d.farWarning(); warning != "" && read != stored && read != queried.Value() {
			pin.Error = warning + " " + d.Word("location.confirm")
			queried.Values = []string{read}
		}
	})
	return f
}

// readLocation is nil for an input that is empty, or that it refuses.
func (d *draft) readLocation(pin *form.Input) *directoryv1.Location {
	point, err := maplink.ReadPoint(pin.Value())
	switch {
	case pin.Value() == "":
		return nil
	case errors.Is(err, maplink.ErrShortLink):
		pin.Error = d.Word("location.short")
		return nil
	case err != nil:
		pin.Refuse()
		return nil
	}
	return &directoryv1.Location{Lat: new(roundDegrees(point.Lat)), Lon: new(roundDegrees(point.Lon))}
}

// roundDegrees keeps six decimals, which is a tenth of a metre.
func roundDegrees(degrees float64) float64 { return math.Round(degrees*1e6) / 1e6 }

func writeLocation(location *directoryv1.Location) string {
	if location == nil {
		return ""
	}
	return strconv.FormatFloat(location.GetLat(), 'f', -1, 64) + ", " + strconv.FormatFloat(location.GetLon(), 'f', -1, 64)
}

// farWarning is empty unless the business has a pin that is far from its town.
func (d *draft) farWarning() string {
	location := d.business.GetLocation()
	town, _ := place.ReadTown(d.business.GetTown())
	centre := place.Centre(town, "")
	if location == nil || !centre.IsKnown() {
		return ""
	}
	km := centre.KmTo(place.Point{Lat: location.GetLat(), Lon: location.GetLon()})
	if km <= farKm {
		return ""
	}
	return d.Word("location.far", int(km), town)
}

// mapLink shows the stored pin. It has no address if there is none.
func (d *draft) mapLink() link {
	location := d.business.GetLocation()
	if location == nil {
		return link{}
	}
	address := fmt.Sprintf("https://www.openstreetmap.org/?mlat=%f&mlon=%f&zoom=18", location.GetLat(), location.GetLon())
	return link{address, d.Word("link.map")}
}
