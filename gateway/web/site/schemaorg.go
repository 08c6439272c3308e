package site

import (
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// thing is a schema.org node. html/template writes it as JSON that is safe inside a script element.
type thing = map[string]any

func localBusiness(business *market.Business, url, description string) thing {
	address := thing{"@type": "PostalAddress", "addressLocality": business.Town}
	if business.Address != "" {
		address["streetAddress"] = business.Address
	}
	offers := make([]thing, len(business.Services))
	for i, service := range business.Services {
		offers[i] = offerOf(service)
	}
	node := thing{
		"@context": "https://schema.org", "@type": "LocalBusiness",
		"name": business.Name, "description": description, "url": url, "address": address, "makesOffer": offers,
	}
	if business.Phone != "" {
		node["telephone"] = business.Phone
	}
	if business.Hours != nil {
		node["openingHoursSpecification"] = openingHours(business)
	}
	return node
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

func openingHours(business *market.Business) []thing {
	hours := []thing{}
	for day, shifts := range business.Hours {
		for _, shift := range shifts {
			opens, closes, _ := strings.Cut(strings.Replace(shift.String(), "24:00", "23:59", 1), "-")
			hours = append(hours, thing{"@type": "OpeningHoursSpecification", "dayOfWeek": time.Weekday(day).String(), "opens": opens, "closes": closes})
		}
	}
	return hours
}
