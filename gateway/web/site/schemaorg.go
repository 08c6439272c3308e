package site

import (
	"encoding/json"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// thing is a schema.org node. html/template writes it as JSON that is safe inside a script element.
type thing = map[string]any

// localBusiness describes what the page shows. offers is from encodeOffers.
func (b *businessRequest) localBusiness(front shopfront, offers string) thing {
	base := b.site.config.Base
	address := thing{"@type": "PostalAddress", "addressLocality": front.Town}
	if front.Address != "" {
		address["streetAddress"] = front.Address
	}
	node := thing{
		"@context": "https://schema.org", "@type": "LocalBusiness",
		"name": front.Name, "description": front.Summary, "url": base + front.Path, "address": address, "makesOffer": json.RawMessage(offers),
	}
	if front.Description != "" && !front.Sample {
		node["description"] = front.Description
	}
	if front.Phone != "" {
		node["telephone"] = front.Phone
	}
	if front.URL != "" {
		node["sameAs"] = front.URL
	}
	if pin, ok := b.business.Pin(); ok {
		node["geo"] = thing{"@type": "GeoCoordinates", "latitude": pin.Lat, "longitude": pin.Lon}
	}
	if front.Hours != nil {
		node["openingHoursSpecification"] = b.hoursSpecifications(front.Hours)
	}
	if rating := b.business.Rating; rating != nil {
		node["aggregateRating"] = thing{"@type": "AggregateRating", "ratingValue": rating.Average, "ratingCount": rating.Count}
	}
	var images []string
	for _, photo := range front.Photos {
		images = append(images, base+"/photos/"+photo.GetId()+".jpg")
	}
	if images != nil {
		node["image"] = images
	}
	return node
}

func (b *businessRequest) encodeOffers() ([]byte, error) {
	offers := make([]thing, len(b.business.Services))
	for i, service := range b.business.Services {
		offers[i] = offerOf(service)
	}
	return json.Marshal(offers)
}

func offerOf(service *market.Service) thing {
	offer := thing{"@type": "Offer", "itemOffered": thing{"@type": "Service", "name": service.Name}}
	if service.Priced {
		kind := "price"
		price, starting := shownPrice(service)
		if starting {
			kind = "minPrice"
		}
		offer["priceSpecification"] = thing{"@type": "PriceSpecification", kind: price.String(), "priceCurrency": "PLN"}
	}
	return offer
}

// hoursSpecifications ties each period to its date, since hours may differ from week
// to week. A closed day opens and closes at midnight, as search engines expect.
func (b *businessRequest) hoursSpecifications(hours *openingHours) (specifications []thing) {
	for _, day := range hours.Days {
		add := func(opens, closes string) {
			specifications = append(specifications, thing{
				"@type": "OpeningHoursSpecification", "dayOfWeek": day.date.Weekday().String(),
				"opens": opens, "closes": closes, "validFrom": day.date.String(), "validThrough": day.date.String(),
			})
		}
		if len(day.periods) == 0 {
			add("00:00", "00:00")
		}
		for _, period := range day.periods {
			add(b.clock(period.Start), strings.Replace(b.clock(period.End), "00:00", "23:59", 1))
		}
	}
	return specifications
}
